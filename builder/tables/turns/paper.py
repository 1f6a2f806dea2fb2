"""A turn table on paper, where its words are `TurnWords`."""

from builder.tables.paper import ScoreSheetPlan, TablePaper
from builder.tables.turns.words import TurnWords


class TurnPaper(TablePaper):
    words: TurnWords

    def purpose(self) -> str:
        aim, goal = self.words.aim.rstrip("."), self.words.goal
        aim = f"not to {aim[7:]}" if aim.startswith("Do not ") else f"to {aim[0].lower()}{aim[1:]}"
        return aim if goal.length == 1 else f"{goal.purpose}, and in each {self.words.round} {aim}"

    def score_sheet(self) -> ScoreSheetPlan:
        """Where each line is a whole game, one sheet serves for many matches."""
        if self.words.round == "game" or self.words.goal.length == 1:
            return ScoreSheetPlan("Game", None)
        return super().score_sheet()
