"""A tricks table whose cards a test chooses."""

from builder.engine.chance import SeededChance
from builder.engine.match import Match
from builder.tables.tricks.places import USUAL_DECK, places_of
from builder.tables.tricks.reading import why_illegal
from tests.scripted import answered
from tests.scripted import rules as compiled_rules

A_SUIT_EACH = [" ".join(USUAL_DECK.of_kind(suit)) for suit in USUAL_DECK.suits]


def king(add="", remove="", answers=None, **settings):
    return compiled_rules("king", add, remove, answers, **settings)


class Deal:
    """Every deal gives these hands, seat 0's first. The last seat deals first, so seat 0 leads."""

    def __init__(self, *hands, stock="", **changes):
        self.hands, self.stock = [hand.split() for hand in hands], stock.split()
        size = {"hand_sizes": len(self.hands[0])} if hands else {}
        self.rules = king(**{"players": len(hands) or 4, **size, **changes})
        self._chance = SeededChance(1, 0)
        self.match = Match(self.rules, chance=self)
        self.match.go_on()

    def draw(self, what, lots):
        return self._chance.draw(what, lots)

    def shuffled(self, what, cards):
        if what == "first dealer":
            rest = [card for card in cards if card != "KH"]
            return [*rest[: self.rules.players - 1], "KH", *rest[self.rules.players - 1 :]]
        if what != "deck" or not self.hands:
            return self._chance.shuffled(what, cards)
        order = [self.hands[seat] for seat in self.match.round.seats]
        top = [*(card for turn in zip(*order, strict=True) for card in turn), *self.stock]
        assert len(set(top)) == len(top)
        return top + [card for card in cards if card not in top]

    @property
    def asked(self):
        return next(d for seat in range(self.rules.players) if (d := self.match.decision(seat)))

    @property
    def legal(self):
        return " ".join(self.asked.options)

    def say(self, *answers):
        for answer in answers:
            assert answered(self.match, self.asked.seat, answer), f"{answer} is not in {self.asked}"
        return self

    def play(self, cards):
        return self.say(*cards.split())

    def finish(self):
        """To the end of the deal, always with the first answer that is offered."""
        while not (self.match.resting or self.match.result):
            self.say(self.asked.options[0])
        return self

    def why_not(self, card):
        return why_illegal(self.match.view(self.asked.seat), card)

    def logged(self, kind):
        return [event.data for event in self.match.events if event.type == kind]

    @property
    def winners(self):
        return [trick["seat"] for trick in self.logged("trick")]

    @property
    def scores(self):
        return self.match.standings.scores


def deals_in(match):
    """The events of each deal, by type."""
    deals = []
    for event in match.events:
        if event.type == "round-start":
            deals.append({})
        if deals:
            deals[-1].setdefault(event.type, []).append(event.data)
    return deals


USUAL = places_of(USUAL_DECK)
"""The kernel's places for the usual 52."""
