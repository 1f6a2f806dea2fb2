"""Matches for a batch, whose tricks are played out by the compiled kernel."""

from collections.abc import Sequence
from typing import Any

from builder.bots import Bot, MatchRunner, TableBots
from builder.engine.match import Match
from builder.tables.tricks.bots.aims import is_plain
from builder.tables.tricks.bots.bot import TrickBot
from builder.tables.tricks.bots.memory import Memory
from builder.tables.tricks.bots.policy import LONGEST_THOUGHT_MS
from builder.tables.tricks.bots.prices import priced_terms_in
from builder.tables.tricks.deal_rules import DealTerms
from builder.tables.tricks.kernel import State
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.table import TrickTable

_CARDS_WORTH_LOADING = 10_000
"""Plain Python chooses about so many in the time that numba takes to load."""


def load() -> None:
    """Only once many cards have been played one by one, so that a few matches need no numba."""
    if Memory.cards_chosen >= _CARDS_WORTH_LOADING:
        from builder.tables.tricks.bots.compiled import CompiledMemory

        TrickBot.memory_type = CompiledMemory


def speed_up(match: Match, bots: Sequence[Bot]) -> None:
    """Where it can, one `skipped` event stands for a deal's `play` and `trick` events, and
    repeats their blocks. Such a match can be measured, but not logged.

    A bot of your own making keeps the quick way if it is a `TrickBot`, so it must leave cards to
    `TrickBot.choose`, or else set `plays_by_policy` to False.
    """
    table = match.table
    assert isinstance(table, TrickTable)
    by_policy = [bot for bot in bots if isinstance(bot, TrickBot) and bot.plays_by_policy]
    if len(by_policy) == len(bots) and table.can_skip_play(LONGEST_THOUGHT_MS):
        table.shortcut = _Shortcut(by_policy)


def warm_up() -> None:
    match = Match(TrickRules(table=TrickTable, hand_sizes=(2,), rounds=1))
    MatchRunner(match, ["expert"] * 4, TableBots(TrickBot)).finish()


class _Shortcut:
    def __init__(self, bots: list[TrickBot]) -> None:
        from builder.tables.tricks.bots import compiled

        self._bots, self._compiled = bots, compiled
        self._views = [bot.view for bot in bots]
        self._plain_aims: Any = None

    def __call__(self, terms: DealTerms, hands: list[int], leader: int) -> tuple[State, int, int]:
        compiled, plain = self._compiled, all(map(is_plain, self._views))
        table = self._plain_aims if plain else None
        if table is None:
            table = compiled.as_array([bot.aim for bot in self._bots])
            self._plain_aims = table if plain else None
        view = self._views[0]
        if view.rules.house_rules or view.rules.has_tricks_over:
            terms = priced_terms_in(view)
        deal = view.board.round_number
        played: tuple[State, int, int] = compiled.finish_deal(terms, hands, table, leader, deal)
        return played
