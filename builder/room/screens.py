"""All that one guest's phone shows, as plain JSON."""

from typing import Literal, NotRequired, TypedDict

from builder.tables.frame import Frame, PromptButton

TableStage = Literal["waiting", "playing", "over"]


class Passage(TypedDict):
    heading: str
    texts: list[str]


class Question(TypedDict):
    id: str
    text: str


class RatingForm(TypedDict):
    game: str
    """The id of the game that it asks about."""
    is_due: bool
    """Whether to show it unasked."""
    feelings: list[Question]
    questions: list[Question]


class PadRow(TypedDict):
    name: str
    points: int


class Companion(TypedDict):
    """For a game at a real table."""

    seconds: int
    is_running: bool
    countdown: int | None
    """Seconds that are left. It stays at 0 for a moment."""
    pad: list[PadRow]
    talk: list[str]
    """What to discuss, once the game is over."""
    buttons: list[PromptButton]
    timers: list[PromptButton]


class Seating(TypedDict):
    game: str
    """The id of this deal, which every move must carry."""
    stage: TableStage
    table: int
    seat: int
    free: list[int]
    """The seats at this table that no person has."""
    new_rules: list[str]
    """What differs from the game that this guest played last."""
    tables: list[list[str]]
    """While the guest may move: who sits at each."""


class GuestScreen(TypedDict):
    title: str
    name: NotRequired[str]
    notice: NotRequired[str]
    """Why the guest has no seat."""
    rules: NotRequired[list[Passage]]
    seating: NotRequired[Seating]
    frame: NotRequired[Frame]
    companion: NotRequired[Companion]
    forms: NotRequired[list[RatingForm]]
    """Those that the guest may still send: an earlier game's, then this one's."""
