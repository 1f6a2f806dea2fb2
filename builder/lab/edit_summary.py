"""What was edited between two versions of a design, in words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from builder.blocks import Compiled
from builder.catalog import BLOCKS, FEELINGS, GAMES
from builder.decks import USUAL_ROWS, deck_of
from builder.document import Design
from builder.engine.words import counted, listed
from builder.games.settings import SETTINGS
from builder.lab.sweep import value_text

_LONGEST_VALUE = 30
_MOST_QUOTED = 3


def edits_between(a: Design, b: Design) -> list[str]:
    def names(blocks: tuple[str, ...], others: tuple[str, ...]) -> list[str]:
        return [f"“{BLOCKS[block].name}”" for block in blocks if block not in others]

    kept = (block for block in b.blocks if block in a.blocks)
    answered = tuple(block for block in kept if a.answers.get(block) != b.answers.get(block))
    keys = [k for k in {**a.settings, **b.settings} if a.settings.get(k) != b.settings.get(k)]
    boards = [key for key in keys if key in SETTINGS and SETTINGS[key].kind in ("board", "squares")]
    added, removed, changed = _edited_rules(a, b)
    edits = {
        "moved to": [GAMES[b.game].name] if a.game != b.game else [],
        "added": [*names(b.played_blocks, a.played_blocks), *added],
        "removed": [*names(a.played_blocks, b.played_blocks), *removed],
        "changed": [*changed, *_changed_decks(a, b), *["the board"] * bool(boards)],
        "changed the answers for": names(answered, ()),
        "set": [
            f"{key.replace('_', ' ')} to {_short(b.settings.get(key))}"
            for key in keys
            if key not in boards
        ],
        "aimed for": [FEELINGS[each].name for each in b.feelings if each not in a.feelings],
        "stopped aiming for": [
            FEELINGS[each].name for each in a.feelings if each not in b.feelings
        ],
    }
    return [f"{verb} {listed(items)}" for verb, items in edits.items() if items]


def as_played(design: Design, compiled: Compiled) -> Design:
    """With its idle house rules as plain text, since they cannot be why a figure moved."""
    idle = {wire.place for wire in compiled.house_rules if wire.source == "list" and not wire.plays}
    rules = enumerate(design.house_rules)
    return replace(
        design, house_rules=tuple(replace(r, plays=r.plays and at not in idle) for at, r in rules)
    )


def _edited_rules(a: Design, b: Design) -> tuple[list[str], list[str], list[str]]:
    """The playing rules that came, went and changed. One that only moved up is none of these,
    and one that is still blank is not there yet."""

    def only_in(design: Design, other: Design) -> dict[int, str]:
        spare, found = Counter(rule.text for rule in other.house_rules if rule.plays), {}
        for number, rule in enumerate(design.house_rules, 1):
            spare[rule.text] -= rule.plays
            if rule.plays and rule.text and spare[rule.text] < 0:
                found[number] = f"“{rule.text.removesuffix('.')}”"
        return found

    def named(rules: list[str]) -> list[str]:
        return rules if len(rules) <= _MOST_QUOTED else [counted(len(rules), "house rule")]

    old, new = only_in(a, b), only_in(b, a)
    return (
        named([f"house rule {n} ({text})" for n, text in new.items() if n not in old]),
        named([f"house rule {n} ({text})" for n, text in old.items() if n not in new]),
        named([f"house rule {n} to {text}" for n, text in new.items() if n in old]),
    )


def _changed_decks(a: Design, b: Design) -> Iterator[str]:
    if a.deck != b.deck:
        before, after = (len(deck_of(each.deck or USUAL_ROWS).every_copy) for each in (a, b))
        yield "the deck" + f" from {before:,} cards to {after:,}" * (before != after)
    if a.events != b.events:
        yield "the event cards"


def _short(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "its default", True: "yes", False: "no"}[value]
    is_flat = isinstance(value, list) and value and all(type(each) is int for each in value)
    text = value_text(value).strip("[]" * bool(is_flat))
    return text if len(text) <= _LONGEST_VALUE else "a new list"


def differences(a: Design, b: Design) -> list[str]:
    """For a comparison. Two different games would differ in nearly everything."""
    return edits_between(a, b) if a.game == b.game else []
