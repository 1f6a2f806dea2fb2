"""What house rules are worth to a bot at the dice table."""

from collections import Counter
from functools import cache
from itertools import product

from builder.bots.turn_bot import TurnWeigher
from builder.bots.weighing import Case, Gains
from builder.bots.weighing.forecast import Named
from builder.engine.goals import scale_of
from builder.house_rules.firing import SCORED
from builder.house_rules.phrase import Phrase
from builder.house_rules.played import in_force
from builder.house_rules.throws import ROLLS, completes_a_run, shows
from builder.tables.dice.board import DiceView
from builder.tables.dice.evaluator import usual_turn


class DiceWeigher(TurnWeigher):
    view: DiceView

    def roll_worths(self) -> tuple[float, float]:
        """In points, to its side: what the next roll may set off, and what a later one may."""
        rules, throws = self.view.rules, self.view.table.throws[self.seat]
        first = later = 0.0
        for rule in in_force(rules, "when"):
            if (moment := rule.sentence.moment) and moment.word in ROLLS:
                chance = _chance(moment, rules.dice, rules.die)
                worth = self.net(self.fired(rule)) * self._points_to_a_stake
                first += worth * chance * completes_a_run(moment, rules.die[-1], throws)
                later += worth * chance ** (moment.times or 1)
        return first, later

    def amount(self, case: Case, seat: int, thing: str) -> float:
        banked = self.view.table.banked
        if thing in SCORED and not scale_of(self.view.rules).counts_rounds:
            return banked[seat % len(banked)]
        return super().amount(case, seat, thing)

    def rank_of(self, seat: int) -> int:
        if scale_of(self.view.rules).counts_rounds:
            return super().rank_of(seat)
        banked = self.view.table.banked
        return banked[seat % len(banked)]

    def done(self, case: Case, effect: Phrase, seat: int, other: int, among: Named) -> Gains:
        if effect.word not in ("another-turn", "miss-turns"):
            return super().done(case, effect, seat, other, among)
        rules, order = self.view.rules, self.order
        change = 1 if effect.word == "another-turn" else -(effect.number or 1)
        turns = order.owing(seat, change).owed[seat] - order.owed[seat]
        points = turns * usual_turn(rules).points
        return [(seat, points / self._points_to_a_stake)]

    @property
    def _points_to_a_stake(self) -> int:
        """Where the score counts games, a stake is a whole game."""
        rules = self.view.rules
        a_game = rules.target_score or round(usual_turn(rules).points * len(rules.boxes)) + 1
        return a_game if scale_of(rules).counts_rounds else rules.stake


@cache
def _chance(moment: Phrase, dice: int, die: tuple[int, ...]) -> float:
    throws: Counter[tuple[int, ...]] = Counter([()])
    for _ in range(dice):
        before, throws = throws, Counter()
        for throw, face in product(before, die):
            throws[tuple(sorted((*throw, face)))] += before[throw]
    return (
        sum(ways for each, ways in throws.items() if shows(moment, die[-1], each)) / throws.total()
    )
