import pytest

from builder.engine.cards import HIDDEN
from builder.engine.log import as_text, lines_of
from builder.games import place_block
from builder.games.logs import OLDER_RULES
from builder.games.matches import play_match
from builder.tables.swap.pool import Pool
from builder.tables.swap.table import SwapTable
from builder.ui.replay_point import ReplayPoint


def hands(player):
    return [list(player.view.hand_of(seat)) for seat in range(player.view.rules.players)]


@pytest.fixture
def replaying(sit_down):
    """At the first swap of a match between bots."""
    player = sit_down("kemps", seed=None, word="AB")
    player.log = lines_of(play_match(player.session.compiled.rules, ["casual"] * 4))
    first_swap = next(at for at, line in enumerate(player.log) if line["type"] == "swap")
    player.tab.open_replay(ReplayPoint(player.log, first_swap, "The first swap"))
    return player


def test_a_replay_opens_on_its_moment_with_every_hand_shown(replaying):
    assert replaying.feed.seen[-1].type == "swap"
    assert replaying.tab.replay_bar.caption.text() == "The first swap"
    assert not any(HIDDEN in hand for hand in hands(replaying))


def test_stepping_back_undoes_a_step_forward(replaying):
    after = hands(replaying)
    replaying.keys("Left")
    assert hands(replaying) != after
    replaying.keys("Right")
    assert hands(replaying) == after


def test_scrubbing_to_the_end_shows_the_result_and_leaves_nothing_to_take_over(replaying):
    bar = replaying.tab.replay_bar
    bar.slider.setValue(bar.slider.maximum())
    replaying.tab.tick()
    assert replaying.view.board.result["winners"] == replaying.log[-1]["winners"]
    assert not bar.take_over.isEnabled()


def test_a_running_replay_reaches_the_end_of_the_round(replaying):
    replaying.keys("Space", "Plus", "Plus", "Plus")
    replaying.until(lambda: replaying.seen("round-end"))
    assert replaying.frame["reveal"]


def test_without_all_hands_a_replay_shows_only_what_the_seat_saw(replaying, person):
    person.picks(replaying.tab.replay_bar.seat, "Bear’s seat")
    replaying.tab.replay_bar.all_hands.click()
    replaying.tab.tick()
    assert [HIDDEN in hand for hand in hands(replaying)] == [True, False, True, True]


def test_any_seat_can_be_taken_over_with_the_cards_as_they_lay(replaying, person):
    before = hands(replaying)
    person.picks(replaying.tab.replay_bar.seat, "Cat’s seat")
    person.press(replaying.tab, "Take over")
    assert hands(replaying) == [*[[HIDDEN] * 4] * 3, before[3]]
    replaying.click("Play on")
    replaying.play_the_round()
    assert replaying.seen("round-end")


def test_a_saved_replay_reopens_under_its_own_rules_and_look(sit_down, person, tmp_path):
    player = sit_down("kemps", "fantasy", word="K")
    player.reach_the_middle()
    player.keys("1", "C")
    player.play_the_round()
    held, look = hands(player), player.frame["look"]
    player.click("Replay")
    person.paths.append(tmp_path / "kept.jsonl")
    person.press(player.tab, "Save…")
    changed = place_block(player.session.design.without_block("fantasy"), "race-to-finish")
    player.session.edit("Change", changed)

    player.tab.open_log(tmp_path / "kept.jsonl")
    player.keys("End")

    assert (hands(player), player.frame["look"], player.view.rules.goal) == (held, look, "loser")
    assert "keeps the rules" in person.reads(player.tab.sidebar)


def test_a_replay_saved_over_a_design_keeps_a_copy_of_it(replaying, person, tmp_path):
    design = replaying.session.file.saved_bytes
    (path := tmp_path / "mine.jsonl").write_bytes(design)
    person.paths.append(path)
    person.press(replaying.tab, "Save…")
    assert (tmp_path / "mine.jsonl.1.bak").read_bytes() == design != path.read_bytes()


def test_the_matches_of_a_long_log_are_shown_one_after_another(replaying, person, tmp_path):
    (log := tmp_path / "two.jsonl").write_text(as_text(replaying.log * 2))
    replaying.tab.open_log(log)
    replaying.tab.tick()
    person.press(replaying.tab, "Next match")
    assert replaying.tab.replay_bar.caption.text() == "two.jsonl, match 2"
    assert not replaying.tab.replay_bar.next_match.isVisible()


def test_an_altered_log_is_refused_by_its_line(replaying, person, tmp_path):
    at = next(at for at, line in enumerate(replaying.log) if line["type"] == "swap")
    replaying.log[at] = {**replaying.log[at], "take": replaying.log[at]["give"]}
    (log := tmp_path / "altered.jsonl").write_text(as_text(replaying.log))
    person.answers.append("OK")
    replaying.tab.open_log(log)
    assert f"altered.jsonl, line {at + 1}" in person.asked[0]


def test_closing_a_replay_returns_to_the_paused_game(sit_down):
    player = sit_down("kemps")
    player.reach_the_middle()
    before = hands(player)
    player.tab.sidebar.replay.click()
    player.keys("Escape")
    assert (hands(player), player.question) == (before, "Paused.")


def test_show_me_stops_where_the_block_fired(sit_down, qtbot):
    player = sit_down("kemps", seed=None)
    player.tab.show_me("one-loser")
    assert "one loser" in player.frame["veil"]["text"]
    qtbot.waitUntil(lambda: player.tab.tick() or bool(player.tab.playback), timeout=60_000)
    assert "one-loser" in player.feed.seen[-1].blocks
    player.wait(3000)
    assert player.tab.sidebar.lights.lights["one-loser"].glow == 1


def test_a_log_of_older_rules_says_so_and_offers_no_take_over(replaying, tmp_path, monkeypatch):
    (log := tmp_path / "older.jsonl").write_text(as_text(replaying.log))
    draw, bar = Pool._draw, replaying.tab.replay_bar
    monkeypatch.setattr(Pool, "_draw", lambda pool, count: draw(pool, count)[::-1])
    monkeypatch.setattr(SwapTable, "revision", SwapTable.revision + 1)
    assert bar.take_over.isVisible()
    replaying.tab.open_log(log)
    assert OLDER_RULES in bar.caption.text()
    assert not bar.take_over.isVisible()
