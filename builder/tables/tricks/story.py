"""A deal at the tricks table, retold."""

from collections.abc import Iterator
from dataclasses import replace

from builder.engine.cards import Card
from builder.engine.events import Event
from builder.engine.words import sentences
from builder.tables.story import Passage, PassageList, Snapshot, Story, StoryPart
from builder.tables.tricks.deal_rules import court_prices
from builder.tables.tricks.places import BLACK_QUEENS
from builder.tables.tricks.rules import TrickRules

_OPENING_TRICKS = 2


class TrickStory(Story):
    rules: TrickRules

    @property
    def awkwardness(self) -> tuple[int, ...]:
        """Best is a deal that shows a trump, and in which the players fare differently."""
        return not self._trump, -len(set(self.end["changes"]))

    @property
    def _trump(self) -> str | None:
        return next((event.data["suit"] for event in self.of_type("trump")), None)

    @property
    def _hands(self) -> list[list[Card]]:
        """As play began."""
        hands: list[list[Card]] = self.of_type("round", "hands")[-1].data["hands"]
        return hands

    @property
    def _wild_cards(self) -> frozenset[Card]:
        changes = (event.data["change"] for event in self.of_type("shock"))
        return replace(self.rules, **next(changes, {})).wild_cards

    @property
    def _points_count(self) -> bool:
        """Under a task or personal goals the contract's points may count for nothing."""
        moot = self.words.together or self.rules.only_goals_score
        return not moot and any(trick.data["points"] for trick in self.of_type("trick"))

    def parts(self) -> Iterator[StoryPart]:
        begins, tricks = self.place_of("play", "reveal"), self._tricks()
        yield from self.passage("The players.", [self.seating()])
        yield from self.the_deal(begins, *self._secret_partners())
        yield Snapshot(begins)
        ruled = self._house_rules_by_trick(begins)
        told = sorted({*self._tricks_to_tell(tricks), *[n for n in ruled if n < len(tricks)][:1]})
        texts = {n: sentences(self._trick(*tricks[n]), *ruled.get(n, ())) for n in told}
        yield PassageList(tuple(Passage(f"Trick {n + 1}.", text) for n, text in texts.items()))
        if len(told) < len(tricks):
            yield Passage("", "The other tricks were played in the same way.")
        yield from self.scoring({"Tricks won": self.of_type("reveal")[0].data["tricks"]})

    def _secret_partners(self) -> Iterator[str]:
        holders = [seat for seat, hand in enumerate(self._hands) if {*BLACK_QUEENS} & {*hand}]
        if self.rules.secret_partners and holders:
            outcome = "were partners" if holders[1:] else "played alone"
            yield f"Unknown to the others, {self.who(holders)} {outcome}."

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

    def _house_rules_by_trick(self, begins: int) -> dict[int, list[str]]:
        """What they did from a trick's lead until the next, where they did anything."""
        ids, played = {rule.id for rule in self.rules.house_rules}, 0
        told: dict[int, list[str]] = {}
        for event in self.events[begins : self.place_of("reveal")]:
            played += event.type == "play"
            if event.type == "note" and ids & {*event.blocks} and (notes := self.notes([event])):
                told.setdefault((played - 1) // self.rules.players, []).extend(notes)
        return told

    def _tricks_to_tell(self, tricks: list[tuple[list[Event], Event]]) -> list[int]:
        """The opening, then the first trick with each thing that a newcomer may ask about."""
        places, suit_of = list(range(len(tricks))), self.rules.deck.suit_of
        suits = [[suit_of[play.data["card"]] for play in plays] for plays, _ in tricks]
        void = [p for p in places if len(set(suits[p])) > 1]
        trumped = [p for p in places if suit_of[self._winning_card(*tricks[p])] != suits[p][0]]
        scoring = [p for p in places if tricks[p][1].data.get("points")]
        return sorted({*places[:_OPENING_TRICKS], *void[:1], *trumped[:1], *scoring[:1]})

    def _winning_card(self, plays: list[Event], trick: Event) -> str:
        return next(str(p.data["card"]) for p in plays if p.data["seat"] == trick.data["seat"])

    def _trick(self, plays: list[Event], trick: Event) -> str:
        lead, *rest = ((self.names[play.data["seat"]], play.data["card"]) for play in plays)
        deck = self.rules.deck
        suit, courts = deck.suit_of[lead[1]], court_prices(deck, self.rules.court_points)
        told = [f"{lead[0]} led {self.cards([lead[1]])}."]
        for name, card in rest:
            if card in self._wild_cards:
                did = " played a wild card,"
            elif deck.suit_of[card] == suit:
                did = " played"
            else:
                verb = "trumped with" if deck.suit_of[card] == self._trump else "played"
                did = f", with no {self.words.suit(suit)}, {verb}"
            told.append(f"{name}{did} {self.cards([card])}.")
        points = trick.data["points"] if self._points_count else 0
        worth = f", for {self.rules.amount(points)}" if points else ""
        if points and any(courts.get(deck.rank_of[play.data["card"]]) for play in plays):
            worth += " with its high cards"
        return " ".join([*told, f"{self.names[trick.data['seat']]} won the trick{worth}."])
