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
    tallies_a_round = True
    cover = Cover("#27507a", dice=(5, 1), players=((3, "happy"), (4, "sad")))
    poster = PosterText(
        "Roll on for more, or keep dice to fill a score card.", "Like Pig and Yacht"
    )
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
        if self.rules.adds_throws:
            return (
                "On your turn you roll for points as often as you dare. "
                "Bank them in time, or a bad roll takes them all."
            )
        aim = "a pattern that fits an empty box of your card" if self.rules.boxes else "a high sum"
        return f"On your turn you roll the dice, for {aim}."

    def own_cover(self) -> Cover:
        die = self.rules.die
        faces = (die[-1 - place % min(2, len(die))] for place in range(3))
        return self.cover._replace(dice=tuple(faces)) if self.rules.dice > 2 else self.cover

    def dice(self) -> list[DiceNeeded]:
        return [DiceNeeded.showing(max(self.rules.dice, self.rules.pool), self.rules.die)]

    def score_sheet(self) -> ScoreSheetPlan:
        """Even in a match of several games, it is the turns that must be written down."""
        if boxes := self.rules.boxes:
            lines = [(box.name, box.about) for box in boxes]
            lines += [("Other points", "from house rules")] * bool(self.rules.house_rules)
            return ScoreSheetPlan("", len(lines), "Box", tuple(lines))
        return ScoreSheetPlan("Turn", self.rules.turns_each or None)


PAPER = DicePaper
