import pytest
from PySide6.QtGui import QColor

from builder.art.icons import SHAPES, icon
from builder.art.palette import DARK, LIGHT
from builder.blocks.compiled import Connection, Step
from builder.catalog import GROUPS


def luminance(colour):
    parts = QColor(colour).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("palette", [LIGHT, DARK])
def test_text_and_lines_meet_the_wcag_contrast_on_every_surface(palette):
    texts = ["ink", "muted", "accent", "brass", "good", "warning", "danger"]
    for surface in (palette.window, palette.panel, palette.raised):
        assert [name for name in texts if contrast(getattr(palette, name), surface) < 4.5] == []
        assert [hue for hue in palette.series if contrast(hue, surface) < 3] == []
    assert contrast(palette.on_accent, palette.accent) >= 4.5


def test_every_group_step_and_connection_has_an_icon_and_no_two_icons_are_alike(qapp):
    assert {*GROUPS, *Step, *Connection} <= SHAPES.keys()
    images = [icon(name, "#000000").pixmap(32).toImage() for name in SHAPES]
    pictures = {bytes(image.constBits()) for image in images}
    assert len(pictures) == len(SHAPES)
    assert all(any(picture) for picture in pictures)
