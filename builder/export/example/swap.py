"""A round at the swap table, retold."""

from collections.abc import Iterator, Sequence

from builder.blocks.wording import listed
from builder.engine.cards import HEIGHT, Card
from builder.engine.events import Event, counted
from builder.engine.gestures import GESTURES
from builder.engine.swap.sets import TARGET_NAMES
from builder.export.example.story import Story
from builder.export.page import Hand, Part

_OPENING_SWAPS = 2
_LATER_SWAPS = 3


class SwapStory(Story):
    @property
    def awkwardness(self) -> tuple[int, ...]:
        """Best is a right call of the usual kind, on a signal, for a set built during play."""
        reveal = self.of_type("reveal")[0].data
        call = reveal["call"] or {}
        return (
            not call.get("right"),
            call.get("call") == "stop",
            not reveal["signalled"],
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
        yield from self.passage("The call.", self._call(self.events[begins:revealed]))
        yield self.hands(self.events[revealed].data["hands"])
        scoring = [*self.notes(self.events[revealed:]), *self.outcome()]
        yield from self.passage("The score.", scoring)

    def _signals(self) -> list[str]:
        sides = {side[0]: self.who(side) for side in self.rules.standing_sides()}
        if self.words.together:
            sides = {0: "They"}
        return [
            f"{sides[note.data['seat']]} agreed a signal: "
            f"“{listed((GESTURES[gesture] for gesture in note.data['value']), 'or')}”."
            for note in self.of_type("note")
            if note.data.get("fact") == "signals"
        ]

    def _on_the_table(self) -> Iterator[Hand]:
        for middle in self.of_type("middle")[:1]:
            owner = f"{self.names[middle.data['seat']]}'s" if self.rules.own_middles else "The"
            yield Hand(f"{owner} middle", tuple(middle.data["cards"]))
        for note in self.of_type("note"):
            if note.data.get("fact") == "shared-card":
                yield Hand("In every hand", (note.data["value"],))

    def _swaps(self) -> list[str]:
        """The first few, then the last of the player whose set decided the round."""
        swaps, middles = self.of_type("swap"), self.of_type("middle")
        told = [self._swap(swap) for swap in swaps[:_OPENING_SWAPS]]
        if len(swaps) > _OPENING_SWAPS:
            cleared = len(middles) - 1 if not self.rules.own_middles else 0
            sweeps = f", and the middle was cleared {counted(cleared, 'time')}" * bool(cleared)
            told.append(f"There were {len(swaps)} swaps in all{sweeps}.")
        if (holder := self._holder()) is not None:
            own = [swap for swap in swaps[_OPENING_SWAPS:] if swap.data["seat"] == holder]
            taken = [card for swap in own[-_LATER_SWAPS:] for card in swap.data["take"]]
            way = f" picked up {self.cards(taken)}, and so" if taken else ""
            told.append(f"{self.names[holder]}{way} held {TARGET_NAMES[self.end['terms']]}.")
        return told

    def _swap(self, swap: Event) -> str:
        take, give = self.cards(swap.data["take"]), self.cards(swap.data["give"])
        return f"{self.names[swap.data['seat']]} took {take} and put down {give}."

    def _holder(self) -> int | None:
        reveal = self.of_type("reveal")[0].data
        holders = [seat for seat, _ in reveal["held_since"]]
        return next(
            (seat for seat in holders if seat in self.end["won"]), next(iter(holders), None)
        )

    def _call(self, play: list[Event]) -> list[str]:
        reveal = self.of_type("reveal")[0].data
        told = [f"{self.names[seat]} made the signal." for _, seat in reveal["signalled"]]
        told = list(dict.fromkeys(told))
        if not (call := reveal["call"]):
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
