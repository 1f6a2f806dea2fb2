"""The swap table's blocks, settings and words, and its games: Kemps and Kent."""

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Feature, TableBlocks
from builder.tables.swap.blocks import calls, clock, games, rules, sentences, sets, shared, tasks
from builder.tables.swap.blocks.words import SwapWords

BLOCKS = TableBlocks(
    features=frozenset(
        {
            Feature.HANDS,
            Feature.TURNS,
            Feature.ROUNDS,
            Feature.VARIANTS,
            Feature.PERKS,
            Feature.EVENT_CARDS,
            Feature.TASK,
            Feature.PERSONAL_GOALS,
        }
    ),
    rules=(*sets.RULES, *rules.RULES, *calls.RULES, *shared.RULES, *clock.RULES, *tasks.RULES),
    sentences=sentences.SENTENCES,
    games=games.GAMES,
    core_block="set-collection",
    steps=tuple(Step),
    words=SwapWords,
    disputes={
        "caller": "how a set is called",
        "signals": "whether there are gestures",
        "target": "which cards make a set",
    },
    keepers={"signals": Fix("Keep the signals as a setting", settings={"keep_signals": True})},
)
