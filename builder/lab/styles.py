"""The same batch in each style of bot, to tell what is the game from what is the bots."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from builder.bots.style import STYLES, bots_of
from builder.lab.differences import Change
from builder.lab.feelings import about_figure
from builder.lab.study import Plan, Study


def styles_that_matter(*studies: Study) -> list[str]:
    """Any other would play the very same matches."""
    used = {trait for study in studies for trait in study.total.traits}
    return [name for name, style in STYLES.items() if not used.isdisjoint(style.unusual)]


def in_style(plan: Plan, name: str) -> Plan:
    return replace(plan, style=STYLES[name].over(plan.style), full=False)


class Dissent(NamedTuple):
    """A style for which a conclusion does not hold."""

    figure: str
    style: str
    usual: Change
    theirs: Change

    def __str__(self) -> str:
        about = about_figure(self.figure)
        usual, theirs = (about.step(each.difference.value) for each in (self.usual, self.theirs))
        others = bots_of(self.style)
        return f"“{about.label}” moves by {usual} for usual bots, but by {theirs} for {others}"


def dissent_on(figure: str, usual: Change, by_style: Mapping[str, Change]) -> Dissent | None:
    """The style furthest from the usual bots, of those that clearly get less than half of their
    change, or get a large one where they get none."""

    def disagrees(change: Change) -> bool:
        _, low, high = change.difference
        if not usual.is_large:
            return change.is_large and not low <= usual.difference.value <= high
        half = usual.difference.value / 2
        return high < half if usual.arrow > 0 else low > half

    styles = [style for style, change in by_style.items() if disagrees(change)]
    if not styles:
        return None
    style = max(styles, key=lambda s: abs(by_style[s].difference.value - usual.difference.value))
    return Dissent(figure, style, usual, by_style[style])
