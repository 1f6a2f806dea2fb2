"""The gestures that serve as signals, and as the fidgets among which signals hide."""

GESTURES = {
    "wink": "wink",
    "nose": "touch your nose",
    "ear": "tug your ear",
    "chin": "stroke your chin",
    "hair": "scratch your head",
    "yawn": "yawn",
    "brows": "raise your eyebrows",
    "tongue": "stick out your tongue",
    "lay": "lay your cards down",
    "fan": "fan your cards",
}
GESTURE_MS = 900
"""How long a gesture stays on a face."""
