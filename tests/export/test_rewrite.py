import re
from dataclasses import replace

import pytest

from builder.document import HouseRule
from builder.errors import UsageError
from builder.export import prose_drift, with_rewritten_prose
from builder.export.file_prose.additions import KnownSentences
from builder.export.file_prose.authorship import Opened
from builder.export.file_prose.change_note import without_change_note
from builder.games import compile_design, place_block
from builder.games.open_game import open_game
from tests.export.support import design, quick_rulebook, stand_in


def drift(chosen, saved=None):
    return prose_drift(chosen, compile_design(chosen), saved)


@pytest.mark.parametrize("game", ["kemps", "kent", "king"])
def test_a_bundled_game_matches_its_prose(game):
    assert drift(design(game)) is None


@pytest.mark.parametrize("game", ["kemps", "kent", "king"])
def test_the_source_texts_match_their_rules(shared, game):
    for path in (shared / "games").glob(f"{game}*"):
        assert drift(open_game(str(path)).design) is None


def test_prose_that_says_kemps_loses_does_not_match_a_race():
    assert "Winning a round earns a letter" in str(drift(design(add="race-to-finish")))


def test_blocks_and_feelings_that_change_no_rule_leave_the_prose_alone():
    assert (
        drift(design(add="fun-tension role-play", bot_reaction_ms=500).with_feeling("tense"))
        is None
    )


def test_a_number_of_players_is_stale_only_if_the_prose_rules_it_out():
    assert "6 players" in str(drift(design(players=6)))
    assert drift(design("kent", players=6)) is None


def test_prose_for_no_bundled_game_is_judged_against_the_design_as_it_was_opened():
    own = replace(design(add="take-turns"), title="Nab", facts=()).with_section(
        "How to play", "Nab!"
    )
    assert drift(own, saved=own) is None
    assert drift(place_block(own, "wild-cards"), saved=own).untold[0].startswith("Twos are wild")


def test_rewriting_changes_how_to_play_players_and_time_and_no_other_words_of_ones_own():
    old = design(add="race-to-finish", players=6).with_intro("For two pairs.")
    new = with_rewritten_prose(old, minutes=23)
    assert "spell K-E-M-P-S wins" in new.section("How to play")
    assert (new.fact("Players"), new.fact("Time")) == ("6, in 3 teams", "about 23 min")
    put_back = new.with_section("How to play", old.section("How to play"))
    sections = tuple(replace(s, text=without_change_note(s.text)) for s in put_back.sections)
    intro = without_change_note(new.intro)
    assert replace(put_back, facts=old.facts, intro=intro, sections=sections) == old


@pytest.mark.parametrize("game", ["kemps", "king"])
def test_rewritten_prose_matches_after_saving_until_a_rule_comes_or_goes(game, tmp_path):
    rule = HouseRule("# No *humming*\n```", "play")
    fresh = with_rewritten_prose(replace(design(game, add="wild-cards"), house_rules=(rule,)), 9)
    open_game(game).save(fresh, tmp_path / "game.md")
    reopened = open_game(str(tmp_path / "game.md")).design
    assert drift(reopened) is None
    assert drift(reopened.without_block("wild-cards")).certain
    assert drift(place_block(reopened, "passing-cards")).untold


def test_a_stand_in_is_never_stale_and_never_rewritten():
    assert drift(stand_in()) is None
    with pytest.raises(UsageError, match="stand-in"):
        with_rewritten_prose(stand_in())


def test_each_rule_before_play_and_in_scoring_is_a_numbered_step_of_one_line():
    crowded = design("king", add="bidding hidden-identity worker-placement drafting")
    lines = with_rewritten_prose(crowded).section("How to play").split("\n")
    titles = [re.match(rf"{n}\. \*\*(.+?)\.\*\* \S", line)[1] for n, line in enumerate(lines, 1)]
    assert titles[:3] == ["Set-up", "Set-up: the perks", "The deal"]
    assert {
        "Before play: drafting",
        "Before play: bidding",
        "Scoring: Double and Insurance",
        "Scoring: secret partners",
    } < set(titles)
    assert drift(with_rewritten_prose(crowded)) is None


def test_the_bare_title_of_a_step_that_is_now_split_is_not_taken_for_the_designers():
    chosen = with_rewritten_prose(design("king", add="bidding drafting"))
    known = KnownSentences(chosen, Opened(chosen))
    assert known.additions_to("3. **Before play.** The cards that you kept are your hand.") == []


def test_secret_partners_are_not_said_to_play_for_themselves():
    chosen = design("king", add="hidden-identity")
    assert with_rewritten_prose(chosen).fact("Players") == "4, with secret partners"
    assert "4 players, with secret partners" in quick_rulebook(chosen)
