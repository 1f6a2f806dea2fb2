"""Why a task failed at the swap table, and who is blamed, from what everyone saw."""

from collections.abc import Iterator
from itertools import takewhile

from builder.bots.judgement import without
from builder.engine.cards import Card
from builder.engine.decisions import YES
from builder.engine.events import Event
from builder.engine.words import who
from builder.tables.swap.board import SwapView
from builder.tables.swap.facts import SIGNALS
from builder.tables.swap.round import SwapRound


def _onlooker(round_: SwapRound) -> SwapView:
    view = round_.context.views.onlooker
    assert isinstance(view, SwapView)
    return view


def is_last_chance(round_: SwapRound) -> bool:
    return _onlooker(round_).table.middles[0].last_chance_until is not None


class Failure:
    """Of a round whose hands have been shown, and that nobody won."""

    def __init__(self, round_: SwapRound, counted: list[int]) -> None:
        self._round, self._rules, self._hands = round_, round_.rules, round_.hands
        self._target = _onlooker(round_).target
        self._in_play = [seat for seat in round_.seats if seat not in counted]
        self._some_counted = bool(counted)
        self._holders = [seat for seat in self._in_play if self._target.is_met(self._hands[seat])]
        latest_first = reversed(round_.context.events)
        self._latest_first = list(takewhile(lambda e: e.type != "round-start", latest_first))

    def why(self) -> str:
        wrong = self._round.wrong_call
        if wrong and wrong.call == "partner" and self._rules.sides == "together":
            called = self._rules.opposite(wrong.seat)
            return f"{who(wrong.seat)} called, but {who(called)} held no set."
        if wrong:
            return f"The round ended with no winner, and {who(wrong.seat)} lost it."
        if self._round.cut_short:
            return "A house rule ended the round first."
        if self._holders:
            more = "more calls" if self._some_counted else "right call"
            return f"{who(*self._holders)} held a set, but the stock ran out with no {more}."
        for keeper, card, seat in self._kept_cards():
            lacked = self._rules.deck.short_name(card)
            return f"The stock ran out: {who(seat)} lacked {lacked}, held by {who(keeper)}."
        return f"The stock ran out before anyone{' else' * self._some_counted} had a set."

    def blame(self) -> dict[int, str]:
        """For each seat that is blamed, what it did. A guess at the last chance is no fault."""
        wrong = self._round.wrong_call
        if wrong and not is_last_chance(self._round):
            return dict(self._for_wrong_call(wrong.seat))
        kept = (
            (keeper, f"kept a card that {who(to)} needed") for keeper, _, to in self._kept_cards()
        )
        return dict([*kept, *(fault for seat in self._holders for fault in self._for_set(seat))])

    def _for_wrong_call(self, caller: int) -> Iterator[tuple[int, str]]:
        called = self._rules.opposite(caller)
        if self._signalled(called) and called not in self._holders:
            yield called, "signalled without a set"
            return
        yield caller, "made the wrong call"
        for answer in takewhile(lambda event: event.type != "call", self._latest_first):
            if _is_second(answer) and answer.data["answer"] == YES:
                yield answer.data["seat"], "backed the wrong call"

    def _for_set(self, holder: int) -> Iterator[tuple[int, str]]:
        partner = self._rules.opposite(holder)
        since = takewhile(lambda event: not _did(event, "swap", holder), self._latest_first)
        if any(_did(event, "call", partner) for event in since):
            for seat in self._round.others(holder):
                if seat != partner:
                    yield seat, "refused to back a right call"
        elif self._rules.signals and not self._signalled(holder):
            yield holder, "held a set and never signalled"
        else:
            yield partner, f"never called the set that {who(holder)} held"

    def _kept_cards(self) -> Iterator[tuple[int, Card, int]]:
        """Who kept which card, that would have completed whose set."""
        lacking = [seat for seat in self._in_play if seat not in self._holders]
        for seat in lacking if not self._rules.own_middles else ():
            hand = self._hands[seat]
            for keeper in (other for other in lacking if other != seat):
                for card in self._hands[keeper]:
                    if any(self._target.is_met([*without(hand, out), card]) for out in hand):
                        yield keeper, card, seat

    def _signalled(self, seat: int) -> bool:
        signals = self._round.context.fact(SIGNALS, 0, ())
        gestures = (event for event in self._latest_first if _did(event, "gesture", seat))
        return any(event.data["gesture"] in signals for event in gestures)


def _did(event: Event, type_: str, seat: int) -> bool:
    return event.type == type_ and event.data["seat"] == seat


def _is_second(event: Event) -> bool:
    return event.type == "choice" and event.data["kind"] == "second"
