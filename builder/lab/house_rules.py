"""What a batch shows of each house rule: how often it fires, and whether bots foresee it."""

from typing import Any, NamedTuple

from builder.blocks import Compiled
from builder.blocks.compiled import HouseWire
from builder.engine.words import listed
from builder.lab.estimates import Estimate, wilson
from builder.lab.metrics import as_share
from builder.lab.observer import FIRES
from builder.lab.tally import Sums, Tally

_ALWAYS_IN_FORCE = ("ban", "wild")
_MOST_NAMED = 6


class RuleFigures(NamedTuple):
    wire: HouseWire
    matches: Estimate | None
    """The share in which it fired. None for a rule that holds throughout, such as a ban."""

    @property
    def never_fired(self) -> bool:
        return self.matches is not None and not self.matches.value

    @property
    def how_often(self) -> str:
        if self.matches is None:
            return "Holds throughout."
        return f"Fires in {as_share(self.matches)} of matches."

    @property
    def foresight(self) -> str:
        return "Bots weigh it." if self.wire.foreseen else "Bots obey it, but cannot foresee it."

    def to_json(self) -> dict[str, Any]:
        wire, matches = self.wire, self.matches and self.matches._asdict()
        about = {"id": wire.id, "name": wire.name, "text": wire.text}
        return {**about, "foreseen": wire.foreseen, "matches": matches}


def rule_figures(compiled: Compiled, tally: Tally) -> tuple[RuleFigures, ...]:
    def share(wire: HouseWire) -> Estimate | None:
        if wire.sentence and wire.sentence.word in _ALWAYS_IN_FORCE:
            return None
        return wilson(tally.ratios.get(FIRES + wire.id, Sums()).top / tally.matches, tally.matches)

    return tuple(RuleFigures(wire, share(wire)) for wire in compiled.house_rules if wire.plays)


def unforeseen(compiled: Compiled) -> list[HouseWire]:
    return [wire for wire in compiled.house_rules if wire.plays and not wire.foreseen]


def unforeseen_notice(compiled: Compiled) -> str:
    """Empty if bots weigh every rule."""
    if not (wires := unforeseen(compiled)):
        return ""
    it = "them" if wires[1:] else "it"
    return (
        f"Bots cannot foresee {names_of(wires)}. They obey {it}, but do not plan for {it} "
        "as people would."
    )


def names_of(wires: list[HouseWire]) -> str:
    names = [f"“{wire.name}”" for wire in wires]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more rules"]
    return listed(names)
