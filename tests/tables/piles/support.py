"""A round at the piles table, dealt as a test says."""

from builder.engine.chance import SeededChance
from builder.engine.match import Match
from builder.games import compile_design
from tests.house_rules.support import with_rules
from tests.scripted import answered, design
from tests.tables.in_turns import InTurns


class Deal(InTurns):
    """Seat 0 moves first. The first card of the stock is turned up, where the game has a pile.
    With `whole`, the other cards of the deck lie under the stock; else they are left out."""

    def __init__(self, game, hands, stock="", add="", remove="", rules=(), whole=True, **settings):
        hands = [hand.split() for hand in hands]
        settings = {"players": len(hands), "hand_size": len(hands[0]), **settings}
        self.compiled = compile_design(with_rules(design(game, add, remove, **settings), *rules))
        self._order = [card for lap in zip(*hands, strict=True) for card in lap] + stock.split()
        self._whole, self._chance = whole, SeededChance(1, 0)
        self.match = Match(self.compiled.rules, chance=self)
        self.match.go_on()

    def shuffled(self, what, cards):
        if what != "deck":
            return self._chance.shuffled(what, cards)
        return self._order + [card for card in cards if card not in self._order and self._whole]

    def draw(self, what, lots):
        return self._chance.draw(what, lots)

    def play(self, *moves):
        for move in moves:
            assert answered(self.match, self.asked.seat, move), f"{move} is not in {self.legal}"
        return self

    def hand(self, seat):
        return " ".join(sorted(self.match.round.hands[seat]))

    @property
    def sizes(self):
        return list(map(len, self.match.round.hands))

    @property
    def board(self):
        return self.match.view(0).table
