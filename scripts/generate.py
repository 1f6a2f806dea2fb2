"""Rewrite the files that are generated from the code. A test fails when one is out of date."""

import json
from pathlib import Path

from builder.blocks import Connection, Setting, connection_of
from builder.blocks.declaration import BOTH
from builder.blocks.registry import DEFAULTS, RULES
from builder.catalog import BLOCKS, GAMES, GROUPS, Block
from builder.engine.rules_json import rules_schema

ROOT = Path(__file__).resolve().parents[1]
_INTRODUCTION = """\
# Block reference

Generated from the declarations by `scripts/generate.py`. [Blocks](blocks.md) explains the terms.
Each rule is worded as it reads alone on Kemps (swap table) or King (tricks table). Settings go in
the inspector or `--set KEY=VALUE`, and answers in the inspector or `--answer QUESTION=OPTION`.
"""


def generated() -> dict[Path, str]:
    return {
        ROOT / "schemas/rules.schema.json": json.dumps(rules_schema(), indent=1) + "\n",
        ROOT / "docs/block-reference.md": _reference(),
    }


def _reference() -> str:
    parts = [_INTRODUCTION, "## Settings of the games\n"]
    for game, defaults in DEFAULTS.items():
        rows = (_setting(each, defaults.options.get(each.key)) for each in defaults.settings)
        parts.append(f"### {GAMES[game].name}\n\n" + "".join(f"- {row}\n" for row in rows))
    for group in GROUPS.values():
        parts.append(f"## {group.label}\n")
        parts += [_block(block) for block in BLOCKS.values() if block.group == group.id]
    return "\n".join(parts)


def _block(block: Block) -> str:
    entries = {table: _at_table(block.id, table) for table in BOTH}
    if len(set(entries.values())) == 1:
        entries = {"both tables": entries["swap"]}
    lines = "".join(f"- **{place.capitalize()}**, {entry}\n" for place, entry in entries.items())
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
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
