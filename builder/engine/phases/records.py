"""What everyone saw of the rounds so far, where totals are secret."""

from typing import NamedTuple

from builder.engine.facts import Fact, Known
from builder.engine.round import Round
from builder.engine.words import sentences, who

_ROUGHLY_STAKES = 3
_OPEN_STAKES = ("raises", "pot_ante", "luck_bonus", "winner_takes")


class Record(NamedTuple):
    won: int = 0
    lost: int = 0
    taken: int = 0
    """The points of play, each round's only roughly, as someone who watched would recall them."""
    stakes: int = 0
    """Those that were won and paid in the open."""


RECORD = Fact("record", Known.TO_ALL, lasting=True, from_json=Record._make)


def keep_records(round_: Round) -> None:
    context, rules = round_.context, round_.rules
    step, in_the_open = _ROUGHLY_STAKES * rules.stake, set(rules.cause(*_OPEN_STAKES))
    stakes = [entry for entry in round_.ledger.stakes if in_the_open.intersection(entry.blocks)]
    for seat, *_ in round_.standings.sides:
        was = context.fact(RECORD, seat, Record())
        now = Record(
            was.won + (seat in round_.won),
            was.lost + (seat in round_.lost),
            was.taken + step * round(round_.points[seat] / step),
            was.stakes + sum(entry.amount for entry in stakes if entry.seat == seat),
        )
        context.note(RECORD, seat, now)
    won = f"{who(*sorted(round_.won)) or 'Nobody'} won the {rules.table.round_noun}."
    lost = f"{who(*sorted(round_.lost))} lost it." if round_.lost else ""
    context.announce(sentences(won, lost, "The totals stayed secret."))
