"""The page of the game itself: which table it is played at, and that table's settings."""

from collections.abc import Iterator
from functools import partial

from builder.catalog import BLOCKS, GAMES
from builder.engine.words import listed
from builder.games.library import games_like, shared_mechanics
from builder.tables import spec_of
from builder.ui.design import changes
from builder.ui.design.pages.controls import setting_rows
from builder.ui.design.pages.parts import aside, caption, offers_of, page_head
from builder.ui.fields import ChoiceField, title_field
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, buttons, note
from builder.ui.session import Session


def page(session: Session) -> Iterator[Recipe]:
    compiled = session.compiled
    table = spec_of(compiled.rules).name
    yield partial(page_head, "set-up", "accent", table, session.design.name or "Your game")
    if session.file.needs_path:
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
    yield from _games_like(session)


def _games_like(session: Session) -> Iterator[Recipe]:
    if near := games_like(session.design):
        yield caption("Games like this")
    for game in near:
        shared = [BLOCKS[block].name for block in shared_mechanics(game, session.design)]
        alike = f"Also has {listed(shared)}." if shared else f"Also at the {game.table} table."
        yield partial(buttons, Offer(f"Open {game.name}", _open, (session, game.id), "open"))
        yield aside(alike)


def _open(session: Session, game: str) -> None:
    session.open_requested.emit(game)


class GameSwitch(ChoiceField):
    def __init__(self, session: Session) -> None:
        games = {game.id: f"{game.name} ({game.table} table)" for game in GAMES.values()}
        super().__init__("Played on", games, self._pick)
        self._session = session
        self.setMaxVisibleItems(len(games))
        self._follow()
        session.changed.connect(self._follow)

    def _pick(self, game: str) -> None:
        changes.switch_game(self._session, game)
        self._follow()

    def _follow(self) -> None:
        self.show_value(self._session.compiled.game)
