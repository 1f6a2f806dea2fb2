"""Every way in which a card moves at the piles table, and the event that tells of it.

Only the hidden cards are kept here. All that lies face up is read from the public board.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from builder.engine.cards import Card
from builder.engine.events import EVERYONE, Audience
from builder.engine.round import Round
from builder.engine.words import counted, listed, who
from builder.tables.piles.board import PilesBoard
from builder.tables.piles.melds import Meld
from builder.tables.piles.rules import PilesRules

_MOST_NAMED = 4


class Cards:
    def __init__(self, round_: Round) -> None:
        board = round_.context.views.board.table
        assert isinstance(board, PilesBoard) and isinstance(round_.rules, PilesRules)
        self._round, self.rules, self.board = round_, round_.rules, board
        self.stock = round_.stocks[0]
        self.face_down: Card = ""
        """The card that may still be challenged."""
        self._believed: list[Card] = []
        self.moves = 0
        """It rises whenever a card leaves the stock or a hand for the table."""

    @property
    def hands(self) -> list[list[Card]]:
        return self._round.hands

    @property
    def can_draw(self) -> bool:
        return bool(self.stock or (self._can_reshuffle and self._to_reshuffle()))

    def tell(
        self, type_: str, data: dict[str, Any], text: str, *because: str, to: Audience = EVERYONE
    ) -> None:
        """Without options in `because`, the house rule at work is credited."""
        context = self._round.context
        cause = self.rules.cause(*because) if because else context.cause
        context.emit(type_, {**data, "text": text}, to, cause)

    def named(self, cards: Sequence[Card]) -> str:
        if len(cards) > _MOST_NAMED:
            return counted(len(cards), "card")
        return listed(f"the {self.rules.deck.name(card)}" for card in cards)

    def turn_up(self) -> None:
        card = self.stock.pop(0)
        self.tell("upcard", {"card": card}, f"The pile began with {self.named([card])}.", "table")

    def draw(
        self, seat: int, count: int, *because: str, text: str = "{}", stuck: bool = False
    ) -> list[Card]:
        """As many as there are. In `text`, `{}` is the place of the usual words."""
        if len(self.stock) < count and self._can_reshuffle and self._to_reshuffle():
            self._reshuffle()
        drawn = self.stock[:count]
        if drawn:
            del self.stock[:count]
            self.hands[seat] += drawn
            self.moves += 1
            many = "a card" if len(drawn) == 1 else f"{len(drawn)} cards"
            told = f"{who(seat)} drew {many}.".join(text.rsplit("{}", 1))
            self.tell("drew", {"seat": seat, "count": len(drawn), "stuck": stuck}, told, *because)
            seen = f"{'It was' if len(drawn) == 1 else 'They were'} {self.named(drawn)}."
            seen *= len(drawn) <= _MOST_NAMED
            self.tell("draw", {"seat": seat, "cards": drawn}, seen, *because, to=self._sees(seat))
        return drawn

    def take(self, seat: int, whole: bool) -> list[Card]:
        cards = self.board.pile[0 if whole else -1 :]
        self.hands[seat] += cards
        self.moves += 1
        what = f"the pile of {len(cards)}" if cards[1:] else f"{self.named(cards)} from the pile"
        cause = "takes_pile" if whole else "table"
        self.tell("pick-up", {"seat": seat, "cards": cards}, f"{who(seat)} took {what}.", cause)
        return cards

    def play(self, seat: int, card: Card) -> None:
        rules = self.rules
        self._remove(seat, [card])
        text = f"{who(seat)} {'played' if rules.matches else 'discarded'} {self.named([card])}."
        cause = ("matches" if rules.matches else "table", *self._if_wild([card]))
        self.tell("play", {"seat": seat, "card": card}, text, *cause)

    def meld(self, seat: int, meld: Meld) -> None:
        self._remove(seat, meld)
        kind = "set" if self.rules.melding.is_set(meld) else "run"
        text = f"{who(seat)} laid down a {kind}: {self._short(meld)}."
        self.tell("meld", {"seat": seat, "cards": list(meld)}, text, *self._melded(meld))

    def add(self, seat: int, place: int, card: Card) -> None:
        self._remove(seat, [card])
        before = self.board.melds[place]
        after = list(self.rules.melding.additions(before)[card])
        text = f"{who(seat)} added {self.named([card])} to {self._short(before)}."
        data = {"seat": seat, "cards": [card], "place": place, "meld": after}
        self.tell("add", data, text, *self._melded([card]))

    def lay_books(self, seat: int) -> int:
        """How many there were."""
        size, deck, hand = self.rules.book_size, self.rules.deck, self.hands[seat]
        if not size or len(hand) < size:
            return 0
        held = Counter(map(deck.rank_of.__getitem__, hand))
        ranks = [rank for rank, count in held.items() for _ in range(count // size)]
        for rank in sorted(ranks):
            self._remove(seat, cards := deck.by_suit(deck.of_kind(rank, hand))[:size])
            text = f"{who(seat)} laid down a book of {self.rules.several_of(rank)}."
            self.tell("book", {"seat": seat, "cards": cards}, text, "book_size")
        return len(ranks)

    def ask(self, seat: int, other: int, rank: str) -> list[Card]:
        """Gives what was handed over."""
        deck = self.rules.deck
        cards = deck.by_suit(deck.of_kind(rank, self.hands[other]))
        text = f"{who(seat)} asked {who(other)} for {self.rules.several_of(rank)}"
        text += f", and got {len(cards)}." if cards else ". Go fish!"
        data = {"seat": seat, "other": other, "rank": rank, "count": len(cards)}
        self.tell("ask", data, text, "asks")
        if cards:
            for card in cards:
                self.hands[other].remove(card)
            self.hands[seat] += cards
            self.tell("give", {"seat": other, "to": seat, "cards": cards}, "", "asks")
        return cards

    def set_aside(self, seat: int, cards: Sequence[Card], *because: str, text: str = "{}") -> None:
        self._remove(seat, cards)
        told = f"{who(seat)} set aside {self.named(cards)}.".join(text.rsplit("{}", 1))
        self.tell("discard", {"seat": seat, "cards": list(cards)}, told, *because)

    def bluff(self, seat: int, card: Card) -> None:
        self._remove(seat, [card])
        self.face_down = card
        self.tell("bluff", {"seat": seat}, f"{who(seat)} played a card face down.", "bluff_penalty")
        own = {"seat": seat, "cards": self.hands[seat][:]}
        self._round.context.emit("hand", own, self._sees(seat))

    def believe(self, seat: int) -> None:
        self._believed.append(self.face_down)
        self.face_down = ""
        text = f"{who(seat)} let it pass." * (seat != self.board.doubted)
        self.tell("believe", {"seat": seat}, text, "bluff_penalty")

    def challenge(self, seat: int) -> int:
        """Gives the seat that was wrong."""
        card, other, self.face_down = self.face_down, self.board.doubted, ""
        assert other is not None
        fitted = card in self.board.fitting(self.rules)
        self.hands[other] += [card] * (not fitted)
        verdict = "which did match" if fitted else "a bluff"
        text = f"{who(seat)} challenged {who(other)}. It was {self.named([card])}: {verdict}!"
        data = {"seat": seat, "other": other, "card": card, "fitted": fitted}
        self.tell("challenge", data, text, "bluff_penalty")
        return seat if fitted else other

    def _remove(self, seat: int, cards: Sequence[Card]) -> None:
        self.moves += 1
        for card in cards:
            self.hands[seat].remove(card)

    def _sees(self, seat: int) -> Audience:
        return EVERYONE if self._round.is_face_up(seat) else (seat,)

    def _short(self, cards: Sequence[Card]) -> str:
        return ", ".join(map(self.rules.deck.short_name, cards))

    def _if_wild(self, cards: Sequence[Card]) -> tuple[str, ...]:
        is_plain = self.rules.wild_cards.isdisjoint(cards)
        return () if is_plain else ("wild_twos", "wild", "event_turned")

    def _melded(self, cards: Sequence[Card]) -> tuple[str, ...]:
        return "meld_size", *self._if_wild(cards)

    @property
    def _can_reshuffle(self) -> bool:
        return self.board.reshuffled < self.rules.reshuffles

    def _to_reshuffle(self) -> list[Card]:
        return [*self.board.pile[:-1], *self.board.aside, *self._believed]

    def _reshuffle(self) -> None:
        self.stock += self._round.context.shuffled("reshuffle", self._to_reshuffle())
        self._believed = []
        text = "The discards were shuffled into a new stock."
        self.tell("reshuffle", {"stock": len(self.stock)}, text, "table")
