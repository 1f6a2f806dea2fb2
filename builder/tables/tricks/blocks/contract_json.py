"""Contracts as the setting `contracts` stores them."""

import re
from dataclasses import fields, replace
from typing import Any

from builder.engine.rules_json import from_json, schema_of, to_json
from builder.errors import UsageError, unknown
from builder.tables.tricks.blocks.presets import KNOWN_CONTRACTS
from builder.tables.tricks.contract import LONGEST_NAME, Contract

MOST_CONTRACTS = 40
_SHAPES: dict[str, dict[str, Any]] = schema_of(Contract)["properties"]
_KINDS = {
    "string": (str, "text"),
    "integer": (int, "a whole number"),
    "boolean": (bool, "true or false"),
}


def parse_contracts(value: Any) -> tuple[Contract, ...]:
    """A list of contracts, each an object or the id of one that ships."""
    if not isinstance(value, list | tuple) or not 1 <= len(value) <= MOST_CONTRACTS:
        raise UsageError(
            f"The setting 'contracts' must be a list of 1 to {MOST_CONTRACTS} contracts, "
            'such as ["no-queens", {"name": "Spades", "cards": {"S": 10}}].'
        )
    contracts: list[Contract] = []
    for place, entry in enumerate(value, 1):
        try:
            contract = parse_contract(entry)
            if any(c.id == contract.id and replace(c, deals=1) != replace(contract, deals=1)
                   for c in contracts):  # fmt: skip
                raise ValueError(f"another contract has the id '{contract.id}'. Rename one.")
        except (ValueError, UsageError) as error:
            raise UsageError(f"Contract {place} of 'contracts': {error}") from None
        contracts.append(contract)
    return tuple(contracts)


def contract_json(contract: Contract) -> dict[str, Any]:
    """As the setting stores it: its id, its name, and whatever is not the default."""
    full, usual = to_json(contract), to_json(Contract())
    keys = (field.name for field in fields(Contract))
    return {key: full[key] for key in keys if key in ("id", "name") or full[key] != usual[key]}


def parse_contract(entry: Any) -> Contract:
    if isinstance(entry, str):
        if entry not in KNOWN_CONTRACTS:
            raise unknown("contract", entry, KNOWN_CONTRACTS)
        entry = KNOWN_CONTRACTS[entry]
    if not isinstance(entry, dict):
        raise ValueError('it must be an id, or an object such as {"name": "A", "per_trick": 5}.')
    for key, value in entry.items():
        if key not in _SHAPES:
            raise unknown("key", str(key), _SHAPES)
        if not _fits(_SHAPES[key], value):
            raise ValueError(f"'{key}' must be {_wanted(_SHAPES[key])}, not {value!r:.60}.")
    if "id" not in entry and "name" not in entry:
        raise ValueError("it needs a name.")
    slug = re.sub(r"\W+", "-", entry.get("name", "").lower()).strip("-")[:LONGEST_NAME]
    named = {"id": slug or "contract", "name": entry.get("id", "").replace("-", " ").capitalize()}
    contract: Contract = from_json(Contract, named | entry)
    return contract


def _fits(shape: dict[str, Any], value: Any) -> bool:
    if "enum" in shape:
        return value in shape["enum"]
    if shape["type"] == "object":
        pairs = value.items() if isinstance(value, dict) else [(None, None)]
        return all(type(key) is str and type(points) is int for key, points in pairs)
    if shape["type"] == "array":
        return isinstance(value, list) and all(type(card) is str for card in value)
    return type(value) is _KINDS[shape["type"]][0]


def _wanted(shape: dict[str, Any]) -> str:
    if "enum" in shape:
        return "one of " + ", ".join(map(repr, shape["enum"]))
    containers = {"object": "an object of whole numbers", "array": "a list of cards"}
    return containers.get(shape["type"]) or _KINDS[shape["type"]][1]
