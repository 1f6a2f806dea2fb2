"""A deal at the tricks table, retold."""

from collections.abc import Iterator

from builder.engine.events import Event, counted
from builder.export.example.story import Story
from builder.export.page import Items, Part, Table, led

_OPENING_TRICKS = 2


class TrickStory(Story):
    @property
    def awkwardness(self) -> tuple[int, ...]:
        """Best is a deal that shows a trump, and in which the players fare differently."""
        trumps = any(event.data["suit"] for event in self.of_type("trump"))
        return not trumps, -len(set(self.end["changes"]))

    def parts(self) -> Iterator[Part]:
        dealt, revealed = self.place_of("round"), self.place_of("reveal")
        begins = self.place_of("play", "reveal")
        yield from self.passage("The players.", [self.seating()])
        dealer = self.names[self.events[dealt].data["dealer"]]
        before = [
            *self.notes(self.events[self.place_of("round-start") : dealt]),
            f"{dealer} dealt.",
            *self.notes(self.events[dealt:begins]),
        ]
        yield from self.passage("The deal.", [*before, "Play began with these cards."])
        yield self.hands(self.hands_at_start_of_play(begins))
        tricks = self._tricks()
        yield Items(
            tuple(
                led(f"Trick {place + 1}.", self._trick(*tricks[place]))
                for place in self._worth_telling(tricks)
            )
        )
        yield from self.passage("The rest", ["were played in the same way."])
        yield self._tally(tricks)
        scoring = [*self.notes(self.events[revealed:]), *self.outcome()]
        yield from self.passage("The score.", scoring)

    def _tricks(self) -> list[tuple[list[Event], Event]]:
        tricks = []
        plays: list[Event] = []
        for event in self.of_type("play", "trick"):
            if event.type == "play":
                plays.append(event)
            else:
                tricks.append((plays, event))
                plays = []
        return tricks

    def _worth_telling(self, tricks: list[tuple[list[Event], Event]]) -> list[int]:
        """The opening, then the first trick with each thing that a newcomer may ask about."""
        places = list(range(len(tricks)))
        led_suits = [plays[0].data["card"][1] for plays, _ in tricks]
        void = [p for p in places if any(e.data["card"][1] != led_suits[p] for e in tricks[p][0])]
        trumped = [p for p in places if self._winning_card(*tricks[p])[1] != led_suits[p]]
        scoring = [p for p in places if tricks[p][1].data.get("points")]
        return sorted({*places[:_OPENING_TRICKS], *void[:1], *trumped[:1], *scoring[:1]})

    def _winning_card(self, plays: list[Event], trick: Event) -> str:
        return next(str(p.data["card"]) for p in plays if p.data["seat"] == trick.data["seat"])

    def _trick(self, plays: list[Event], trick: Event) -> str:
        lead, *rest = ((self.names[play.data["seat"]], play.data["card"]) for play in plays)
        suit = lead[1][1]
        told = [f"{lead[0]} led {self.cards([lead[1]])}."]
        for name, card in rest:
            wild = self.rules.wild_twos and card[0] == "2"
            void = f", with no {self.words.suit(suit)}," * (card[1] != suit and not wild)
            told.append(f"{name}{void} played {self.cards([card])}.")
        points = trick.data.get("points")
        worth = f", for {counted(points, 'point').replace('-', '−')}" if points else ""
        return " ".join([*told, f"{self.names[trick.data['seat']]} won the trick{worth}."])

    def _tally(self, tricks: list[tuple[list[Event], Event]]) -> Table:
        taken = [[t for _, t in tricks if t.data["seat"] == s] for s in range(self.rules.players)]
        points = (sum(trick.data.get("points", 0) for trick in own) for own in taken)
        rows = (
            ("Tricks won", *(str(len(own)) for own in taken)),
            ("Points in them", *(str(total).replace("-", "−") for total in points)),
        )
        return Table(("", *self.names), rows)
