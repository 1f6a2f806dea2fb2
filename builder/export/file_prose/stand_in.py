"""What differs in a stand-in, whose own rules nobody but its designer can write."""

from builder.blocks import Compiled
from builder.catalog import BLOCKS, GAMES
from builder.document import Design
from builder.document.own_text import own_text
from builder.engine.words import listed
from builder.export.file_prose.authorship import Opened, allows_players, rules_told
from builder.export.file_prose.card_key import with_card_key
from builder.export.file_prose.differences import (
    STAND_IN_OPENING,
    differences_from,
    row_of,
    with_generated_section,
)
from builder.export.file_prose.mark import Mark


def with_stand_in_differences(design: Design, compiled: Compiled, opened: Opened) -> Design:
    """Its prose stays as it is, beside a list of the changes made since."""
    told = rules_told(design, opened, compiled.rules.players)
    has_prose = own_text(opened.design).strip()
    paragraphs = _paragraphs(told, design, compiled) if told and has_prose else []
    return with_card_key(with_generated_section(design, "\n\n".join(paragraphs)), compiled)


def players_set(design: Design, compiled: Compiled) -> int | None:
    """None while the stand-in only seats its own usual number."""
    players = compiled.rules.players
    return players if design.settings.get("players") == players else None


def _paragraphs(told: Design, design: Design, compiled: Compiled) -> list[str]:
    players = players_set(design, compiled)
    if unlike_the_prose := bool(players and not allows_players(design, players)):
        told = told.with_setting("players", None)
    found = differences_from(told, design, compiled)
    reseated = unlike_the_prose or "players" in found.settings
    changes = {
        "Players": [str(compiled.rules.players)] if reseated else [],
        "Added": _names(design, told),
        "Removed": _names(told, design),
    }
    rows = [f"- **{label}:** {listed(items)}." for label, items in changes.items() if items]
    if not (rows or found.new):
        return []
    game = GAMES[design.game].name
    paragraphs = [
        f"{STAND_IN_OPENING} The game is only tried on {game}, as a stand-in, "
        "so its own rules are not rewritten.",
        "\n".join(rows),
    ]
    if found.new:
        paragraphs += [
            f"On {game}, the changes are played like this. Adapt them to this game:",
            "\n".join(map(row_of, found.new)),
        ]
    return [*filter(None, paragraphs), str(Mark(told))]


def _names(design: Design, other: Design) -> list[str]:
    """Of the blocks that the other lacks."""
    return [f"“{BLOCKS[block].name}”" for block in design.blocks if block not in other.blocks]
