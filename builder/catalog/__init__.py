"""The vocabulary: groups, blocks, feelings, questions and the bundled games."""

from builder.catalog.games import GAMES, Game
from builder.catalog.vocabulary import (
    BLOCKS,
    FEELINGS,
    GROUPS,
    PART_TESTS,
    Block,
    Feeling,
    Group,
    PartTest,
    Question,
)

__all__ = [
    "BLOCKS",
    "FEELINGS",
    "GAMES",
    "GROUPS",
    "PART_TESTS",
    "Block",
    "Feeling",
    "Game",
    "Group",
    "PartTest",
    "Question",
]
