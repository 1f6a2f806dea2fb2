"""The story of a worked example: one round that bots played, retold as plain data.

`Story` tells any turn table's round from the `text` of its events. Other tables subclass it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from builder.blocks.wording import Words
from builder.engine.boards import Diagram
from builder.engine.cards import Card
from builder.engine.events import Event
from builder.engine.rules import Side
from builder.engine.words import capitalised, listed, sentences, signed, with_names

_OPENING_TURNS = 2
_MOST_COLUMNS = 6
_MOST_NOTES = 12


class Passage(NamedTuple):
    lead: str
    """Set in bold. It may be empty."""
    text: str


class PassageList(NamedTuple):
    passages: tuple[Passage, ...]


class Snapshot(NamedTuple):
    """A picture of the table, with every hand shown."""

    after: int
    """How many of the round's events have happened."""
    labels: Mapping[str, str] = {}
    """By role, the zones to show besides the hands, and what to call them."""


class ScoreTable(NamedTuple):
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Boards(NamedTuple):
    """Pictures side by side, each with its caption."""

    diagrams: tuple[tuple[str, Diagram], ...]


StoryPart = Passage | PassageList | Snapshot | Boards | ScoreTable


class Story:
    def __init__(self, words: Words, events: Sequence[Event], names: Sequence[str]) -> None:
        """`events` are those of a match's first round."""
        self.rules, self.words, self.events, self.names = words.rules, words, events, names
        self.end = events[-1].data

    @property
    def awkwardness(self) -> tuple[int, ...]:
        """Of several rounds, the one for which this is least is told. Best is one that has a
        winner, and in whose first turns many kinds of thing happen."""
        opening = [self.events[at] for turn in self.turns()[:_OPENING_TURNS] for at in turn]
        return not self.end["won"], -len({event.type for event in opening})

    def parts(self) -> Iterator[StoryPart]:
        turns = self.turns()
        before = self.notes(self.events[: self.place_of("turn", "reveal")])
        first = [f"{self.who([e.data['seat']])} went first." for e in self.of_type("turn")[:1]]
        yield from self.passage(
            "The start.", [self.seating(), *before, *(first if self.rules.players > 1 else ())]
        )
        told = self._worth_telling(turns)
        for number in told:
            turn = turns[number]
            if number == told[-1] and len(told) < len(turns):
                yield Passage("", "Play went on in the same way until the last turn.")
            yield from self.passage(f"Turn {number + 1}.", self.notes(self.events[n] for n in turn))
            if turn and not number:
                yield Snapshot(turn[-1] + 1, {"middle": "On the table"})
        yield from self.scoring()

    def turns(self) -> list[list[int]]:
        """For each turn, the indices of the events that have something to say."""
        starts = [at for at, event in enumerate(self.events) if event.type in ("turn", "reveal")]
        return [
            [at for at in range(start, end) if self.notes([self.events[at]])]
            for start, end in pairwise(starts)
        ]

    def _worth_telling(self, turns: list[list[int]]) -> list[int]:
        """The opening, the first turn with each type of event, and the last."""
        firsts: dict[str, int] = {}
        for number, turn in enumerate(turns):
            for at in turn:
                firsts.setdefault(self.events[at].type, number)
        numbers = range(len(turns))
        return sorted({*numbers[:_OPENING_TURNS], *firsts.values(), *numbers[-1:]})

    # For any story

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
        if self.rules.players == 1:
            return f"{self.names[0]} played alone."
        text = f"{self.who(range(self.rules.players))} sit in that order, clockwise."
        if self.rules.sides == "teams":
            text += f" The teams are {'; '.join(map(self.who, self.rules.standing_sides()))}."
        return text

    def notes(self, events: Iterable[Event]) -> list[str]:
        """The engine's commentary, and the goals that it hands out without a word."""
        told = []
        for event in events:
            if event.data.get("fact") == "goal" and event in self._first_goals:
                goal = self.rules.table.goal_cards.fact.from_json(event.data["value"])
                words = goal.words(self.rules.deck)
                told.append(f"{self.names[event.data['seat']]} had this goal: {words}.")
            elif event.data.get("text") and event.seen_by is None:
                told.append(with_names(event.data["text"], self.names))
        return [self.words.look.dress(text) for text in told if "chose by lot" not in text]

    @cached_property
    def _first_goals(self) -> list[Event]:
        """A goal is noted again when it is turned up."""
        noted = (event for event in reversed(self.events) if event.data.get("fact") == "goal")
        return list({event.data["seat"]: event for event in noted}.values())

    def passage(self, lead: str, texts: Sequence[str]) -> Iterator[Passage]:
        if texts:
            yield Passage(lead, sentences(*texts))

    def the_deal(self, play_begins: int, *terms: str) -> Iterator[StoryPart]:
        """With cards: from the start of the round to the hands with which play began."""
        dealt = self.place_of("round")
        dealer = f"{self.names[self.events[dealt].data['dealer']]} dealt."
        opening = self.notes(self.events[self.place_of("round-start") : dealt])
        notes = self.notes(self.events[dealt:play_begins])
        ending = [*terms, "Play began with these cards."]
        if len(notes) <= 2:
            yield from self.passage("The deal.", [*opening, dealer, *notes, *ending])
        else:
            yield Passage("The deal.", sentences(*opening, dealer, "Then, before play:"))
            yield from self._before_play(self.events[dealt:play_begins])
            yield Passage("", sentences(*ending))

    def _before_play(self, events: Sequence[Event]) -> Iterator[PassageList]:
        """An item for each block's part in it. Of a long part, only the start and the end."""
        told = (event for event in events if self.notes([event]))
        items = []
        for _, run in groupby(told, key=lambda event: event.blocks[:1]):
            notes = self.notes(run)
            if len(notes) > _MOST_NOTES:
                notes[_MOST_NOTES - 3 : -2] = ["It went on in the same way."]
            items.append(Passage("", sentences(*notes)))
        yield PassageList(tuple(items))

    def scoring(self, counts: Mapping[str, Sequence[int]] = {}) -> Iterator[StoryPart]:
        """The round's lines of the ledger, and what they add up to. `counts` are rows to put
        above them: by label, a number for each seat."""
        sides, lines = self.rules.standing_sides(), self._ledger()
        totals = {side: sum(line[side[0]] for line in lines.values()) for side in sides}
        standing = (f"{self._name(side)} with {self._score(totals[side])}" for side in sides)
        notes = self.notes(self.events[self.place_of("reveal") :])
        yield Passage(
            "The score.", sentences(*notes, self.verdict(), f"That left {'; '.join(standing)}.")
        )
        if len(sides) > _MOST_COLUMNS:
            sides = tuple(side for side in sides if any(line[side[0]] for line in lines.values()))
        rows = [
            (label, *(str(sum(numbers[seat] for seat in side)) for side in sides))
            for label, numbers in counts.items()
        ]
        rows += [(why, *(signed(line[side[0]]) for side in sides)) for why, line in lines.items()]
        if len(lines) > 1:
            rows.append(("Total", *(signed(totals[side]) for side in sides)))
        if rows:
            names = (self._name(side) for side in sides)
            scale = self.words.goal.scale
            unit = scale.amount(2).partition(" ")[2].capitalize() if scale.counts_rounds else ""
            yield ScoreTable((unit, *map(capitalised, names)), tuple(rows))

    def _ledger(self) -> dict[str, Counter[int]]:
        """By reason, each seat's amount. A side's line is repeated for each of its seats."""
        lines: dict[str, Counter[int]] = {}
        for event in self.of_type("score"):
            why = self.words.look.dress(with_names(event.data["why"], self.names))
            lines.setdefault(why, Counter())[event.data["seat"]] += event.data["amount"]
        return lines

    def verdict(self) -> str:
        """Who won the round, unless its points say so."""
        by_points = self.rules.table.scores_points and not self.words.goal.scale.counts_rounds
        if self.words.together or self.rules.players == 1:
            return ""
        if by_points and self.words.goal.length != 1:
            return ""
        ends = ((self.end["won"], "won"), (self.end["lost"], "lost"))
        results = [f"{self.who(seats)} {verb}" for seats, verb in ends if seats]
        return f"{'; '.join(results)}." if results else ""

    def _name(self, side: Side) -> str:
        return "the table" if self.words.together else self.who(side)

    def _score(self, score: int) -> str:
        scale = self.words.goal.scale
        if scale.unit == "letter":
            return "-".join(self.rules.word[:score]) or "no letter"
        return scale.amount(score)
