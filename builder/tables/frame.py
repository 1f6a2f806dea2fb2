"""A frame: all that one seat's screen shows, as plain JSON. docs/frames.md describes it.

Times are milliseconds on the round's clock, as is the frame's `now`.
"""

from typing import Literal, NotRequired, TypedDict

from builder.engine.boards import Cell, CellStyle
from builder.engine.zones import Face, PieceKind, Shape, ZoneRole

ENTER, SPACE, ESCAPE = "Enter", "Space", "Esc"

Status = Literal["not-begun", "playing", "round-over", "match-over"]
Sentiment = Literal["good", "bad", ""]
LedgerRowKind = Literal["start", "line", "sum", "total"]


class FrameTile(TypedDict):
    title: str
    text: str
    emblem: str
    foot: str
    tone: Sentiment
    cells: NotRequired[list[str]]


class FramePiece(TypedDict):
    id: str
    kind: PieceKind
    face: Face | None
    name: str
    laid_by: int | None
    tag: str
    throws: int
    tile: FrameTile | None
    markers: list[int]
    spent: bool
    wild: bool
    at: NotRequired[Cell]
    via: NotRequired[list[Cell]]


class FramePlan(TypedDict):
    """The fields of a `BoardPlan`."""

    columns: int
    rows: int
    style: CellStyle
    missing: list[Cell]
    has_owned_edges: bool
    wrap: Literal["", "sides", "all"]
    gravity: bool


class FramePlace(TypedDict):
    """The fields of a `Place`."""

    cell: Cell
    x: float
    y: float
    size: float
    label: str
    colour: str
    signs: list[str]


class FrameJump(TypedDict):
    source: Cell
    target: Cell
    leads_on: bool


class FramePath(TypedDict):
    """The fields of a `TrackPlan`."""

    places: list[FramePlace]
    ways: list[list[Cell]]
    jumps: list[FrameJump]


class FrameZone(TypedDict):
    id: str
    shape: Shape
    role: ZoneRole
    owner: int | None
    audience: list[int] | None
    caption: str
    pieces: list[FramePiece]
    plan: NotRequired[FramePlan]
    path: NotRequired[FramePath]


class TableCounter(TypedDict):
    """A number that is shown large, such as the points at risk."""

    label: str
    value: int
    tone: Sentiment


class SeatProgress(TypedDict):
    value: int
    at_risk: int
    """On top of `value`, and not yet safe."""
    target: int
    """0 where there is none."""


class SeatLetters(TypedDict):
    word: str
    held: int
    tone: Sentiment


class SeatTeam(TypedDict):
    label: str
    number: int
    """From 0. It picks the colour."""


class FrameSeat(TypedDict):
    name: str
    player: str
    """`person`, a bot's level, or nothing if that is not known."""
    score: str
    letters: SeatLetters | None
    progress: SeatProgress | None
    team: SeatTeam | None
    role: str
    """Such as "dealer"."""
    tag: str
    """Such as "passed"."""
    piece: str
    """The face of the stones that it plays, if any."""
    badges: list[str]
    active: bool
    pose: str
    pose_since: int | None
    """Given for a gesture, which moves."""
    description: str


class RoundTerms(TypedDict):
    caption: str
    title: str
    suit: str
    suit_text: str
    lines: list[str]


class FrameTimer(TypedDict):
    until: int
    text: str


class Shout(TypedDict):
    seat: int
    text: str


class Veil(TypedDict):
    """Words that stand in front of the table."""

    title: str
    text: str
    leaves_in_sight: NotRequired[bool]
    """It is to cover nothing."""


class Cues(TypedDict, total=False):
    """What is on show for a moment only."""

    timer: FrameTimer
    countdown_until: int
    flash: str
    shout: Shout
    news: str


class TimelineMark(TypedDict):
    ms: int
    pose: str


class TimelineRow(TypedDict):
    span_from: int | None
    """The start of a bar that runs to the end."""
    dots: list[int]
    marks: list[TimelineMark]
    tag: str
    tone: Sentiment
    text: str


class Timeline(TypedDict):
    length: int
    rows: list[TimelineRow]
    """By seat."""
    legend: dict[str, str]
    """What a `span`, a `mark` and a `dot` mean."""


class LedgerRow(TypedDict):
    kind: LedgerRowKind
    why: str
    cells: list[str]
    """By side. One is empty where the line is not that side's."""
    tones: list[Sentiment]


class RoundLedger(TypedDict):
    """A round's lines in their order, down to its `sum` and the new `total`."""

    unit: str
    rows: list[LedgerRow]


class FinalPlace(TypedDict):
    label: str
    """Such as "2nd". It is empty where nobody is ranked."""
    seats: list[int]
    name: str
    score: str
    won: bool


class Reveal(TypedDict):
    title: str
    text: str
    ledger: RoundLedger | None
    """None until the round has been scored."""
    timeline: Timeline | None
    standings: list[FinalPlace]
    """After a match, the best first."""


class ScoreLine(TypedDict):
    """A line of the ledger."""

    round: int
    seat: int
    amount: int
    why: str
    blocks: list[str]


class ScoreRow(TypedDict):
    label: str
    cells: list[str]
    ledger: RoundLedger | None


class FrameScore(TypedDict):
    sides: list[list[int]]
    headings: list[str]
    rounds: list[ScoreRow]
    totals: list[str]
    lines: list[ScoreLine]


class CommentaryLine(TypedDict):
    number: int
    text: str
    style: Literal["round", "headline", ""]


class PromptButton(TypedDict):
    """It gives an `option`, sends a `command`, or opens a `menu`. With none, it cannot be used."""

    label: str
    key: str
    option: NotRequired[str]
    command: NotRequired[str]
    menu: NotRequired["PromptMenu"]
    seats: NotRequired[list[int]]
    """Touching one of these seats presses it too."""
    with_held: NotRequired[bool]
    """Its option is sent with the pieces that are held, which must not be all of them."""
    for_cards: NotRequired[list[str]]
    """It is shown only while the cards that are selected have just these faces, sorted."""
    primary: NotRequired[bool]
    hinted: NotRequired[bool]
    aside: NotRequired[bool]
    """It is no answer, so the arrow keys pass it by."""
    new_group: NotRequired[bool]
    caption: NotRequired[str]
    """Written on it in place of the label, which still names it."""
    pose: NotRequired[str]
    pose_seat: NotRequired[int]
    suit: NotRequired[str]


class PromptMenu(TypedDict):
    text: str
    buttons: list[PromptButton]


class PieceUse(TypedDict):
    """What touching a piece does. In an exchange, as many are given as are taken."""

    use: Literal["pick", "take", "give", "hold", "select", "none"]
    option: NotRequired[str]
    """Picking it gives this option, as a button would."""
    why_not: NotRequired[str]
    """A touch does nothing but show this."""
    unfit: NotRequired[str]
    """For one to `select`: why no button is for it alone."""
    held: NotRequired[bool]
    """For one to `hold`: whether it is so at first."""
    dimmed: NotRequired[bool]
    hinted: NotRequired[bool]
    key: NotRequired[str]
    pays_with: NotRequired[str]
    """The piece that is given for this one, unless others were chosen."""


class BoardMove(TypedDict):
    option: str
    cells: list[Cell]
    """Touching these, one after another, gives the option."""
    ends: NotRequired[Cell]
    """Where the piece would end up, if that is not touched."""


class BoardPrompt(TypedDict):
    moves: list[BoardMove]
    any_order: bool
    """Whether a move's cells may be touched in any order."""
    places: str
    """The face of the stones that a move would put on its cells, if it puts any."""
    falls_to: dict[Cell, Cell]
    """A touch on the one is a touch on the other."""
    why_not: dict[Cell, str]
    how: str
    """What to say after any other touch that leads to no move."""
    hint: NotRequired[list[Cell]]


class Selecting(TypedDict):
    most: int
    unfit: str
    """What to say of a selection that no button is for."""


class Prompt(TypedDict):
    text: str
    buttons: list[PromptButton]
    decision: NotRequired[int]
    """The id that an answer must carry. Without it, the seat is not being asked."""
    count: NotRequired[list[int]]
    """The least and the most to pick before confirming. Without it, one pick is the answer."""
    exchange: NotRequired[int]
    """For a standing decision: the most pieces that one answer may take."""
    select: NotRequired[Selecting]
    pieces: NotRequired[dict[str, PieceUse]]
    board: NotRequired[BoardPrompt]


class Reply(TypedDict):
    """An answer, as a screen sends it."""

    decision: int
    options: NotRequired[list[str]]
    pieces: NotRequired[list[str]]


class FrameCard(TypedDict):
    """A card of the designer's deck, in their own words. A piece's `face` is its `id`."""

    id: str
    name: str
    suit: str
    rank: str
    copies: int
    value: int
    text: str
    symbol: str
    colour: str
    rule: str


class FrameLook(TypedDict):
    felt: str
    back: str
    emblems: dict[str, str]
    court_names: dict[str, str]
    cards: NotRequired[list[FrameCard]]
    """Left out for the usual deck."""


class Frame(TypedDict):
    viewer: int | None
    anchor: int
    """The seat at the bottom of the screen."""
    status: Status
    round: int
    now: int
    look: FrameLook
    seats: list[FrameSeat]
    zones: list[FrameZone]
    counters: list[TableCounter]
    terms: RoundTerms | None
    cues: Cues
    reveal: Reveal | None
    score: FrameScore
    commentary: list[CommentaryLine]
    fired: dict[str, int]
    """By block, how often this viewer saw it at work."""
    narration: str
    prompt: Prompt
    advice: str
    veil: Veil | None
