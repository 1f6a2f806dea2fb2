"""The table's task at the swap table: a right call in time, which another player backs."""

from builder.engine.decisions import NO, YES, Decision, Flow, pick_tile
from builder.engine.facts import ROLE, Fact, Known
from builder.engine.phases import tasks
from builder.engine.words import counted, sentences, who
from builder.engine.zones import Tile
from builder.tables.swap.blame import Failure, is_last_chance
from builder.tables.swap.facts import MAY_NOT_CALL, TASK_MIDDLES
from builder.tables.swap.round import SwapRound
from builder.tables.swap.rules import SwapRules

_USUAL_PLAYERS = 4

BACKED = Fact[bool]("backed", Known.TO_ALL)
"""A seat's answer to the latest call that it was asked to back."""


def task_middles(rules: SwapRules) -> int:
    """Each hand beyond the fourth brings as many cards into play as a middle does."""
    more_hands = 0 if rules.own_middles else max(0, rules.players - _USUAL_PLAYERS)
    return max(1, rules.task_size - more_hands)


def set_task(round_: SwapRound) -> None:
    middles = max(0, task_middles(round_.rules) - tasks.added_difficulty(round_))
    text = f"The task was a right call within {counted(middles, 'middle')}."
    round_.context.note(TASK_MIDDLES, None, middles, text=text)


def judge_task(round_: SwapRound) -> None:
    if round_.won:
        tasks.record_task(round_, True)
        return
    failure = Failure(round_)
    blame = failure.blame() if _has_roles(round_) else {}
    for seat, reason in blame.items():
        round_.context.announce(f"{who(seat)} {reason}.", because="traitor")
    tasks.record_task(round_, False, blame, failure.why())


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


def _has_roles(round_: SwapRound) -> bool:
    return round_.context.fact(ROLE, 0) is not None


def _second(round_: SwapRound, seat: int, caller: int) -> Decision:
    called, blamed = round_.rules.opposite(caller), _has_roles(round_)
    late = is_last_chance(round_)
    tiles = {
        YES: Tile(
            "Back it",
            "Hands are shown. A set does the task; no set fails it.",
            "star",
            "If wrong: a blame chip" if blamed and not late else "Ends the round",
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
