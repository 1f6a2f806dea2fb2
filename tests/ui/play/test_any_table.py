"""The Play tab at a table that it has never heard of: no cards, dice in a tray, and a race."""

import ast
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, QSizeF

from builder.bots import PERSON
from builder.engine.events import EVERYONE
from builder.engine.match import Match
from builder.engine.zones import Piece, Zone
from builder.games import logs
from builder.live.host import Host
from builder.live.shared_screen import SharedScreen
from builder.tables import TABLES
from builder.tables.frame import SeatProgress, TableCounter
from builder.tables.screen import Screen
from builder.ui import play
from builder.ui.play.motion import TUMBLE_MS
from builder.ui.play.piece_layout import spots_of
from builder.ui.play.table_layout import TableLayout
from builder.ui.play.table_view import TableView
from tests import toy_game
from tests.ui.play.player import face


class SticksAsDice(Screen):
    """A die shows how many sticks were last taken."""

    option_keys = {"toss": "Space"}  # noqa: RUF012
    first_tip = "Leave a multiple of three."
    news_events = ("note", "take")

    def zones(self, scene):
        takes = self._takes(scene)
        dice = (Piece(takes[-1]["sticks"], "die", "die", throws=len(takes)),) if takes else ()
        return [Zone("tray", "tray", "middle", EVERYONE, dice, caption="Nothing is thrown yet")]

    def counters(self, scene):
        return [TableCounter(label="sticks left", value=scene.view.table.left, tone="")]

    def progress(self, scene, seat):
        taken = sum(take["sticks"] for take in self._takes(scene) if take["seat"] == seat)
        return SeatProgress(value=taken, at_risk=0, target=10)

    def _takes(self, scene):
        return [event.data for event in scene.events if event.type == "take"]


@pytest.fixture
def sit_at_sticks(play_tab_on, session, monkeypatch):
    def start(players=2, **parts):
        toy_game.install(monkeypatch, **parts)
        monkeypatch.setitem(logs._TABLES, "toy", TABLES["toy"].table)
        assert session.edit("Sticks", toy_game.sticks(players=players))
        player = play_tab_on(session)
        player.tab.playtest(1)
        player.until(lambda: player.decision)
        return player

    return start


@pytest.fixture
def dice(sit_at_sticks):
    return sit_at_sticks(screen=SticksAsDice())


@pytest.mark.parametrize("parts", [{}, {"screen": SticksAsDice()}], ids=["defaults", "own screen"])
@pytest.mark.parametrize("players", [1, 2, 6])
def test_a_table_with_no_hands_is_played_to_its_end_and_replayed(sit_at_sticks, players, parts):
    player = sit_at_sticks(players, **parts)

    def look_and_move():
        player.tab.table.repaint()
        player.answer()

    player.until(lambda: player.button("Play again"), look_and_move)
    told = player.tab.sidebar.commentary.toPlainText()
    assert told.startswith("Game 1. You began.")
    assert "won the match!" in player.question
    assert "dealer" not in player.tab.table.accessibleDescription()
    player.click("Replay")
    player.keys("End")
    player.tab.table.repaint()
    assert player.frame["status"] == "match-over"


def test_each_option_is_a_button_with_a_key_and_a_tip_lasts_until_the_first_move(dice):
    keys = {button.text(): button.choice["key"] for button in dice.tab.bar.buttons}
    assert keys == {
        "1": "1",
        "2": "2",
        "Toss": "Space",
        "Hint": "H",
        "Let a bot finish the game": "B",
    }
    assert dice.frame["advice"] == "Leave a multiple of three."
    dice.keys("2")
    dice.until(lambda: dice.decision)
    assert dice.seen("take", seat=0, sticks=2)
    assert dice.frame["advice"] == ""


def test_a_hint_marks_a_button(dice):
    dice.tab.live.host.executor = None
    dice.keys("H")
    [hinted] = [button for button in dice.tab.bar.buttons if button.choice.get("hinted")]
    assert hinted.accessibleDescription().startswith("The hint.")
    assert "option" in hinted.choice


def test_the_die_the_counter_and_the_progress_are_told_in_words(dice):
    dice.keys("2")
    words = dice.tab.table.accessibleDescription()
    assert "In the tray: a die showing 2. sticks left: 8" in words
    assert "You, first, 2 of 10" in words


@pytest.mark.parametrize("reduced", [False, True])
def test_a_die_tumbles_at_each_throw_even_onto_the_same_face(sit_at_sticks, reduced):
    player = sit_at_sticks(1, screen=SticksAsDice())
    player.session.preferences.reduced_motion = reduced
    for _ in range(2):
        player.keys("1")
        [die], shown = player.tab.table.motion.sprites, set()
        for _ in range(TUMBLE_MS // 20 + 1):
            shown.add(die.face_shown)
            player.tick(20)
        assert (len(shown) > 2) != reduced
        assert die.face_shown == face(die.spot) == 1


def test_the_counter_keeps_the_throw_to_itself_until_the_die_has_landed(sit_at_sticks):
    player = sit_at_sticks(1, screen=SticksAsDice())
    table = player.tab.table
    layout = TableLayout.of(player.frame, QSizeF(table.size()))
    [box] = layout.counters(1)
    pixels = QRectF(box.topLeft() * layout.scale, box.size() * layout.scale).toRect()
    before = table.grab(pixels).toImage()
    player.keys("2")
    assert table.grab(pixels).toImage() == before
    player.wait(TUMBLE_MS)
    assert table.grab(pixels).toImage() != before


def test_a_hasty_second_click_on_an_answer_never_hands_the_game_to_a_bot(dice, qapp):
    def places(aside):
        qapp.processEvents()
        buttons = [each for each in dice.tab.bar.buttons if ("aside" in each.choice) == aside]
        return [QRect(each.mapTo(dice.tab, QPoint()), each.size()) for each in buttons]

    answers = places(aside=False)
    dice.click("1")
    assert len(places(aside=True)) == 2
    assert not any(one.intersects(other) for one in answers for other in places(aside=True))


def test_people_with_no_secrets_take_turns_by_name_and_nobody_looks_away(dice, reseat):
    reseat(dice, "Person", "Person")
    assert dice.question == "Fox: Your move."
    dice.keys("1")
    assert dice.tab.table.motion.is_rolling
    dice.wait(TUMBLE_MS)
    assert (dice.question, dice.frame["anchor"]) == ("Bear: Your move.", 0)
    dice.keys("2")
    assert dice.seen("take", seat=1, sticks=2)


def test_people_with_secret_scores_still_pass_the_screen(dice):
    compiled = dice.session.compiled
    host = Host(Match(replace(compiled.rules, secret_scores=True)), [PERSON, PERSON])
    host.next_round()
    assert SharedScreen(host).frame()["veil"]["title"] == "Pass the screen to Fox"


def test_throws_in_quick_succession_never_leave_an_old_frame_on_the_felt(dice, qtbot):
    table, source = TableView(dice.session.preferences), object()
    qtbot.addWidget(table)
    table.resize(968, 560)
    thrown = with_dice(dice.frame, 1)
    [die] = (zone := thrown["zones"][0])["pieces"]

    def show(count, pieces):
        counters = [TableCounter(label="at risk", value=count, tone="")]
        zones = [{**zone, "pieces": pieces}]
        table.show_frame({**thrown, "zones": zones, "counters": counters}, source)
        table.animate(20)
        return table.frame_on_show["counters"][0]["value"]

    assert [show(n, [{**die, "throws": n}]) for n in range(4)] == [0, 0, 1, 2]
    assert show(9, []) == 9


def with_dice(frame, count):
    die = {"kind": "die", "name": "a die", "laid_by": None, "tag": "", "throws": 1}
    pieces = [{**die, "id": f"die-{n}", "face": n + 1} for n in range(count)]
    return {**frame, "zones": [{**frame["zones"][0], "pieces": pieces}]}


@pytest.mark.parametrize("size", [(712, 440), (968, 560), (2200, 700)])
@pytest.mark.parametrize("players", range(1, 7))
def test_the_dice_lie_apart_in_their_tray_and_clear_of_all_else(sit_at_sticks, players, size):
    frame = sit_at_sticks(players, screen=SticksAsDice()).frame
    layout = TableLayout.of(frame, QSizeF(*size))
    parts = [layout.tray, *layout.counters(2), layout.banner, layout.notes, *layout.plates.values()]
    parts += layout.badge_lines(0)
    assert not any(one.intersects(other) for one, other in combinations(parts, 2))
    for count in (1, 2, 5, 6, 10):
        rects = [spot.rect for spot in spots_of(with_dice(frame, count), layout)]
        assert all(map(layout.tray.contains, rects))
        assert not any(one.intersects(other) for one, other in combinations(rects, 2))


def test_the_counter_and_each_part_of_the_progress_change_the_picture(dice, qtbot):
    table = TableView(dice.session.preferences)
    qtbot.addWidget(table)
    table.resize(968, 560)

    def picture(counter, value, at_risk):
        frame, progress = dice.frame, SeatProgress(value=value, at_risk=at_risk, target=100)
        seats = [{**seat, "progress": progress} for seat in frame["seats"]]
        counters = [TableCounter(label="at risk", value=counter, tone="")]
        table.show_frame({**frame, "seats": seats, "counters": counters}, object())
        image = table.grab().toImage()
        return bytes(image.constBits())

    picture(0, 0, 0)  # The first painting also lays the table out.
    cases = [(0, 0, 0), (12, 0, 0), (0, 40, 0), (0, 40, 20), (0, 0, 0)]
    assert len({picture(*case) for case in cases}) == 4


def test_the_play_tab_names_no_table():
    for path in Path(play.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            assert not (isinstance(node, ast.Constant) and node.value in TABLES), path
            if isinstance(node, ast.ImportFrom) and node.module.startswith("builder.tables"):
                assert node.module in ("builder.tables.frame", "builder.tables.frame_boards"), path
