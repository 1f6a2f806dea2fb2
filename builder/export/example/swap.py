"""A round at the swap table, retold."""

from collections.abc import Iterator, Sequence
from typing import Any

from builder.engine.cards import HEIGHT, Card
from builder.engine.events import Event
from builder.engine.gestures import GESTURES
from builder.engine.words import listed
from builder.export.example.story import Story
from builder.export.page import Hand, Part
from builder.tables.swap.sets import TARGET_NAMES

_OPENING_SWAPS = 2


class SwapStory(Story):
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
            not self._reveal["signalled"],
            len(signals) - len(set(signals)),
            abs(len(self.of_type("swap")) - 3 * self.rules.players),
        )

    def sort(self, hand: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(sorted(hand, key=lambda card: (HEIGHT[card[0]], card)))

    def in_brief(self, cards: Sequence[Card]) -> str:
        return ", ".join(map(self.words.card, cards))

    def parts(self) -> Iterator[Part]:
        begins, revealed = self.place_of("middle", "reveal"), self.place_of("reveal")
        yield from self.passage("The players.", [self.seating(), *self._signals()])
        target = f"The set to collect was {TARGET_NAMES[self.end['terms']]}."
        yield from self.preparations(begins, *[target] * self.rules.changing_terms)
        yield self.hands(self.hands_at_start_of_play(begins), *self._on_the_table())
        yield from self.passage("The swaps.", self._swaps())
        ending = "The call." if self._reveal["call"] else "The finish."
        yield from self.passage(ending, self._call(self.events[begins:revealed]))
        yield self.hands(self.events[revealed].data["hands"])
        scoring = [*self.notes(self.events[revealed:]), *self.outcome()]
        yield from self.passage("The score.", scoring)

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

    def _on_the_table(self) -> Iterator[Hand]:
        for middle in self.of_type("middle")[:1]:
            owner = f"{self.names[middle.data['seat']]}'s" if self.rules.own_middles else "The"
            yield Hand(f"{owner} middle", tuple(middle.data["cards"]))
        for note in self._facts("shared-card"):
            yield Hand("In every hand", (note["value"],))

    def _swaps(self) -> list[str]:
        """The first few, then how the set that decided the round was made."""
        swaps, middles = self.of_type("swap"), self.of_type("middle")
        told = [self._swap(swap) for swap in swaps[:_OPENING_SWAPS]]
        if len(swaps) > _OPENING_SWAPS:
            cleared = len(middles) - 1 if not self.rules.own_middles else 0
            often = {1: "once", 2: "twice"}.get(cleared, f"{cleared} times")
            sweeps = f", and the middle was cleared {often}" * bool(cleared)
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

    def _call(self, play: list[Event]) -> list[str]:
        signallers = {seat for _, seat in self._reveal["signalled"] if seat == self._holder()}
        told = [f"{self.names[seat]} made the signal." for seat in signallers]
        if not (call := self._reveal["call"]):
            return [*told, *self.notes(play)[-1:], "All hands were shown."]
        name = self.rules.stop_call_name if call["call"] == "stop" else self.rules.partner_call_name
        shout = f"called “{'Double ' * (call['call'] == 'double')}{name}”"
        if self.rules.caller == "slap" and call["call"] == "own":
            shout = "slapped it down"
        last = max(place for place, event in enumerate(play) if event.type == "call")
        return [
            *told,
            f"{self.names[call['seat']]} {shout}.",
            *self.notes(play[last:]),
            f"All hands were shown, and the call was {'right' if call['right'] else 'wrong'}.",
        ]
