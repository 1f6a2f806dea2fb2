"""The tricks table's own phases, and their places among the shared ones."""

from builder.engine import moments
from builder.engine.moments import Phase, Phases, replacing
from builder.engine.phases import SHARED_PHASES
from builder.tables.tricks.doubles import double_rivals, settle_doubles
from builder.tables.tricks.partners import settle_sides
from builder.tables.tricks.perks import double_distance
from builder.tables.tricks.personal_goals import GOAL_CARDS
from builder.tables.tricks.redraw import redraw
from builder.tables.tricks.rewards import pay_prizes
from builder.tables.tricks.signals import signal_a_card
from builder.tables.tricks.tasks import judge_task, set_task
from builder.tables.tricks.trumps import auction_the_trump

PHASES: Phases = {
    **SHARED_PHASES,
    moments.DEALT: (
        *replacing(
            SHARED_PHASES[moments.DEALT],
            Phase("cards_redrawn", redraw),
            Phase("auction", auction_the_trump),
        ),
        Phase("common_task", set_task),
    ),
    moments.PLAY_STARTS: (
        Phase("personal_goals", GOAL_CARDS.hand_out),
        *SHARED_PHASES[moments.PLAY_STARTS],
        Phase("suit_signals", signal_a_card),
        Phase("doubling", double_rivals),
    ),
    moments.PLAY_ENDS: (
        Phase("common_task", judge_task),
        Phase("personal_goals", GOAL_CARDS.score),
        Phase("has_perks", double_distance),
    ),
    moments.POINTS_SHARED: (
        Phase("has_team_prizes", pay_prizes),
        Phase("secret_partners", settle_sides),
        Phase("doubling", settle_doubles),
    ),
}
