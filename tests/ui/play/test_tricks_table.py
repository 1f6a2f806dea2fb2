from concurrent.futures import BrokenExecutor, Future

import pytest

from builder.lab.background import WARMING_UP, Worker
from builder.ui.play.felt_notes import banner_room
from tests.ui.play.player import face


@pytest.fixture
def king(sit_down):
    player = sit_down("king")
    player.reach_my_turn()
    return player


def sheet(player):
    table = player.tab.sidebar.scores
    cells = [[table.item(row, n) for n in range(4)] for row in range(table.rowCount())]
    return [[cell and int(cell.text().replace("−", "-")) for cell in row] for row in cells]


def test_a_whole_king_deal_is_played_and_entered_on_a_ten_row_sheet(king):
    assert "−20 for each trick" in king.terms

    king.play_the_round()

    first, *planned, total = sheet(king)
    assert len(king.seen("play", seat=0)) == 13
    assert first == total == [-20 * tricks for tricks in king.view.table.tricks_won]
    assert sum(first) == -260
    assert planned == [[None] * 4] * 9
    most = first.index(min(first))
    assert str(-first[most]) in king.tab.sidebar.scores.item(0, most).toolTip()


@pytest.mark.parametrize("players", [3, 5, 6])
def test_a_bot_finishes_the_deal_and_hands_the_seat_back(sit_down, players):
    player = sit_down("king", players=players)
    player.reach_my_turn()
    player.click("Let a bot finish")
    player.until(lambda: player.button("Deal 2"))
    player.keys("Return")
    player.reach_my_turn()
    assert (player.view.board.round_number, len(player.view.hand)) == (2, 52 // players)


def test_an_illegal_card_is_dimmed_stays_in_the_hand_and_says_why(king):
    king.until(lambda: king.marked("dimmed"), king.move)
    barred = king.marked("dimmed")[0]
    card = face(barred)
    king.click_card(barred)
    assert card in king.view.hand
    assert king.frame["advice"].startswith("You must follow suit")


def test_a_card_is_played_with_the_arrows_and_enter(king):
    last = face(king.open[-1])
    king.keys("Left", "Return")
    assert king.seen("play", seat=0, card=last)


def test_a_trick_lingers_in_the_centre_and_then_stays_in_sight_as_the_last(king):
    def cards_in(zone):
        return [face(spot) for spot in king.tab.table.spots if spot.zone["id"] == zone]

    king.until(lambda: king.seen("trick"), king.move)
    played = [event.data["card"] for event in king.seen("play")]
    assert (cards_in("trick"), cards_in("last-trick")) == (played, [])
    king.wait(1300)
    assert cards_in("last-trick") == played


def test_one_contract_can_be_played_alone(king, reseat):
    reseat(king, contract="One deal: No queens")
    king.reach_my_turn()
    king.keys("B")
    king.until(lambda: king.button("Play again"))
    assert [sum(row) for row in sheet(king)] == [-200, -200]


def test_people_who_share_the_screen_never_see_each_others_cards(king, reseat):
    reseat(king, "Person", "Casual bot", "Person")
    viewers = set()

    def look_and_move():
        open_hands = {spot.zone["owner"] for spot in king.spots("hand") if face(spot)}
        assert open_hands <= ({king.view.seat} if not king.button("I am") else set())
        viewers.add(king.view.seat)
        king.move()

    king.until(lambda: len(king.seen("trick")) == 3, look_and_move)
    assert viewers == {None, 0, 2}
    king.until(lambda: king.button("Let bots finish for everyone"), king.answer)
    king.keys("B")
    king.until(lambda: king.button("Deal 2"))
    king.keys("Return")
    assert {face(spot) for spot in king.tab.table.spots if not spot.piece["tile"]} == {None}


def test_the_hint_and_an_expert_think_elsewhere_while_the_window_goes_on(king, reseat, qtbot):
    def patiently(done):
        qtbot.waitUntil(lambda: king.answer() or king.wait(500) or bool(done()), timeout=120_000)

    reseat(king, "Person", "Expert bot")
    patiently(lambda: king.decision and king.decision.kind == "play")
    king.click("Hint")
    assert king.button("Thinking…")
    patiently(lambda: king.marked("hinted"))
    [hinted] = king.marked("hinted")
    assert face(hinted) in king.decision.options
    top_of_its_tag = hinted.rect.top() - 13
    assert banner_room(king.frame, king.layout).bottom() <= top_of_its_tag
    king.click_card(hinted)
    patiently(lambda: king.seen("play", seat=1))


def test_a_contracts_points_are_not_shown_where_only_the_task_counts(sit_down):
    player = sit_down("king", "fully-cooperative", "shared-objective")
    player.play_the_round()
    assert "−20" not in player.terms + player.tab.sidebar.commentary.toPlainText()
    assert "its task" in player.question


def test_whoever_waits_for_the_compiler_is_told_why(king, reseat, monkeypatch):
    monkeypatch.setattr(Worker, "submit", lambda *_: Future())
    king.reach_my_turn()
    king.tab._warming.timeout.emit()
    king.wait(100)
    assert WARMING_UP not in king.question
    king.click("Hint")
    assert WARMING_UP in king.question
    reseat(king, "Person", "Expert bot")
    king.until(lambda: king.tab.live.host.thinking, king.move)
    assert king.question == WARMING_UP
    king.tab.show_me("trick-taking")
    assert WARMING_UP in king.frame["veil"]["text"]


def test_quitting_while_the_expert_thinks_asks_nothing_more_of_it(king, monkeypatch):
    job = Future()
    monkeypatch.setattr(Worker, "submit", lambda *_: job)
    king.reach_my_turn()
    king.click("Hint")
    king.tab.shut_down()
    job.set_exception(BrokenExecutor())
    king.tab.hide()
    assert king.button("Thinking…")


def test_keys_pressed_before_your_turn_do_not_hand_the_deal_to_a_bot(king, qtbot, person):
    with qtbot.waitActive(king.tab):
        king.tab.activateWindow()
    king.reach_my_turn()
    king.move()
    king.until(lambda: king.button("Let a bot") and not king.decision)
    person.keys("Right", "Space")
    assert not king.tab.live.host.standing_in
    assert king.tab.table.hasFocus()


def test_a_prediction_is_made_by_touching_its_tile(sit_down):
    player = sit_down("king", preset="oh-hell")
    player.until(lambda: player.decision)
    assert not player.button("1")
    player.click("1 (+11)")
    player.tick()
    assert player.seen("note", fact="predicted", seat=0, value=1)


def test_each_new_contract_stays_for_seconds_or_until_you_have_led(king):
    leads = set()
    for _ in range(4):
        king.play_the_round()
        king.keys("Return")
        king.wait(3000)
        assert "contract" in [spot.id for spot in king.spots("offer")]
        leads.add(king.decision is not None)
    assert leads == {True, False}
