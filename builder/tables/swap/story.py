"""A round at the swap table, retold."""

from collections.abc import Iterator, Sequence
from typing import Any

from builder.engine.events import Event
from builder.engine.gestures import GESTURES
from builder.engine.words import listed
from builder.tables.story import Snapshot, Story, StoryPart
from builder.tables.swap.actions import call_name
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import TARGET_NAMES

_OPENING_SWAPS = 2


class SwapStory(Story):
    rules: SwapRules

    @property
    def _reveal(self) -> dict[str, Any]:
        return self.of_type("reveal")[0].data

    @property
    def awkwardness(self) -> tuple[int, ...]:
        """Best is a right call of the usual kind, on a signal, for a set built during play."""
        call = self._reveal["call"] or {}
        signals = [gesture for note in self._facts("signals") for gesture in note["value"]]
        return (
            not call.get("right"),
            call.get("call") == "stop",
            not self.of_type("signalled"),
            self.rules.signals and any(hand.seen_by is None for hand in self.of_type("hand")),
            len(signals) - len(set(signals)),
            abs(len(self.of_type("swap")) - 3 * self.rules.players),
        )

    def parts(self) -> Iterator[StoryPart]:
        begins, revealed = self.place_of("middle", "reveal"), self.place_of("reveal")
        yield from self.passage("The players.", [self.seating(), *self._signals()])
        target = f"The set to collect was {TARGET_NAMES[self.end['terms']]}."
        yield from self.the_deal(begins, target if self.rules.changing_terms else "")
        owner = f"{self.names[0]}'s" if self.rules.own_middles else "The"
        labels = {"middle": f"{owner} middle", "shared": "In every hand"}
        yield Snapshot(self._first_middle_of_seat_0(begins) + 1, labels)
        yield from self.passage("The swaps.", self._swaps())
        ending = "The call." if self._reveal["call"] else "The finish."
        # A call can come during the count, before the first middle is flipped.
        play = self.events[min(begins, self.place_of("call", "reveal")) : revealed]
        yield from self.passage(ending, self._call(play))
        yield Snapshot(revealed + 1)
        yield from self.scoring()

    def _first_middle_of_seat_0(self, begins: int) -> int:
        """Where each has a middle of their own, a picture shows that seat's."""
        if not self.rules.own_middles:
            return begins
        own = (at for at, e in enumerate(self.events) if e.type == "middle" and not e.data["seat"])
        return next(own, begins)

    def _facts(self, name: str) -> list[dict[str, Any]]:
        return [note.data for note in self.of_type("note") if note.data.get("fact") == name]

    def _signals(self) -> list[str]:
        sides = {side[0]: self.who(side) for side in self.rules.standing_sides()}
        if self.words.together:
            sides = {0: "They"}
        return [
            f"{sides[note['seat']]} agreed a signal: "
            f"“{listed((GESTURES[gesture] for gesture in note['value']), 'or')}”."
            for note in self._facts("signals")
        ]

    def _swaps(self) -> list[str]:
        """The first few, then how the set that decided the round was made."""
        swaps, middles = self.of_type("swap"), self.of_type("middle")
        told = [self._swap(swap) for swap in swaps[:_OPENING_SWAPS]]
        if len(swaps) > _OPENING_SWAPS:
            cleared = len(middles) - 1 if not self.rules.own_middles else 0
            often = {1: "once", 2: "twice"}.get(cleared, f"{cleared} times")
            sweeps = f", and the middle was cleared {often}" if cleared else ""
            told.append(f"There were {len(swaps)} swaps in all{sweeps}.")
        if (holder := self._holder()) is not None:
            hand = self._reveal["hands"][holder]
            takes = (c for swap in swaps if swap.data["seat"] == holder for c in swap.data["take"])
            taken = list(dict.fromkeys(card for card in takes if card in hand))
            way = f" picked up {self.cards(taken)}, and so" if taken else ""
            told.append(f"{self.names[holder]}{way} held {TARGET_NAMES[self.end['terms']]}.")
        return told

    def _swap(self, swap: Event) -> str:
        take, give = self.cards(swap.data["take"]), self.cards(swap.data["give"])
        return f"{self.names[swap.data['seat']]} took {take} and put down {give}."

    def _holder(self) -> int | None:
        """The seat whose set the round turned on."""
        call = self._reveal["call"] or {}
        named = set(self.end["won"])
        if call.get("call") == "own":
            named = {call["seat"]}
        elif call.get("call") == "stop":
            named = set(self.rules.standing_sides()[call["side"]])
        elif call:
            named.discard(call["seat"])
        holders = [seat for seat, _ in self._reveal["held_since"]]
        return min(holders, key=lambda seat: seat not in named, default=None)

    def _call(self, play: Sequence[Event]) -> list[str]:
        made = (pair for event in self.of_type("signalled") for pair in event.data["times"])
        signallers = {seat for _, seat in made if seat == self._holder()}
        told = [f"{self.names[seat]} made the signal." for seat in signallers]
        if not (call := self._reveal["call"]):
            return [*told, *self.notes(play)[-1:], "All hands were shown."]
        shout = f"called “{call_name(self.rules, call['call'])}”"
        if self.rules.caller == "slap" and call["call"] == "own":
            shout = "slapped it down"
        last = max(place for place, event in enumerate(play) if event.type == "call")
        return [
            *told,
            f"{self.names[call['seat']]} {shout}.",
            *self.notes(play[last:]),
            f"All hands were shown, and the call was {'right' if call['right'] else 'wrong'}.",
        ]
