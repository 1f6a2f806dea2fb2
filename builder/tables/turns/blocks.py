"""The settings and blocks that turn tables declare alike."""

from dataclasses import replace

from builder.blocks.declaration import Rule
from builder.blocks.rules import SHARED
from builder.blocks.setting import Setting, number

ONE_GAME = {"goal": "best-of", "rounds": 1}
"""What a victory block sets, where one game without points is the match."""


def turn_limit(default: int) -> Setting:
    help_ = "Such a game is unfinished."
    return number("max_turns", "Give up after", default, 10, 5000, "turns", help_)


def stake(default: int) -> Setting:
    return number("stake", "A stake", default, 1, 100, "points")


def teams_sharing_pieces(says: str) -> Rule:
    """Teams are always of two, so the question of their size changes nothing."""
    return replace(SHARED["team-vs-team"], says=says, answers={})
