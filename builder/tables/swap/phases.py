"""The swap table's own phases, and their places among the shared ones."""

from builder.engine import moments
from builder.engine.decisions import Flow, yes_or_no
from builder.engine.moments import Phase, Phases
from builder.engine.phases import SHARED_PHASES, bets, information
from builder.engine.words import counted, who
from builder.tables.swap.facts import (
    BARRED_CALL,
    DOUBLED,
    PROMISED,
    BarredCall,
)
from builder.tables.swap.personal_goals import GOAL_CARDS
from builder.tables.swap.round import SwapRound
from builder.tables.swap.signals import disclose_signals
from builder.tables.swap.tasks import judge_task, set_task


def bar_free_call(round_: SwapRound) -> None:
    """A wrong call that cost nothing may not be repeated next round, or it could spoil them all."""
    wrong, context = round_.wrong_call, round_.context
    if not wrong or wrong.call == "slap" or any(round_.changes) or round_.rules.sides == "together":
        return
    side = round_.standings.side_of(wrong.seat)
    for seat in side:
        context.note(BARRED_CALL, seat, BarredCall(round_.number + 1, wrong.call))
    context.announce(f"That cost nothing, so {who(*side)} may not make that call next round.")


def double(round_: SwapRound) -> Flow[None]:
    context, sides = round_.context, round_.sides_in_turn()
    for doubler in sides:
        question = yes_or_no(0, "confident", "Double this round?", "Double", "No")
        if (yield from context.side_agrees(doubler, question)):
            break
    else:
        return
    context.note(DOUBLED, None, True, "Doubled", f"{who(*doubler)} doubled the round.")
    rivals = [side for side in sides if side[0] not in round_.side_of(doubler[0])]
    conceded: list[int] = []
    for side in rivals:
        question = yes_or_no(0, "accept-double", "Play on for double?", "Accept", "Concede a stake")
        if not (yield from context.side_agrees(side, question)):
            context.announce(f"{who(*side)} conceded.")
            conceded += side
    if len(conceded) == sum(map(len, rivals)):
        round_.decide(round_.side_of(doubler[0]), conceded)
        return
    round_.multiply(2, "The round was doubled")
    round_.withdrawn.update(conceded)
    for side in rivals:
        if side[0] in conceded:
            round_.pay(side[0], -1, "Conceded the double")


def promise(round_: SwapRound) -> Flow[None]:
    context, within = round_.context, counted(round_.rules.promise_middles, "middle")
    for side in round_.sides_in_turn():
        prompt = f"Promise to win within {within}? It pays double; failing costs a stake."
        if (yield from context.side_agrees(side, yes_or_no(0, "promise", prompt, "Promise", "No"))):
            text = f"{who(*side)} promised to win within {within}."
            context.note(PROMISED, side[0], True, "promised", text)


def settle_promises(round_: SwapRound) -> None:
    for side in round_.standings.sides:
        if round_.context.fact(PROMISED, side[0]):
            kept = side[0] in round_.won and round_.middles <= round_.rules.promise_middles
            round_.context.announce(f"{who(*side)} {'kept' if kept else 'broke'} the promise.")
            if kept:
                round_.multiply(2, "A promise was kept", round_.won | round_.lost)
            else:
                round_.pay(side[0], -1, "Broke the promise")


PHASES: Phases = {
    **SHARED_PHASES,
    moments.PLAY_STARTS: (
        Phase("common_task", set_task),
        Phase("personal_goals", GOAL_CARDS.hand_out),
        Phase("show_a_card", information.show_a_card),
        Phase("questions", information.ask_questions),
        Phase("promise_middles", promise),
        Phase("raises", bets.bet),
        Phase("doubling", double),
    ),
    moments.PLAY_ENDS: (
        Phase("common_task", judge_task),
        Phase("personal_goals", GOAL_CARDS.score),
    ),
    moments.ROUND_JUDGED: (
        Phase("promise_middles", settle_promises),
        *SHARED_PHASES[moments.ROUND_JUDGED],
    ),
    moments.ROUND_ENDS: (Phase("", bar_free_call),),
    moments.MATCH_ENDS: (Phase("signals", disclose_signals),),
}
