"""Matches for a batch, whose tricks are played out by the compiled kernel."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from builder.bots.bot import Bot
from builder.bots.roster import make_bot
from builder.bots.sitting import Player, Sitting
from builder.bots.tricks.aims import is_plain
from builder.bots.tricks.bot import TrickBot
from builder.bots.tricks.policy import LONGEST_THOUGHT_MS
from builder.engine.match import Match
from builder.engine.rules import Rules
from builder.engine.tricks.kernel import State
from builder.engine.tricks.law import Terms
from builder.engine.tricks.table import can_skip_play
from builder.engine.view import View


def play_quickly(rules: Rules, players: Sequence[Player], seed: int = 1, index: int = 0) -> Match:
    """The same match as `play_match` gives, but where it can it leaves out each card's event.

    One `skipped` event then stands for a deal's `play` and `trick` events, and repeats their
    blocks. Such a match can be measured, but not logged. A bot of your own making keeps the
    quick way if it is a `TrickBot`, so it must leave cards to `TrickBot.choose`, or else set
    `plays_by_policy` to False.
    """
    if not can_skip_play(rules, LONGEST_THOUGHT_MS):
        return Sitting(Match(rules, seed, index), players).finish()
    shortcut = _Shortcut()
    seated = [partial(shortcut.seat, player) for player in players]
    return Sitting(Match(rules, seed, index, shortcut=shortcut), seated).finish()


def warm_up() -> None:
    """Load the expert's search, or compile it, ahead of the first move that needs it."""
    play_quickly(Rules(table="tricks", hand_sizes=(2,), rounds=1), ["expert"] * 4)


class _Shortcut:
    """It is true, and so taken, only if it can play for every seat."""

    def __init__(self) -> None:
        self._bots: list[TrickBot] = []
        self._plain_aims: Any = None

    def seat(self, player: Player, view: View, seed: int) -> Bot:
        bot = make_bot(player, view, seed) if isinstance(player, str) else player(view, seed)
        if isinstance(bot, TrickBot) and bot.plays_by_policy:
            self._bots.append(bot)
        return bot

    def __bool__(self) -> bool:
        return bool(self._bots) and len(self._bots) == self._bots[0].view.rules.players

    def __call__(self, terms: Terms, hands: list[int], leader: int) -> tuple[State, int, int]:
        from builder.bots.tricks import compiled

        plain = all(is_plain(bot.view) for bot in self._bots)
        table = self._plain_aims if plain else None
        if table is None:
            table = compiled.as_array([bot.aim for bot in self._bots])
            self._plain_aims = table if plain else None
        deal = self._bots[0].view.board.round_number
        return compiled.finish_deal(terms, hands, table, leader, deal)
