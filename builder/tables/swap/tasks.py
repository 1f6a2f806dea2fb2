"""The table's task at the swap table: enough right calls in time, which other players back."""

from builder.engine.cards import Card
from builder.engine.decisions import NO, YES, Decision, Flow, pick_tile
from builder.engine.facts import Fact, Known
from builder.engine.phases import tasks
from builder.engine.words import counted, listed, sentences, who
from builder.engine.zones import Tile
from builder.tables.swap.blame import Failure, is_last_chance
from builder.tables.swap.facts import MAY_NOT_CALL, TASK_MIDDLES
from builder.tables.swap.round import SwapRound
from builder.tables.swap.rules import SwapRules

_CALLS = {6: 2, 8: 3, 10: 5, 12: 6}
"""By the number of players. More hands make more sets, and far more with a second deck."""
_CUT_FOR_SEVERAL_CALLS = {6: 1, 8: 2, 10: 2, 12: 2}
_CUT_WITH_OPEN_HANDS = {8: 1, 10: 1, 12: 1}
_CUT_FOR_ONE_CALL = {6: 2, 8: 3, 10: 6, 12: 8}
"""How many middles fewer than four players have."""

BACKED = Fact[bool]("backed", Known.TO_ALL)
"""A seat's answer to the latest call that it was asked to back."""
SET_CALLED = Fact[list[Card]]("set-called", Known.TO_ALL)
"""A seat's hand, shown by a right call that left the task still to be done."""


def task_calls(rules: SwapRules) -> int:
    """Where a set can only be guessed at, one right call is hard enough at any table."""
    if rules.sides != "together" or rules.own_middles or rules.by_lot or rules.double_call:
        return 1
    is_told = rules.caller == "partner" and (rules.signals or rules.face_up == "all")
    return _CALLS.get(rules.players, 1) if is_told or rules.caller == "own" else 1


def task_middles(rules: SwapRules) -> int:
    """Each hand beyond the fourth brings as many cards into play as a middle does."""
    cuts = _CUT_FOR_ONE_CALL
    if task_calls(rules) > 1:
        is_open = rules.face_up == "all" and rules.seconded_calls and not rules.signals
        cuts = _CUT_WITH_OPEN_HANDS if is_open else _CUT_FOR_SEVERAL_CALLS
    return max(1, rules.task_size - (0 if rules.own_middles else cuts.get(rules.players, 0)))


def right_calls(count: int) -> str:
    return "a right call" if count == 1 else f"{count} right calls"


def set_task(round_: SwapRound) -> None:
    middles = max(0, task_middles(round_.rules) - tasks.added_difficulty(round_))
    calls = right_calls(task_calls(round_.rules))
    text = f"The table was set its task: {calls} within {counted(middles, 'middle')}."
    round_.context.note(TASK_MIDDLES, None, middles, text=text)


def judge_task(round_: SwapRound) -> None:
    if round_.won:
        tasks.record_task(round_, True)
        return
    failure = Failure(round_, sets_called(round_))
    blame = failure.blame() if tasks.roles_are_dealt(round_) else {}
    for seat, reason in blame.items():
        round_.context.announce(f"{who(seat)} {reason}.", because="traitor")
    tasks.record_task(round_, False, blame, failure.why())


def sets_called(round_: SwapRound) -> list[int]:
    """The seats whose sets have been counted and put aside."""
    return [seat for seat in round_.seats if round_.context.fact(SET_CALLED, seat)]


def needs_more_calls(round_: SwapRound, holder: int) -> bool:
    """After a right call. If so, the set is shown and counted, and play goes on."""
    made, needed = len(sets_called(round_)) + 1, task_calls(round_.rules)
    if made >= needed:
        return False
    hand = round_.hands[holder][:]
    names = listed(map(round_.rules.deck.short_name, hand))
    text = f"{who(holder)} showed {names}: right call {made} of {needed}."
    round_.context.note(SET_CALLED, holder, hand, text=text, because="common_task")
    return True


def is_seconded(round_: SwapRound, seat: int) -> Flow[bool]:
    context, called = round_.context, round_.rules.opposite(seat)
    asked = [other for other in round_.others(seat) if other != called]
    answers = yield from context.ask_all(_second(round_, other, seat) for other in asked)
    backers = [other for other in asked if answers[other] == YES]
    with context.because("seconded_calls"):
        for other in asked:
            context.note(BACKED, other, other in backers)
        if backers:
            context.announce(f"{who(*backers)} backed the call.")
        else:
            text = f"Nobody backed the call, so {who(seat)} may not call again this round."
            context.note(MAY_NOT_CALL, seat, True, text=text)
    return bool(backers)


def _second(round_: SwapRound, seat: int, caller: int) -> Decision:
    called, blamed = round_.rules.opposite(caller), tasks.roles_are_dealt(round_)
    late = is_last_chance(round_)
    if len(sets_called(round_)) + 1 < task_calls(round_.rules):
        outcome, risk = "A set counts towards the task; no set fails it.", "If wrong: task failed"
    else:
        outcome, risk = "Hands are shown. A set does the task; no set fails it.", "Ends the round"
    tiles = {
        YES: Tile(
            "Back it",
            outcome,
            "star",
            "If wrong: a blame chip" if blamed and not late else risk,
            "good",
        ),
        NO: Tile(
            "Refuse",
            f"If all refuse, play goes on, and {who(caller)} may not call again.",
            "shield",
            "If right: you risk blame" if blamed else "Risks a right call",
            "bad",
        ),
    }
    prompt = sentences(
        f"{who(caller)} says that {who(called)} has a set. One backer is enough.",
        "The stock is spent, so there is little to lose." if late else "Do you believe it?",
    )
    return pick_tile(seat, "second", prompt, tiles, caller=caller)
