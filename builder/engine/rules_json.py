"""Rules as JSON, and the schema of that JSON. Both follow the dataclasses' own annotations."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from builder.engine.rules import Rules

_SCALARS = {bool: "boolean", int: "integer", str: "string", NoneType: "null"}
_LARGEST = 1_000_000


def to_json(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: to_json(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: to_json(item) for key, item in value.items()}
    return [to_json(item) for item in value] if isinstance(value, tuple) else value


def from_json(shape: Any, value: Any) -> Any:
    """Build a value that has passed `schema_of(shape)`. Missing keys take their defaults."""
    origin, arguments = get_origin(shape), get_args(shape)
    if value is None:
        return None
    if isinstance(shape, type) and is_dataclass(shape):
        hints = _hints(shape)
        return shape(**{key: from_json(hints[key], value[key]) for key in hints if key in value})
    if origin is tuple:
        shapes = arguments[:1] * len(value) if arguments[-1] is ... else arguments
        return tuple(from_json(each, item) for each, item in zip(shapes, value, strict=True))
    if origin is Mapping:
        return {key: from_json(arguments[1], item) for key, item in value.items()}
    if origin in (Union, UnionType):
        return from_json(arguments[0], value)
    return int(value) if shape is int else value


def schema_of(shape: Any) -> dict[str, Any]:
    origin, arguments = get_origin(shape), get_args(shape)
    if isinstance(shape, type) and is_dataclass(shape):
        properties = {key: schema_of(hint) for key, hint in _hints(shape).items()}
        return {"type": "object", "properties": properties}
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is tuple and arguments[-1] is ...:
        return {"type": "array", "items": schema_of(arguments[0])}
    if origin is tuple:
        items = [schema_of(each) for each in arguments]
        return {"type": "array", "prefixItems": items, "minItems": len(items), "items": False}
    if origin is Mapping:
        return {"type": "object", "additionalProperties": schema_of(arguments[1])}
    if origin in (Union, UnionType):
        return {"anyOf": [schema_of(each) for each in arguments]}
    bounds = {"minimum": -_LARGEST, "maximum": _LARGEST} if shape is int else {}
    return {"type": _SCALARS[shape], **bounds}


def rules_schema() -> dict[str, Any]:
    schema = schema_of(Rules)
    schema["properties"]["players"] |= {"minimum": 3, "maximum": 12}
    schema["properties"]["team_size"] |= {"minimum": 2, "maximum": 6}
    schema["properties"]["word"] |= {"minLength": 1, "maxLength": 12}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Compiled rules",
        "description": "The options that the engine reads. A missing one takes its default.",
        **schema,
    }


@cache
def _hints(shape: type) -> dict[str, Any]:
    hints = get_type_hints(shape)
    return {field.name: hints[field.name] for field in fields(shape)}
