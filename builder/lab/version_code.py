"""A short code for the rules that people played, for printed forms and the lab's records."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

CLEAR_CHARACTERS = "34679ACDEFHJKMNPRTWXY"
"""None is easily read as another in handwriting."""
_LENGTH = 4


def is_a_code(text: str) -> bool:
    return len(text) == _LENGTH and set(text) <= set(CLEAR_CHARACTERS)


def is_only_a_code(rules: Mapping[str, Any] | None) -> bool:
    """A kit may outlive its rules, and then its forms are all that is known of them."""
    return list(rules or ()) == ["code"]


def version_code(rules: Mapping[str, Any] | None) -> str:
    """Of a `Version`'s rules. Empty if they are unknown."""
    if not rules:
        return ""
    if is_only_a_code(rules):
        return str(rules["code"])[:_LENGTH]
    digest = sha256(json.dumps(rules, sort_keys=True).encode()).digest()
    return "".join(CLEAR_CHARACTERS[byte % len(CLEAR_CHARACTERS)] for byte in digest[:_LENGTH])
