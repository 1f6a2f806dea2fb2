"""An animal's face, at rest, in a mood or making a gesture.

Each gesture changes a different part of the silhouette, so that it reads when small.
"""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from builder.art.animals import ANIMALS
from builder.art.vector import (
    OUTLINE,
    draw_svg,
    flat,
    mirrored,
    moved,
    outlined,
    oval,
    shape,
    stroke,
    svg_document,
)

_VIEW_BOX = "-64 -64 128 128"
_SPARK = "#ffd93b"
_GLOVE = "#ffffff"
_THROAT = "#5b1526"
_TONGUE = "#ff4d73"


def _open_eye(size: float) -> str:
    pupil = oval(14.5, -3, 3.9, 4.5, OUTLINE) + oval(15.8, -4.8, 1.4, 1.4, "#fff")
    return oval(15, -3, size, size * 1.1, "#fff", 'stroke-width="1.4"') + flat(pupil)


def _lid(outline: str) -> str:
    """A shut eye, edged in white to show on dark fur."""
    return stroke(outline, 6.5, "#fff") + stroke(outline, 3.6)


def _cuff(y: int) -> str:
    return shape(f"M-10 {y}H10L11 {y + 7}H-11Z", _SPARK)


# Each hand has its fingertips at (0, 0) and its wrist below.
_POINTING = _cuff(34) + shape(
    "M-4.5 3A4.5 4.5 0 0 1 4.5 3V16Q15 14 15 23Q15 35 2 35Q-12 35 -13 22Q-12 16 -4.5 21Z", _GLOVE
)
_SPREAD = _cuff(28) + shape(
    "M-9 29Q-14 22 -19 12C-21 6 -14 4 -10 13L-11 2C-11 -4 -3 -4 -3 2L-2 10L0 0C1 -6 8 -5 7 1L6 11"
    "L11 4C15 -1 20 3 17 8Q14 22 9 29Z",
    _GLOVE,
)
_FIST = (
    _cuff(19)
    + shape("M-12 6Q-13 -3 -6 -2Q0 -6 5 -2Q13 -3 12 7Q13 20 0 20Q-13 20 -12 6Z", _GLOVE)
    + stroke("M-4 -1V7M4 -1V7", 1.6)
)

_EYE = _open_eye(6.8)
_SMILE = stroke("M-8 22Q0 29 8 22", 2.4)
_GRIN = shape("M-13 20H13Q11 35 0 35Q-11 35 -13 20Z", _THROAT) + flat(oval(0, 31, 6, 3, _TONGUE))
_PURSED = stroke("M-5 24H5", 2.4)
_CARD_BACK = shape("M-13 -40H13V0H-13Z", "#fff") + flat(shape("M-9 -36H9V-4H-9Z", "#3d7be0"))
"""Its foot is at (0, 0)."""
_ROW, _FAN = (-45, -15, 15, 45), (-57, -19, 19, 57)
_STAR = shape("M0 -15L4 -4L15 0L4 4L0 15L-4 4L-15 0L-4 -4Z", _SPARK)


@dataclass(frozen=True)
class _Pose:
    eyes: str = mirrored(_EYE)
    mouth: str = _SMILE
    prop: str = ""
    """Drawn over the face."""
    wiggle: str = ""
    """How the prop has moved on the off beat."""
    tilt: int = 0
    tugged: bool = False


POSES = {
    "rest": _Pose(),
    "wink": _Pose(
        moved(_open_eye(8.5), "scale(-1 1)") + _lid("M25 -10L9 -3L25 3"),
        stroke("M-9 23Q4 31 14 18", 2.8),
        moved(_STAR, "translate(42 -12) scale(1.15)"),
        "rotate(22 42 -12)",
        tilt=-10,
    ),
    "nose": _Pose(
        mirrored(oval(15, -3, 7.5, 8, "#fff") + oval(11.5, 0, 3, 3.4, OUTLINE)),
        _PURSED,
        oval(0, 11, 9, 9, "#ff3b3b") + moved(_POINTING, "translate(-2 12) rotate(58) scale(1.2)"),
        "translate(-2 1)",
    ),
    "ear": _Pose(
        mouth=stroke("M-7 25Q2 21 9 24", 2.4),
        prop=moved(_FIST, "translate(49 0) rotate(-8) scale(1.1)")
        + stroke("M46 -26L49 -34M55 -22L61 -28", 3.4, _SPARK),
        wiggle="translate(1 4)",
        tilt=9,
        tugged=True,
    ),
    "chin": _Pose(
        mirrored(_EYE + shape("M7 -4A8 8 0 0 1 23 -4Z", "#b9aebb")),
        _PURSED,
        moved(_FIST, "translate(0 31) scale(1.45 1.1)")
        + mirrored(stroke("M25 39Q29 45 25 52", 3.4, _SPARK)),
        "translate(4 0)",
    ),
    "hair": _Pose(
        mouth=stroke("M-8 25Q-4 21 0 24T8 23", 2.4),
        prop=moved(_SPREAD, "translate(-3 -24) rotate(128) scale(1.15)")
        + stroke("M8 -38L13 -48L18 -38L24 -47L27 -36", 3.4, _SPARK),
        wiggle="translate(4 -2)",
        tilt=7,
    ),
    "yawn": _Pose(
        mirrored(_lid("M8 -8Q15 -2 23 -8")),
        prop=oval(0, 27, 17, 21, _THROAT)
        + flat(oval(0, 39, 10, 7, _TONGUE) + shape("M-8 9Q0 5 8 9V14H-8Z", "#fff"))
        + stroke("M38 -46H54L38 -29H54", 8)
        + stroke("M38 -46H54L38 -29H54", 4.4, "#bfe6ff"),
        wiggle="translate(0 2)",
    ),
    "brows": _Pose(
        mirrored(_open_eye(11.5)),
        oval(0, 25, 3, 3, _THROAT),
        mirrored(
            stroke("M6 -27Q16 -42 29 -27", 11.5, _SPARK) + stroke("M6 -27Q16 -42 29 -27", 6.5)
        ),
        "translate(0 -5)",
    ),
    "tongue": _Pose(
        mirrored(_lid("M22 -9L9 -3L22 2")),
        "",
        shape("M-12 22H12C18 64 -18 64 -12 22Z", _TONGUE)
        + stroke("M0 25V41", 2, "#b3204a")
        + stroke("M-17 20Q0 25 17 20", 3.2),
        "rotate(9 0 22)",
    ),
    "lay": _Pose(
        mirrored(_lid("M8 -4Q15 3 23 -4")),
        _PURSED,
        "".join(moved(_CARD_BACK, f"translate({x} 60) skewX({x / 2}) scale(1 .6)") for x in _ROW)
        + moved(_SPREAD, "translate(36 40) rotate(135) scale(.8)"),
        "translate(0 -3)",
    ),
    "fan": _Pose(
        prop="".join(
            moved(_CARD_BACK, f"translate(0 58) rotate({a}) translate(0 -8)") for a in _FAN
        )
        + moved(_FIST, "translate(0 47) scale(.65)"),
        wiggle="rotate(8 0 58)",
    ),
    "happy": _Pose(mirrored(_lid("M8 0Q15 -11 22 0")), _GRIN),
    "sad": _Pose(
        mirrored(_EYE + stroke("M8 -17L23 -11", 2.6)),
        stroke("M-8 28Q0 20 8 28", 2.4),
        shape("M24 6Q33 19 24 20Q16 19 24 6Z", "#8fd3ff", 'stroke-width="1.2"'),
    ),
    "shout": _Pose(
        mirrored(_EYE + stroke("M7 -12L23 -18", 3.2)),
        shape("M-14 19H14L10 36H-10Z", _THROAT) + flat(shape("M-12 20H12L11 24H-11Z", "#fff")),
    ),
}
"""Every gesture, and the moods."""


@lru_cache(maxsize=512)
def _face_svg(animal: int, pose_name: str, off_beat: bool) -> str:
    who, pose = ANIMALS[animal], POSES[pose_name]
    x, y, lean = who.ear_at
    ear = moved(who.ear, f"translate({x} {y}) rotate({lean})")
    pulled = moved(who.ear, "translate(32 -11) rotate(90) scale(.9 1.05)") if pose.tugged else ear
    ears = moved(ear, "scale(-1 1)") + pulled
    skull = shape(who.head, who.fur) + who.markings + shape(who.head)
    head = who.behind + ears + skull + pose.eyes + pose.mouth + who.nose
    prop = moved(pose.prop, pose.wiggle) if off_beat and pose.wiggle else pose.prop
    return outlined(moved(head + prop, f"rotate({pose.tilt})"), 2.2)


def face_document(animal: int, pose: str) -> str:
    """As an SVG file."""
    return svg_document(_face_svg(animal, pose, False), _VIEW_BOX)


def draw_face(
    painter: QPainter, rect: QRectF, animal: int, pose: str = "rest", off_beat: bool = False
) -> None:
    """`animal` indexes ANIMALS. Alternate `off_beat` to make a gesture move."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    draw_svg(painter, rect, _face_svg(animal, pose, off_beat), _VIEW_BOX)
    painter.restore()
