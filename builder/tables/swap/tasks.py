"""The table's task at the swap table: a right call in time, which another player backs."""

from builder.engine.decisions import YES, Flow, yes_or_no
from builder.engine.phases import tasks
from builder.engine.words import counted, who
from builder.tables.swap.facts import (
    BACKER,
    MAY_NOT_CALL,
    TASK_MIDDLES,
)
from builder.tables.swap.round import SwapRound


def set_task(round_: SwapRound) -> None:
    middles = max(0, round_.rules.task_size - tasks.added_difficulty(round_))
    task = f"Task: a right call within {counted(middles, 'middle')}"
    round_.context.note(TASK_MIDDLES, None, middles, task, f"{task}.")


def judge_task(round_: SwapRound) -> None:
    backer = round_.context.fact(BACKER) if round_.wrong_call else None
    tasks.record_task(round_, bool(round_.won), [] if backer is None else [backer])


def is_seconded(round_: SwapRound, seat: int) -> Flow[bool]:
    prompt = f"{who(seat)} called a set held by {who(round_.rules.opposite(seat))}. Back it?"
    answers = yield from round_.context.ask_all(
        yes_or_no(other, "second", prompt, "Back it", "Keep playing", caller=seat)
        for other in round_.others(seat)
        if other != round_.rules.opposite(seat)
    )
    backers = [other for other, answer in answers.items() if answer == YES]
    if backers:
        round_.context.announce(f"{who(backers[0])} backed the call.", because="seconded_calls")
        round_.context.note(BACKER, None, backers[0])
    else:
        text = f"Nobody backed the call, so {who(seat)} may not call again this round."
        round_.context.note(
            MAY_NOT_CALL, seat, True, "no more calls", text, because="seconded_calls"
        )
    return bool(backers)
