"""Subjects: what can be selected besides a block. No block's id can equal one of their keys.

The entry of a list setting has the setting's kind, and its index for a name.
"""

STEP = "step"
HOUSE_RULE = "house-rule"
FEELING = "feeling"
OUTLET = "outlet"
"""Where the wires of measures, looks and questions end."""


def key(kind: str, name: object) -> str:
    return f"{kind}:{name}"


def split(subject: str | None) -> tuple[str, str]:
    """The kind and the name. A block has no kind, and nothing has neither."""
    kind, _, name = (subject or "").rpartition(":")
    return kind, name
