"""The settings of the dice table, and the options that follow from them."""

import re
from collections.abc import Iterator
from dataclasses import fields, replace
from itertools import combinations_with_replacement
from typing import Any, get_args

from builder.blocks.declaration import BundledGame, Options
from builder.blocks.looks import Look
from builder.blocks.number_lists import die_faces
from builder.blocks.setting import Setting, choice, number
from builder.engine.rules_json import to_json
from builder.engine.words import listed
from builder.errors import UsageError, unknown
from builder.tables.dice.boxes import (
    HIGHEST_NUMBER,
    KNOWN_BOXES,
    MOST_POINTS,
    YACHT,
    Box,
    Pattern,
    Scoring,
)
from builder.tables.dice.rules import LARGEST_POOL, MOST_BOXES, MOST_DICE, MOST_FACES, DiceRules
from builder.tables.turns.blocks import stake, turn_limit

LONGEST_NAME = 24
_FIELDS = {
    each.key: each
    for each in (
        choice("pattern", "", dict.fromkeys(get_args(Pattern), "")),
        choice("scores", "", dict.fromkeys(get_args(Scoring), "")),
        number("number", "", 0, 0, HIGHEST_NUMBER),
        number("run_from", "", 0, 0, HIGHEST_NUMBER),
        number("points", "", 0, 0, MOST_POINTS),
    )
}


def _boxes(value: Any) -> tuple[Box, ...]:
    if not isinstance(value, list) or not 1 <= len(value) <= MOST_BOXES:
        raise UsageError(f"The setting 'boxes' must be a list of 1 to {MOST_BOXES} boxes.")
    boxes: list[Box] = []
    for place, entry in enumerate(value, 1):
        try:
            box = _box(entry)
        except UsageError as error:
            raise UsageError(f"Box {place} of 'boxes': {error}") from None
        # Its id names it in the lab and in logs, so it follows the name.
        slug = re.sub(r"\W+", "-", box.name.lower()).strip("-") or "box"
        while any(other.id == slug for other in boxes):
            slug += f"-{place}"
        boxes.append(replace(box, id=slug))
    return tuple(boxes)


def _box(entry: Any) -> Box:
    if isinstance(entry, str):
        if entry not in KNOWN_BOXES:
            raise unknown("box", entry, KNOWN_BOXES)
        return KNOWN_BOXES[entry]
    name = entry.get("name") if isinstance(entry, dict) else None
    if not (isinstance(name, str) and name.strip() and name.isprintable()):
        raise UsageError(
            'It must be an id, or an object such as {"name": "Sum", "pattern": "any"}.'
        )
    if len(name) > LONGEST_NAME:
        raise UsageError(f"Its name may have {LONGEST_NAME} characters.")
    for key in entry.keys() - {"name"}:
        if key not in _FIELDS:
            raise unknown("key", str(key), _FIELDS)
        _FIELDS[key].checked(entry[key])
    return Box(**entry)


def box_json(box: Box) -> Any:
    """As the setting stores it: a known box's id, or else whatever is not the default."""
    if KNOWN_BOXES.get(box.id) == box:
        return box.id
    full, usual = to_json(box), to_json(Box(id=box.id, name=""))
    return {
        each.name: full[each.name] for each in fields(Box) if full[each.name] != usual[each.name]
    }


BOXES = Setting("boxes", "Boxes", "boxes", [box.id for box in YACHT], parse=_boxes)
_SETTINGS = (
    number("players", "Players", 2, 1, 6),
    number("dice", "Dice thrown together", 1, 1, MOST_DICE),
    choice("faces", "Faces on a die", {n: str(n) for n in (6, 4, 8, 10, MOST_FACES)}).only_if(
        lambda rules: not rules.die_faces
    ),
    die_faces("Faces of your own", [], MOST_FACES),
    stake(10),
    turn_limit(1000),
)


def _derive(options: dict[str, Any], look: Look) -> Options:
    """A card decides how long a game is, unless it is a race to a target."""
    die, dice = options["die_faces"] or range(1, options["faces"] + 1), options["dice"]
    has_card, bust = bool(options.get("boxes")), options.get("bust_face", 1)
    shares = options.get("pool_shares", 0)
    return {
        "pushes": options.get("pushes", False),
        "bust_face": min(die, key=lambda face: abs(face - bust)),
        "pool": dice * min(shares, LARGEST_POOL // dice),
        "turns_each": 0 if has_card else options.get("turns_each", 0),
        "target_score": options.get("target_score", 0)
        * (options["goal"] == "first-to" or not has_card),
    }


def can_be_made(box: Box, rules: DiceRules) -> bool:
    return any(map(box.score, combinations_with_replacement(set(rules.die), rules.dice)))


def warnings_on(rules: DiceRules) -> Iterator[str]:
    if never := [box.name for box in rules.boxes if not can_be_made(box, rules)]:
        yield f"With these dice, nothing can be scored for {listed(never)}."
    if rules.pushes and set(rules.die) == {rules.bust_face}:
        yield "Every face of the die busts."
    turns = rules.pool // rules.dice
    if turns and rules.players > 1 and not (turns % rules.players and rules.players % turns):
        yield (
            f"A pool lasts {turns} turns, so with {rules.players} players the same ones always "
            "pick first."
        )


PLAIN_GAME = BundledGame("", "", {"word": "DICE"}, _SETTINGS, _derive)
