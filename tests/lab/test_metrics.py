import pytest

from builder.engine.events import EVERYONE, Event
from builder.lab.estimates import Estimate
from builder.lab.ladder import SKILL
from builder.lab.metrics import METRICS, figures_of, metric
from builder.lab.tally import Tally
from tests.lab.support import add_duel, match, study_of, tally_of, values_of
from tests.scripted import rules

KING, KEMPS = rules("king"), rules("kemps")
COMEBACK = match([[50, 0, 25, 10], [50, 0, 75, 10], [50, 80, 75, 10], [50, 150, 75, 10]], [1])
RUNAWAY = match([[50, 0, 0, 0], [75, 0, 0, 25], [100, 0, 0, 25], [125, 0, 0, 25]], [0])


def test_a_match_won_from_last_place_has_its_known_figures():
    values = values_of(KING, COMEBACK)
    assert values["lead_changes"] == 2
    assert values["comebacks"] == 1
    assert values["settled"] == 2 / 3
    assert values["margin"] == 3
    assert values["upsets"] == pytest.approx(1 / 3)
    assert values["first_dealer_wins"] == 0


def test_a_match_led_from_the_start_has_its_known_figures():
    values = values_of(KING, RUNAWAY)
    assert (values["lead_changes"], values["comebacks"], values["settled"]) == (0, 0, 0)
    assert (values["margin"], values["first_dealer_wins"]) == (4, 1)


def test_a_match_that_the_first_lead_decides_has_no_settling_to_measure():
    one_round, drawn_first = match([[9, 0, 0, 0]], [0]), match([[0, 0, 0, 0], [9, 0, 0, 0]], [0])
    assert "settled" not in values_of(KING, one_round, drawn_first)


def test_the_leaders_wins_are_counted_from_the_second_round():
    assert values_of(KING, COMEBACK)["leader_wins"] == pytest.approx(1 / 3)
    assert values_of(KING, RUNAWAY)["leader_wins"] == 1


@pytest.mark.parametrize(
    ("minutes", "said"),
    [(35.3, "about 35 min"), (1.4, "about 1.5 min"), (0.2, "under 1 min"), (83, "about 85 min")],
)
def test_minutes_are_said_roughly_and_with_no_interval(minutes, said):
    assert METRICS["minutes"].described(Estimate(minutes, minutes - 0.1, minutes + 0.1)) == said


def test_drawing_level_is_not_a_lead_change():
    level = match([[25, 0, 0, 0], [25, 25, 0, 0], [50, 25, 0, 0]], [0])
    assert values_of(KING, level)["lead_changes"] == 0
    assert values_of(KING, level)["settled"] == 1


def test_trailing_only_before_halfway_is_no_comeback():
    early = match([[0, 9, 9, 9], [50, 9, 9, 9], [60, 9, 9, 9], [70, 9, 9, 9]], [0])
    assert values_of(KING, early)["comebacks"] == 0


def test_with_one_loser_the_team_with_fewer_letters_leads():
    letters = match([[1, 0] * 2, [2, 0] * 2, [2, 3] * 2, [2, 5] * 2], [0, 2])
    values = values_of(KEMPS, letters)
    assert (values["lead_changes"], values["comebacks"], values["margin"]) == (1, 1, 3)
    assert (values["draws"], values["setbacks"]) == (0, 1)


def test_third_place_is_no_comeback_when_three_seats_win():
    one_loser = rules("king", add="one-loser")
    steady = match([[0, 1, 2, 3], [0, 1, 2, 3], [0, 1, 2, 2], [0, 1, 2, 4]], [0, 1, 2])
    assert values_of(one_loser, steady)["comebacks"] == 0


def test_shared_wins_are_draws_and_unfinished_matches_are_not():
    shared = match([[25, 25, 0, 0]], [0, 1])
    capped = match([[0, 0, 0, 0]], [], unfinished=True)
    values = values_of(KING, shared, capped, RUNAWAY, RUNAWAY)
    assert values["unfinished"] == 1 / 4
    assert values["draws"] == pytest.approx(1 / 3)


def test_length_has_a_mean_a_median_and_a_ninetieth_percentile():
    lengths = [*range(1, 100), 1001]
    values = values_of(KING, *(match([[1, 0, 0, 0]], [0], minutes=each) for each in lengths))
    assert values["minutes"] == pytest.approx(59.51)
    assert values["minutes_median"] == pytest.approx(50, abs=0.1)
    assert values["minutes_p90"] == pytest.approx(90, abs=0.1)


def test_seats_and_turn_order_are_judged_apart():
    dealer_wins = [match([[1, 0, 0, 0]], [seat], dealer=seat) for seat in range(4)]
    values = values_of(KING, *dealer_wins)
    assert (values["seat_gap"], values["deal_gap"]) == (0, 1)


def test_calls_signals_and_sweeps_are_counted_by_the_round():
    def called(seat, call, right, signaller=None, middles=1, **more):
        reveal = {"call": {"seat": seat, "call": call, "right": right, **more}}
        events = [Event("middle", 0, {}, EVERYONE)] * middles
        if signaller is not None:
            side = (signaller % 2, signaller % 2 + 2)
            events.append(Event("signalled", 9, {"seat": side[0], "times": [[5, signaller]]}, side))
        return {"reveal": reveal, "events": events}

    rounds = {
        0: called(0, "partner", True, signaller=2, middles=4),
        1: called(1, "stop", True, signaller=2, side=0),
        2: called(1, "stop", False, signaller=3, side=0, middles=3),
        3: called(0, "partner", True),
        4: {"end": {"reason": "drawn"}, "events": [Event("middle", 0, {}, EVERYONE)] * 6},
    }
    values = values_of(KEMPS, match([[0, 1] * 2] * 5, [0, 2], rounds=rounds))
    assert (values["calls_right"], values["calls_wrong"], values["drawn_rounds"]) == (0.6, 0.2, 0.2)
    assert values["signals_read"] == values["signals_caught"] == pytest.approx(1 / 3)
    assert (values["sweeps"], values["secrets"]) == (2, 0.6)
    assert values["caught"] == 0.4


def test_choices_and_idle_time_come_from_the_moves_made():
    def choice(kind, answer, choices):
        return Event(
            "choice", 0, {"seat": 0, "kind": kind, "answer": answer, "choices": choices}, (0,)
        )

    asked = [
        choice("redouble", "yes", 2),
        choice("give-cards", [], 286),
    ]
    deal = {"reveal": {"plays": 8, "options": 18}, "events": asked, "ms": 20_000}
    values = values_of(KING, match([[1, 0, 0, 0]], [0], rounds={0: deal}))
    assert (values["choices"], values["idle_seconds"], values["gambles"]) == (4, 8, 1)


def test_each_contract_has_its_own_swing():
    terms = {0: {"end": {"terms": "no-hearts"}}}
    values = values_of(
        KING, match([[-80, -20, 0, 0], [-30, -20, 0, 0], [-30, 80, 0, 0]], [1], rounds=terms)
    )
    assert (values["swing_no-hearts"], values["swing_any"]) == (80, 75)
    assert metric("swing_no-hearts").label == "Swing: no hearts"


def test_a_table_that_plays_as_one_has_wins_but_no_race():
    together = rules("king", add="fully-cooperative", remove="direct-confrontation")
    values = values_of(together, match([[25] * 4], [0, 1, 2, 3]), match([[0] * 4], []))
    assert values["table_wins"] == 0.5
    assert not {"seat_gap", "lead_changes", "draws"} & set(values)


def test_an_edge_runs_from_chance_to_winning_every_match():
    study = study_of(KING, [RUNAWAY])
    add_duel(study, SKILL, wins=70, matches=100)
    assert figures_of(KING, study.total)["skill"].value == pytest.approx(0.6)


def test_tallies_add_and_subtract_exactly():
    first, second = tally_of(KING, COMEBACK), tally_of(KING, RUNAWAY, RUNAWAY)
    whole = Tally.of([first, second])
    assert whole.ratios == tally_of(KING, COMEBACK, RUNAWAY, RUNAWAY).ratios
    assert figures_of(KING, whole.without(second)) == figures_of(KING, first)


@pytest.mark.parametrize(
    ("name", "value", "text"),
    [("draws", 0.314, "31%"), ("draws", 0.004, "0.4%"), ("skill", -0.00001, "0%"),
     ("minutes", 7.44, "about 7 min"), ("lead_changes", 0.456, "0.46"), ("skill", -0.2, "−20%")],
)  # fmt: skip
def test_a_figure_is_written_with_its_unit_and_few_digits(name, value, text):
    assert METRICS[name].amount(value) == text


@pytest.mark.parametrize(
    ("gap", "said"), [(0.53, "about +0.5 min"), (-12.4, "about −12 min"), (0.01, "about the same")]
)
def test_a_difference_in_minutes_is_as_rough_as_the_minutes(gap, said):
    assert metric("minutes").difference(Estimate(gap, gap - 0.01, gap + 0.01)) == said
