"""A bot that goes without one rule: it declines what the rule offers, and pays no heed to what the
rule shows or pays. The idea is "restricted play" (Jaffe and others, 2012)."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast

from builder.bots import Bot
from builder.engine.decisions import NO, NO_SEAT, Answer, Decision
from builder.engine.events import Event
from builder.engine.facts import Fact
from builder.engine.phases.auction import PASS
from builder.engine.phases.perk_grants import NO_PERK
from builder.engine.rules import Rules
from builder.engine.turns import USES
from builder.engine.view import View
from builder.lab.trials import Styled
from builder.tables import spec_of

_DECLINING = {"bet": "match", "bid": PASS}
_NOTHING = (NO, NO_SEAT, NO_PERK, ())


def as_known(rules: Rules, unknown: str) -> Rules:
    """For a bot that has not heard of this block or house rule, as far as it can play without."""
    prizes = (name for name in spec_of(rules).measures.prizes if unknown in rules.cause(name))
    unset: dict[str, Any] = {name: type(getattr(rules, name))() for name in prizes}
    house_rules = tuple(rule for rule in rules.house_rules if rule.id != unknown)
    return replace(rules, house_rules=house_rules, **unset)


class _Unaware:
    """Stands in for a seat's view."""

    def __init__(self, view: View, unknown: str) -> None:
        self._view, self._unknown = view, unknown
        self._real, self._known = view.rules, as_known(view.rules, unknown)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._view, name)

    @property
    def rules(self) -> Rules:
        if self._view.rules is not self._real:  # An event card has changed them.
            self._real, self._known = self._view.rules, as_known(self._view.rules, self._unknown)
        return self._known

    def fact(self, fact: Fact[Any], seat: int | None = None, default: Any = None) -> Any:
        view, key = self._view, (fact.name, seat)
        noted = view.private.facts.get(key) or view.board.facts.get(key)
        return (
            default if noted and self._unknown in noted.blocks else view.fact(fact, seat, default)
        )


@dataclass(frozen=True)
class RestrictedBot:
    """A player."""

    rule: str
    """The id of a block, or of a house rule."""
    usual: Styled

    def __call__(self, view: View, seed: int) -> Bot:
        bot = self.usual(cast(View, _Unaware(view, self.rule)), seed)
        bot.hear = partial(self._hear, bot.hear)  # type: ignore[method-assign]
        bot.act = partial(self._act, view.rules, bot.act)  # type: ignore[method-assign]
        bot.choose = partial(self._choose, bot, view.rules, bot.choose)  # type: ignore[method-assign]
        return bot

    def _hear(self, hear: Callable[[Event], None], event: Event) -> None:
        if not ("fact" in event.data and self.rule in event.blocks):
            hear(event)

    def _act(self, rules: Rules, act: Callable[..., Any], decision: Decision, now: int) -> Any:
        action = act(self._narrowed(rules, decision), now)
        return None if action is None or self._forgoes(rules, action) else action

    def _choose(
        self, bot: Bot, rules: Rules, choose: Callable[[Decision], Answer], decision: Decision
    ) -> Answer:
        if decision.kind == rules.table.move_kind:
            decision = self._narrowed(rules, decision)
            answer = choose(decision)
            return answer if decision.allows(answer) else bot.choose_at_random(decision)
        if self.rule not in decision.blocks:
            return choose(decision)
        declining = {**_DECLINING, **spec_of(rules).measures.declining}
        answers = (declining[decision.kind],) if decision.kind in declining else _NOTHING
        allowed: list[Answer] = [each for each in answers if decision.allows(each)]
        return allowed[0] if allowed else bot.choose_at_random(decision)

    def _narrowed(self, rules: Rules, decision: Decision) -> Decision:
        options = tuple(each for each in decision.options if not self._forgoes(rules, each))
        if len(options) in (0, len(decision.options)):
            return decision
        uses = tuple(use for use in decision.about.get(USES, ()) if use in options)
        return replace(decision, options=options, about={**decision.about, USES: uses})

    def _forgoes(self, rules: Rules, move: Any) -> bool:
        if move in (self.rule, f"use {self.rule}") or getattr(move, "rule", "") == self.rule:
            return True
        optional = spec_of(rules).measures.optional_moves
        return any(
            self.rule in rules.cause(name) and is_one(move) for name, is_one in optional.items()
        )
