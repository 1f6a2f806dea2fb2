"""Whom a sentence would name, and whether its conditions would hold, as far as one seat knows."""

from collections.abc import Sequence
from math import prod
from operator import eq, ge, le
from typing import NamedTuple

from builder.bots.standing import standing_in, total_of
from builder.engine.cards import HIDDEN, Card
from builder.engine.goals import goal_of
from builder.engine.view import View
from builder.house_rules.facts import COUNTERS
from builder.house_rules.firing import SCORED
from builder.house_rules.phrase import CARD, Phrase
from builder.house_rules.played import PlayedRule
from builder.house_rules.vocabulary import WORDS

Named = dict[int, float]
"""By seat, the chance that it is one of those meant."""
_TESTS = {"at-least": ge, "at-most": le, "exactly": eq}
_UNKNOWN = 0.5


class Case(NamedTuple):
    """A rule firing, as a bot imagines it."""

    rule: PlayedRule
    they: int
    hand: Sequence[Card]
    """What the bot would then hold."""


class Forecast:
    """It follows `house_rules/players.py`. A table's subclass adds what only that table has."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self._goal = goal_of(view.rules)
        self._copies: dict[frozenset[Card], int] = {}

    def seats_from(self, first: int) -> list[int]:
        """Those still in the match."""
        view, seats = self.view, self.view.rules.seats_from(first)
        if not self._goal.eliminates:
            return seats
        return [seat for seat in seats if seat == first or view.score_of(seat) != 0]

    def amount(self, case: Case, seat: int, thing: str) -> float:
        """A table that counts things of its own, such as tricks, adds them."""
        if thing in SCORED:
            return total_of(self.view, seat)
        if thing == CARD:
            return self.view.board.sizes[seat]
        return self.view.fact(COUNTERS, seat, dict[str, int]()).get(thing, 0)

    def rank_of(self, seat: int) -> int:
        """For whoever is ahead or behind: higher is better."""
        return standing_in(self.view, seat)

    def known_in(self, seat: int) -> Sequence[Card]:
        """The cards that another seat is known to hold."""
        return [card for card in self.view.hand_of(seat) if card != HIDDEN]

    def held(self, case: Case, seat: int, cards: frozenset[Card]) -> float:
        """How many of these cards the seat probably holds."""
        own = sum(card in cards for card in case.hand)
        if seat == self.seat:
            return own
        view, known = self.view, self.known_in(seat)
        every_copy = view.rules.deck.every_copy
        if cards not in self._copies:
            self._copies[cards] = sum(card in cards for card in every_copy)
        seen, elsewhere = sum(card in cards for card in known), self._copies[cards] - own
        unseen = max(1, len(every_copy) - len(case.hand) - len(known))
        guessed = max(0, view.board.sizes[seat] - len(known)) * max(0, elsewhere - seen) / unseen
        return seen + guessed

    def counted(self, case: Case, seat: int, cards: frozenset[Card]) -> float:
        """How many "for each" would count. Where that is not the hand, a table says so."""
        return self.held(case, seat, cards)

    def how_many(self, case: Case, each: Phrase | None, seat: int) -> float:
        if each is None:
            return 1
        if each.cards is None:
            return self.amount(case, seat, each.thing)
        return self.counted(case, seat, case.rule.cards(each.cards))

    def named(self, case: Case, who: Phrase, of: int, last: Named) -> Named:
        """`of` is the seat whose partner or neighbour is meant. Nobody is chosen here."""
        seats = self.seats_from(of)
        match who.word:
            case "they":
                seats = [case.they]
            case "partner":
                seats = [seat for seat in self.view.side_of(of) if seat != of]
            case "next":
                seats = seats[1:2]
            case "previous":
                seats = seats[1:][-1:]
            case "everyone-else":
                return {seat: 1 - last.get(seat, 0) for seat in seats if last.get(seat, 0) < 1}
            case "ahead" | "behind":
                standings = {seat: self.rank_of(seat) for seat in seats}
                edge = (max if who.word == "ahead" else min)(standings.values())
                seats = [seat for seat in seats if standings[seat] == edge]
            case "holder":
                cards = case.rule.cards(who.cards)
                return {s: min(1, held) for s in seats if (held := self.held(case, s, cards))}
        return dict.fromkeys(seats, 1.0)

    def odds(self, case: Case) -> float:
        """That the rule's conditions hold."""
        odds, subject = 1.0, None
        for condition in case.rule.sentence.conditions:
            subject = condition.who or subject
            if subject is None or not WORDS[condition.word].has_subject:
                odds *= self.odds_for(case, condition, case.they)
                continue
            named = self.named(case, subject, case.they, {case.they: 1})
            each = [share * self.odds_for(case, condition, seat) for seat, share in named.items()]
            for_all = subject.word.startswith("everyone")
            odds *= prod(each) if for_all else 1 - prod(1 - chance for chance in each)
        return odds

    def odds_for(self, case: Case, condition: Phrase, seat: int) -> float:
        """That one condition holds of one seat. A table adds its own conditions."""
        word, number = condition.word, self.view.board.round_number
        if word in _TESTS:
            amount = self.amount(case, seat, condition.thing)
            return float(_TESTS[word](amount, condition.number or 0))
        if word in ("hold", "hold-no"):
            holds = min(1, self.held(case, seat, case.rule.cards(condition.cards)))
            return holds if word == "hold" else 1 - holds
        if word in ("in-round", "in-last-round"):
            return number == (condition.number or self._goal.length)
        return _UNKNOWN
