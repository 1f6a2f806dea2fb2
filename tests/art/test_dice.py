import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from builder.art.dice import draw_die

SIDE = 100


def ink_of(face):
    """True wherever the die is dark."""
    image = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        draw_die(painter, QRectF(image.rect()), face)
    return np.frombuffer(image.constBits(), np.uint8).reshape(SIDE, SIDE, 4)[:, :, 1] < 100


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_has_as_many_pips_as_its_face(qapp, face):
    assert ink_of(face)[25:75:24, 25:75:24].sum() == face


def test_a_larger_face_is_written_in_digits_that_stay_on_the_die(qapp):
    inks = [ink_of(face) for face in (7, 8, 12, 100)]
    assert len({ink.tobytes() for ink in inks}) == 4
    assert all(0 < ink.sum() == ink[10:90, 10:90].sum() for ink in inks)
    assert not ink_of(None).any()
