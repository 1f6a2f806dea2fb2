from collections import Counter
from random import Random

import pytest

from builder.lab import estimates
from builder.lab.tally import Sums

TRIES = 400


def coverage(estimate, truth):
    rng = Random(1)
    found = [estimate(rng) for _ in range(TRIES)]
    return sum(each.low <= truth <= each.high for each in found) / TRIES


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (2, 4.303), (9, 2.262), (19, 2.093)])
def test_students_t_agrees_with_the_printed_tables(freedom, t):
    assert estimates.t_for(0.05, freedom) == pytest.approx(t, abs=1e-3)


def test_the_interval_of_a_mean_holds_the_truth_nineteen_times_in_twenty():
    def estimate(rng):
        return estimates.mean(Sums.of([(rng.randint(0, 10), 1) for _ in range(40)]))

    assert 0.92 < coverage(estimate, 5) < 0.98


def test_the_interval_of_a_share_allows_for_rounds_of_one_match_being_alike():
    def estimate(rng):
        chances = (rng.choice((0.05, 0.55)) for _ in range(40))
        return estimates.share(
            Sums.of([(sum(rng.random() < p for _ in range(10)), 10) for p in chances])
        )

    assert 0.92 < coverage(estimate, 0.3) < 0.98


def test_the_interval_of_a_percentile_holds_the_truth():
    def estimate(rng):
        return estimates.quantile(Counter(rng.randrange(1000) for _ in range(200)), 0.9)

    assert 0.92 < coverage(estimate, 900) < 0.99


def test_fair_seats_are_rarely_called_unfair_though_one_is_always_best():
    def estimate(rng):
        return estimates.widest_gap(Counter((rng.randrange(4),) for _ in range(200)), 4)

    assert 0.93 < coverage(estimate, 0) < 0.995


def test_what_never_happened_still_has_an_interval():
    never = Sums.of([(0, 1)] * 100)
    assert estimates.share(never) == estimates.mean(never) == pytest.approx((0, 0, 0.037), abs=1e-3)


def test_holms_correction_stops_at_the_first_that_falls():
    assert estimates.significant({"a": 0.001, "b": 0.016, "c": 0.03, "d": 0.04}) == {"a", "b"}
