"""A `Design`, and game files read and written without loss."""

from builder.document.design import Design, tests_for
from builder.document.errors import BadFile, ChangedOnDisk, DamagedState, SaveFailed
from builder.document.game_file import GameFile
from builder.document.narrative import Tag, tag_names, tags
from builder.document.parts import (
    CardRow,
    EventRow,
    HistoryEntry,
    HouseRule,
    Report,
    Section,
    TitleFact,
    Unknown,
)
from builder.document.plain_rules import Clue, Suggestion
from builder.document.playtest_key import PLAYTEST_KEY_NOTICE
from builder.document.replaced import keeping_replaced
from builder.document.share import is_share_link, share_link
from builder.document.storage import write_atomically

__all__ = [
    "PLAYTEST_KEY_NOTICE",
    "BadFile",
    "CardRow",
    "ChangedOnDisk",
    "Clue",
    "DamagedState",
    "Design",
    "EventRow",
    "GameFile",
    "HistoryEntry",
    "HouseRule",
    "Report",
    "SaveFailed",
    "Section",
    "Suggestion",
    "Tag",
    "TitleFact",
    "Unknown",
    "is_share_link",
    "keeping_replaced",
    "share_link",
    "tag_names",
    "tags",
    "tests_for",
    "write_atomically",
]
