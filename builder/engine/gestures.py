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
GESTURES_SEEN = {
    "wink": "winked",
    "nose": "touched nose",
    "ear": "tugged ear",
    "chin": "stroked chin",
    "hair": "scratched head",
    "yawn": "yawned",
    "brows": "raised brows",
    "tongue": "tongue out",
    "lay": "cards down",
    "fan": "fanned cards",
}
"""In short, as told of another player."""
GESTURE_MS = 900
"""How long a gesture stays on a face."""
