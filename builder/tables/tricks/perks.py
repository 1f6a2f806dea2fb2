"""The perks of the tricks table."""

from builder.engine.decisions import Flow, pick_seat, yes_or_no
from builder.engine.phases.perks import EXCHANGE, PEEK, Perk
from builder.engine.rules import WAYS_TO_A_PERK
from builder.engine.words import who
from builder.tables.tricks.facts import DOUBLES_OWN_RESULT, LEADER
from builder.tables.tricks.round import TrickRound


def _choose_leader(round_: TrickRound, seat: int) -> Flow[None]:
    leader = yield from round_.context.ask(pick_seat(seat, "leader", "Who leads?", round_.seats))
    round_.context.note(LEADER, None, leader, text=f"{who(seat)} gave the lead to {who(leader)}.")


def _offer_double(round_: TrickRound, seat: int) -> Flow[None]:
    context, prompt = round_.context, "Double your distance from the table's average in this deal?"
    if (yield from context.agrees(yes_or_no(seat, "use-double", prompt, "Double", "No"))):
        context.note(DOUBLES_OWN_RESULT, seat, True, "×2", f"{who(seat)} doubled their own result.")


def double_distance(round_: TrickRound) -> None:
    doubled = [seat for seat in round_.seats if round_.context.fact(DOUBLES_OWN_RESULT, seat)]
    average = round(sum(round_.points) / len(round_.points)) if doubled else 0
    for seat in doubled:
        with round_.context.because(*WAYS_TO_A_PERK):
            round_.add_points(seat, round_.points[seat] - average, "Doubled their own result")


_DOUBLE = Perk(
    "double",
    "double your distance from the average",
    "Declare it before play. However far your score for the deal is above or below "
    "the table's average, you score that much again.",
    3,
    "star",
    _offer_double,
)
_LEAD = Perk(
    "lead",
    "choose who leads",
    "Before play, say who leads to the first trick.",
    1,
    "flag",
    _choose_leader,
)
PERKS = [EXCHANGE, _DOUBLE, PEEK, _LEAD]
