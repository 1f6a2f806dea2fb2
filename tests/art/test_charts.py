import pytest
from PySide6.QtGui import QImage

from builder.art.charts import as_png
from builder.art.palette import DARK, LIGHT, mix
from builder.lab.estimates import Estimate
from builder.lab.plots import Chart


def heights(image, colour):
    """Of the bars, from left to right."""
    columns = (
        sum(image.pixelColor(x, y).name() == colour for y in range(0, image.height(), 2))
        for x in range(0, image.width(), 8)
    )
    bars, tallest = [], 0
    for height in (*columns, 0):
        if not height and tallest:
            bars.append(tallest)
        tallest = height and max(tallest, height)
    return bars


@pytest.mark.parametrize("palette", [LIGHT, DARK])
def test_bars_are_as_tall_as_their_values(qapp, palette):
    points = (Estimate(20, 20, 20), Estimate(60, 60, 60))
    image = QImage.fromData(as_png(Chart("Wins", "", ("A", "B"), {"": points}), palette, 400, 240))
    short, tall = heights(image, mix(palette.raised, palette.accent, 0.6))
    assert (image.width(), tall / short) == (800, pytest.approx(3, rel=0.1))


def test_a_line_may_lack_points_and_its_name_is_never_markup(qapp):
    def picture(name):
        series = {name: (Estimate(1, 0, 2), None), "none": (None, None)}
        return as_png(Chart("Sweep", "", ("4", "6"), series, joined=True))

    assert picture("<b></b>x") != picture("x")


def test_a_note_is_added_below_the_chart_however_long(qapp):
    def height(note):
        chart = Chart("Wins", "", ("A",), {"": ((1, 0, 2),)})
        return QImage.fromData(as_png(chart, note=note)).height()

    assert height("") < height("From bots.") < height("From bots. " * 40)


@pytest.mark.parametrize("width", [360, 640])
def test_every_bar_is_named(qapp, width):
    def picture(names):
        return as_png(Chart("Cards", "", names, {"": ((1, 0, 2),) * len(names)}), width=width)

    names = (*"1234567", "Rat", "Pickpocket", "Health Inspector")
    for at, name in enumerate(names):
        assert picture((*names[:at], f"X{name[1:]}", *names[at + 1 :])) != picture(names)
