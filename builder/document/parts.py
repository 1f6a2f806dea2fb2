"""The small values that a design is made of."""

import re
from dataclasses import dataclass
from typing import Literal, TypeVar

BLOCK_LIST = "Its blocks"
SAVED_STATE = "Saved state"
HOW_TO_PLAY = "How to play"
TALK_ABOUT = "After playing, talk about"
WHAT_YOU_NEED = "What you need"
RULES_ELSEWHERE = "Where the rules are written down"
DIFFERENCES = "What differs in this version"
SECTION_ORDER = (
    "What it shows a designer",
    WHAT_YOU_NEED,
    HOW_TO_PLAY,
    DIFFERENCES,
    TALK_ABOUT,
    RULES_ELSEWHERE,
)
PROSE_HEADINGS = tuple(heading for heading in SECTION_ORDER if heading != DIFFERENCES)
"""Those that boardgameBuilder has."""
FEELINGS_LIST = "What we want our game to feel like"
OUR_GAME = "Our game"
ANSWERS_LIST = "How our blocks work"
NARRATIVE = "How our game plays"
TESTS_LIST = "What we tested"
FEEDBACK = "Feedback"
SAVED_DESIGN_HEADINGS = (FEELINGS_LIST, OUR_GAME, ANSWERS_LIST, NARRATIVE, TESTS_LIST, FEEDBACK)
GENERATED_HEADINGS = (*SAVED_DESIGN_HEADINGS, BLOCK_LIST, SAVED_STATE)
FACT_LABELS = ("From", "Players", "Time", "Made by", "Rules from", "This version", "Added")
TARGET_FEELINGS, CHANGED_SETTINGS = "Target feelings", "Changed settings"
CARD_KEY = "Key to the cards"

_SEPARATORS = re.compile(r"[\W_]+")
_UNWRITABLE = re.compile(r"[\x00-\x08\x0e-\x1b\ud800-\udfff]")


def folded(name: str) -> str:
    """A name without its case and punctuation, so that spellings of it compare equal."""
    return _SEPARATORS.sub(" ", name.casefold()).strip()


def as_prose(text: str) -> str:
    """Typed text as a file can hold it: LF line ends, no control codes, no blank edges."""
    text = _UNWRITABLE.sub("\ufffd", text).replace("\r\n", "\n").replace("\r", "\n").rstrip()
    blank_start = text[: len(text) - len(text.lstrip())]
    return text[blank_start.rfind("\n") + 1 :]


def as_line(text: str) -> str:
    return as_prose(text).replace("\n", " ").strip()


@dataclass(frozen=True)
class Likeness:
    """How a file differs from our version of its game, until its designer has checked that."""

    idle: tuple[str, ...] = ()
    """Its rule blocks that ours lacks. They wait to be turned on."""
    implied: tuple[str, ...] = ()
    """Ours that it lacks. They are played all the same."""

    def without(self, *blocks: str) -> "Likeness":
        kept = (tuple(b for b in each if b not in blocks) for each in (self.idle, self.implied))
        return Likeness(*kept)


@dataclass(frozen=True)
class HouseRule:
    """A rule in the designer's words. Unless it `plays`, it is only printed."""

    text: str
    step: str = "play"
    """Where plain text is wired. A sentence that plays finds its own step."""
    plays: bool = False


@dataclass(frozen=True)
class CardRow:
    """A row of the designer's deck. It is kept as it was written, even with a fault."""

    name: str = ""
    suit: str = ""
    rank: str = ""
    copies: int = 1
    value: int = 0
    text: str = ""
    symbol: str = ""
    colour: str = ""
    rule: str = ""


@dataclass(frozen=True)
class EventRow:
    """A row of the designer's event deck."""

    name: str = ""
    copies: int = 1
    effect: str = ""
    """A sentence, or the title of one of the table's own event cards."""


AnyRow = TypeVar("AnyRow", CardRow, EventRow)


@dataclass(frozen=True)
class TitleFact:
    """A row under the title, such as "Players: 4"."""

    label: str
    value: str


@dataclass(frozen=True)
class Section:
    heading: str
    text: str
    """Markdown."""

    @property
    def known(self) -> bool:
        """Whether boardgameBuilder or an export writes such a section."""
        return folded(self.heading) in map(folded, SECTION_ORDER)

    @property
    def states_the_rules(self) -> bool:
        return folded(self.heading) in map(folded, (WHAT_YOU_NEED, HOW_TO_PLAY, DIFFERENCES))


@dataclass(frozen=True)
class Report:
    """How one of boardgameBuilder's part tests went."""

    feelings: tuple[str, ...] = ()
    """Words from that test's own list, not feeling ids."""
    match: Literal["yes", "partly", "no"] | None = None
    note: str = ""


@dataclass(frozen=True)
class HistoryEntry:
    turn: int
    narration: str
    source: str = "knowledge-base"
    kind: str = "turn"

    @property
    def label(self) -> str:
        return "Final, your game" if self.kind == "complete" else f"Turn {self.turn}"


@dataclass(frozen=True)
class Unknown:
    """Something in the file that this release has no meaning for. Saving keeps it."""

    kind: str
    """Such as "block", "feeling", "key", "section" or "setting"."""
    name: str
