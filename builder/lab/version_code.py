"""A short code for the rules that people played, for printed forms and the lab's records."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

CLEAR_CHARACTERS = "34679ACDEFHJKMNPRTWXY"
"""None is easily read as another in handwriting."""
_LENGTH = 4


def version_code(rules: Mapping[str, Any] | None) -> str:
    """Of a `Version`'s rules. Empty if they are unknown."""
    if not rules:
        return ""
    digest = sha256(json.dumps(rules, sort_keys=True).encode()).digest()
    return "".join(CLEAR_CHARACTERS[byte % len(CLEAR_CHARACTERS)] for byte in digest[:_LENGTH])
