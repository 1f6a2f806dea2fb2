"""The games that ship as presets. Each is nothing but defaults for the table's settings."""

from typing import Any

_NO_TRICKS = {"id": "no-tricks", "name": "No tricks"}
_NO_HEARTS = {"id": "no-hearts", "name": "No hearts", "no_lead": "H"}
_NO_QUEENS = {"id": "no-queens", "name": "No queens"}
_NO_MEN = {"id": "no-men", "name": "No men"}
_NO_KING = {"id": "no-king-of-hearts", "name": "No king of hearts", "no_lead": "H"}
_NO_LAST = {"id": "no-last-two", "name": "No last two"}
_POSITIVE = {"id": "positive", "name": "Positive"}

_KING = [
    {**_NO_TRICKS, "per_trick": -20, "trump": "optional"},
    {**_NO_HEARTS, "cards": {"H": -20}},
    {**_NO_QUEENS, "cards": {"Q": -50}},
    {**_NO_MEN, "cards": {"K": -30, "J": -30}},
    {**_NO_KING, "cards": {"KH": -160}, "forced": ["KH"]},
    {**_NO_LAST, "tricks": {"-2": -90, "-1": -90}},
    {**_POSITIVE, "deals": 4, "per_trick": 25, "trump": "optional"},
]
_SHED = {"deals": 2, "when_void": "penalty"}
_TURKISH_KING = [
    {**_NO_TRICKS, "deals": 2, "per_trick": -50},
    {**_NO_HEARTS, **_SHED, "cards": {"H": -30}, "ban_lifts": True},
    {**_NO_QUEENS, **_SHED, "cards": {"Q": -100}},
    {**_NO_MEN, **_SHED, "cards": {"K": -60, "J": -60}},
    {**_NO_KING, **_SHED, "cards": {"KH": -320}, "ban_lifts": True},
    {**_NO_LAST, "deals": 2, "tricks": {"-2": -180, "-1": -180}},
    {**_POSITIVE, "name": "Trumps", "deals": 8, "per_trick": 50, "trump": "named"}
    | {"when_void": "trump"},
]
_HEARTS = [{"id": "hearts", "name": "Hearts", "cards": {"H": -1}, "pool": True}]
_OH_HELL = [
    {"id": "oh-hell", "name": "Oh Hell", "per_trick": 1, "trump": "turned", "predict": True}
]


def at_stake(stake: int) -> dict[str, int]:
    """The stake, and what an exact prediction pays, in proportion to it."""
    return {
        "stake": stake,
        "exact_points": 2 * stake,
        "exact_trick_points": stake,
    }


PRESET_NAMES = {
    "king": "King",
    "turkish-king": "Turkish King",
    "hearts": "Hearts",
    "oh-hell": "Oh Hell",
}
PRESETS: dict[str, dict[str, Any]] = {
    "king": {"contracts": _KING},
    "turkish-king": {"contracts": _TURKISH_KING, "schedule": "dealer", **at_stake(50)},
    "hearts": {"contracts": _HEARTS, **at_stake(2)},
    "oh-hell": {"contracts": _OH_HELL, "hand_sizes": [1, 2, 3, 4, 5, 6], **at_stake(5)}
    | {"exact_trick_points": 1},
}
KNOWN_CONTRACTS: dict[str, dict[str, Any]] = {
    contract["id"]: {**contract, "deals": 1}
    for preset in ("king", "hearts", "oh-hell")
    for contract in PRESETS[preset]["contracts"]
}
"""The contracts that a setting may name by their id alone."""
