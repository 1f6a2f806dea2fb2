"""The tricks table's own phases, and their places among the shared ones."""

from builder.engine import moments
from builder.engine.decisions import NO_SEAT, Flow, yes_or_no
from builder.engine.moments import Phase, Phases, replacing
from builder.engine.phases import SHARED_PHASES
from builder.engine.phases.bets import pick_side
from builder.engine.words import who
from builder.tables.tricks.auction import auction_the_trump
from builder.tables.tricks.facts import DOUBLE, Double
from builder.tables.tricks.perks import double_distance
from builder.tables.tricks.personal_goals import GOAL_CARDS
from builder.tables.tricks.redraw import redraw
from builder.tables.tricks.round import TrickRound
from builder.tables.tricks.tasks import judge_task, set_task


def double_rivals(round_: TrickRound) -> Flow[None]:
    context, doubles, side_of = round_.context, list[Double](), round_.standings.side_of
    for side in round_.sides_in_turn():
        taken = {double.doubler for double in doubles if double.rival in side}
        rivals = [
            other[0]
            for other in round_.sides_in_turn()
            if other[0] not in context.views.onlooker.side_of(side[0]) and other[0] not in taken
        ]
        question = pick_side(round_, "double-rival", "Double a rival?", rivals, "No double")
        rival = (yield from context.ask_side(side, question)) if rivals else NO_SEAT
        if rival == NO_SEAT:
            continue
        context.announce(f"{who(*side)} doubled {who(*side_of(rival))}.")
        question = yes_or_no(0, "redouble", f"{who(side[0])} doubled you.", "Redouble", "Play on")
        again = yield from context.side_agrees(side_of(rival), question)
        doubles.append(Double(side[0], rival, 2 if again else 1))
        label = f"{'redoubled by' if again else 'doubled'} {who(rival)}"
        text = f"{who(rival)} redoubled." if again else ""
        context.note(DOUBLE, side[0], doubles[-1], label, text)


def settle_doubles(round_: TrickRound) -> None:
    before = list(round_.points)
    for seat in round_.seats:
        if double := round_.context.fact(DOUBLE, seat):
            rival = double.rival
            difference = double.factor * (before[seat] - before[rival])
            for one, other, amount in ((seat, rival, difference), (rival, seat, -difference)):
                for member in round_.standings.side_of(one):
                    round_.add_points(member, amount, f"Settled the double with {who(other)}")
            round_.context.announce(f"{who(seat)} settled {difference:+} with {who(rival)}.")


PHASES: Phases = {
    **SHARED_PHASES,
    moments.DEALT: replacing(
        SHARED_PHASES[moments.DEALT],
        Phase("cards_redrawn", redraw),
        Phase("auction", auction_the_trump),
    ),
    moments.PLAY_STARTS: (
        Phase("common_task", set_task),
        Phase("personal_goals", GOAL_CARDS.hand_out),
        *SHARED_PHASES[moments.PLAY_STARTS],
        Phase("doubling", double_rivals),
    ),
    moments.PLAY_ENDS: (
        Phase("common_task", judge_task),
        Phase("personal_goals", GOAL_CARDS.score),
        Phase("has_perks", double_distance),
    ),
    moments.POINTS_SHARED: (Phase("doubling", settle_doubles),),
}
