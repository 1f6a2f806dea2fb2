"""The portraits on court cards. A theme's name for a court picks what the figure wears."""

from builder.art.emblems import emblem_svg
from builder.art.vector import GOLD, PAPER, flat, mirrored, moved, outlined, oval, shape, stroke

VIEW_BOX = "-30 -46 60 92"
ASPECT = 92 / 60

_SKINS = {"C": "#c68b5e", "D": "#f6d2ae", "H": "#e8b088", "S": "#96633f"}
_STEEL = "#b9c3cf"
_INK = "INK"
"""Stands for the suit's colour."""

_CROWN = shape("M-15 -17L-20 -37L-9 -28L0 -41L9 -28L20 -37L15 -17Z", GOLD) + oval(
    0, -24, 3, 3, _INK
)
_TIARA = shape("M-14 -17L-15 -29Q-7 -23 0 -36Q7 -23 15 -29L14 -17Q0 -22 -14 -17Z", GOLD) + oval(
    0, -37, 2.6, 2.6, _INK
)
_FEATHER = shape("M4 -26Q8 -43 24 -41Q21 -28 4 -26Z", GOLD)
_CAP = _FEATHER + shape("M-15 -14C-30 -24 -4 -36 14 -26Q21 -20 15 -14Q0 -20 -15 -14Z", _INK)
_HORNS = mirrored(shape("M5 -21Q17 -25 17 -39Q27 -24 13 -14Z", GOLD))
_POINTED = shape("M-12 -20L2 -43L15 -39L7 -36L12 -20Z", _INK) + oval(0, -18, 24, 4.5, _INK)
_AERIAL = stroke("M0 -22V-35", 1.6) + oval(0, -37, 3.5, 3.5, _INK)
_HELMET = shape("M-17 -11C-19 -38 19 -38 17 -11Q0 -19 -17 -11Z", _STEEL)
_GOGGLES = _HELMET + mirrored(oval(6.5, -21, 5.5, 4.5, GOLD))
_PLUME = shape("M-2 -29C-8 -46 18 -47 20 -30Q10 -38 3 -29Z", _INK)
_BICORNE = shape("M-27 -14Q-16 -20 -11 -31Q0 -41 11 -31Q16 -20 27 -14Q0 -21 -27 -14Z", _INK) + oval(
    0, -27, 3.5, 3.5, GOLD
)
_TOP_HAT = (
    shape("M-11 -19L-13 -41H13L11 -19Z", _INK)
    + shape("M-11 -19V-25H11V-19Z", GOLD)
    + oval(0, -18, 20, 3, _INK)
)
_BOBBLE = oval(0, -35, 4.5, 4.5, GOLD) + shape(
    "M-15 -14C-17 -38 17 -38 15 -14Q0 -20 -15 -14Z", _INK
)
_MORTAR = shape("M-13 -27H13V-16Q0 -20 -13 -16ZM-25 -29L0 -37L25 -29L0 -22Z", _INK) + stroke(
    "M0 -29L21 -27V-15", 1.6, GOLD
)
_BRIMMED = shape("M-12 -19L-9 -33L0 -30L9 -33L12 -19Z", GOLD) + oval(0, -18, 23, 3.6, GOLD)
_WREATH = mirrored(
    "".join(oval(x, y, 4.5, 3, "#6aa85a") for x, y in ((14, -15), (11, -20), (4, -23)))
)
_HALO = stroke("M-13 -32a13 4 0 1 0 26 0a13 4 0 1 0 -26 0", 3, GOLD)
_HOOD = shape("M0 -35C25 -28 24 4 15 15Q20 -16 0 -19Q-20 -16 -15 15C-24 4 -25 -28 0 -35Z", _INK)
_SPECTACLES = mirrored(oval(6, -7, 4.6, 4.6, "none"))
_BEAK = shape("M-7 -2Q0 -7 7 -2L15 4Q0 10 -7 3Z", "#f08c2e")
_TUSKS = mirrored(shape("M3 3L5 21L9 3Z", PAPER) + oval(5, 1, 6.5, 4.5, "#d9c3a8"))
_SPROUT = "".join(
    moved(shape("M0 -20Q-9 -34 0 -43Q9 -34 0 -20Z", "#6aa85a"), f"rotate({angle} 0 -18)")
    for angle in (-35, 35, 0)
)
_FOOLS_CAP = (
    mirrored(shape("M0 -19Q6 -38 25 -30Q15 -27 15 -13Z", _INK) + oval(25, -28, 3, 3, GOLD))
    + shape("M-8 -19Q-8 -33 0 -40Q8 -33 8 -19Z", GOLD)
    + oval(0, -41, 3, 3, _INK)
    + shape("M-15 -13V-18Q0 -24 15 -18V-13Q0 -19 -15 -13Z", PAPER)
)

_WEARERS = {
    _CROWN: "king emperor",
    _TIARA: "queen duchess",
    _CAP: "jack page",
    _HORNS: "imp dragon",
    _POINTED: "witch",
    _AERIAL: "robot",
    _GOGGLES: "pilot",
    _BICORNE: "admiral general",
    _HELMET: "scout",
    _PLUME + _HELMET: "captain",
    _TOP_HAT: "landlord minister",
    _BOBBLE: "lodger pupil citizen child",
    _SPECTACLES: "tutor neighbour",
    _MORTAR + _SPECTACLES: "professor",
    _BRIMMED: "reporter wanderer",
    _WREATH: "muse poet",
    _HALO: "oracle ancestor",
    _HOOD: "novice mourner elder",
    _BEAK: "goose",
    _TUSKS: "walrus",
    _SPROUT: "turnip",
    _FOOLS_CAP: "jester",
}
COSTUMES = {name: costume for costume, names in _WEARERS.items() for name in names.split()}
_BALD = {
    "robot": _STEEL,
    "dragon": "#79b56b",
    "goose": PAPER,
    "walrus": "#a9846a",
    "turnip": "#e3c6e6",
}
"""The skins of the figures that are not people."""

_FRINGE = "M-14 -7C-18 -29 18 -29 14 -7Q9 -15 2 -17Q-6 -11 -14 -7Z"
_HAIR = {
    "J": (shape("M-14 -14Q-22 4 -12 6H12Q22 4 14 -14Z", "#6b4226"), shape(_FRINGE, "#6b4226")),
    "Q": (
        shape("M-13 -18C-24 -6 -16 4 -24 16Q0 28 24 16C16 4 24 -6 13 -18Z", "#43303a"),
        shape(_FRINGE, "#43303a"),
    ),
    "K": (
        mirrored(oval(14, -7, 5, 10, "#eeeae2")),
        shape("M-14 -4Q-17 14 0 23Q17 14 14 -4Q9 4 0 -1Q-9 4 -14 -4Z", "#eeeae2"),
    ),
}
"""Behind the head, and in front of it."""


def court_svg(rank: str, suit: str, name: str, emblem: str, ink: str) -> str:
    """Without an emblem, the robe is left bare."""
    skin = _SKINS.get(suit) or list(_SKINS.values())[sum(map(ord, suit)) % len(_SKINS)]
    badge = emblem_svg(emblem, PAPER) if emblem else ""
    behind, in_front = ("", "") if name in _BALD else _HAIR[rank]
    robe = (
        shape("M-29 45C-30 22 -20 14 0 12C20 14 30 22 29 45Z", ink)
        + mirrored(shape("M0 22L9 11Q17 13 21 17L13 26Z", GOLD))
        + flat(moved(badge, "translate(-8 26.5) scale(.16)"))
    )
    head = oval(0, -6, 14, 16.5, _BALD.get(name, skin))
    cheeks = flat(mirrored(oval(8.5, -1.5, 2.8, 2, "#e8604f", 'fill-opacity=".4"')))
    features = mirrored(oval(5.5, -7, 1, 1.5, "#2b2230")) + stroke("M-3.5 3Q0 6 3.5 3", 1.2)
    figure = behind + robe + head + cheeks + in_front + features + COSTUMES[name]
    return outlined(figure.replace(_INK, ink), 1.1)
