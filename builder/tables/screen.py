"""A table's screen part: what it puts in a frame. Every method has a default.

Texts mark seats as `who` does, and use the usual words for cards. Names and themes come later.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from builder.engine.cards import HIDDEN, Card
from builder.engine.decisions import Answer, Decision, Pick
from builder.engine.events import EVERYONE, Event
from builder.engine.goals import goal_of
from builder.engine.rules import Rules
from builder.engine.words import capitalised
from builder.engine.zones import Face, Shape, Transfer, Zone
from builder.tables import commentary, prompts
from builder.tables.frame import (
    Cues,
    Prompt,
    RoundTerms,
    SeatProgress,
    SeatTeam,
    TableCounter,
    Timeline,
    Veil,
)
from builder.tables.scene import Scene, V
from builder.tables.things import shared_things
from builder.tables.things.pieces import as_pieces

MOOD_MS = 1500
"""How long a face shows what has just happened to it."""
_READING_MS, _LONGEST_READING_MS, _LETTER_MS = 900, 1800, 36
_SWAPPED_SUITS = {"H": "S", "S": "H"}
"""So that black and red alternate in a hand."""


class SeatPose(NamedTuple):
    name: str = "rest"
    since: int | None = None
    """Given for a gesture, which moves."""


class Tip(NamedTuple):
    text: str = ""
    pace: float = 1
    """How fast the clock runs while it is shown."""


class Lesson(NamedTuple):
    """A table's slow first round. It is given once, and remembered by its id."""

    id: str
    offer: str


class Practice(NamedTuple):
    """A short game that can be played in place of the whole match."""

    label: str
    rules: Rules


class Touched(NamedTuple):
    """A piece that an answer names, with the use that the prompt gave it."""

    face: Face
    use: str


class Screen(Generic[V]):
    """It keeps no state. Where a method takes rules, they are of the table's `rules_type`."""

    option_keys: ClassVar[Mapping[Any, str]] = {}
    """Keys for options, in place of 1, 2, 3. H, B and P are taken."""
    first_tip: ClassVar[str] = ""
    """Shown at a person's first move."""
    lesson: ClassVar[Lesson | None] = None
    news_events: ClassVar[tuple[str, ...]] = ("note",)
    """The types of event whose `text` is shown on the table for a moment."""
    announcements: ClassVar[frozenset[str]] = frozenset()
    """Those that people need several seconds to read, such as a new contract."""
    silent_events: ClassVar[frozenset[str]] = frozenset()
    """Those that have no commentary but change the table, so that a replay stops at them."""
    follow_ups: ClassVar[frozenset[str]] = frozenset()
    """Those that, with no commentary, finish the move before them. A replay stops after them."""
    moves_no_piece: ClassVar[frozenset[str]] = frozenset()
    """Frequent ones after which the zones need not be worked out."""
    quick_moves: ClassVar[frozenset[str]] = frozenset()
    """Frequent ones that leave the score sheet and the terms as they were, and all of a seat but
    its pose, its tag and whether it has the turn."""
    pose_events: ClassVar[frozenset[str]] = frozenset()
    """Those that leave the zones and the prompt as they were, unless the screen is passed round."""
    hand_shape: ClassVar[Shape] = "hand"
    """A `hand` is sorted. In a `row`, each card keeps its place."""

    # What lies on the table

    def zones(self, scene: Scene[V]) -> list[Zone]:
        """Include the empty ones, so that the layout stays still."""
        rules = scene.view.rules
        seats = range(rules.players) if rules.deck.cards else ()
        return [self.hand(scene, seat) for seat in seats]

    def things(self, scene: Scene[V]) -> list[Zone]:
        """What blocks have put on the table. Empty zones are left out.

        Here and in `zones`, a standing decision may only cut short what would go with time.
        """
        return shared_things(scene)

    def hand(self, scene: Scene[V], seat: int) -> Zone:
        cards = scene.view.hand_of(seat)
        if self.hand_shape == "hand" and HIDDEN not in cards:
            cards = self.held_in_order(scene.view.rules, cards)
        audience = EVERYONE if seat in scene.view.board.hands else (seat,)
        return Zone(hand_id(seat), self.hand_shape, "hand", audience, as_pieces(cards), seat)

    def held_in_order(self, rules: Any, cards: Iterable[Card]) -> list[Card]:
        deck = rules.deck
        suits = [*deck.suits, ""]
        if set(suits) >= set(_SWAPPED_SUITS):
            suits = [_SWAPPED_SUITS.get(suit, suit) for suit in suits]
        return sorted(deck.by_suit(cards), key=lambda card: suits.index(deck.suit_of[card]))

    def transfers(self, scene: Scene[V], event: Event) -> Iterable[Transfer]:
        """The pieces that this event openly moved into a hidden zone, or out of one."""
        return ()

    def counters(self, scene: Scene[V]) -> list[TableCounter]:
        return []

    def cues(self, scene: Scene[V]) -> Cues:
        return Cues()

    def terms(self, scene: Scene[V]) -> RoundTerms:
        view = scene.view
        return round_terms(scene, "", [goal_of(view.rules).reminder, *view.badges(None)])

    # The seats

    def progress(self, scene: Scene[V], seat: int) -> SeatProgress | None:
        return None

    def seat_tag(self, scene: Scene[V], seat: int) -> str:
        return ""

    def seat_piece(self, scene: Scene[V], seat: int) -> str:
        """The face of the stones that it plays."""
        return ""

    def has_turn(self, scene: Scene[V], seat: int) -> bool:
        turn = scene.latest.get("turn")
        return turn is not None and turn.data["seat"] == seat

    def pose(self, scene: Scene[V], seat: int) -> SeatPose:
        """During play."""
        return SeatPose()

    def team(self, scene: Scene[V], seat: int) -> SeatTeam | None:
        """None for a seat that plays alone, or with everyone."""
        view = scene.view
        side, players = view.side_of(seat), view.rules.players
        if len(side) in (1, players):
            return None
        number = sorted({view.side_of(each) for each in range(players)}).index(side)
        is_partner = view.seat in side and seat != view.seat
        return SeatTeam(label="partner" if is_partner else f"team {number + 1}", number=number)

    # Words

    def comment(self, event: Event, rules: Any) -> str:
        """A line of commentary, or none. By default, an event's own `text`."""
        return commentary.comment_on(event, rules)

    def suspense(self, scene: Scene[V]) -> str:
        """Said between the last move and the reveal."""
        return "That was the last move."

    def verdict(self, scene: Scene[V]) -> str:
        """How the round ended."""
        view = scene.view
        end = scene.latest.get("round-end")
        verdict = commentary.round_verdict(end, view.rules, view.board.round_number)
        own = {rule.id for rule in view.rules.house_rules}
        scored = (e for e in scene.events if e.type == "score" and own.intersection(e.blocks))
        goal = goal_of(view.rules)
        if end and end.data["won"] and goal.length != 1 and goal.scale.unit == "point":
            # Their points do not decide who won, and the ledger beneath may seem to disagree.
            return f"{verdict[:-1]}, before house rules." if any(scored) else verdict
        return verdict

    def explanation(self, scene: Scene[V]) -> str:
        """Why the round ended, where the verdict and the ledger do not show it."""
        return ""

    def timeline(self, scene: Scene[V]) -> Timeline | None:
        """For the reveal, in place of each seat's points."""
        return None

    def round_labels(self, scene: Scene[V]) -> list[str]:
        """For the score sheet: each round that has begun, or is planned."""
        numbers = range(1, scene.view.board.round_number + 1)
        return [commentary.round_name(scene.view.rules, number) for number in numbers]

    # Asking a person

    def prompt(self, scene: Scene[V], decision: Decision, zones: Sequence[Zone]) -> Prompt:
        """Whatever lies on the table is picked there. Any other option has a button."""
        if decision.pick is not Pick.CARD:
            return prompts.option_prompt(decision, zones, self.option_keys, scene.view.rules.deck)
        uses = prompts.card_uses(decision, zones, lambda card: self.why_not(scene, decision, card))
        return {**prompts.prompt_for(decision), "pieces": uses}

    def why_not(self, scene: Scene[V], decision: Decision, card: Card) -> str:
        return "That card cannot be chosen."

    def answer(
        self, decision: Decision, options: Sequence[Any], pieces: Sequence[Touched]
    ) -> Answer | None:
        """What a reply's options and pieces add up to. The match then judges it."""
        picked = (*options, *(piece.face for piece in pieces))
        if decision.count and decision.pick is not Pick.ACTION:
            return picked
        return picked[0] if len(picked) == 1 else None

    def parts_of(self, decision: Decision, answer: Answer) -> Sequence[Any]:
        """For a hint: the options and the faces that add up to it."""
        return answer if decision.count and isinstance(answer, tuple) else (answer,)

    def holds_up(self, decision: Decision) -> bool:
        """Whether the table waits for this decision, rather than only allowing it."""
        return True

    def briefing(self, scene: Scene[V], decision: Decision) -> Veil | None:
        """Explains a decision that is put at an empty table."""
        return None

    def tip(self, scene: Scene[V], decision: Decision, has_moved: bool) -> Tip:
        """At a table with a `lesson`, it is asked for only during that."""
        is_a_move = decision.kind == scene.view.rules.table.move_kind
        return Tip(self.first_tip) if is_a_move and not has_moved else Tip()

    # Pace and seating

    def dwell_ms(self, event: Event) -> int:
        """How long people need to take an event in, before bots are hurried along again."""
        if not (text := event.data.get("text")):
            return 0
        wanted = _LETTER_MS * len(text) if event.type == "note" else 0
        return min(max(_READING_MS, wanted), _LONGEST_READING_MS)

    def replay_ms(self, event: Event, gap_ms: int) -> int:
        """How long a running replay stays on an event, where the next came `gap_ms` later."""
        return max(self.dwell_ms(event), min(gap_ms, 600))

    def shares_a_screen(self, rules: Any) -> bool:
        """Whether several people can play by passing one screen round."""
        return True

    def has_gestures(self, rules: Any) -> bool:
        """Whether people who can see each other may play with their real faces."""
        return False

    def practices(self, rules: Any) -> dict[str, Practice]:
        return {}


SCREEN = Screen[Any]()
"""For a table that has no screen part of its own."""


def hand_id(seat: int) -> str:
    return f"hand-{seat}"


def round_terms(scene: Scene[Any], title: str, lines: Iterable[str]) -> RoundTerms:
    rules, number = scene.view.rules, scene.view.board.round_number
    caption, length = commentary.round_name(rules, number), goal_of(rules).length
    if length and 1 < length >= number:
        caption += f" of {length}"
    sentences = [capitalised(line) for line in lines if line]
    return RoundTerms(caption=caption, title=title, suit="", suit_text="", lines=sentences)
