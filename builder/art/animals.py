"""The twelve players. A head is centred on (0, 4); an ear is drawn pointing up from (0, 0)."""

from dataclasses import dataclass

from builder.art.vector import OUTLINE, flat, mirrored, moved, oval, shape, stroke
from builder.engine.seat_names import SEAT_NAMES

_CREAM = "#fff4e2"
_PINK = "#f4a3b0"
_ROUND = "M-38 6C-38 -42 38 -42 38 6C38 48 -38 48 -38 6Z"
_CHEEKY = "M-34 -6C-30 -38 30 -38 34 -6L44 14C30 46 -30 46 -44 14Z"
_TALL = "M-32 0C-34 -41 34 -41 32 0C44 50 -44 50 -32 0Z"
_BUTTON = shape("M-6 8Q0 5 6 8Q5 14 0 15Q-5 14 -6 8Z", OUTLINE)
_PINK_BUTTON = shape("M-4.5 9H4.5L0 14Z", "#e8718a")
_MUZZLE = flat(oval(0, 20, 18, 14, _CREAM))
_WHISKERS = mirrored(stroke("M24 14L43 10M24 19L42 22", 1.3))


@dataclass(frozen=True)
class Animal:
    name: str
    fur: str
    ear: str
    ear_at: tuple[int, int, int]
    """The right ear's x, y and lean in degrees."""
    markings: str = _MUZZLE
    nose: str = _BUTTON
    head: str = _ROUND
    behind: str = ""


def _round_ear(fur: str, inner: str, size: float) -> str:
    lining = oval(0, -size * 0.65, size * 0.55, size * 0.55, inner)
    return oval(0, -size * 0.6, size, size, fur) + flat(lining)


def _pointed_ear(fur: str, inner: str, length: int) -> str:
    lining = shape(f"M-6 2Q-5 -8 0 {9 - length}Q5 -8 6 2Z", inner)
    return shape(f"M-13 8Q-12 -12 0 {-length}Q12 -12 13 8Z", fur) + flat(lining)


def _long_ear(fur: str, inner: str) -> str:
    return oval(0, -13, 9, 20, fur) + flat(oval(0, -13, 4, 14, inner))


def _snout(colour: str, width: int) -> str:
    return oval(0, 12, width, 8, colour) + flat(mirrored(oval(width / 2.6, 12, 2, 3, OUTLINE)))


_MANE = "".join(
    moved(oval(0, -38, 14, 13, "#a8541f"), f"translate(0 4) rotate({turn})")
    for turn in range(0, 360, 30)
)

_DRAWINGS = (
    Animal(
        "Fox",
        "#f0823a",
        _pointed_ear("#f0823a", "#5a3326", 27),
        (22, -22, 24),
        flat(shape("M-42 14Q-18 0 0 14Q18 0 42 14C28 44 -28 44 -42 14Z", _CREAM)),
        head=_CHEEKY,
    ),
    Animal("Bear", "#a9713f", _round_ear("#a9713f", "#e6bf94", 13), (25, -21, 38)),
    Animal(
        "Rabbit",
        "#f3eee8",
        _long_ear("#f3eee8", _PINK),
        (16, -25, 16),
        flat(mirrored(oval(24, 16, 7, 5, "#f9c9cf"))),
        _PINK_BUTTON,
    ),
    Animal(
        "Cat",
        "#8f9bb3",
        _pointed_ear("#8f9bb3", _PINK, 21),
        (23, -21, 30),
        _MUZZLE + stroke("M0 -28V-20M-8 -27L-6 -22M8 -27L6 -22", 3, "#5d6880") + _WHISKERS,
        _PINK_BUTTON,
    ),
    Animal(
        "Panda",
        "#fbfbf7",
        _round_ear("#45404d", "#45404d", 13),
        (26, -21, 38),
        flat(mirrored(moved(oval(0, 0, 12, 14.5, "#6a6475"), "translate(17 -1) rotate(-25)"))),
    ),
    Animal(
        "Pig",
        "#f8b4bd",
        _pointed_ear("#f8b4bd", "#e8849a", 18),
        (26, -19, 48),
        flat(mirrored(oval(26, 15, 6, 4.5, "#f08fa2"))),
        _snout("#f08fa2", 12),
    ),
    Animal(
        "Lion",
        "#f6c453",
        _round_ear("#f6c453", "#c98232", 10),
        (26, -21, 40),
        behind=_MANE,
    ),
    Animal(
        "Mouse",
        "#c4b0d6",
        _round_ear("#c4b0d6", "#f9ccd6", 18),
        (27, -18, 42),
        _WHISKERS,
        oval(0, 12, 4.5, 4, "#e8718a"),
    ),
    Animal(
        "Monkey",
        "#7b4b35",
        _round_ear("#7b4b35", "#f3cba1", 12),
        (36, 3, 90),
        flat(mirrored(oval(13, -5, 16, 18, "#f3cba1")) + oval(0, 19, 26, 17, "#f3cba1")),
        flat(mirrored(oval(3.5, 12, 1.8, 2.4, OUTLINE))),
        behind=shape("M-9 -27L-9 -39L-2 -33L3 -42L9 -27Z", "#7b4b35"),
    ),
    Animal(
        "Koala",
        "#a5c2c7",
        _round_ear("#a5c2c7", "#f4f7f7", 16),
        (32, -10, 66),
        flat(oval(0, 29, 15, 8, "#e3eeee")),
        oval(0, 8, 6.5, 9.5, "#45404d"),
    ),
    Animal(
        "Dog",
        "#e9cb9c",
        oval(0, -15, 10.5, 21, "#7b4b35"),
        (30, -20, 152),
        flat(oval(16, -4, 13, 14, "#c08a52")) + _MUZZLE,
        oval(0, 11, 7, 5, OUTLINE),
        _TALL,
    ),
    Animal(
        "Cow",
        "#c9dff5",
        _pointed_ear("#c9dff5", _PINK, 22),
        (31, -10, 82),
        flat(
            shape("M-30 -4Q-31 -28 -4 -29Q0 -12 -14 4Q-24 8 -30 -4Z", "#7f9cc4")
            + oval(0, 22, 28, 14.5, "#f9c9cf")
        ),
        flat(mirrored(oval(8, 14, 2.4, 3, OUTLINE))),
        _TALL,
        mirrored(shape("M11 -27Q20 -32 20 -45Q33 -32 23 -20Z", _CREAM)),
    ),
)
ANIMALS = tuple(sorted(_DRAWINGS, key=lambda animal: SEAT_NAMES.index(animal.name)))
"""By seat."""
