"""A person's move at the dice table: its words, its buttons, and the dice and boxes to touch."""

from collections.abc import Sequence
from dataclasses import replace

from builder.engine.decisions import Decision
from builder.engine.deck import NO_CARDS
from builder.engine.words import counted, sentences
from builder.engine.zones import Zone
from builder.tables import prompts
from builder.tables.dice.adding import AddingState
from builder.tables.dice.board import DiceView, state_seen
from builder.tables.dice.keeping import KeepingState
from builder.tables.dice.notation import BANK, FILL, KEEP, ROLL, TAKE
from builder.tables.dice.state import DiceState
from builder.tables.frame import SPACE, PieceUse, Prompt

_KEYS = {ROLL: SPACE, BANK: "K"}


def prompt_for(view: DiceView, decision: Decision, zones: Sequence[Zone]) -> Prompt:
    """The ways to keep dice are one button, which is sent with the dice that are held."""
    state, options = state_seen(view), decision.options
    holds = any(option.startswith(KEEP) for option in options)
    again = "Roll the others" if holds else "Roll again"
    labels = {ROLL: again if state.throws else "Roll", BANK: f"Bank {state.at_risk}"}
    if state.rules.pool and not state.throws:
        labels[ROLL] = "Throw the pool"
    shown = replace(
        decision,
        prompt=_text(state, options),
        options=tuple(option for option in options if not option.startswith(KEEP)),
        labels={**decision.labels, **labels},
    )
    keys = {option: "" for option in options if option.startswith(FILL)}
    keys |= {o: o[-1] * (len(o) == len(TAKE) + 1) for o in options if o.startswith(TAKE)}
    prompt = prompts.option_prompt(shown, zones, _KEYS | keys, NO_CARDS)
    if holds:
        last = max(die.throw for die in view.table.dice)
        dice = {
            f"die-{place}": PieceUse(use="hold", key=str(place + 1), held=die.throw < last)
            for place, die in enumerate(view.table.dice)
        }
        prompt["pieces"] = dice | prompt.get("pieces", {})
        prompt["buttons"][0]["with_held"] = True
    return prompt


def _text(state: DiceState, options: Sequence[str]) -> str:
    rules, points = state.rules, counted(state.at_risk, "point")
    if options[0].startswith(TAKE):
        wanted = counted(rules.dice - len(state.hand), "die", "dice")
        return f"Take {wanted} from the pool."
    if not state.throws:
        return "It is your turn."
    if isinstance(state, AddingState):
        if state.total_with(state.at_risk) != state.banked[state.side] + state.at_risk:
            return f"That is too many: banking counts back to {state.total_with(state.at_risk)}."
        if state.has_enough:
            return f"You have enough: bank your {points} to win."
        return f"Bank your {points}, or roll for more? A {rules.bust_face} loses them."
    assert isinstance(state, KeepingState)
    if not state.hand:
        return "You went bust. Pick a box to cross out."
    score = "pick a box" if rules.boxes else f"bank your {points}"
    if ROLL not in options:
        return f"Now {score}."
    roll = "Pick dice to keep and roll the others" if rules.keeps else "Roll again"
    left = f"{counted(rules.throws_each - state.throws, 'roll')} left."
    return sentences(
        f"{roll}, or {score}.", f"A {rules.bust_face} now busts." if state.is_risky else left
    )
