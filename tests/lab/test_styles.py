import pytest

from builder.bots.style import STYLES, TRAITS, USUAL, Style, style_from, style_text
from builder.errors import UsageError
from builder.games.matches import play_match, play_quickly
from builder.lab.ladder import HASTY, STEADY, STEPS
from builder.lab.results import simulate
from builder.lab.study import Plan, Study, play
from builder.lab.styles import styles_that_matter
from builder.lab.trials import Styled
from builder.lab.workers import Workers
from tests.scripted import design, rules


def study_of(played, style=USUAL, games=6):
    study = Study(played, Plan(games, style=style))
    play("", study.batch(duels=()), Workers())
    return study


@pytest.mark.parametrize(
    ("played", "styles"),
    [
        (("kemps",), "quick slow jumpy calm"),
        (("king",), ""),
        (("king", "choose-your-target shared-pot"), "bold careful hits-anyone"),
        (("pig",), "bold careful"),
    ],
    ids=str,
)
def test_a_style_is_left_out_only_if_it_would_play_the_same_matches(played, styles):
    played = rules(*played, max_rounds=6)
    usual = study_of(played)
    assert styles_that_matter(usual) == styles.split()
    differing = [name for name in STYLES if study_of(played, STYLES[name]).total != usual.total]
    assert differing == styles.split()


def test_each_trait_moves_what_it_should():
    def figure(name, **traits):
        return study_of(rules(word="ABC"), Style(**traits), 16).figures()[name].value

    assert figure("calls_wrong", jumpiness=0) < figure("calls_wrong", jumpiness=4) / 2
    assert figure("idle_seconds", reaction=0.5) < figure("idle_seconds", reaction=2) / 2
    assert figure("sweeps", memory=2) != figure("sweeps", memory=0)


def test_styles_and_traits_are_read_and_written_alike():
    assert style_from("Bold, reaction=1.5,hits-leader=0") == Style(1, 0, 1.5)
    for style in (*STYLES.values(), Style(memory=0.5, jumpiness=3)):
        assert style_from(style_text(style)) == style
    assert set(TRAITS) <= set(Style._fields)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("bolt", "bold"),
        ("memry=1", "memory"),
        ("memory=9", "0 to 2"),
        ("reaction=nan", "0.25 to 4"),
    ],
)
def test_a_style_that_cannot_be_read_is_named(text, says):
    with pytest.raises(UsageError, match=says):
        style_from(text)


def test_a_hasty_bot_plays_the_same_match_card_by_card_as_in_a_batch():
    players = [HASTY, STEADY, "casual", Styled("random")]
    quick, slow = (
        way(rules("king"), players, 5).standings.scores for way in (play_quickly, play_match)
    )
    assert quick == slow != play_quickly(rules("king"), [STEADY, *players[1:]], 5).standings.scores


def test_the_steady_bot_is_casual_without_its_slips():
    king = rules("king")
    scores = [
        play_quickly(king, [STEADY, *["casual"] * 3], 1, index).standings.scores[0]
        for index in range(200)
    ]
    assert sum(scores) / len(scores) > 30


def test_skill_does_not_sit_at_its_ceiling_and_the_ladder_has_every_step():
    results = simulate(design(word="AB"), Plan(40, full=True))
    assert 0.1 < results.metrics["skill"].value < 0.9 < results.metrics["sense"].value
    assert set(STEPS) <= set(results.metrics)
    [none] = (each.text for each in results.findings if each.text.startswith("None of these"))
    assert none.startswith("None of these 8 tricks") and "“repeat one decoy”" in none
