"""The dice table on paper."""

from typing import ClassVar

from builder.tables.dice.rules import DiceRules
from builder.tables.paper import (
    Cover,
    DiceNeeded,
    PosterText,
    ProseTopics,
    ScoreSheetPlan,
    TablePaper,
)


class DicePaper(TablePaper):
    cover = Cover("#27507a", dice=(5, 1), players=((3, "happy"), (4, "sad")))
    poster = PosterText("Roll on for more, or bank before you go bust.", "Like Pig")
    game_posters: ClassVar = {
        "pig": PosterText(
            "Roll as often as you dare. A 1 takes it all away.", "1 to 6 players · dice, in turns"
        )
    }
    prose_topics: ClassVar = {
        "pig": ProseTopics(
            "push-your-luck", "push-your-luck race-to-finish target_score dice bust_face"
        )
    }

    rules: DiceRules

    def idea(self) -> str:
        return (
            "On your turn you roll for points as often as you dare. "
            "Bank them in time, or a bad roll takes them all."
        )

    def dice(self) -> list[DiceNeeded]:
        return [DiceNeeded(self.rules.dice, self.rules.faces)]

    def score_sheet(self) -> ScoreSheetPlan:
        """Even in a match of several games, it is the turns that must be written down."""
        return ScoreSheetPlan("Turn", self.rules.turns_each or None)


PAPER = DicePaper
