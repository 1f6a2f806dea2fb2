"""The panel after a round and after a match."""

import pytest
from PySide6.QtCore import QSizeF

from builder.ui.play import ledger_grid
from builder.ui.play.reveal import RevealPanel
from builder.ui.play.table_layout import TableLayout

SMALLEST_FELT = QSizeF(732, 420)


def let_bots_play_a_deal(player):
    player.reach_my_turn()
    player.keys("B")
    player.until(lambda: player.button("Replay"))


def call_at_once(player):
    player.reach_the_middle()
    player.keys("C")
    player.until(lambda: player.button("Replay"))


@pytest.mark.parametrize(("lines", "pages"), [(12, 1), (30, 2)])
def test_every_line_of_six_sides_is_drawn_clear_of_the_seats(sit_down, monkeypatch, lines, pages):
    player = sit_down("king", players=6)
    let_bots_play_a_deal(player)
    frame, table, drawn = player.frame, player.tab.table, []
    first, *_, total = frame["reveal"]["ledger"]["rows"]
    rows = [*({**first, "why": f"Line {n}"} for n in range(lines)), total, total]
    reveal = {**frame["reveal"], "text": "Some words. " * 14, "ledger": {"unit": "", "rows": rows}}
    layout = TableLayout.of(frame, SMALLEST_FELT)
    table.panel = panel = RevealPanel(frame, reveal, layout)
    monkeypatch.setattr(ledger_grid, "_paint_row", lambda _, row, box, __: drawn.append((row, box)))
    assert len(panel.page_names) == pages
    for page in range(pages):
        panel.page = page
        table.grab()
    assert [row for row, _ in drawn] == rows
    assert all(panel.box.contains(box) and box.height() >= 15 for _, box in drawn)
    seats = [*layout.plates.values(), *map(layout.front, layout.plates)]
    assert not any(map(panel.box.intersects, seats))


def test_a_timeline_shares_its_page_with_the_score_where_there_is_room(sit_down):
    few, many = sit_down("kemps"), sit_down("kent", players=12)
    call_at_once(few)
    call_at_once(many)
    assert few.tab.table.panel.page_names == ["Timeline and score"]
    assert many.tab.table.panel.page_names == ["Timeline", "Score"]
    many.keys("Down", "Down")
    many.wait(300)
    assert many.tab.table.panel.page == 1


def test_the_panel_covers_nothing_in_front_of_a_seat(sit_down):
    player = sit_down("kent", "hidden-personal-goal", players=12)
    call_at_once(player)
    player.until(lambda: player.tab.table.panel)
    assert player.spots("front", 0)
    assert not any(player.tab.table.panel.box.intersects(s.rect) for s in player.spots("front"))


def test_the_score_sheet_shows_the_lines_of_any_round(sit_down):
    player = sit_down("king")
    let_bots_play_a_deal(player)
    player.keys("Return")
    let_bots_play_a_deal(player)
    sheet = player.tab.sidebar.scores
    assert sheet.lines.isHidden()
    sheet.setCurrentCell(0, 0)
    first = player.frame["score"]["rounds"][0]["ledger"]["rows"]
    assert all(row["why"] in sheet.lines.toPlainText() for row in first)
    assert sheet.lines.toPlainText().startswith("1 No tricks")


@pytest.mark.parametrize(("reduced", "wins"), [(False, False), (False, True), (True, True)])
def test_confetti_falls_for_a_winner_unless_motion_is_reduced(sit_down, reduced, wins):
    player = sit_down("pig", target_score=20, players=1 if wins else 6)
    player.session.preferences.reduced_motion = reduced
    player.until(lambda: player.button("Play again"), lambda: player.keys("B"))
    table, [first, *_] = player.tab.table, player.frame["reveal"]["standings"]
    assert (first["seats"] == [0]) == wins
    assert table.confetti.falling == (wins and not reduced)
    table.animate(1500)
    table.grab()
    table.animate(3000)
    assert not table.confetti.falling
