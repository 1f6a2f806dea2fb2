"""What house rules make of a seat's moves: those that they add, ban, or watch for."""

from collections.abc import Sequence

from builder.engine.cards import Card
from builder.engine.decisions import Flow
from builder.engine.events import EVERYONE
from builder.house_rules import moves
from builder.house_rules.facts import COUNTERS
from builder.house_rules.phrase import Phrase
from builder.house_rules.played import in_force
from builder.house_rules.table import house_rules_at
from builder.tables.swap.actions import Action
from builder.tables.swap.facts import HELD_BACK
from builder.tables.swap.round import SwapRound

Banned = tuple[tuple[Card, str], ...]
"""Cards, each with the id of the rule that bans it."""


class HouseMoves:
    """A seat's decision is asked for far more often than it changes, so the answers are kept."""

    def __init__(self, round_: SwapRound) -> None:
        self._round, self._table = round_, house_rules_at(round_.rules)
        self._once = {rule.id: rule for rule in in_force(round_.rules, "once")}
        self._by_turn = any(r.sentence.period == Phrase("turn") for r in self._once.values())
        bans = in_force(round_.rules, "ban")
        self._ever_banned = frozenset[Card]().union(*(r.cards(r.sentence.cards) for r in bans))
        self.are_any = bool(self._once or bans)
        self._uses: dict[int, tuple[object, tuple[Action, ...]]] = {}
        on_takes = [
            rule.cards(moment.cards)
            for rule in in_force(round_.rules, "when")
            if (moment := rule.sentence.moment) and moment.word == "takes"
        ]
        self._watched = frozenset[Card]().union(*on_takes) if on_takes else None

    def ignores(self, taken: Sequence[Card]) -> bool:
        """Whether there are rules about takes, and none is about these cards."""
        return self._watched is not None and self._watched.isdisjoint(taken)

    def uses(self, seat: int) -> tuple[Action, ...]:
        if not self._once:
            return ()
        round_ = self._round
        can_pay = round_.context.fact(COUNTERS, seat), len(round_.ledger.additions)
        when = self._by_turn and round_.turns[seat], can_pay
        if seat not in self._uses or self._uses[seat][0] != when:
            usable = moves.usable(self._table, self._round, seat)
            self._uses[seat] = when, tuple(Action("use", rule=rule.id) for rule in usable)
        return self._uses[seat][1]

    def use(self, seat: int, action: Action) -> Flow[None]:
        context = self._round.context
        choice = {"seat": seat, "kind": "act", "answer": [action.kind, action.rule]}
        context.emit("choice", choice, EVERYONE, context.rules.cause(action.rule))
        yield from moves.use(self._table, self._round, seat, self._once[action.rule])
        self._uses.pop(seat, None)

    def banned(self, seat: int, cards: Sequence[Card]) -> Banned:
        """A pass is always a move, so no ban is ever lifted."""
        if self._ever_banned.isdisjoint(cards):
            return ()
        found = moves.banned(self._table, self._round, seat, "take", cards)
        return tuple((card, rule.id) for card, rule in found.items())

    def credit_bans(self, seat: int, cards: Sequence[Card]) -> None:
        """Once a round, so that a ban is seen to be at work."""
        context = self._round.context
        for rule in dict.fromkeys(rule for _, rule in self.banned(seat, cards)):
            if not context.fact(HELD_BACK.about(rule), seat):
                context.note(HELD_BACK.about(rule), seat, True, because=rule)
