import pytest

from builder.art.icons import SHAPES, icon
from builder.art.inks import contrast
from builder.art.palette import DARK, LIGHT
from builder.blocks.compiled import Connection, Step
from builder.catalog import GROUPS


def test_contrast_is_as_wcag_gives_it():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)
    assert contrast("#ffffff", "#0000ff") == pytest.approx(8.59, abs=0.01)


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
