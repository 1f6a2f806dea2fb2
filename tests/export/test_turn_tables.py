"""Print for a turn table that has no cards."""

import re

import pytest

from builder.engine.events import EVERYONE
from builder.engine.zones import Piece, Zone
from builder.export import as_markdown
from builder.export.page import Picture, ZoneTable
from builder.export.paper.zones import with_zones_drawn
from builder.export.render import compose, render
from builder.export.request import ExportRequest, Format, Kind
from builder.tables.paper import Cover, DiceNeeded, TablePaper
from builder.tables.screen import Screen
from tests import toy_game
from tests.export.support import pages_of
from tests.toy_game import sticks

KIT = ExportRequest(Kind.KIT, Format.PDF, people=6)


class PaperWithDice(TablePaper):
    cover = Cover(dice=(5, 2))

    def dice(self):
        return [DiceNeeded(2, faces=8)]


class ScreenWithDice(Screen):
    def zones(self, scene):
        take = scene.latest.get("take")
        dice = (Piece(take.data["sticks"], "die", "die-0"),) if take else ()
        return [Zone("tray", "tray", "middle", EVERYONE, dice)]


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    toy_game.install(monkeypatch)


@pytest.mark.parametrize("players", [1, 2])
def test_a_kit_without_cards_has_no_deck_and_no_word_of_dealers_or_suits(players):
    design = sticks("fantasy", players=players)
    pages = pages_of(render(compose(design, KIT), design, KIT).content)
    cards = r"(?i)\b(?:deck|deal\w*|suits?|clubs|leaves|rounds?|1 players)\b"
    assert re.findall(cards, " ".join(pages)) == []
    assert re.search(r"\bTurn Player 1\b", next(p for p in pages[1:] if "Total" in p))


def test_a_turn_tables_example_is_told_from_its_events_and_scored_from_the_ledger():
    text = as_markdown(compose(sticks(), KIT))
    assert "Fox went first." in text
    assert re.search(r"\*\*Turn 1\.\*\* Fox took \d\.", text)
    winner = re.search(r"(\w+) won; \w+ lost\.", text)[1]
    assert f"{winner} with 1 point" in text and "| Took the last stick |" in text


def test_dice_are_listed_as_supplies_and_drawn_from_the_frames_zones(monkeypatch):
    toy_game.install(monkeypatch, paper=PaperWithDice, screen=ScreenWithDice())
    page = compose(sticks(), KIT)
    text = as_markdown(page)
    thrown = re.search(r"Fox took (\d)", text)[1]
    [table] = (part for part in page.parts if isinstance(part, ZoneTable))
    assert table.rows == (("On the table", f"a die showing {thrown}"),)
    assert any(isinstance(part, Picture) for part in with_zones_drawn(page, False).parts)
    assert "2 dice with 8 faces" in text
    assert "3 tables of 2, and 6 dice." in pages_of(render(page, sticks(), KIT).content)[0]
