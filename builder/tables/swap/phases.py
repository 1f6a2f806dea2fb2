"""The swap table's own phases, and their places among the shared ones."""

from builder.engine import moments
from builder.engine.moments import Phase, Phases
from builder.engine.phases import SHARED_PHASES, bets, information, luck
from builder.engine.words import who
from builder.tables.swap import wagers
from builder.tables.swap.facts import BARRED_CALL, BarredCall
from builder.tables.swap.personal_goals import GOAL_CARDS
from builder.tables.swap.questions import stop_for_questions
from builder.tables.swap.round import MIDDLE_DEALT, SwapRound
from builder.tables.swap.signals import disclose_signals
from builder.tables.swap.tasks import judge_task, set_task
from builder.tables.swap.worth import bars_calls


def bar_free_call(round_: SwapRound) -> None:
    """A wrong call that cost nothing may not be repeated next round, or it could spoil them all."""
    wrong, context = round_.wrong_call, round_.context
    if not wrong or wrong.call == "slap" or any(round_.changes) or not bars_calls(round_.rules):
        return
    side = round_.standings.side_of(wrong.seat)
    for seat in side:
        context.note(BARRED_CALL, seat, BarredCall(round_.number + 1, wrong.call))
    context.announce(f"That cost nothing, so {who(*side)} may not make that call next round.")


PHASES: Phases = {
    **SHARED_PHASES,
    moments.PLAY_STARTS: (
        Phase("common_task", set_task),
        Phase("personal_goals", GOAL_CARDS.hand_out),
        Phase("show_a_card", information.show_a_card),
        Phase("luck_bonus", luck.bank_or_ride),
        Phase("raises", bets.bet),
        Phase("promise_middles", wagers.promise),
        Phase("doubling", wagers.double),
    ),
    MIDDLE_DEALT: (Phase("questions", stop_for_questions),),
    moments.PLAY_ENDS: (
        Phase("common_task", judge_task),
        Phase("personal_goals", GOAL_CARDS.score),
    ),
    moments.ROUND_JUDGED: (
        Phase("promise_middles", wagers.settle_promises),
        *SHARED_PHASES[moments.ROUND_JUDGED],
    ),
    moments.ROUND_ENDS: (*SHARED_PHASES[moments.ROUND_ENDS], Phase("", bar_free_call)),
    moments.MATCH_ENDS: (Phase("signals", disclose_signals),),
}
