"""Rules as JSON, and the schema of that JSON. Both follow the dataclasses' own annotations."""

from collections.abc import Mapping
from dataclasses import MISSING, Field, field, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from builder.engine.faces import MOST_CARDS
from builder.engine.rules import Rules
from builder.engine.table import Table

_SCALARS = {bool: "boolean", int: "integer", str: "string", NoneType: "null"}
_LARGEST = 1_000_000


def bounded(default: int, least: int, most: int) -> Any:
    """A field of the rules whose range is in their schema, so that no log can go beyond it."""
    return field(default=default, metadata={"minimum": least, "maximum": most})


def to_json(value: Any) -> Any:
    if isinstance(value, type) and issubclass(value, Table):
        return value.id
    if is_dataclass(value):
        return {each.name: to_json(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, Mapping):
        return {key: to_json(item) for key, item in value.items()}
    return [to_json(item) for item in value] if isinstance(value, tuple) else value


def rules_from_json(table: type[Table], data: Mapping[str, Any]) -> Rules:
    """`data` has passed `rules_schema(table)`."""
    return table.rules_type(table=table, **_values(table.rules_type, data))


def from_json(shape: Any, value: Any) -> Any:
    """Build a value that has passed `schema_of(shape)`. Missing keys take their defaults."""
    origin, arguments = get_origin(shape), get_args(shape)
    if value is None:
        return None
    if isinstance(shape, type) and is_dataclass(shape):
        return shape(**_values(shape, value))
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
        for each in fields(shape):
            properties.get(each.name, {}).update(each.metadata)
        required = [each.name for each in fields(shape) if _has_no_default(each)]
        needed = {"required": required} if required else {}
        return {"type": "object", "properties": properties, **needed}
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


def rules_schema(*tables: type[Table]) -> dict[str, Any]:
    properties: dict[str, Any] = {"table": {"enum": [table.id for table in tables]}}
    for table in tables:
        properties |= schema_of(table.rules_type)["properties"]
    seats = [count for table in tables for count in table.seats]
    properties["players"] |= {"minimum": min(seats), "maximum": max(seats)}
    properties["team_size"] |= {"minimum": 2, "maximum": 6}
    properties["word"] |= {"minLength": 1, "maxLength": 12}
    deck = properties["deck"]["properties"]
    deck["cards"] |= {"maxItems": MOST_CARDS + 1}
    deck["copies"] |= {"minimum": 1, "maximum": 4}
    deck["faces"] |= {"maxItems": MOST_CARDS + 1}
    deck["faces"]["items"]["properties"]["copies"] |= {"minimum": 0, "maximum": MOST_CARDS}
    properties["own_events"]["items"]["properties"]["copies"] |= {
        "minimum": 1,
        "maximum": MOST_CARDS,
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Compiled rules",
        "description": "The options that the engine reads. A missing one takes its default.",
        "type": "object",
        "properties": properties,
    }


def _has_no_default(each: Field[Any]) -> bool:
    return each.default is MISSING and each.default_factory is MISSING and each.name != "table"


def _values(shape: type, data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: from_json(hint, data[key]) for key, hint in _hints(shape).items() if key in data}


@cache
def _hints(shape: type) -> dict[str, Any]:
    """Of every field but the table, which is code and not data."""
    hints = get_type_hints(shape, localns={"Table": Table})
    return {each.name: hints[each.name] for each in fields(shape) if each.name != "table"}
