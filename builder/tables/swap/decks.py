"""Which decks the swap table can play with, and how it deals them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from builder.engine.deck import Deck
from builder.engine.phases.exchanges import OPEN_DISCARDS
from builder.engine.words import counted, listed
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import SET_SIZE, TARGET_NAMES

_MOST_PLAYERS_ON_ONE_DECK = 8
_ENOUGH_MIDDLES = 5
"""As many as the usual deck leaves for that many players."""
_TAKES = {
    "matching": "four cards of one rank, or four copies of one card",
    "running": "cards of four ranks in a row",
    "diverse": "cards of four ranks in a row, each in a different suit",
    "suited": "cards of four ranks in a row, all in one suit",
}


def dealt(deck: Deck, options: Mapping[str, Any]) -> Deck:
    """A large table shuffles two together, unless one leaves it enough middles."""
    players = options["players"]
    crowded = players > _MOST_PLAYERS_ON_ONE_DECK and not options.get("own_middles")
    short = len(deck.every_copy) < SET_SIZE * (players + _ENOUGH_MIDDLES)
    return replace(deck, copies=2) if crowded and short else deck


def fault_of(rules: SwapRules) -> str:
    return _too_small(rules) or _no_set(rules)


def _too_small(rules: SwapRules) -> str:
    hands = 1 if rules.own_middles else rules.players
    uses = {
        "a hand" if rules.own_middles else f"{hands} hands of four": SET_SIZE * hands,
        "a middle": SET_SIZE,
        "the shared card": int(rules.shared_card),
        "the spare hand": SET_SIZE * rules.spare_hand,
        # The open discards go back under the stock, where they can make the middle.
        "redrawing": rules.cards_redrawn and rules.cards_redrawn + OPEN_DISCARDS - SET_SIZE,
    }
    held, needed = len(rules.deck.every_copy), sum(uses.values())
    if held >= needed:
        return ""
    has = f"It has {counted(held // rules.deck.copies, 'card')}"
    has += f", or {held} with two decks together" * (rules.deck.copies > 1)
    who = "each player needs" if rules.own_middles else f"{rules.players} players need"
    parts = listed(f"{count} for {use}" for use, count in uses.items() if count)
    return f"It is too small to deal. {has}, and {who} at least {needed}: {parts}."


def _no_set(rules: SwapRules) -> str:
    if rules.target in rules.set_cards.possible:
        return ""
    wild = ", even with the wild cards" * bool(rules.wild_cards)
    return (
        f"No set can be made with it{wild}. {TARGET_NAMES[rules.target].capitalize()} takes "
        f"{_TAKES[rules.target]}."
    )
