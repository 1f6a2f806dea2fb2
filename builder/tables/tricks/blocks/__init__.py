"""The tricks table's blocks, settings and words, and its game: King."""

from builder.blocks.declaration import Feature, TableBlocks
from builder.tables.tricks.blocks import exchanges, rules, sentences, settings, shared, tasks
from builder.tables.tricks.blocks.words import TrickWords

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
    rules=(*rules.RULES, *shared.RULES, *exchanges.RULES, *tasks.RULES),
    sentences=sentences.SENTENCES,
    games={"king": settings.KING},
    plain_game=settings.PLAIN_GAME,
    core_block="trick-taking",
    core_block_brings_table=True,
    words=TrickWords,
    warnings=settings.warnings_on,
)
