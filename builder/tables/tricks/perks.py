"""The perks of the tricks table."""

from builder.engine.decisions import Flow, pick_seat, yes_or_no
from builder.engine.facts import Fact, Known
from builder.engine.phases.perks import (
    DEMAND,
    PEEK,
    TAKEN,
    Perk,
    points_count,
    putting_in_force,
    worth_having,
)
from builder.engine.rules import WAYS_TO_A_PERK, cached_on_rules
from builder.engine.words import who
from builder.tables.tricks.facts import DOUBLES_OWN_RESULT, LEADER
from builder.tables.tricks.redraw import exchange_perk
from builder.tables.tricks.round import TrickRound
from builder.tables.tricks.rules import TrickRules

INSURED = Fact[bool]("insured", Known.TO_ALL)


def _choose_leader(round_: TrickRound, seat: int) -> Flow[None]:
    prompt = (
        "Lead: who leads to the first trick? The player on their right plays last to it. "
        "A Lead that is used after yours overrules it."
    )
    leader = yield from round_.context.ask(pick_seat(seat, "leader", prompt, round_.seats))
    did = "took the first lead" if leader == seat else f"gave the first lead to {who(leader)}"
    round_.context.note(LEADER, None, leader, text=f"{who(seat)} {did}.")


def _offer_double(round_: TrickRound, seat: int) -> Flow[None]:
    """Whoever has taken it for this one deal has already decided."""
    context = round_.context
    if context.fact(DOUBLES_OWN_RESULT, seat):
        return
    prompt = (
        "Use Double? End 40 above the table's average and you score 40 more; "
        "end 40 below it and you score 40 less."
    )
    question = yes_or_no(seat, "use-double", prompt, "Double", "Not this deal")
    if _DOUBLE.id in context.fact(TAKEN, seat, list[str]()):
        context.note(DOUBLES_OWN_RESULT, seat, True)
    elif (yield from context.agrees(question)):
        context.note(DOUBLES_OWN_RESULT, seat, True, text=f"{who(seat)} declared Double.")
    else:
        context.announce(f"{who(seat)} did not use Double.")


def double_distance(round_: TrickRound) -> None:
    """Double and Insurance, which both go by the points as they stood before either."""
    context, points = round_.context, list(round_.points)
    average = (2 * sum(points) + len(points)) // (2 * len(points))
    measure = f"the gap to the average of {round_.rules.price(average)}"
    with context.because(*WAYS_TO_A_PERK):
        for seat in round_.seats:
            gap = points[seat] - average
            if context.fact(DOUBLES_OWN_RESULT, seat):
                round_.add_points(seat, gap, f"Double: {measure}")
            if context.fact(INSURED, seat) and gap * round_.rules.point_sign < 0:
                round_.add_points(seat, -int(gap / 2), f"Insurance: half {measure}")


_DOUBLE = Perk(
    "double",
    "Double",
    "However far above or below the deal's average you end, you score that much again.",
    "star",
    2,
    _offer_double,
    in_force=DOUBLES_OWN_RESULT,
    worth=0.8,
    suits_good_hands=1.0,
)
_INSURANCE = Perk(
    "insurance",
    "Insurance",
    "If you do worse than the deal's average, half of the gap is made up.",
    "shield",
    2,
    putting_in_force(INSURED),
    in_force=INSURED,
    suits_good_hands=-0.7,
)
_LEAD = Perk(
    "lead",
    "Lead",
    "Say who leads to the first trick.",
    "flag",
    1,
    _choose_leader,
    "It may be you. If several use it, the last to do so decides.",
    worth=0.7,
)
_DEMAND = DEMAND._replace(worth=1.25, suits_good_hands=-0.5)


@cached_on_rules
def perks_for(rules: TrickRules) -> list[Perk]:
    double = _DOUBLE._replace(details=_declaring_double(rules))
    scoring = (double, _INSURANCE) if points_count(rules) else ()
    lead = () if any(contract.opening for contract in rules.contracts) else (_LEAD,)
    return worth_having(rules, (PEEK, *lead, exchange_perk(rules), *scoring, _DEMAND))


def _declaring_double(rules: TrickRules) -> str:
    if not (rules.powers or rules.perk_for_winning):
        return ""
    return "If you hold it for good, say whether you use it when perks are used in each deal."
