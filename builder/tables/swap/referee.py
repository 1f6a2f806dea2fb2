"""The referee: which calls a seat may make, and what each brings about."""

from collections.abc import Iterable
from typing import Any

from builder.engine.decisions import Flow
from builder.engine.events import EVERYONE
from builder.engine.rules import Rules, Side
from builder.engine.words import who
from builder.tables.swap.actions import Action, call_name
from builder.tables.swap.facts import BARRED_CALL, MAY_CANCEL, WAITS_TO_CALL
from builder.tables.swap.round import SwapRound, WrongCall
from builder.tables.swap.sets import TARGET_NAMES, Target, high_ranks
from builder.tables.swap.showdowns import settle_claim, settle_slap
from builder.tables.swap.tasks import is_seconded, needs_more_calls


def partners_of(seat: int, side: Side, rules: Rules) -> list[int]:
    """Whose set a seat may call. Where all are one side, it is still only the seat opposite."""
    if rules.sides == "together":
        return [rules.opposite(seat)]
    return [mate for mate in side if mate != seat]


class Referee:
    def __init__(self, round_: SwapRound, target: Target) -> None:
        self._round, self._context, self._rules = round_, round_.context, round_.rules
        self.target = target
        self.holding = {seat: 0 for seat, hand in enumerate(round_.hands) if target.is_met(hand)}
        """The seats that hold a set, and since when."""
        self.call: dict[str, Any] | None = None
        """The call that ended the round, with whether it was right."""
        self.counted: set[int] = set()
        """The seats whose sets are put aside, towards a task that takes several."""
        self._have_waited: set[int] = set()
        """The seats that have held a set since before the latest middle."""
        self._waiting: set[int] = set()
        """The seats that may not call until their next middle."""
        self._open_calls = [self._calls_for(seat) for seat in range(self._rules.players)]
        self._own_call_waits = [
            self._rules.caller == "own" and self._can_be_stopped(seat)
            for seat in range(self._rules.players)
        ]

    def hand_changed(self, seat: int) -> None:
        if not self.target.is_met(self._round.hands[seat]):
            self.holding.pop(seat, None)
            self._have_waited.discard(seat)
        elif seat not in self.holding:
            self.holding[seat] = self._context.now
            text = f"{who(seat)} completed {TARGET_NAMES[self.target.kind]}."
            cause = self._rules.cause("table", "target")
            if self._rules.wild_cards and any(map(self.target.is_wild, self._set_of(seat))):
                cause += self._rules.wild_cause
            self._context.emit("note", {"text": text}, (seat,), cause)

    def hand_replaced(self, seat: int) -> None:
        """By a house rule. A set that it was handed is as new as one that it made."""
        if self._context.fact(WAITS_TO_CALL, seat):
            self._waiting.add(seat)
            self.holding.pop(seat, None)
            self._have_waited.discard(seat)
        self.hand_changed(seat)

    def middle_dealt(self) -> None:
        self._have_waited = set(self.holding)

    def end_waits(self, seats: Iterable[int]) -> None:
        for seat in sorted(self._waiting.intersection(seats)):
            self._waiting.remove(seat)
            self._context.note(WAITS_TO_CALL, seat, False)

    def calls(self, seat: int) -> tuple[Action, ...]:
        if seat in self._waiting:
            return ()
        calls, unproven = self._open_calls[seat]
        proven = seat in self._have_waited or (
            seat in self.holding and not self._own_call_waits[seat]
        )
        return calls if proven or self._rules.caller == "claim" else unproven

    def hear(self, seat: int, action: Action) -> Flow[None]:
        """Settle a call. Play goes on if it has no second, is cancelled, or the task needs more."""
        rules = self._rules
        call: dict[str, Any] = {"seat": seat, "call": action.kind}
        if action.kind == "stop":
            call["side"] = action.side
        cause = rules.cause("sides", "stop_calls" if action.kind == "stop" else "caller")
        self._context.emit("call", call, EVERYONE, cause)
        self._round.call_was_right = None
        if rules.seconded_calls and not (yield from is_seconded(self._round, seat)):
            self._open_calls[seat] = (), ()
            return
        shown = self._sets_named(seat, action)
        if not shown and action.kind != "own" and self._cancelled(seat):
            return
        self._round.call_was_right = bool(shown)
        if shown and needs_more_calls(self._round, shown[0]):
            self.counted.add(shown[0])
            self._open_calls[seat] = (), ()
            return
        self.call = {**call, "right": bool(shown)}
        self._round.reason = "call"
        if action.kind == "own" and rules.caller == "claim":
            with self._context.because("caller"):
                yield from settle_claim(self._round, seat, bool(shown))
        elif action.kind == "own" and rules.caller == "slap":
            with self._context.because("caller"):
                yield from settle_slap(self._round, seat)
        else:
            name = call_name(rules, action.kind)
            self._round.why = f"{'Right' if shown else 'Wrong'} “{name}” call by {who(seat)}"
            if shown:
                self._right(seat, action)
            else:
                self._wrong(seat, action.kind)
        self._double_for_high_cards(shown)

    def _calls_for(self, seat: int) -> tuple[tuple[Action, ...], tuple[Action, ...]]:
        """The calls open to a seat: with a set of its own to show, and without."""
        round_, rules = self._round, self._rules
        if seat in round_.withdrawn:
            return (), ()
        calls = [Action(rules.set_call)]
        if rules.double_call and rules.caller == "partner":
            calls.append(Action("double"))
        calls += [
            Action("stop", side=index)
            for index, side in enumerate(round_.standings.sides)
            if side[0] not in round_.side_of(seat) and any(map(self._can_be_stopped, side))
        ]
        barred = self._context.fact(BARRED_CALL, seat)
        calls = [call for call in calls if barred != (round_.number, call.kind)]
        return tuple(calls), tuple(call for call in calls if call.kind != "own")

    def _can_be_stopped(self, seat: int) -> bool:
        round_ = self._round
        has_rivals = self._rules.stop_calls and len(round_.sides) > 1
        return has_rivals and not round_.is_face_up(seat) and seat not in round_.withdrawn

    def _sets_named(self, seat: int, action: Action) -> list[int]:
        """The seats whose sets make this call right."""
        named: Iterable[int] = (seat,)
        if action.side is not None:
            named = filter(self._can_be_stopped, self._round.standings.sides[action.side])
        elif action.kind == "double" and seat not in self.holding:
            named = ()
        elif action.kind != "own":
            named = partners_of(seat, self._round.side_of(seat), self._rules)
        return [each for each in named if each in self.holding]

    def _right(self, seat: int, action: Action) -> None:
        round_ = self._round
        own = round_.side_of(seat)
        if action.side is not None:
            round_.decide(own, round_.side_of(round_.standings.sides[action.side][0]))
        else:
            round_.decide(own, (other for other in round_.seats if other not in own))
        if action.kind == "double":
            round_.multiply(2, "Both partners held a set: ×2")

    def _wrong(self, seat: int, kind: str) -> None:
        self._round.decide(lost=self._round.side_of(seat))
        self._round.wrong_call = WrongCall(seat, kind)

    def _double_for_high_cards(self, shown: list[int]) -> None:
        if not self._rules.court_sets_double:
            return
        deck = self._rules.deck
        for seat in shown:
            plain = [card for card in self._set_of(seat) if not self.target.is_wild(card)]
            if plain and all(deck.rank_of[card] in high_ranks(deck) for card in plain):
                with self._context.because("court_sets_double"):
                    self._context.announce(
                        f"{who(seat)} held a set of high cards, which counts double."
                    )
                    self._round.multiply(2, "A set of high cards")
                return

    def _set_of(self, seat: int) -> tuple[str, ...]:
        return self.target.best(self._round.hands[seat])

    def _cancelled(self, seat: int) -> bool:
        if not self._context.fact(MAY_CANCEL, seat):
            return False
        text = f"{who(seat)} used Pardon: the call was wrong, and play went on."
        self._context.note(MAY_CANCEL, seat, False, text=text)
        return True
