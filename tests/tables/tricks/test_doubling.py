import pytest

from builder.tables.tricks import doubles
from tests.engine.phases.support import king
from tests.scripted import drive, set_points


@pytest.mark.parametrize(("again", "points"), [("no", [175, -50]), ("yes", [250, -125])])
def test_a_doubled_rival_may_redouble_and_the_two_settle_their_difference(again, points):
    round_ = king("doubling-the-stakes")
    drive(doubles.double_rivals(round_), (0, 1), (1, again), (1, -1), (2, -1), (3, -1))
    set_points(round_, [100, 25, 50, 150])
    doubles.settle_doubles(round_)
    assert round_.points == [*points, 50, 150]
