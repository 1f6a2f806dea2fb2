"""The made-up turn table as a bundled game, with no part of its spec but its blocks and bots."""

import sys
from types import ModuleType, SimpleNamespace

from builder.blocks import Step
from builder.blocks.declaration import BundledGame, Feature, Rule, TableBlocks
from builder.blocks.rules import rules_at
from builder.blocks.setting import number
from builder.catalog import GAMES, CatalogGame
from builder.document import Design
from builder.export.file_prose import mark
from builder.games import declared
from builder.games.open_game import open_game
from builder.tables import TABLES
from builder.tables.spec import TableSpec
from tests.tables.toy import TOY_BOTS, ToyTable

_STICKS = BundledGame(
    "Sticks",
    "push-your-luck race-to-finish",
    {"target_score": 1},
    (
        number("players", "Players", 2, 1, 6),
        number("coins", "Coins", 2, 0, 3),
        number("max_turns", "Give up after", 1000, 1, 1000),
    ),
)
_BLOCKS = TableBlocks(
    features=frozenset({Feature.TURNS}),
    rules=(
        Rule("push-your-luck", Step.PLAY, "Take one stick or two, or toss the coins."),
        Rule("race-to-finish", Step.END, "The last stick wins.", sets={"goal": "first-to"}),
    ),
    sentences=(),
    games={"sticks": _STICKS},
    core_block="push-your-luck",
    steps=(Step.SET_UP, Step.PLAY, Step.SCORE, Step.END),
)


def install(monkeypatch, **parts):
    """Lists the table and its game for one test. `parts` take the place of its spec's defaults."""
    package = ModuleType("builder.tables.toy")
    package.__path__ = []
    monkeypatch.setitem(sys.modules, package.__name__, package)
    spec = TableSpec(ToyTable, "a game of sticks", _BLOCKS)
    bots = ModuleType("builder.tables.toy.bots")
    bots.BOTS = TOY_BOTS
    monkeypatch.setitem(sys.modules, bots.__name__, bots)
    vars(spec).update(parts)
    rules = rules_at(_BLOCKS)
    monkeypatch.setitem(TABLES, "toy", spec)
    monkeypatch.setitem(declared.READING_ORDER, "toy", rules)
    monkeypatch.setitem(declared.RULES, "toy", {rule.block: rule for rule in rules})
    monkeypatch.setitem(declared.BUNDLED, "sticks", _STICKS)
    game = CatalogGame("sticks", "Sticks", "toy", frozenset(_STICKS.blocks.split()))
    monkeypatch.setitem(GAMES, "sticks", game)
    # It has no file among the examples.
    opened = SimpleNamespace(design=sticks())
    monkeypatch.setattr(
        mark, "open_game", lambda path: opened if path.stem == "sticks" else open_game(path)
    )


def sticks(*blocks, **settings):
    placed = (*_STICKS.blocks.split(), *blocks)
    return Design(title="Sticks", blocks=placed, game="sticks", settings=settings)
