"""Checks the saved state against its JSON Schemas, and says what is wrong in plain words."""

import json
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from builder.document.errors import excerpt
from builder.paths import SCHEMAS

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

_TYPES = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "object": "an object in { }",
    "string": "text in quotes",
}


class Violation(NamedTuple):
    path: tuple[str | int, ...]
    rule: str
    """Completes a sentence that begins with the value's name."""


def violations(schema: str, value: Any) -> Iterator[Violation]:
    for error in _validator(schema).iter_errors(value):
        yield Violation(tuple(error.absolute_path), _rule(error))


@cache
def _validator(schema: str) -> "Validator":
    from jsonschema import Draft202012Validator

    return Draft202012Validator(json.loads((SCHEMAS / f"{schema}.schema.json").read_bytes()))


def _rule(error: "ValidationError") -> str:
    allowed: Any = error.validator_value
    match str(error.validator):
        case "type":
            names = [allowed] if isinstance(allowed, str) else allowed
            wanted = " or ".join(_TYPES[name] for name in names)
        case "enum":
            wanted = " or ".join(map(json.dumps, allowed))
        case "minimum":
            wanted = f"{allowed} or more"
        case _:
            return f"is incomplete: {excerpt(error.message)}"
    return f"must be {wanted}, not {excerpt(json.dumps(error.instance, ensure_ascii=False))}"
