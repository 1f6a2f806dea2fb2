"""Turn any `Decision` into a prompt. A new rule needs nothing added here."""

from collections.abc import Callable
from functools import partial
from typing import Any

from builder.engine.cards import RANKS, SUITS
from builder.engine.decisions import Decision, Pick
from builder.engine.gestures import GESTURES
from builder.engine.words import who
from builder.tables.swap.actions import PASS, Action
from builder.tables.swap.facts import DECOYS, HEAD_START, SIGNALS
from builder.tables.swap.referee import partners_of
from builder.ui.play.picking import Picker, target_of
from builder.ui.play.prompt import ENTER, ESCAPE, SPACE, Choice, Prompt
from builder.ui.play.scene import Scene
from builder.ui.play.words import call_name, said

GESTURE_KEYS = dict(zip(GESTURES, "ASDFGHJK", strict=True))
CALL_KEY, STOP_KEY = "C", "X"
_OPTION_KEYS = "123456789ABCDEFG"


def question(
    scene: Scene, picker: Picker, pick: Callable[[int], object], confirm: Callable[[], object]
) -> Prompt:
    """Cards are picked on the felt; everything else has a button for each option."""
    decision, text = picker.decision, said(scene, picker.decision.prompt)
    options = () if decision.pick is Pick.CARD else decision.options
    keys = _keys(decision)
    choices = [
        Choice(
            _label(scene, decision, option),
            keys[index],
            partial(pick, index),
            primary=len(options) == 1,
            checked=index in picker.chosen if decision.count else None,
            face=_face(decision, option),
            suit=option if option in tuple(SUITS) else "",
        )
        for index, option in enumerate(options)
    ]
    if decision.pick is Pick.CARD:
        text += " Click, or use ← → and Space."
    if decision.count:
        least, most = decision.count
        amount = f"{len(picker.chosen)} of {most} picked" if least == most else f"Pick up to {most}"
        text += f"  ({amount}.)"
        label, ready = "Done" if picker.chosen or least else "None", decision.allows(picker.answer)
        choices.append(Choice(label, ENTER, confirm, primary=True, enabled=ready))
    return Prompt(text, tuple(choices))


def _keys(decision: Decision) -> list[str]:
    """A number or a rank is its own key, so that 3 never means four."""
    options = decision.options
    if len(options) == 1:
        return [SPACE]
    if decision.pick is Pick.NUMBER or any(option in tuple(RANKS) for option in options):
        return [key if len(key) == 1 else "" for key in map(str, options)]
    return [*_OPTION_KEYS, *[""] * len(options)]


def _label(scene: Scene, decision: Decision, option: Any) -> str:
    plain = who(option) if decision.pick is Pick.SEAT and option >= 0 else str(option)
    label = said(scene, decision.labels.get(option, plain))
    return label[:1].upper() + label[1:]


def _face(decision: Decision, option: Any) -> tuple[int, str] | None:
    if decision.pick is Pick.SEAT and option >= 0:
        return option, "rest"
    return (decision.seat, option) if option in GESTURES else None


def own_signals(scene: Scene, kind: str = "signals") -> list[str]:
    """The true signals, or the decoys, of the side at the bottom of the screen."""
    return list(
        scene.view.fact(
            SIGNALS if kind == "signals" else DECOYS, scene.view.side_of(scene.anchor)[0], ()
        )
    )


def own_partners(scene: Scene) -> list[int]:
    return partners_of(scene.anchor, scene.view.side_of(scene.anchor), scene.rules)


def stops(decision: Decision) -> list[Action]:
    return [action for action in decision.options if action.kind == "stop"]


def standing_question(
    scene: Scene, decision: Decision, act: Callable[[Action], object], accuse: Callable[[], object]
) -> Prompt:
    """The swap table. Buttons keep their places while they cannot be used, for quick fingers."""
    rules = scene.rules

    def offer(label: str, key: str, action: Action, **how: Any) -> Choice:
        return Choice(label, key, partial(act, action), enabled=action in decision.options, **how)

    call = "partner" if rules.caller == "partner" else "own"
    choices = [offer("Pass", SPACE, PASS)]
    if rules.rummage:
        choices.append(offer("Search the pile", "Z", Action("rummage")))
    signals, decoys = own_signals(scene), own_signals(scene, "decoys")
    for gesture, key in GESTURE_KEYS.items() if rules.signals else ():
        role = "signal" if gesture in signals else "decoy" if gesture in decoys else ""
        label = GESTURES[gesture].capitalize() + (f" (your {role})" if role else "")
        how = {"face": (decision.seat, gesture), "primary": role == "signal", "apart": key == "A"}
        choices.append(offer(label, key, Action("gesture", gesture=gesture), caption=role, **how))
    choices.append(
        offer(call_name(rules, call) + "!", CALL_KEY, Action(call), primary=True, apart=True)
    )
    if rules.double_call and call == "partner":
        choices.append(offer(call_name(rules, "double") + "!", "V", Action("double")))
    if rules.stop_calls and len(scene.view.board.sides) > 1:
        name = call_name(rules, "stop") + "!"
        choices.append(Choice(name, STOP_KEY, accuse, enabled=bool(stops(decision))))
    return Prompt(
        said(scene, f"{decision.prompt} {_what_now(scene, decision)}"),
        tuple(choices),
    )


def _what_now(scene: Scene, decision: Decision) -> str:
    rules, view = scene.rules, scene.view
    if target_of(view).is_met(view.hand):
        if rules.caller == "partner":
            partners = who(*own_partners(scene))
            return "You have it! " + (
                f"Signal to {partners}." if rules.signals else f"Only {partners} can call it."
            )
        may_call = Action("own") in decision.options
        return "You have it! " + ("Call it." if may_call else "Hold on until the next middle.")
    if rules.clock == "turns" and view.table.turn is not None:
        turn = view.table.turn
        mine = turn == decision.seat
        return "Your turn: take a card, or pass." if mine else f"Waiting for {who(turn)}."
    if rules.clock == "together":
        choosing = decision.count or PASS in decision.options
        return "Choose a card in secret, or pass." if choosing else "Waiting for the others."
    if decision.count is None and not view.fact(HEAD_START, decision.seat):
        ahead = [seat for seat in range(rules.players) if view.fact(HEAD_START, seat)]
        if ahead:
            return f"Wait a moment: {who(*ahead)} may grab first."
    pair = " To grab two, raise two of your own first." if rules.cards_per_take > 1 else ""
    watch = " Call when you think that your partner has it." * (rules.caller == "partner")
    return f"Click a card in the middle to grab it.{pair}{watch}"


def whom_to_stop(
    scene: Scene, decision: Decision, act: Callable[[Action], object], cancel: Callable[[], object]
) -> Prompt:
    choices = []
    for key, action in zip(_OPTION_KEYS, stops(decision), strict=False):
        side = scene.view.board.sides[action.side or 0]
        face = (side[0], "rest")
        choices.append(Choice(said(scene, who(*side)), key, partial(act, action), face=face))
    text = f"“{scene.rules.stop_call_name}!” on whom? Pick here, or click a face."
    return Prompt(text, (*choices, Choice("Never mind", ESCAPE, cancel, apart=True)))
