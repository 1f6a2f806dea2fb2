"""The score card's editor: what each box asks for and scores, as rows for the inspector."""

from collections.abc import Iterator
from typing import cast

from builder.blocks import Compiled
from builder.blocks.setting import choice, number
from builder.engine.words import capitalised
from builder.tables.dice.boxes import HIGHEST_NUMBER, KNOWN_BOXES, MOST_POINTS, Box
from builder.tables.dice.rules import MOST_BOXES, MOST_DICE, DiceRules
from builder.tables.dice.settings import BOXES, LONGEST_NAME, box_json, can_be_made
from builder.tables.editors import EntryRow, EntrySummary, ListEditor, TableEditors

_PATTERNS = {
    "any": "Any dice",
    "face": "A certain face",
    "alike": "Dice that are alike",
    "pairs": "Different pairs",
    "full-house": "A full house",
    "run": "A run",
}
_NUMBERS = {
    "face": number("number", "The face", 1, 0, HIGHEST_NUMBER),
    "alike": number("number", "How many alike", 3, 1, MOST_DICE),
    "pairs": number("number", "How many pairs", 2, 1, MOST_DICE // 2),
    "run": number("number", "Its length", 4, 1, MOST_DICE),
}
_SCORES = {
    "all": "The sum of all the dice",
    "pattern": "The sum of those dice",
    "points": "A set number of points",
}


class BoxEditor(ListEditor):
    setting, noun = BOXES, "box"
    most, longest_name = MOST_BOXES, LONGEST_NAME
    on_offer = {"": "One of my own"} | {key: box.name for key, box in KNOWN_BOXES.items()}

    def new(self, offer: str) -> Box:
        return KNOWN_BOXES.get(offer) or Box("mine", "My box", "alike", 2, 0, "points", 10)

    def to_json(self, entry: Box) -> object:
        return box_json(entry)

    def summary(self, entry: Box, compiled: Compiled) -> EntrySummary:
        is_possible = can_be_made(entry, cast(DiceRules, compiled.rules))
        return EntrySummary(capitalised(entry.about), "" if is_possible else "never scores")

    def rule(self, entry: Box, compiled: Compiled) -> str:
        is_possible = can_be_made(entry, cast(DiceRules, compiled.rules))
        return f"It scores {entry.about}.{' These dice can never make that.' * (not is_possible)}"

    def rows(self, entry: Box, compiled: Compiled) -> Iterator[EntryRow]:
        yield choice("pattern", "It asks for", _PATTERNS)
        if entry.pattern in _NUMBERS:
            yield _NUMBERS[entry.pattern]
        if entry.pattern == "run":
            yield number("run_from", "From (0: anywhere)", 0, 0, HIGHEST_NUMBER)
        yield choice("scores", "It scores", _SCORES)
        if entry.scores == "points":
            yield number("points", "Points", 10, 0, MOST_POINTS)


EDITORS = TableEditors(lists={BOXES.kind: BoxEditor()}, placeholders={"die_faces": "0, 2, 2, 5"})
