"""When an edit makes a design a stand-in, and what must be said about one."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from builder.catalog import GAMES
from builder.document import Design
from builder.document.own_text import ANY_NUMBER, stated_players
from builder.games.declared import BUNDLED, RULES, core_mechanics


def unplayed_core(blocks: Iterable[str], game: str) -> list[str]:
    """The core mechanics among these blocks that have no rule at that game's table."""
    return [block for block in core_mechanics(blocks) if block not in RULES[GAMES[game].table]]


def plays_none_of_its_core(blocks: tuple[str, ...], game: str) -> bool:
    core = core_mechanics(blocks)
    return bool(core) and unplayed_core(core, game) == core


def cannot_be_simulated(design: Design) -> bool:
    """Its stand-in would play none of what the game is about."""
    return design.stand_in and plays_none_of_its_core(design.played_blocks, design.game)


def relabelled(edited: Design, before: Design, saved: Design | None = None) -> Design:
    """`edited`, as a stand-in if the edit left none of its core mechanics with a rule.

    A design that was like that `before` keeps its label, since its designer may have claimed it.
    An edit that gives one a rule again takes the label off, unless the design was `saved` with it.
    """
    was, now = (plays_none_of_its_core(each.blocks, each.game) for each in (before, edited))
    if now and not was:
        return replace(edited, stand_in=True)
    if was and not now and saved and not saved.stand_in:
        return edited.claimed()
    return edited


def stand_in_label(game: str) -> str:
    return f"Your blocks, tried on {GAMES[game].name} as a stand-in"


def stand_in_notes(design: Design, settings: Mapping[str, Any]) -> Iterator[str]:
    """What the name of the bundled game leaves unsaid. `settings` are those in force."""
    name = GAMES[design.game].name
    if design.like:
        yield f"This is our {name}: check it against yours."
    if design.fell_back:
        yield f"What was asked for fits only {name}, so this file is not played as it is written."
    preset = next((each for each in BUNDLED[design.game].settings if each.key == "preset"), None)
    if preset and (chosen := settings[preset.key]) != preset.default:
        yield f"The stand-in uses the {preset.choices[chosen]} preset."
    seated, stated = settings["players"], stated_players(design)
    if stated and seated not in stated:
        yield f"The stand-in seats {seated} players, but the file says {_counts(stated)}."


def _counts(stated: range) -> str:
    if len(stated) == 1:
        return str(stated[0])
    return f"{stated[0]} or more" if stated[-1] >= ANY_NUMBER else f"{stated[0]} to {stated[-1]}"
