"""The shapes that stand for suits, each in a square of side 100."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from builder.art.vector import draw_svg, shape


def _disc(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0Z"


_STEM = "M47 55H53Q54 86 68 98H32Q46 86 47 55Z"

# The parts of an emblem are laid over one another; within a part, an inner outline is a hole.
EMBLEMS: dict[str, tuple[str, ...]] = {
    "club": (_disc(50, 26, 23), _disc(25, 59, 23), _disc(75, 59, 23), _disc(50, 52, 14), _STEM),
    "diamond": ("M50 0Q67 28 90 50Q67 72 50 100Q33 72 10 50Q33 28 50 0Z",),
    "heart": ("M50 97C38 76 3 57 3 30C3 1 42 -4 50 26C58 -4 97 1 97 30C97 57 62 76 50 97Z",),
    "spade": ("M50 1C62 22 95 38 95 61C95 85 60 90 50 65C40 90 5 85 5 61C5 38 38 22 50 1Z", _STEM),
    "square": ("M10 10H90V90H10Z",),
    "triangle": ("M50 5L98 90H2Z",),
    "circle": (_disc(50, 50, 45),),
    "hexagon": ("M50 1L93 25V75L50 99L7 75V25Z M50 29L32 39V61L50 71L68 61V39Z",),
    "tower": (
        "M14 4H30V17H42V4H58V17H70V4H86V33L75 42L81 97H61V76A11 11 0 0 0 39 76V97H19L25 42L14 33Z"
        "M46 36H54V53H46Z",
    ),
    "coin": (_disc(50, 50, 47) + _disc(50, 50, 38), _disc(50, 50, 32) + "M39 39H61V61H39Z"),
    "cup": ("M14 4H86C88 38 74 54 56 59V80Q60 87 77 89V97H23V89Q40 87 44 80V59C26 54 12 38 14 4Z",),
    "sword": ("M50 0L63 16L60 62H82V73H56V88H44V73H18V62H40L37 16Z", _disc(50, 91, 9)),
    "leaf": (
        "M92 5C98 60 68 94 25 81L11 97L4 91L18 75C2 32 42 8 92 5Z M28 73Q54 55 72 26Q46 46 28 73Z",
    ),
    "star": ("M50 2L64 34L99 38L72 61L80 96L50 78L20 96L28 61L1 38L36 34Z",),
    "flame": (
        "M48 0C54 22 86 36 86 65C86 110 14 110 14 65C14 50 22 41 28 32Q30 44 37 47"
        "C33 28 38 12 48 0Z M51 57C44 68 36 73 37 81C39 94 63 94 64 81C65 72 56 68 51 57Z",
    ),
    "moon": ("M60 3A47 47 0 1 0 95 70A39 39 0 0 1 60 3Z",),
    "planet": (
        _disc(50, 50, 32),
        "M1 72C-7 52 91 8 99 28C107 48 9 92 1 72Z M11 67C16 77 94 43 89 33C84 23 6 57 11 67Z",
    ),
    "bolt": ("M42 0H78L58 36H86L28 100L42 56H14Z",),
    "sun": (
        _disc(50, 50, 25),
        "M50 0L59 20H41Z M50 100L59 80H41Z M0 50L20 41V59Z M100 50L80 41V59Z",
        "M15 15L35 22L22 35Z M85 15L65 22L78 35Z M15 85L35 78L22 65Z M85 85L65 78L78 65Z",
    ),
    "rocket": (
        "M50 0C70 16 74 38 70 56L87 73V92L64 77H36L13 92V73L30 56C26 38 30 16 50 0Z"
        + _disc(50, 36, 9),
        "M40 82H60L50 100Z",
    ),
    "key": (_disc(48, 26, 26) + _disc(48, 23, 10), "M40 46H56V64H76V75H56V83H80V95H56V100H40Z"),
    "house": ("M50 3L68 20V9H80V31L99 50H86V95H60V64H40V95H14V50H1Z",),
    "fish": (
        "M1 50C16 14 56 14 75 43L99 22L91 50L99 78L75 57C56 86 16 86 1 50Z" + _disc(24, 44, 6),
    ),
    "eye": ("M0 50Q50 -14 100 50Q50 114 0 50Z" + _disc(50, 50, 23), _disc(50, 50, 13)),
    "cloud": (_disc(21, 62, 20), _disc(47, 42, 27), _disc(77, 59, 23), "M21 55H77V82H21Z"),
    "book": ("M2 16Q28 8 47 23V90Q28 76 2 83Z", "M98 16Q72 8 53 23V90Q72 76 98 83Z"),
    "drop": ("M50 0C60 22 84 42 84 65C84 110 16 110 16 65C16 42 40 22 50 0Z",),
    "bell": (
        "M50 10C88 10 70 58 94 73V81H6V73C30 58 12 10 50 10Z",
        _disc(50, 9, 8),
        "M37 85H63A13 13 0 0 1 37 85Z",
    ),
    "hourglass": (
        "M14 2H86V12H80Q80 36 57 50Q80 64 80 88H86V98H14V88H20Q20 64 43 50Q20 36 20 12H14Z"
        "M29 12Q29 20 32 25H68Q71 20 71 12Z",
    ),
    "flag": ("M10 1H20V99H10Z", "M24 7H96L76 34L96 61H24Z"),
    "shield": ("M50 1Q68 13 91 13C93 56 80 84 50 99C20 84 7 56 9 13Q32 13 50 1Z",),
    "crown": ("M12 74L1 20L30 45L50 8L70 45L99 20L88 74Z", "M12 80H88V92H12Z"),
    "jester": (
        "M20 76Q24 52 8 50Q26 28 40 54Q38 30 50 16Q62 30 60 54Q74 28 92 50Q76 52 80 76Z",
        _disc(8, 56, 8) + _disc(50, 11, 8) + _disc(92, 56, 8),
        "M18 81H82V94H18Z",
    ),
}


def emblem_svg(emblem: str, colour: str) -> str:
    return "".join(shape(part, colour, 'fill-rule="evenodd"') for part in EMBLEMS[emblem])


def draw_emblem(painter: QPainter, rect: QRectF, emblem: str, colour: str) -> None:
    draw_svg(painter, rect, emblem_svg(emblem, colour), "0 0 100 100")
