"""The prompt for a standing decision: cards to grab and give, gestures, and calls."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from builder.bots.judgement import least_useful
from builder.engine.cards import Card
from builder.engine.decisions import Decision
from builder.engine.facts import Fact
from builder.engine.gestures import GESTURES
from builder.engine.words import listed, sentences, who
from builder.engine.zones import Zone
from builder.tables.frame import SPACE, PieceUse, Prompt, PromptButton, PromptMenu
from builder.tables.prompts import option_id
from builder.tables.swap.actions import (
    GESTURE_ACTIONS,
    HIDE_MATCHES,
    PASS,
    RUMMAGE,
    SHOW_MATCHES,
    Action,
    call_name,
)
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.evaluator import CollectingAim
from builder.tables.swap.bots.ranks import ranks_in
from builder.tables.swap.facts import (
    BARRED_CALL,
    DECOYS,
    FROM_THE_PILE,
    HEAD_START,
    MAY_NOT_CALL,
    SIGNALS,
    SWAPS_LEFT,
    WAITS_TO_CALL,
)
from builder.tables.swap.referee import partners_of
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.screen import centre, house_rules, timers
from builder.tables.swap.screen.story import SwapScene, goes_again
from builder.tables.swap.tasks import SET_CALLED
from builder.tables.swap.worth import if_lost

GESTURE_KEYS = dict(zip(GESTURES, "ASDFGHJKBN", strict=True))
CALL_KEY, STOP_KEY = "C", "X"
_MIDDLE_KEYS, _HAND_KEYS, _PILE_KEY = "1234", "QWER", "Z"
_MATCHES_KEY, _DOUBLE_KEY = "L", "V"
_SUSPECT_KEYS = "567890TYUIO"
_CHOOSE = "Choose a card in secret, or pass. If another chooses it too, neither gets it."
_JUST_CHANGED_MS = 280
"""A card that changed less than this long ago is not the one that the person reached for."""
_COST_OF_A_PENALTY = 2
"""Against a hand's strength: a card that a house rule punishes goes first, but breaks no pair."""


def prompt(scene: SwapScene, decision: Decision, zones: Sequence[Zone]) -> Prompt:
    return Prompt(
        text=sentences(
            decision.prompt, _what_now(scene, decision), _also(scene, decision), _by_face(scene)
        ),
        buttons=list(_buttons(scene, decision)),
        decision=decision.id,
        exchange=scene.view.rules.cards_per_take,
        pieces=_card_uses(scene, decision, zones)
        | _pile_use(scene, decision, zones)
        | _suspect_uses(scene.view, decision, zones),
    )


def agreed(scene: SwapScene, gestures: Fact[list[str]]) -> Sequence[str]:
    """The signals, or the decoys, of the side at the bottom of the screen."""
    return scene.view.fact(gestures, scene.view.side_of(scene.anchor)[0], ())


def own_partners(scene: SwapScene) -> list[int]:
    return partners_of(scene.anchor, scene.view.side_of(scene.anchor), scene.view.rules)


def is_barred(scene: SwapScene) -> bool:
    """Whether the viewer may not call a set for the rest of this round."""
    view = scene.view
    by_penalty = view.fact(BARRED_CALL, view.seat) == (view.board.round_number, view.rules.set_call)
    return by_penalty or bool(view.fact(MAY_NOT_CALL, view.seat))


def _buttons(scene: SwapScene, decision: Decision) -> Iterator[PromptButton]:
    """They keep their places while they cannot be used, for quick fingers."""
    rules = scene.view.rules

    def button(label: str, key: str, action: Action) -> PromptButton:
        if action in decision.options:
            return PromptButton(label=label, key=key, option=option_id(action))
        return PromptButton(label=label, key=key)

    yield button("Pass", SPACE, PASS)
    if HIDE_MATCHES in decision.options:
        yield button("Hide matches", _MATCHES_KEY, HIDE_MATCHES)
    elif SHOW_MATCHES in decision.options:
        yield button("Show matches", _MATCHES_KEY, SHOW_MATCHES)
    yield from house_rules.use_button(scene.view, decision, _keys_in_use(scene.view))
    signals, decoys = agreed(scene, SIGNALS), agreed(scene, DECOYS)
    if rules.signals and not scene.real_faces:
        yield from _gesture_buttons(decision.seat, (*signals,), (*decoys,))
    call = rules.set_call
    name = "Slap" if rules.caller == "slap" else call_name(rules, call)
    calling = button(f"{name}!", CALL_KEY, Action(call))
    yield {**calling, "primary": True, "new_group": True}
    if rules.double_call and call == "partner":
        yield button(f"{call_name(rules, 'double')}!", _DOUBLE_KEY, Action("double"))
    if rules.stop_calls and len(scene.view.board.sides) > 1 and rules.face_up != "all":
        yield _stop_button(scene.view, decision)


@lru_cache(maxsize=1024)
def _gesture_buttons(
    seat: int, signals: tuple[str, ...], decoys: tuple[str, ...]
) -> list[PromptButton]:
    roles = dict.fromkeys(decoys, "decoy") | dict.fromkeys(signals, "signal")
    return [
        PromptButton(
            label=sentences(GESTURES[gesture].capitalize(), f"(your {role})" if role else ""),
            key=key,
            option=option_id(GESTURE_ACTIONS[gesture]),
            caption=role,
            pose=gesture,
            pose_seat=seat,
            primary=role == "signal",
            new_group=place == 0,
        )
        for place, (gesture, key) in enumerate(GESTURE_KEYS.items())
        for role in [roles.get(gesture, "")]
    ]


def _keys_in_use(view: SwapView) -> str:
    """Those that only some rules need."""
    rules, suspects = view.rules, _SUSPECT_KEYS[: len(view.board.sides) - 1]
    optional = _MATCHES_KEY * rules.extra_turn + _PILE_KEY * rules.rummage
    return suspects + optional + _DOUBLE_KEY * rules.double_call


def _stop_button(view: SwapView, decision: Decision) -> PromptButton:
    button = PromptButton(label=f"{view.rules.stop_call_name}!", key=STOP_KEY)
    stops = [action for action in decision.options if action.kind == "stop"]
    if len(stops) == 1:
        button["option"] = option_id(stops[0])
    elif stops:
        suspects = [
            PromptButton(
                label=who(*side),
                key=key,
                option=option_id(action),
                seats=list(side),
                pose="rest",
                pose_seat=side[0],
            )
            for key, action in zip(_SUSPECT_KEYS, stops, strict=False)
            for side in [view.board.sides[action.side]]
        ]
        text = f"“{button['label']}” on whom? Pick here, or pick a face."
        button["menu"] = PromptMenu(text=text, buttons=suspects)
    return button


def _card_uses(scene: SwapScene, decision: Decision, zones: Sequence[Zone]) -> dict[str, PieceUse]:
    [middle] = (zone.pieces for zone in zones if zone.role == "middle")
    [hand] = (zone.pieces for zone in zones if zone.role == "hand" and zone.owner == decision.seat)
    view, ids = scene.view, {piece.face: piece.id for piece in reversed(hand)}
    aim, held = CollectingAim(view.target, ranks_in(view.rules)), tuple(view.hand)
    uses, costly = {}, house_rules.costly_cards(view)
    for slot, (piece, key) in enumerate(zip(middle, _MIDDLE_KEYS, strict=False)):
        if piece.face is None:
            use = PieceUse(use="none", why_not="Wait for the card to be turned up.")
        elif banned := house_rules.why_banned(view, decision, piece.face):
            use = PieceUse(use="none", why_not=banned, dimmed=True)
        elif decision.count is None:
            use = PieceUse(use="none", why_not=_why_no_grab(scene, decision.seat))
            use["dimmed"] = piece.tag != "chosen"
        else:
            spare = _card_to_give(aim, held, str(piece.face), costly)
            use = PieceUse(use="take", pays_with=ids[spare])
            if (rival := _just_beaten_by(scene, decision.seat, slot)) is not None:
                use["why_not"] = f"Too slow: {who(rival)} got there first!"
        use["key"] = key
        uses[piece.id] = use
    keyed = zip(hand, _HAND_KEYS, strict=False)
    return uses | {piece.id: PieceUse(use="give", key=key) for piece, key in keyed}


def _pile_use(scene: SwapScene, decision: Decision, zones: Sequence[Zone]) -> dict[str, PieceUse]:
    if not scene.view.rules.rummage:
        return {}
    if RUMMAGE in decision.options:
        use = PieceUse(use="pick", option=option_id(RUMMAGE), key=_PILE_KEY)
    elif scene.view.fact(FROM_THE_PILE, decision.seat) is None:
        use = PieceUse(use="none", why_not="You may search the pile only when you could swap.")
    else:
        use = PieceUse(use="none", why_not="You have searched the pile this round.", dimmed=True)
    return {piece.id: use for zone in zones if zone.id == centre.DISCARDS for piece in zone.pieces}


def _suspect_uses(view: SwapView, decision: Decision, zones: Sequence[Zone]) -> dict[str, PieceUse]:
    """Among several rivals, each hand shows the key that makes a stop call on it."""
    stops = [action for action in decision.options if action.kind == "stop"]
    hands = {zone.owner: zone.pieces for zone in zones if zone.role == "hand"}
    return {
        hands[seat][-1].id: PieceUse(use="pick", option=option_id(action), key=key)
        for key, action in zip(_SUSPECT_KEYS, stops if stops[1:] else (), strict=False)
        for seat in view.board.sides[action.side]
    }


@lru_cache(maxsize=1024)
def _card_to_give(
    aim: CollectingAim, hand: tuple[Card, ...], wanted: Card, costly: frozenset[Card]
) -> Card:
    def worth(cards: Sequence[Card]) -> int:
        return aim.strength(cards) - _COST_OF_A_PENALTY * sum(card in costly for card in cards)

    return least_useful(worth, [*hand, wanted], [card for card in hand if card != wanted] or hand)


def _why_no_grab(scene: SwapScene, seat: int) -> str:
    view = scene.view
    if view.table.middles[seat].last_chance_until is not None:
        return "The stock is spent: all that is left is to call."
    if view.fact(SET_CALLED, seat):
        return "Your set has counted, so you swap no more."
    if view.fact(SWAPS_LEFT, seat) == 0:
        return "You have no swaps left this round."
    if timers.rests_until(scene, seat) is not None:
        return "You must rest after each swap."
    if centre.chosen(scene):
        return "You have made your choice."
    return "You must wait a moment." if view.rules.clock == "real-time" else "Not your turn."


def _just_beaten_by(scene: SwapScene, seat: int, slot: int) -> int | None:
    swap, middles = scene.recent("swap", _JUST_CHANGED_MS), scene.view.table.middles
    if swap is None or slot not in swap.data["slots"] or scene.view.rules.clock != "real-time":
        return None
    rival: int = swap.data["seat"]
    return rival if rival != seat and middles[rival] is middles[seat] else None


def _what_now(scene: SwapScene, decision: Decision) -> str:
    rules, view = scene.view.rules, scene.view
    if view.fact(SET_CALLED, decision.seat):
        return "Your set has counted. The task needs more from the others."
    if view.target.is_met(view.hand):
        if rules.caller == "partner":
            partners = who(*own_partners(scene))
            return "You have it! " + (
                f"Signal to {partners}." if rules.signals else f"Only {partners} can call it."
            )
        if is_barred(scene):
            return "You have it, but may not call it this round."
        call = "Slap it down." if rules.caller == "slap" else "Call it."
        may_call = Action("own") in decision.options
        return "You have it! " + (call if may_call else "Hold on until the next middle.")
    if rules.clock == "turns" and view.table.turn is not None:
        turn, again = view.table.turn, goes_again(scene)
        if turn != decision.seat:
            return f"{who(turn)} has an extra turn." if again else f"Waiting for {who(turn)}."
        return f"{'You earned an extra turn' if again else 'Your turn'}: take a card, or pass."
    if rules.clock == "together":
        choosing = decision.count or PASS in decision.options
        return _CHOOSE if choosing else "Waiting for the others."
    if timers.rests_until(scene, decision.seat) is not None:
        return "Rest before you grab again."
    if decision.count is None and not view.fact(HEAD_START, decision.seat):
        ahead = [seat for seat in range(rules.players) if view.fact(HEAD_START, seat)]
        if ahead:
            return f"Wait a moment: {who(*ahead)} may grab first."
    return "Pick a middle card to grab it."


def _also(scene: SwapScene, decision: Decision) -> str:
    """The one further thing most worth knowing, since the bar has room for no more."""
    view, rules = scene.view, scene.view.rules
    if view.target.is_met(view.hand):
        return ""
    if view.fact(WAITS_TO_CALL, view.seat):
        return "You have a new hand: no calls until the next middle."
    if is_barred(scene):
        return "You may not call a set this round."
    if RUMMAGE in decision.options:
        return "Or touch the discard pile to search it, once a round."
    if rules.swap_budget:
        left = view.fact(SWAPS_LEFT, view.seat, rules.swap_budget)
        return f"Each grab costs a swap: {left} left."
    if rules.rest_s:
        return f"Each grab costs a rest of {rules.rest_s} s."
    if SHOW_MATCHES in decision.options:
        return "Hidden matches earn no extra turn."
    if HIDE_MATCHES in decision.options:
        return "Showing a match earns a second useful card."
    if rules.caller == "claim":
        return f"You may bluff: if caught, {if_lost(rules, 2)}."
    if rules.caller == "partner" and not rules.signals and rules.face_up != "all":
        return "Read your partner's swaps: what they took lies in front of them."
    if not (rules.stop_calls or rules.own_middles or rules.sides == "together"):
        return "What rivals took lies in front of them: keep back what they need."
    return _in_a_race(rules, decision) if rules.clock == "real-time" else ""


def _by_face(scene: SwapScene) -> str:
    """With no buttons for gestures, nothing else recalls the signal."""
    signals = [GESTURES[each] for each in agreed(scene, SIGNALS)] if scene.real_faces else []
    return f"Your signal, made for real: {listed(signals, 'or')}." if signals else ""


def _in_a_race(rules: SwapRules, decision: Decision) -> str:
    two = "Raise two of yours to grab two." if rules.cards_per_take > 1 else ""
    stops = sum(action.kind == "stop" for action in decision.options)
    if stops > 1:
        return sentences(two, f"Touch a rival for “{rules.stop_call_name}!”")
    calling = {
        "partner": "Call when you think that your partner has it.",
        "own": "With a set, call it on the next middle." if stops else "",
    }
    may_call = rules.caller != "partner" or Action("partner") in decision.options
    return sentences(two, calling.get(rules.caller, "") if may_call else "")
