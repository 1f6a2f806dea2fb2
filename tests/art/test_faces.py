from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from builder.art.animals import ANIMALS
from builder.art.faces import draw_face
from builder.blocks.looks import PLAIN
from builder.engine.gestures import GESTURES

pytestmark = pytest.mark.usefixtures("qapp")


def small_face(animal, pose):
    image = QImage(40, 40, QImage.Format.Format_RGB32)
    image.fill(PLAIN.felt)
    with QPainter(image) as painter:
        draw_face(painter, QRectF(image.rect()), animal, pose)
    return np.array(image.constBits(), dtype=int).reshape(-1, 4)


def share_that_differs(one, other):
    return (abs(one - other).max(axis=1) > 40).mean()


@pytest.mark.parametrize("animal", range(len(ANIMALS)))
def test_any_two_gestures_differ_plainly_on_a_small_face(animal):
    faces = [small_face(animal, pose) for pose in ("rest", *GESTURES)]
    assert min(share_that_differs(*pair) for pair in combinations(faces, 2)) > 0.05


def test_twelve_seats_get_twelve_plainly_different_faces():
    faces = [small_face(animal, "rest") for animal in range(12)]
    assert min(share_that_differs(*pair) for pair in combinations(faces, 2)) > 0.1
