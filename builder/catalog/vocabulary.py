"""boardgameBuilder's groups, blocks, feelings and questions, in its own order."""

import json
from dataclasses import dataclass

from builder.paths import RESOURCES


@dataclass(frozen=True)
class Group:
    id: str
    label: str
    multi: bool


@dataclass(frozen=True)
class Option:
    id: str
    about: str


@dataclass(frozen=True)
class Question:
    """Asked about one block. Its id is unique only within that block."""

    id: str
    about: str
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Block:
    id: str
    group: str
    name: str
    means: str
    questions: tuple[Question, ...]


@dataclass(frozen=True)
class Feeling:
    id: str
    name: str


@dataclass(frozen=True)
class PartTest:
    """A small exercise that tries one or two blocks. Its feelings are words, not feeling ids."""

    id: str
    blocks: tuple[str, ...]
    name: str
    about: str
    feelings: tuple[str, ...]


_SOURCE = json.loads((RESOURCES / "vocabulary.json").read_text(encoding="utf-8"))


def _questions_on(block: str) -> tuple[Question, ...]:
    return tuple(
        Question(row["id"], row["about"], tuple(Option(**option) for option in row["options"]))
        for row in _SOURCE["questions"]
        if row["block"] == block
    )


GROUPS: dict[str, Group] = {row["id"]: Group(**row) for row in _SOURCE["groups"]}
FEELINGS: dict[str, Feeling] = {row["id"]: Feeling(**row) for row in _SOURCE["feelings"]}
BLOCKS: dict[str, Block] = {
    row["id"]: Block(row["id"], row["group"], row["name"], row["means"], _questions_on(row["id"]))
    for row in _SOURCE["blocks"]
}
PART_TESTS: dict[str, PartTest] = {
    row["id"]: PartTest(
        row["id"], tuple(row["blocks"]), row["name"], row["about"], tuple(row["feelings"])
    )
    for row in _SOURCE["part_tests"]
}
