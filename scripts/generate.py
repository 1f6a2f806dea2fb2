"""Rewrite the files that are generated from the code. A test fails when one is out of date."""

import json
import subprocess
import sys
from pathlib import Path

from builder.blocks import Connection, Setting
from builder.catalog import BLOCKS, GAMES, GROUPS, Block
from builder.engine.rules_json import rules_schema
from builder.engine.words import listed
from builder.games import connection_of
from builder.games.declared import BUNDLED, RULES
from builder.tables import TABLES

ROOT = Path(__file__).resolve().parents[1]
_GAMES = ROOT / "resources/games.json"
_INTRODUCTION = """\
# Block reference

Generated from the declarations by `scripts/generate.py`. [Blocks](blocks.md) explains the terms.
Each rule is worded as it reads alone on the first game of its table. Settings go in
the inspector or `--set KEY=VALUE`, and answers in the inspector or `--answer QUESTION=OPTION`.
"""


def _games() -> str:
    listed = {
        game: {"name": bundled.name, "table": table, "blocks": bundled.blocks.split()}
        for table, spec in TABLES.items()
        for game, bundled in spec.blocks.games.items()
    }
    return json.dumps(listed, indent=1) + "\n"


def generated() -> dict[Path, str]:
    tables = [spec.table for spec in TABLES.values()]
    return {
        ROOT / "schemas/rules.schema.json": json.dumps(rules_schema(*tables), indent=1) + "\n",
        _GAMES: _games(),
        ROOT / "docs/block-reference.md": _reference(),
    }


def _reference() -> str:
    parts = [_INTRODUCTION, "## Settings of the games\n"]
    for game, defaults in BUNDLED.items():
        rows = (_setting(each, defaults.options.get(each.key)) for each in defaults.settings)
        parts.append(f"### {GAMES[game].name}\n\n" + "".join(f"- {row}\n" for row in rows))
    for group in GROUPS.values():
        parts.append(f"## {group.label}\n")
        parts += [_block(block) for block in BLOCKS.values() if block.group == group.id]
    return "\n".join(parts)


def _block(block: Block) -> str:
    places: dict[str, list[str]] = {}
    for table in TABLES:
        places.setdefault(_at_table(block.id, table), []).append(table)
    names = {
        entry: listed(at) if places.keys() - {entry} else "every table"
        for entry, at in places.items()
    }
    lines = "".join(f"- **{name.capitalize()}**, {entry}\n" for entry, name in names.items())
    return f"### `{block.id}`\n\n{block.means}\n\n{lines}"


def _at_table(block: str, table: str) -> str:
    connection, text = connection_of(block, table)
    lines = [f"{connection}: {text}"]
    if connection is Connection.RULE:
        rule = RULES[table][block]
        lines += [f"Setting {_setting(each)}" for each in rule.settings]
        lines += [
            f"Changed by the answer `{question}`: {', '.join(f'`{each}`' for each in effects)}"
            for question, effects in rule.answers.items()
        ]
        lines += [f"Can be idle: {need.why}" for need in rule.needs]
    return "\n  - ".join(lines)


def _setting(setting: Setting, game_default: object = None) -> str:
    if setting.parse:
        return f"`{setting.key}`: {setting.label}"
    default = setting.default if game_default is None else game_default
    usual = "" if setting.kind == "word" else f"; default `{json.dumps(default)}`"
    unit = f" ({setting.unit})" if setting.unit else ""
    return f"`{setting.key}`: {setting.label}{unit}, {setting.allowed}{usual}"


if __name__ == "__main__":
    if _GAMES.read_text(encoding="utf-8") != _games():
        # The catalogue has already read the old list, and the other files need the new one.
        _GAMES.write_text(_games(), encoding="utf-8", newline="\n")
        sys.exit(subprocess.call([sys.executable, __file__]))
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
