"""All that lies on the felt has room there."""

from itertools import combinations

import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage, QPainter

from builder.bots import PERSON
from builder.engine.match import Match
from builder.games import compile_design
from builder.games.declared import games_at
from builder.games.open_game import open_game
from builder.live.host import USUAL_BOT, Host
from builder.live.shared_screen import SharedScreen
from builder.ui.play import terms_box
from builder.ui.play.board_layout import layout_of
from builder.ui.play.felt_style import line_count
from builder.ui.play.sprites import Sprites
from builder.ui.play.table_layout import LEAST, TableLayout

SIDE_BY_SIDE = [
    *((game.id, players) for game in games_at("grid") for players in (2, 3, 4)),
    *((game.id, players) for game in games_at("track") for players in (2, 4, 6)),
    *(("yacht", players) for players in (1, 3, 6)),
]


def first_frame(game, players):
    rules = compile_design(open_game(game).design.with_setting("players", players)).rules
    host = Host(Match(rules), [PERSON, *[USUAL_BOT] * (rules.players - 1)])
    host.next_round()
    return SharedScreen(host).frame()


@pytest.mark.parametrize("size", [(732, 440), (988, 560), (1600, 900), (2200, 700)])
@pytest.mark.parametrize(
    ("hands", "players"),
    [
        *(("row", n) for n in range(2, 13)),
        *(("hand", n) for n in range(2, 7)),
        *((None, n) for n in range(1, 7)),
    ],
)
def test_seats_the_middle_and_the_terms_never_overlap(size, hands, players):
    layout = TableLayout(QSizeF(*size), players, 0, hands)
    parts = [*layout.plates.values(), layout.centre, layout.notes]
    if hands == "hand":
        parts.append(layout.recap)
    assert all(layout.whole.contains(part) for part in parts)
    assert [pair for pair in combinations(parts, 2) if pair[0].intersects(pair[1])] == []


@pytest.mark.parametrize("size", [(732, 440), (988, 540), (1600, 900)])
@pytest.mark.parametrize("players", range(2, 13))
def test_a_badge_has_room_and_never_covers_a_team_tag(size, players):
    layout = TableLayout(QSizeF(*size), players, 0, "row")
    lines = [line for seat in layout.plates for line in layout.badge_lines(seat)]
    assert min(line.width() for line in lines) > 110
    assert not any(line.intersects(layout.team_tag(s)) for line in lines for s in layout.plates)


@pytest.mark.parametrize(("game", "players"), SIDE_BY_SIDE)
def test_a_board_or_a_score_card_leaves_room_for_the_seats_the_terms_and_any_tray(game, players):
    frame = first_frame(game, players)
    layout = layout_of(frame, QSizeF(780, 430))
    boxes = [
        layout.sheet or layout.board.rect,
        *layout.plates.values(),
        layout.notes,
        layout.banner,
    ]
    boxes += [layout.tray for zone in frame["zones"] if zone["shape"] == "tray"]
    assert all(layout.felt.contains(box) and box.height() > 60 for box in boxes)
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize(
    ("game", "players", "all_fit"),
    [
        ("king", 4, True),
        ("spades", 4, True),
        ("crazy-eights", 8, True),
        ("hearts", 6, False),
        ("ludo", 6, False),
    ],
)
def test_each_sentence_of_the_terms_is_shown_whole_or_counted(monkeypatch, game, players, all_fit):
    frame, written = first_frame(game, players), []
    room, sentences = layout_of(frame, LEAST).notes, frame["terms"]["lines"]

    def write(painter, box, text, ink, pixels, bold=False, lines=1):
        assert line_count(text, box.width(), pixels, bold) <= lines
        assert room.contains(box) or not text
        written.append(text)

    monkeypatch.setattr(terms_box, "write", write)
    image = QImage(LEAST.toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        terms_box.paint_terms(painter, frame["terms"], room, Sprites(frame["look"], False))
    left_out = [each for each in sentences if each not in written]
    assert (not left_out) == all_fit
    assert all_fit or written[-1] == f"Point here for {len(left_out)} more."
