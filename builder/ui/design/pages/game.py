"""The page of the game itself: which table it is played at, and that table's settings."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.catalog import GAMES
from builder.tables import TABLES, spec_of
from builder.ui.design import changes
from builder.ui.design.pages.controls import setting_rows
from builder.ui.design.pages.parts import aside, caption, masthead, offers_of
from builder.ui.fields import title_field
from builder.ui.flow import FlowLayout
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, buttons, note
from builder.ui.session import Session
from builder.ui.widgets import Button


def page(session: Session) -> Iterator[Recipe]:
    compiled = session.compiled
    table = spec_of(compiled.rules).name
    yield partial(masthead, "set-up", "accent", table, session.design.name or "Your game")
    if session.file.path is None:
        yield partial(title_field, session)
    yield aside("Select a block to see its rule, or a step to read what happens there.")
    for clash in compiled.clashes:
        yield partial(note, "alarm", "Clash", clash.why, *offers_of(session, clash.fixes))
    if compiled.warnings:
        yield partial(note, "caution", "Worth knowing", "\n\n".join(compiled.warnings[:5])[:800])
    yield caption("Played on")
    yield partial(GameSwitch, session)
    yield aside("It supplies the table and the usual settings. Your blocks do the rest.")
    if compiled.rules.deck.cards:
        yield caption("Cards")
        cards = Offer("Edit the deck", changes.show_cards, (session, "card", -1), "deal")
        yield partial(buttons, cards)
    yield caption("Settings")
    yield from setting_rows(session, compiled.table_settings)


class GameSwitch(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.buttons = {
            game.id: Button(game.name, partial(self._pick, game.id), tip=TABLES[game.table].name)
            for game in GAMES.values()
        }
        self.setLayout(FlowLayout(*self.buttons.values()))
        self._follow()
        session.changed.connect(self._follow)

    def _pick(self, game: str) -> None:
        changes.switch_game(self._session, game)
        self._follow()

    def _follow(self) -> None:
        for game, button in self.buttons.items():
            button.setCheckable(True)
            button.setChecked(game == self._session.compiled.game)
