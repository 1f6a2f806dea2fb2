"""A tricks table whose cards a test chooses."""

from dataclasses import replace

from builder.document import CardRow
from builder.engine.chance import SeededChance
from builder.engine.match import Match
from builder.games import compile_design
from builder.tables.tricks.dealing import first_dealers_card
from builder.tables.tricks.places import USUAL_DECK, places_of
from builder.tables.tricks.reading import why_illegal
from tests.house_rules.support import with_rules
from tests.scripted import answered, design

USUAL = places_of(USUAL_DECK)
"""The kernel's places for the usual 52."""
NO_POINTS = {"contracts": [{"name": "Nothing"}]}
A_SUIT_EACH = [" ".join(USUAL_DECK.of_kind(suit)) for suit in USUAL_DECK.suits]


def compiled(*texts, deck=(), **changes):
    """King with these house rules, and this deck."""
    return compile_design(replace(with_rules(design("king", **changes), *texts), deck=deck))


def king(add="", remove="", answers=None, house=(), **settings):
    made = compiled(*house, add=add, remove=remove, answers=answers, **settings)
    assert [wire.why for wire in made.house_rules if not wire.plays] == []
    assert made.deck_fault == ""
    return made.rules


def rows(suits, ranks):
    return tuple(CardRow(suit=suit, rank=rank) for suit in suits.split() for rank in ranks.split())


ANIMALS = rows("lions owls foxes frogs", "1 2 3 4 5 6 7 8 9 10")
PIQUET = rows("clubs diamonds hearts spades", "7 8 9 10 J Q K A")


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
            first = first_dealers_card(self.rules)
            rest = [card for card in cards if card != first]
            return [*rest[: self.rules.players - 1], first, *rest[self.rules.players - 1 :]]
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
