"""The swap table on paper."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from builder.blocks import Step
from builder.engine.cards import HIDDEN
from builder.engine.gestures import GESTURES
from builder.tables.paper import (
    Cover,
    ExtraCard,
    PosterText,
    ProseTopics,
    ScoreSheetPlan,
    TablePaper,
    Token,
    doubling_tokens,
)
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import TARGET_NAMES, targets_in
from builder.tables.swap.story import SwapStory

_SIGNALLING = "set-collection one-knows-cannot-say"


class SwapPaper(TablePaper):
    cover = Cover(cards=("9C", "9D", "9S", "9H"), players=((0, "wink"), (2, "shout")))
    poster = PosterText("Players trade cards with the middle to collect a set.")
    game_posters: ClassVar = {
        "kemps": PosterText(
            "Grab four of a kind, then tip off your partner without being caught.",
            "4 players · start here",
        ),
        "kent": PosterText(
            "The same secret signals for a crowd, with a countdown and a race to win.",
            "4 to 12 players · real time",
            Cover("#27507c", (HIDDEN, HIDDEN, "AS", "AD"), players=((4, "shout"), (3, "happy"))),
        ),
    }
    prose_topics: ClassVar = {
        "kemps": ProseTopics(_SIGNALLING, f"{_SIGNALLING} team-vs-team no-turns players"),
        "kent": ProseTopics(
            "everyone-at-once", f"{_SIGNALLING} everyone-at-once no-turns race-to-finish"
        ),
    }
    story = SwapStory

    rules: SwapRules

    def idea(self) -> str:
        return (
            "A match is played in rounds. In each, you try to make a set by swapping cards "
            "with the middle, a row of four on the table."
        )

    def step_titles(self, steps_with_blocks: frozenset[Step]) -> dict[Step, str]:
        score = "Scoring" if Step.SCORE in steps_with_blocks else "After a round"
        return super().step_titles(steps_with_blocks) | {Step.CALL: "Calling", Step.SCORE: score}

    def decks(self) -> int:
        return super().decks() * (self.rules.players if self.rules.own_middles else 1)

    def tokens(self) -> Iterator[Token]:
        use = "or any counters: share them out for each round, and spend one on each swap"
        yield from [Token("swap", use, emblem="bolt")] * self.rules.swap_budget * self.rules.players
        if self.rules.doubling:
            yield from doubling_tokens(1)

    def needs_timer(self) -> bool:
        return super().needs_timer() or not self.rules.by_lot

    def extra_cards(self) -> Iterator[ExtraCard]:
        for kind in targets_in(self.rules) if self.rules.set_varies else ():
            name = TARGET_NAMES[kind].capitalize()
            yield ExtraCard("target", name, "The set to collect in this round.", "sun")

    def gestures(self) -> Mapping[str, str]:
        return GESTURES if self.rules.signals and not self.rules.by_lot else {}

    def score_sheet(self) -> ScoreSheetPlan:
        return super().score_sheet()._replace(variant="Set" if self.rules.set_varies else "")


PAPER = SwapPaper
