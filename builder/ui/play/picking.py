"""A person's choice in progress: touches on cards, until they add up to an answer."""

from builder.bots.judgement import least_useful
from builder.engine.cards import HIDDEN, Card, by_suit
from builder.engine.decisions import Answer, Decision, Pick, holds_all
from builder.engine.view import View
from builder.tables.swap.actions import Action
from builder.tables.swap.bots.evaluator import Aim
from builder.tables.swap.facts import SHARED_CARD, TARGET
from builder.tables.swap.sets import Target
from builder.ui.play.scene import Marks, Place, as_held

MIDDLE_KEYS = "1234"
HAND_KEYS = "QWER"


class Picker:
    """For a decision that asks for cards, options or seats: one of them, or several."""

    def __init__(self, decision: Decision, view: View) -> None:
        self.decision = decision
        self.chosen: list[int] = []
        """Indexes into the decision's options."""
        self.hinted: Card | None = None
        self._hand = as_held(view, decision.seat)
        self._offer: tuple[Card, ...] = ()
        self._option_at: dict[Place, int] = {}
        if decision.pick is Pick.CARD:
            self._lay_out()

    @property
    def answer(self) -> tuple[str, ...]:
        return tuple(self.decision.options[index] for index in self.chosen)

    @property
    def marks(self) -> Marks:
        if self.decision.pick is not Pick.CARD:
            return Marks()
        at, options = self._option_at, self.decision.options
        hand = [Place("hand", slot, self.decision.seat) for slot in range(len(self._hand))]
        return Marks(
            offer=self._offer,
            open=tuple(at),
            barred=() if self._offer else tuple(place for place in hand if place not in at),
            chosen=tuple(place for place in at if at[place] in self.chosen),
            hinted=tuple(place for place in at if options[at[place]] == self.hinted),
        )

    def touch(self, place: Place) -> Answer | None:
        return self.pick(self._option_at[place]) if place in self._option_at else None

    def pick(self, index: int) -> Answer | None:
        """The answer, if one option is all that is asked for. One too many replaces the oldest."""
        if self.decision.count is None:
            answer: Answer = self.decision.options[index]
            return answer
        if index in self.chosen:
            self.chosen.remove(index)
        elif most := self.decision.count[1]:
            self.chosen = [*self.chosen, index][-most:]
        return None

    def _lay_out(self) -> None:
        options = self.decision.options
        if holds_all(self._hand, options):
            places = {Place("hand", n, self.decision.seat): c for n, c in enumerate(self._hand)}
        else:
            self._offer = tuple(by_suit(options))
            places = {Place("offer", slot): card for slot, card in enumerate(self._offer)}
        left = dict(enumerate(options))
        for place, card in places.items():
            index = next((index for index in left if left[index] == card), None)
            if index is not None:
                self._option_at[place] = index
                del left[index]


class Grabber:
    """For the swap table. One touch grabs a card, and pays with the raised one or the least useful.

    With two cards of the hand raised, the grab waits for a second card from the middle.
    """

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        self._giving: dict[int, Card] = {}
        self._taking: dict[int, Card] = {}

    @property
    def _middle(self) -> list[Card]:
        return self._view.table.middles[self._seat].cards

    def marks(self, may_swap: bool) -> Marks:
        self._forget_moved_cards()
        hand = [Place("hand", slot, self._seat) for slot in range(len(self._view.hand))]
        middle = [Place("middle", slot) for slot, card in enumerate(self._middle) if card != HIDDEN]
        free = middle if may_swap else []
        return Marks(
            open=(*free, *hand),
            barred=() if may_swap else tuple(middle),
            chosen=(*(hand[n] for n in self._giving), *(Place("middle", n) for n in self._taking)),
            keys={
                **{Place("middle", slot): key for slot, key in enumerate(MIDDLE_KEYS)},
                **dict(zip(hand, HAND_KEYS, strict=False)),
            },
            pays_with={
                place: hand[self._spare_for(self._middle[place.slot])]
                for place in free
                if not self._giving
            },
        )

    def touch(self, place: Place) -> Action | None:
        self._forget_moved_cards()
        hand = self._view.hand
        if place.zone == "hand":
            self._taking = {}
            self._giving = _toggled(self._giving, place.slot, hand, self._view.rules.cards_per_take)
            return None
        self._taking = _toggled(self._taking, place.slot, self._middle, len(hand))
        if len(self._taking) < max(1, len(self._giving)):
            return None
        take = tuple(self._taking.values())
        give = tuple(self._giving.values()) or (hand[self._spare_for(take[0])],)
        self._giving, self._taking = {}, {}
        return Action("swap", take, give)

    def _spare_for(self, card: Card) -> int:
        hand = self._view.hand
        return hand.index(least_useful(Aim(target_of(self._view)).strength, [*hand, card], hand))

    def _forget_moved_cards(self) -> None:
        for raised, cards in ((self._giving, self._view.hand), (self._taking, self._middle)):
            for slot in [slot for slot in raised if cards[slot : slot + 1] != [raised[slot]]]:
                del raised[slot]


def target_of(view: View) -> Target:
    return Target.of(view.rules, view.fact(TARGET), view.fact(SHARED_CARD))


def _toggled(raised: dict[int, Card], slot: int, cards: list[Card], most: int) -> dict[int, Card]:
    if slot in raised:
        return {other: card for other, card in raised.items() if other != slot}
    return dict([*raised.items(), (slot, cards[slot])][-most:])
