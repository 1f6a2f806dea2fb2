"""Where people and bots disagree. It comes before any other finding, since people are right."""

from collections.abc import Iterator, Mapping

from builder.catalog import FEELINGS
from builder.engine.words import listed
from builder.lab.estimates import Estimate
from builder.lab.feelings import CANNOT_TELL, out_of_100
from builder.lab.findings import Finding
from builder.lab.metrics import Figures, metric
from builder.lab.pace import Pace
from builder.lab.people import People

_FEELINGS_APART = 0.2
"""From the nearer end of the indicator's interval. It is nearly one point of a rating."""
_PACES_APART = 1.2


def people_findings(
    people: People, pace: Pace, players: int, figures: Figures, feelings: Mapping[str, Estimate]
) -> Iterator[Finding]:
    for feeling, said in people.ratings.items():
        level = feelings.get(feeling, CANNOT_TELL)
        if not level.low - _FEELINGS_APART < said.level < level.high + _FEELINGS_APART:
            yield Finding(
                "problem",
                f"People found it {'less' if said.level < level.value else 'more'} "
                f"{FEELINGS[feeling].name} than the bots suggest: {said.as_rating()}, against an "
                f"indicator of {out_of_100(level)} of 100. Go by the people.",
            )
    if not 1 / _PACES_APART < pace.factor < _PACES_APART:
        guessed = metric("minutes").amount(figures["minutes"].value / pace.factor)
        took = f"took {people.minutes.as_amount('min')}, and " if people.minutes else ""
        yield Finding(
            "problem",
            f"People {took}play {'slower' if pace.factor > 1 else 'faster'} than the lab guessed: "
            f"{pace.factor:.1f} times as long. Its guess for a match was {guessed}. Every length "
            "here now goes by their pace.",
        )
    if others := sorted({size for size in people.sizes if size != players}):
        yield Finding(
            "problem",
            f"People played with {listed(map(str, others), 'or')} at a table, but this design "
            f"and its bots have {players}. Those figures do not compare, and set no pace.",
        )
