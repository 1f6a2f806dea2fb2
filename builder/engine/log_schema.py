"""The published schema of a log, as a check on lines that cannot be played again."""

import json
from functools import lru_cache
from typing import Any

from builder.engine.deck import Deck
from builder.engine.log import LogLine
from builder.engine.rules import Rules
from builder.engine.rules_json import rules_schema
from builder.engine.table import Table
from builder.paths import SCHEMAS


def fault_of_shape(line: LogLine, rules: Rules) -> str:
    """What is wrong with the line's keys and values at a table of this size, or an empty string."""
    validators = _validators(rules.table, rules.players, rules.deck)
    for name in ("every-event", f"{line['type']}-event"):
        for error in validators[name].iter_errors(line) if name in validators else ():
            return f"{error.json_path}: {error.message[:200]}"
    return ""


@lru_cache(maxsize=8)
def _validators(table: type[Table], players: int, deck: Deck) -> dict[str, Any]:
    """One for each type of event, since trying the whole schema on every line is far slower."""
    import jsonschema

    parts = json.loads((SCHEMAS / "log.schema.json").read_text(encoding="utf-8"))["$defs"]
    parts["seat"]["maximum"] = players - 1
    parts["per-seat"] |= {"minItems": players, "maxItems": players}
    parts["card"] = {"enum": list(deck.face)}
    parts["trump-event"]["properties"]["suit"] = {"enum": [*deck.suits, None]}
    change = parts["shock-event"]["properties"]["change"]
    change["properties"] = rules_schema(table)["properties"]
    change["propertyNames"] = {"not": {"enum": ["table", "players", "sides", "team_size"]}}
    usual = jsonschema.Draft202012Validator
    # JSON Schema takes 1.0 for an integer, and a list's index does not.
    types = usual.TYPE_CHECKER.redefine("integer", lambda _, value: type(value) is int)
    strict = jsonschema.validators.extend(usual, type_checker=types)  # type: ignore[no-untyped-call]
    return {name: strict(_written_out(parts[name], parts)) for name in parts if "-event" in name}


def _written_out(schema: Any, parts: dict[str, Any]) -> Any:
    """With each reference replaced by its part. Following them takes most of the time."""
    if type(schema) is list:
        return [_written_out(each, parts) for each in schema]
    if type(schema) is not dict:
        return schema
    rest = {key: _written_out(each, parts) for key, each in schema.items() if key != "$ref"}
    if "$ref" not in schema:
        return rest
    part = _written_out(parts[schema["$ref"].rpartition("/")[2]], parts)
    return {**rest, **part} if rest.keys() <= {"description"} else {"allOf": [part, rest]}
