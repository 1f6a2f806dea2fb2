"""The vocabulary: groups, blocks, feelings, questions and the bundled games."""

from builder.catalog.games import GAMES, Game
from builder.catalog.vocabulary import BLOCKS, FEELINGS, GROUPS, Block, Feeling, Group, Question

__all__ = ["BLOCKS", "FEELINGS", "GAMES", "GROUPS", "Block", "Feeling", "Game", "Group", "Question"]
