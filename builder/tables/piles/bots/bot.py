"""A bot's move at the piles table: for each step of a turn, the option that appeals most.

`casual` goes by its own hand and the last lap or two. `expert` remembers the whole round, counts
the cards that are still to come, and tries other orders of laying down.
"""

from collections.abc import Sequence
from functools import cached_property

from builder.bots.judgement import without
from builder.bots.turn_bot import TurnBot
from builder.engine.cards import Card
from builder.engine.decisions import Answer, Decision
from builder.tables.piles import notation
from builder.tables.piles.board import PilesView
from builder.tables.piles.bots.hands import MeldSearch, outs, strength, usual_strength, without_all
from builder.tables.piles.bots.odds import Odds
from builder.tables.piles.bots.weigher import PilesWeigher
from builder.tables.piles.notation import cards_in, move_of
from builder.tables.piles.state import Step

_TRIES = {"casual": 0, "expert": 200}
_LAPS_REMEMBERED = {"casual": 2, "expert": 10_000}
_BLUFFS_IF_STUCK, _FEIGNS_A_BLUFF = 0.45, 0.25
_A_STAKE = 5
"""On the scale of a card's appeal, where 1 is one more card that could follow it."""


class PilesBot(TurnBot):
    view: PilesView
    _odds: Odds

    @property
    def spread(self) -> float:
        return 0.6

    def worth(self, hand: Sequence[Card]) -> float:
        each, deviation = usual_strength(self.view.rules)
        return self.spread * (strength(self.view.rules, hand) - each * len(hand)) / deviation

    @cached_property
    def weigher(self) -> PilesWeigher:
        return PilesWeigher(self.view, self.worth)

    def best_move(self, decision: Decision, moves: Sequence[Answer]) -> Answer:
        if len(moves) == 1:
            return moves[0]
        laps = max(
            _LAPS_REMEMBERED["casual"], int(_LAPS_REMEMBERED[self.level] ** self.style.search)
        )
        self._odds = Odds(self.view, laps * self.view.rules.players)
        offered = list(map(str, moves))
        match decision.about["step"]:
            case Step.DOUBT:
                return notation.CHALLENGE if self._doubts() else notation.BELIEVE
            case Step.DRAW:
                return max(offered, key=self._appeal_of_draw)
            case Step.ASK:
                return max(offered, key=self._appeal_of_ask)
            case Step.SUIT:
                return max(offered, key=self._appeal_of_suit)
            case Step.LIMIT:
                return min(offered, key=lambda move: self._use_of(cards_in(move)[0]))
        return self._laying(offered) or self._playing(offered)

    @property
    def _is_expert(self) -> bool:
        return self.level == "expert"

    @property
    def _tries(self) -> int:
        return int(_TRIES[self.level] * self.style.search)

    @property
    def _next(self) -> int:
        return self.weigher.order.seats_from(self.seat)[1]

    def _house_rule_appeal(self, moment: str, card: Card) -> float:
        return _A_STAKE * self.weigher.at(moment, card=card) if self.view.rules.house_rules else 0

    # Getting cards

    def _appeal_of_draw(self, move: str) -> float:
        """Against the stock's 0."""
        if move == notation.DRAW:
            return 0
        view = self.view
        rules, hand = view.rules, view.hand
        cards = view.table.pile[-1 if move == notation.TAKE_TOP else 0 :]
        gain = self._unlaid(hand) + len(cards) - self._unlaid([*hand, *cards])
        if not gain and not cards[1:]:
            has_book = rules.book_size and rules.deck.of_kind(rules.deck.rank_of[cards[0]], hand)
            # Only a card that it will keep, or two bots could pass one back and forth for ever.
            is_better = has_book and self._use_of(cards[0], hand) > min(map(self._use_of, hand))
            is_wild = cards[0] in rules.wild_cards and rules.wild_cards.isdisjoint(hand)
            gain = bool(is_better or is_wild)
        cost = len(cards) * (0.4 if rules.scoring in ("laid", "books") else 0.9)
        return (
            gain - cost + sum(self._house_rule_appeal("takes", card) for card in cards) / _A_STAKE
        )

    def _unlaid(self, hand: Sequence[Card]) -> int:
        """How many of these cards it could not lay down."""
        rules = self.view.rules
        if rules.meld_size:
            hand = MeldSearch(rules, self._tries).left_of(hand, self.view.table.melds)
        if not rules.book_size:
            return len(hand)
        ranks = [rules.deck.rank_of[card] for card in hand]
        return sum(ranks.count(rank) % rules.book_size for rank in set(ranks))

    def _appeal_of_ask(self, move: str) -> float:
        _, other, rank = move.split(" ")
        rules, odds, seat = self.view.rules, self._odds, int(other)
        cards = rules.cards_of[rank]
        chance = 1 if odds.asked_for(seat, rank) else odds.holds_any(seat, cards)
        held = sum([card in cards for card in self.view.hand])
        if rules.lays_down:
            return chance * (2 + held) + self.rng.random() / 50
        return -chance * sum(odds.unseen[card] for card in cards) + self.rng.random() / 50

    # Being rid of them

    def _laying(self, offered: Sequence[str]) -> str:
        """The first step of the order that leaves it with the fewest cards."""
        view = self.view
        rules, melds = view.rules, view.table.melds
        layings = [move for move in offered if move.startswith((notation.MELD, notation.ADD))]
        if len(layings) < 2 or not self._is_expert:
            return max(layings, key=lambda move: len(cards_in(move)), default="")
        search = MeldSearch(rules, self._tries)

        def left_after(move: str) -> tuple[int, int]:
            cards, after = cards_in(move), list(melds)
            if move.startswith(notation.MELD):
                after.append(tuple(cards))
            else:
                place = int(move.split(" ")[1])
                after[place] = rules.melding.additions(melds[place])[cards[0]]
            return len(search.left_of(without_all(view.hand, cards), after)), -len(cards)

        return min(layings, key=left_after)

    def _use_of(self, card: Card, rest: Sequence[Card] | None = None) -> float:
        """To its hand, less a little for what it would cost if it were left there."""
        rules = self.view.rules
        rest = without(self.view.hand, card) if rest is None else rest
        use = -rules.values[card] / (30 if rules.scoring != "books" else 1000)
        if rules.lays_down:
            use += outs(
                rules, rest, card, self._odds.unseen.__getitem__ if self._is_expert else None
            )
        if rules.matches and card in rules.matching.always_fit:
            use += 6 if self._has_time else -1
        return use

    @property
    def _has_time(self) -> bool:
        """Whether it may keep a costly wild card: no rival is about to go out."""
        view = self.view
        if view.rules.first_out_wins or not self._is_expert:
            return True
        return all(size > 1 for seat, size in enumerate(view.board.sizes) if seat != self.seat)

    def _playing(self, offered: Sequence[str]) -> str:
        cards = [cards_in(move)[0] for move in offered if move.startswith(notation.PLAY)]
        best = max(cards, key=self._appeal_of_card, default="")
        if best and notation.TAKE_PILE in offered and self._gains_by_the_pile():
            return notation.TAKE_PILE
        bluffs = [cards_in(move)[0] for move in offered if move.startswith(notation.BLUFF)]
        if bluffs and len(self.view.hand) > 1:
            is_plain = best and best not in self.view.rules.wild_cards
            if is_plain and self.rng.random() < _FEIGNS_A_BLUFF:
                return move_of(notation.BLUFF, best)
            if not best and self.rng.random() < _BLUFFS_IF_STUCK + self.trait("boldness") / 4:
                return move_of(notation.BLUFF, min(bluffs, key=self._use_of))
        return move_of(notation.PLAY, best) if best else offered[-1]

    def _gains_by_the_pile(self) -> bool:
        """Whether it would be left with fewer cards than if it played one."""
        hand = self.view.hand
        lays_down = self.view.rules.lays_down
        return lays_down and self._unlaid([*hand, *self.view.table.pile]) < len(hand) - 1

    def _appeal_of_card(self, card: Card) -> float:
        view = self.view
        rules, rest = view.rules, without(view.hand, card)
        appeal = (
            self._house_rule_appeal("plays", card)
            - self._use_of(card, rest)
            + self.rng.random() / 100
        )
        if rules.matches == "rows":
            return appeal + self._opens_in_rows(card, rest)
        if rules.matches and card not in rules.wild_cards:
            return appeal + self._appeal_of_top(rules.matching.on_pile(card), rest)
        if self._is_expert and (rules.take_top or rules.takes_pile) and rules.lays_down:
            appeal -= outs(rules, self._odds.held_by(self._next), card) / 4
        return appeal

    def _appeal_of_top(self, followers: frozenset[Card], hand: Sequence[Card]) -> float:
        """Of leaving a pile on which these cards fit."""
        appeal = float(sum([card in followers for card in hand]))
        if self._is_expert:
            view, next_ = self.view, self._next
            urgency = (
                -1 if next_ in view.side_of(self.seat) else 2 + 4 / max(1, view.board.sizes[next_])
            )
            appeal -= urgency * self._odds.holds_any(next_, followers)
        return appeal

    def _appeal_of_suit(self, move: str) -> float:
        rules = self.view.rules
        followers = rules.matching.on_pile(self.view.table.top, move.split(" ")[1])
        return self._appeal_of_top(followers, self.view.hand) + self.rng.random() / 100

    def _opens_in_rows(self, card: Card, hand: Sequence[Card]) -> float:
        """Its own cards that lie beyond this one, less a share of the others'."""
        rules = self.view.rules
        places, suit_of = rules.matching.places, rules.deck.suit_of
        if (place := places.get(card)) is None:
            return 0
        beyond = [
            other
            for other, at in places.items()
            if suit_of[other] == suit_of[card] and abs(at) > abs(place) and at * place >= 0
        ]
        return sum(abs(places[other]) / 2 if other in hand else -0.3 for other in beyond)

    def _doubts(self) -> bool:
        view, seat = self.view, self.view.table.doubted
        assert seat is not None
        if seat in view.side_of(self.seat) or not view.board.sizes[seat]:
            return seat not in view.side_of(self.seat)
        fitting = view.table.fitting(view.rules)
        had_one = self._odds.holds_any(seat, fitting)
        had_one += (1 - had_one) * self._odds.share_of(fitting)
        lies = (1 - had_one) * _BLUFFS_IF_STUCK
        return lies / (lies + had_one * _FEIGNS_A_BLUFF) > self.rng.uniform(0.25, 0.65)
