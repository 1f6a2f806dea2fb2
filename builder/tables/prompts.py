"""Turn any `Decision` into a prompt. A new rule needs nothing added here."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from builder.engine.cards import Card
from builder.engine.decisions import Decision, Pick, holds_all
from builder.engine.deck import Deck
from builder.engine.gestures import GESTURES
from builder.engine.turns import USES
from builder.engine.words import capitalised, who
from builder.engine.zones import Zone
from builder.tables.frame import SPACE, PieceUse, Prompt, PromptButton
from builder.tables.things.pieces import as_pieces, offer, tile

OPTION_KEYS = "123456789ACDEFGIJ"
_AMOUNT_KEYS = "QWERTYU"
"""For bids, where a digit would be read as an amount."""
_TAKEN_KEYS = "HBP"
_USE_KEYS = "UYTR"
_COMPACT = json.JSONEncoder(separators=(",", ":"))


@lru_cache(maxsize=1024, typed=True)
def option_id(option: object) -> str:
    """The name by which a frame offers one of a decision's options."""
    return _COMPACT.encode(option)


def prompt_for(decision: Decision, buttons: Iterable[PromptButton] = ()) -> Prompt:
    prompt = Prompt(text=decision.prompt, buttons=list(buttons), decision=decision.id)
    if decision.count:
        prompt["count"] = list(decision.count)
    return prompt


def option_prompt(
    decision: Decision, zones: Sequence[Zone], own_keys: Mapping[Any, str], deck: Deck
) -> Prompt:
    """A piece that stands for an option takes the place of that option's button, and its key."""
    buttons = dict(zip(decision.options, option_buttons(decision, own_keys, deck), strict=True))
    pieces = [piece for zone in zones for piece in zone.pieces if piece.option in buttons]
    laid = {piece.option for piece in pieces}
    prompt = prompt_for(decision, (b for option, b in buttons.items() if option not in laid))
    if pieces:
        prompt["pieces"] = {
            piece.id: PieceUse(
                use="pick", option=option_id(piece.option), key=buttons[piece.option]["key"]
            )
            for piece in pieces
        }
    return prompt


def laid_out(
    decision: Decision, hand: Sequence[Card], things: Sequence[Zone], deck: Deck
) -> list[Zone]:
    """The decision's cards or tiles, unless they are in the hand or on the table already."""
    if decision.pick is Pick.CARD:
        if holds_all(hand, decision.options) or _offering(decision, things):
            return []
        return [offer("offer", "", as_pieces(deck.by_suit(decision.options)))]
    laid = {piece.option for zone in things for piece in zone.pieces}
    tiles = [
        tile(f"{decision.kind} {option}", words, option=option)
        for option, words in decision.tiles.items()
        if option not in laid
    ]
    return [offer("choice", "", tiles)] if tiles else []


def option_buttons(
    decision: Decision, own_keys: Mapping[Any, str], deck: Deck
) -> list[PromptButton]:
    if uses := decision.about.get(USES):
        moves = tuple(option for option in decision.options if option not in uses)
        plain = replace(decision, options=moves, about={})
        return [*option_buttons(plain, own_keys, deck), *_use_buttons(decision, uses)]
    buttons = []
    for option, key in zip(decision.options, _keys(decision, deck), strict=False):
        is_seat = decision.pick is Pick.SEAT and option >= 0
        label = decision.labels.get(option, who(option) if is_seat else str(option))
        button = PromptButton(
            label=capitalised(label),
            key=own_keys.get(option, key),
            option=option_id(option),
            primary=len(decision.options) == 1,
        )
        if is_seat:
            button.update({"seats": [option], "pose_seat": option, "pose": "rest"})
        elif option in GESTURES:
            button.update({"pose_seat": decision.seat, "pose": option})
        elif option in deck.suits:
            button["suit"] = option
        buttons.append(button)
    return buttons


def _use_buttons(decision: Decision, uses: Sequence[str]) -> list[PromptButton]:
    """Apart from the moves, with keys that do not depend on how many of those there are."""
    keys = [*_USE_KEYS, *("" for _ in uses)]
    return [
        PromptButton(label=decision.labels[use], key=key, option=option_id(use), new_group=not at)
        for at, (use, key) in enumerate(zip(uses, keys, strict=False))
    ]


def card_uses(
    decision: Decision, zones: Sequence[Zone], why_not: Callable[[Card], str]
) -> dict[str, PieceUse]:
    """On offer, or else in the hand. Cards there that are not options are dimmed."""
    hands = [zone for zone in zones if zone.role == "hand" and zone.owner == decision.seat]
    left, uses = list(decision.options), {}
    for piece in (_offering(decision, zones) or hands)[0].pieces:
        if piece.face in left:
            left.remove(piece.face)
            uses[piece.id] = PieceUse(use="pick")
        else:
            uses[piece.id] = PieceUse(use="none", dimmed=True, why_not=why_not(str(piece.face)))
    return uses


def _offering(decision: Decision, zones: Sequence[Zone]) -> list[Zone]:
    offers = (zone for zone in zones if zone.role == "offer")
    return [z for z in offers if holds_all([piece.face for piece in z.pieces], decision.options)]


def _keys(decision: Decision, deck: Deck) -> list[str]:
    """A number or a rank is its own key, so that 3 never means four."""
    options = decision.options
    if len(options) == 1:
        return [SPACE]
    if decision.pick is Pick.NUMBER or any(
        _own_key(rank) for rank in options if rank in deck.ranks
    ):
        return [_own_key(option) for option in options]
    if decision.pick is Pick.OPTION and all(isinstance(option, int) for option in options):
        return [*_AMOUNT_KEYS, *("" for _ in options)]
    return [*OPTION_KEYS, *("" for _ in options)]


def _own_key(option: object) -> str:
    key = str(option).removeprefix("rank:").upper()
    return key if len(key) == 1 and key.isascii() and key not in _TAKEN_KEYS else ""
