"""The track on paper: its board, its pieces, and its dice or cards."""

from builder.engine.boards import Diagram
from builder.tables.paper import (
    Cover,
    DiceNeeded,
    ExtraCard,
    PosterText,
    StonesNeeded,
    Token,
)
from builder.tables.track.rules import START, TrackRules
from builder.tables.track.story import TrackStory, diagram_of
from builder.tables.track.table import TrackTable
from builder.tables.track.words import TrackWords
from builder.tables.turns.paper import TurnPaper

_POSTER = TrackRules(
    table=TrackTable,
    players=2,
    squares=20,
    routes=(tuple(range(1, 21)),) * 2,
    jumps={"3": 12, "18": 7},
)


class TrackPaper(TurnPaper):
    cover = Cover(
        "#6a4a7c", board=diagram_of(_POSTER, [[9], [15]]), players=((1, "sad"), (4, "happy"))
    )
    poster = PosterText("Race along squares that you give a meaning.", "Like Ludo and Ur")
    story = TrackStory

    rules: TrackRules
    words: TrackWords

    def idea(self) -> str:
        by = "playing cards" if self.rules.highest_card else f"throwing {self.words.the_dice}"
        return f"You race along a track, taking turns at {by}."

    def own_cover(self) -> Cover:
        """With the pieces spread along their routes."""
        rules, count = self.rules, self.rules.pieces * len(self.rules.colours)
        squares = [
            [
                route[(len(route) - 1) * at // (count + 1)]
                for at in range(side + 1, count + 1, len(rules.colours))
            ]
            for side, route in enumerate(rules.routes[: len(rules.colours)])
        ]
        return self.cover._replace(board=diagram_of(rules, squares))

    def board(self) -> Diagram:
        return diagram_of(self.rules, [[START] * self.rules.pieces] * len(self.rules.colours))

    def stones(self) -> list[StonesNeeded]:
        return [StonesNeeded(self.rules.pieces, colour) for colour in self.rules.colours]

    def dice(self) -> list[DiceNeeded]:
        rules = self.rules
        return [] if rules.highest_card else [DiceNeeded.showing(rules.dice, rules.die_faces)]

    def tokens(self) -> list[Token]:
        reroll = Token("reroll", "or any counters, shared out evenly", emblem="star")
        return [reroll] * self.rules.rerolls * self.rules.players

    def extra_cards(self) -> list[ExtraCard]:
        numbers = range(1, self.rules.highest_card + 1)
        cards = [ExtraCard("move", f"Move {number}", "", "flag") for number in numbers]
        return cards * self.rules.players


PAPER = TrackPaper
