"""What a table supplies for print: its idea, supplies, headings, score sheet, posters and story.

It is plain data, which `builder.export` draws once for all tables. Every member has a default.
"""

from collections.abc import Iterable, Mapping
from typing import ClassVar, NamedTuple

from builder.blocks import Step
from builder.blocks.looks import PLAIN
from builder.blocks.wording import Words
from builder.engine.boards import Diagram
from builder.engine.turns import TurnRules
from builder.tables.story import Story

HOUSE_POINTS = "house-points"
"""A topic of prose: that no house rule changes the score."""


class ExtraCard(NamedTuple):
    """A card besides the deck, such as a perk or a goal."""

    kind: str
    title: str
    text: str
    emblem: str
    foot: str = ""


class Token(NamedTuple):
    kind: str
    use: str
    """What follows its name in the list of supplies."""
    face: str = ""
    """Capitals or digits. Without them the token shows its emblem."""
    emblem: str = ""


class DiceNeeded(NamedTuple):
    how_many: int
    faces: int = 6
    shows: tuple[int, ...] = ()
    """Its faces, unless they count up from 1. With 0 and 1 it is a coin."""

    @classmethod
    def showing(cls, how_many: int, faces: Iterable[int]) -> "DiceNeeded":
        shows = tuple(sorted(faces))
        is_usual = shows == tuple(range(1, len(shows) + 1))
        return cls(how_many, len(shows), () if is_usual else shows)


class StonesNeeded(NamedTuple):
    how_many: int
    face: str
    back: str = ""
    """Its other face, if it is turned over in play."""


class ScoreSheetPlan(NamedTuple):
    line: str
    """What a line is for, such as "Round"."""
    lines: int | None
    """None fills the sheet."""
    variant: str = ""
    """The heading of a column for what each round is played under, if it has one."""
    planned: tuple[tuple[str, str], ...] = ()
    """For that column, line by line: a name and a remark. Players fill in the others."""
    corner: str = ""
    """The label of a small box in each cell, such as "bid"."""


class Cover(NamedTuple):
    """A picture of a table: felt, a fan of cards, some dice or a board, and two players."""

    felt: str = PLAIN.felt
    cards: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    board: Diagram | None = None
    players: tuple[tuple[int, str], tuple[int, str]] = ((5, "happy"), (7, "sad"))
    """A seat and a pose, for the left and the right."""


class PosterText(NamedTuple):
    """Whatever is left empty is made up from the spec."""

    about: str = ""
    facts: str = ""
    cover: Cover | None = None
    """For a game. Without one, it has its table's."""


class ProseTopics(NamedTuple):
    """The blocks and settings that a bundled game's opening words speak of, with spaces between.
    They are rewritten only when one of these changes."""

    tagline: str
    introduction: str


class TablePaper:
    """The class describes the table, and an instance one set of rules."""

    cover: ClassVar[Cover] = Cover()
    """For its poster in the New dialog, and the banner of a rulebook."""
    poster: ClassVar[PosterText] = PosterText()
    game_posters: ClassVar[Mapping[str, PosterText]] = {}
    """By bundled game, for the start page."""
    prose_topics: ClassVar[Mapping[str, ProseTopics]] = {}
    """By bundled game. Without them, its opening words are rewritten when any rule goes."""
    story: ClassVar[type[Story]] = Story
    """It retells a round, for the worked example."""
    tallies_a_round: ClassVar[bool] = False
    """Whether it takes a pencil to find who has won a single round."""

    def __init__(self, words: Words) -> None:
        self.words, self.rules = words, words.rules

    def idea(self) -> str:
        """How play goes, in a sentence or two. The aim is said after it."""
        return ""

    def purpose(self) -> str:
        """What follows "Your aim is"."""
        return self.words.goal.purpose

    def own_cover(self) -> Cover:
        return self.cover

    def board(self) -> Diagram | None:
        """As a game starts."""
        return None

    def stones(self) -> Iterable[StonesNeeded]:
        return ()

    def step_titles(self, steps_with_blocks: frozenset[Step]) -> dict[Step, str]:
        """A step that is left out has its usual label."""
        deal = "The deal" if self.rules.deck.cards else "The start"
        return {Step.DEAL: deal, Step.SCORE: "Scoring", Step.END: "The end"}

    def decks(self) -> int:
        deck = self.rules.deck
        return deck.copies if deck.cards else 0

    def dice(self) -> Iterable[DiceNeeded]:
        return ()

    def tokens(self) -> Iterable[Token]:
        """Besides those of the shared blocks."""
        return ()

    def keeps_score(self) -> bool:
        return self.tallies_a_round or not self.words.goal.is_one_win

    def needs_timer(self) -> bool:
        rules = self.rules
        return bool(rules.decision_limit_s or rules.time_limit_min)

    def extra_cards(self) -> Iterable[ExtraCard]:
        """Besides roles, personal goals, perks and event cards. A theme dresses their words."""
        return ()

    def gestures(self) -> Mapping[str, str]:
        """By pose, the words for each gesture to show on a reference card."""
        return {}

    def score_sheet(self) -> ScoreSheetPlan:
        """A match of one round, with points, has a line for each turn."""
        length = self.words.goal.length
        if length == 1 and isinstance(self.rules, TurnRules) and self.rules.table.scores_points:
            return ScoreSheetPlan("Turn", None)
        lines = min(length, self.rules.max_rounds) if length else None
        return ScoreSheetPlan(self.words.round.capitalize(), lines)


def doubling_tokens(count: int) -> list[Token]:
    return [Token("doubling", "to show who has doubled", "×2")] * count


PAPER = TablePaper
"""For a table that has none of its own."""
