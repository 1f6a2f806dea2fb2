"""The vocabulary: groups, blocks, feelings, questions and the bundled games."""

from builder.catalog.games import GAMES, CatalogGame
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
    "CatalogGame",
    "Feeling",
    "Group",
    "PartTest",
    "Question",
]
