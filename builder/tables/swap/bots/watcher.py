"""A bot's memory of the other seats: the cards that it knows them to hold."""

from collections import Counter
from collections.abc import Sequence

from builder.bots.knowledge import known_to_hold
from builder.engine.cards import HIDDEN, Card
from builder.engine.phases.clues import AWAY, Answered, Moved, clues_in
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.ranks import WILD, ranks_in, unnamed
from builder.tables.swap.sets import SET_SIZE, Target

_ODDS_BY_CARDS_SEEN = (0.0, 0.03, 0.3, 0.8, 1.0)
_ODDS_PER_QUIET_MIDDLE = (0.0, 0.0, 0.1, 0.08, 0.0)


class Watcher:
    def __init__(self, view: SwapView) -> None:
        self._view = view
        self.start_round(view.target)

    def start_round(self, target: Target) -> None:
        view, rules = self._view, self._view.rules
        seats = range(rules.players)
        self._target, self.ranks = target, ranks_in(rules)
        self._rank_of = self.ranks.of
        self._known: list[list[Card]] = [[] for _ in seats]
        self._dealt_and_known: list[list[Card]] = [[] for _ in seats]
        self._marked: dict[int, set[str]] = {}
        """By seat, the ranks that a block drew attention to. It misses no take of those."""
        self._counted: dict[int, set[str]] = {}
        """By seat, the ranks of which it knows just how many are held."""
        self._last_swap = [0 for _ in seats]
        # With no rival to stop, reading the swaps is all that there is to do.
        self._reads_all = rules.sides == "together" or not rules.stop_calls
        self.is_informed = self._reads_all or bool(view.board.hands)
        """Whether it knows more of the hands than it would in the plain game."""
        if any(clues_in(view.fact)):
            self._heed_clues()

    def was_shown(self, seat: int, cards: Sequence[Card]) -> None:
        known, self.is_informed = self._known[seat], True
        for card in cards:
            self._marked.setdefault(seat, set()).add(self._rank_of[card])
            if card not in known:
                known.append(card)
                self._dealt_and_known[seat].append(card)

    def heard_answer(self, clue: Answered) -> None:
        self.is_informed = True
        # Whoever asks about a rank is probably collecting it, or fears that another is.
        for seat in (clue.asker, clue.seat):
            self._marked.setdefault(seat, set()).add(clue.kind)
        is_news = clue.seat != self._view.seat and self._target.kind in ("matching", "running")
        if is_news and isinstance(clue.answer, int):
            known = self._known[clue.seat]
            more = clue.answer - sum(self._rank_of[card] == clue.kind for card in known)
            known += [unnamed(clue.kind)] * more
            self._counted.setdefault(clue.seat, set()).add(clue.kind)

    def known_in(self, seat: int) -> list[Card]:
        return [card for card in self._known[seat] if card in self.ranks.deck.face]

    def saw_moves(self, clue: Moved) -> None:
        """Cards that a house rule showed or moved during play."""
        if clue.why == "hands":
            self._follow_hands(clue)
            return
        for giver, taker, cards, _ in clue.moves:
            if giver not in (taker, AWAY):
                if HIDDEN in cards:
                    self.forget(giver)
                self.saw_swap(giver, (), cards, recall=False)
            if taker not in (AWAY, self._view.seat) and HIDDEN not in cards:
                self._saw_held(taker, cards)

    def _follow_hands(self, clue: Moved) -> None:
        """What it knew of a hand goes with the hand."""
        before = {move.giver: self.known_in(move.giver) for move in clue.moves}
        marks = {seat: self._marked.pop(seat, set()) for seat in before}
        for giver, taker, cards, _ in clue.moves:
            self.forget(taker)
            if taker == self._view.seat:
                continue
            if HIDDEN in cards:
                self._known[taker] = before[giver]
                self._marked[taker] = marks[giver]
                self._last_swap[taker] = self._view.table.middles[taker].dealt
            else:
                self._saw_held(taker, cards)

    def _saw_held(self, seat: int, cards: Sequence[Card]) -> None:
        if len(cards) == SET_SIZE:
            self.forget(seat)
            self._known[seat], self._dealt_and_known[seat] = list(cards), list(cards)
        self._last_swap[seat] = self._view.table.middles[seat].dealt
        if cards:
            self.was_shown(seat, cards)

    def worth_asking(self, seat: int) -> Counter[str]:
        """The ranks that it was seen to take, of which it may hold more."""
        counted = self._counted.get(seat, ())
        ranks = (self._rank_of[card] for card in self._known[seat])
        return Counter(rank for rank in ranks if rank not in counted)

    def forget(self, seat: int) -> None:
        """It gave up cards that were not seen."""
        self._known[seat], self._dealt_and_known[seat] = [], []
        self._counted.pop(seat, None)

    def saw_swap(self, seat: int, take: Sequence[Card], give: Sequence[Card], recall: bool) -> bool:
        """Whether the take was remembered."""
        known = self._known[seat]
        if marked := self._marked.get(seat):
            give = [card if card in known else unnamed(self._rank_of[card]) for card in give]
            recall = recall or any(self._rank_of[card] in marked for card in take)
        for card in give:
            if card in known:
                known.remove(card)
                if card in self._dealt_and_known[seat]:
                    self._dealt_and_known[seat].remove(card)
        if recall:
            known += take
            self._last_swap[seat] = self._view.table.middles[seat].dealt
        return recall

    def follows(self, seat: int) -> bool:
        """Whether it has reason to follow what the seat collects."""
        return self._reads_all or seat in self._view.board.hands or bool(self._marked.get(seat))

    def collecting(self, seat: int) -> dict[str, int]:
        """How many it is known to hold of each rank that this bot has reason to follow."""
        cards = self._known[seat]
        if seat in self._view.board.hands:
            cards = self._view.hand_of(seat)
        elif not self._reads_all:
            marked = self._marked.get(seat)
            cards = [card for card in cards if self._rank_of[card] in marked] if marked else []
        return self.ranks.counted(self._named(seat, cards))

    def rules_out_set(self, seat: int) -> bool:
        """Whether what this bot can see and was told proves that the seat holds no set."""
        view, target, known = self._view, self._target, self._known[seat]
        if seat in view.board.hands:
            return not self.odds_of_set(seat)
        if not (self.is_informed and known) or target.shared:
            return False
        if target.progress(self._named(seat, known)) < len(known):
            return True
        if target.kind != "matching" or self.ranks.copies_in[WILD]:
            return False
        rank, others = self._rank_of[known[0]], view.rules.seats_from(seat)[1:]
        if rank in self._counted.get(seat, ()):
            return len(known) < SET_SIZE
        if view.rules.own_middles or self.ranks.copies_in[rank] > SET_SIZE:
            return False
        return (
            rank in self.ranks.too_few
            or any(self._rank_of[card] == rank for card in view.hand)
            or any(rank in self.collecting(other) for other in others)
        )

    def may_suspect(self, seat: int) -> bool:
        """One card is no grounds for a call."""
        return len(self._known[seat]) > 1 or seat in self._view.board.hands

    def odds_of_set(self, seat: int) -> float:
        view, known = self._view, self._known[seat]
        if seat in view.board.hands:
            hand = view.hand_of(seat)
            return float(HIDDEN not in hand and self._target.is_met(hand))
        if self.is_informed and self.rules_out_set(seat):
            return 0.0
        if len(known) < 2:
            return _ODDS_BY_CARDS_SEEN[len(known)]
        fitting = self._target.progress(self._named(seat, known))
        if fitting < len(known):
            return 0.0
        if fitting < SET_SIZE and self._dealt_and_known[seat]:
            # A take suggests a card that it matches; that is nothing new if the card was shown.
            fitting -= 1
        # Whoever lacks a card keeps changing the spare one; a full hand sits still.
        quiet = view.table.middles[seat].dealt - self._last_swap[seat]
        return min(1.0, _ODDS_BY_CARDS_SEEN[fitting] + quiet * _ODDS_PER_QUIET_MIDDLE[fitting])

    def _named(self, seat: int, cards: list[Card]) -> list[Card]:
        """Only an answer brings cards of which the suit is unknown, and then no suit matters."""
        return [self.ranks.first_alike[card] for card in cards] if seat in self._counted else cards

    def _heed_clues(self) -> None:
        view = self._view
        asked = [clue for clue in clues_in(view.fact) if isinstance(clue, Answered)]
        for seat in range(view.rules.players):
            if seat == view.seat:
                continue
            self.was_shown(seat, sorted(known_to_hold(view, seat)))
            # Whoever asks about a rank is probably collecting it.
            wanted = (clue.kind for clue in asked if clue.asker == seat)
            self._marked.setdefault(seat, set()).update(wanted)
