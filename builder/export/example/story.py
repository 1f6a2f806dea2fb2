"""What the telling of a round has in common on both tables."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from builder.art.animals import ANIMALS
from builder.art.cards import rank_label
from builder.blocks import Compiled
from builder.engine.cards import INDEX, Card
from builder.engine.events import Event
from builder.engine.goals import scale_of
from builder.engine.words import counted, listed, with_names
from builder.export.page import Hand, Hands, Paragraph, Part, led
from builder.export.steps import words_of


def amount(number: int, unit: str = "point") -> str:
    return "−" * (number < 0) + counted(abs(number), unit, "lives" if unit == "life" else "")


class Story(ABC):
    def __init__(self, compiled: Compiled, events: list[Event]) -> None:
        self.rules, self.words, self.events = compiled.rules, words_of(compiled), events
        self.names = [animal.name for animal in ANIMALS[: self.rules.players]]
        self.end = events[-1].data

    @property
    @abstractmethod
    def awkwardness(self) -> tuple[int, ...]:
        """Of several rounds, the one for which this is least is told."""

    @abstractmethod
    def parts(self) -> Iterator[Part]: ...

    def place_of(self, *types: str) -> int:
        """The index of the first event of one of these types."""
        return next(place for place, event in enumerate(self.events) if event.type in types)

    def of_type(self, *types: str) -> list[Event]:
        return [event for event in self.events if event.type in types]

    def who(self, seats: Iterable[int]) -> str:
        return listed(self.names[seat] for seat in seats)

    def cards(self, cards: Iterable[Card]) -> str:
        return listed(f"the {self.words.card(card)}" for card in cards)

    def seating(self) -> str:
        text = f"{self.who(range(self.rules.players))} sit in that order, clockwise."
        if self.rules.sides == "teams":
            text += f" The teams are {'; '.join(map(self.who, self.rules.standing_sides()))}."
        return text

    def notes(self, events: Iterable[Event]) -> list[str]:
        """The engine's commentary, and the goals that it hands out without a word."""
        told = []
        for event in events:
            if event.data.get("fact") == "goal":
                told.append(f"{self.names[event.data['seat']]} had this {event.data['label']}.")
            elif event.data.get("text") and event.seen_by is None:
                told.append(with_names(event.data["text"], self.names))
        return [self.words.look.dress(text) for text in told if "chose by lot" not in text]

    def passage(self, lead: str, sentences: Sequence[str]) -> Iterator[Part]:
        if sentences:
            yield Paragraph(led(lead, " ".join(sentences)))

    def preparations(self, play_begins: int, *terms: str) -> Iterator[Part]:
        """From the seating to the hands with which play began."""
        dealt = self.place_of("round")
        dealer = f"{self.names[self.events[dealt].data['dealer']]} dealt."
        opening = self.notes(self.events[self.place_of("round-start") : dealt])
        notes = self.notes(self.events[dealt:play_begins])
        ending = [*terms, "Play began with these cards."]
        if len(notes) <= 2:
            yield from self.passage("The deal.", [*opening, dealer, *notes, *ending])
        else:
            yield from self.passage("The deal.", [*opening, dealer])
            yield from self.passage("Before play.", [*notes, *ending])

    def hands(self, hands: Sequence[Sequence[Card]], *others: Hand) -> Hands:
        seated = (Hand(self.names[seat], self.sort(hand), seat) for seat, hand in enumerate(hands))
        shown = (*seated, *others)
        rows = tuple((hand.label, self.in_brief(hand.cards)) for hand in shown)
        return Hands(("Who", "Cards"), rows, shown)

    def sort(self, hand: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(sorted(hand, key=INDEX.__getitem__))

    def hands_at_start_of_play(self, play_begins: int) -> list[list[Card]]:
        dealt = [e for e in self.events[:play_begins] if e.type in ("round", "hands")]
        return list(dealt[-1].data["hands"])

    def outcome(self) -> list[str]:
        """Who won the round, and where that left the score."""
        won, lost, unit = self.end["won"], self.end["lost"], scale_of(self.rules).unit
        told = []
        if self.rules.sides != "together" and (
            not self.rules.table.scores_points or unit != "point"
        ):
            results = [f"{self.who(won)} won"] if won else []
            results += [f"{self.who(lost)} lost"] if lost else []
            told += [f"{'; '.join(results)}."] if results else []
        sides = self.rules.standing_sides()
        totals = (
            f"{'the table' if self.words.together else self.who(side)} "
            f"with {self._score(self.end['scores'][side[0]], unit)}"
            for side in sides
        )
        return [*told, f"That left {'; '.join(totals)}."]

    def _score(self, score: int, unit: str) -> str:
        if unit == "letter":
            return "-".join(self.rules.word[:score]) or "no letter"
        return amount(score, unit)

    def in_brief(self, cards: Sequence[Card]) -> str:
        suits = groupby(sorted(cards, key=INDEX.__getitem__), key=lambda card: card[1])
        return "; ".join(
            f"{', '.join(rank_label(card[0]) for card in run)} of {self.words.suit(suit)}"
            for suit, run in suits
        )
