"""The lines under the grid: what is wrong, and what is played meanwhile."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from builder.engine.words import counted, listed, sentences
from builder.ui.cards.grid import Grid
from builder.ui.cards.sheets import DeckSheet, Remark
from builder.ui.design import changes
from builder.ui.design.pages.block import EVENTS_BLOCK
from builder.ui.design.pages.parts import offers_of
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, Tone, banner
from builder.ui.session import Session

_MOST_NAMED = 8
_NO_OWN_EVENTS = "None of your event cards can be played. Meanwhile the usual ones are turned."


def lines(grid: Grid) -> Iterator[Recipe]:
    sheet, remarks = grid.sheet, grid.cells.remarks.values()
    if refused := [remark for _, remark in grid.cells.refused.values()]:
        yield _line(grid, "alarm", refused, "Meanwhile it keeps its old number.")
    faults = [r for r in remarks if r.is_fault and (r.row, r.column) not in grid.cells.refused]
    if isinstance(sheet, DeckSheet):
        yield from _of_the_deck(grid, sheet, faults)
    else:
        yield from _of_the_events(grid, faults)
    if warnings := [each for each in remarks if not each.is_fault]:
        yield _line(grid, "caution", warnings)


def _of_the_deck(grid: Grid, sheet: DeckSheet, faults: list[Remark]) -> Iterator[Recipe]:
    compiled = sheet.session.compiled
    has_cards = compiled.rules.deck.cards
    meanwhile = "Meanwhile the usual deck is played." if has_cards else "Your deck is kept."
    if faults:
        yield _line(grid, "alarm", faults, meanwhile)
    elif compiled.deck_fault:
        yield partial(banner, "alarm", f"Your deck is idle. {compiled.deck_fault} {meanwhile}")
    elif dealt := _as_dealt(sheet):
        yield partial(banner, "note", dealt)


def _of_the_events(grid: Grid, faults: list[Remark]) -> Iterator[Recipe]:
    rules = grid.sheet.session.compiled.rules
    if faults:
        yield _line(grid, "alarm", faults)
    if not (rules.shocks or rules.own_events):
        yield _no_events(grid.sheet.session)
    elif grid.sheet.own and not rules.own_events:
        yield partial(banner, "alarm", _NO_OWN_EVENTS)


def _no_events(session: Session) -> Recipe:
    if wire := session.compiled.wires.get(EVENTS_BLOCK):
        return partial(banner, "caution", wire.why, *offers_of(session, wire.fixes))
    why = "No event card is turned until “events and shocks” is on the canvas."
    return partial(banner, "caution", why, Offer("Add it", changes.add, (session, EVENTS_BLOCK)))


def _line(grid: Grid, tone: Tone, remarks: list[Remark], meanwhile: str = "") -> Recipe:
    first, others = remarks[0], len(remarks) - 1
    more = f"{counted(others, 'more cell is', 'more cells are')} marked." if others else ""
    go = Offer("Go to it", _go_to, (grid, first))
    return partial(banner, tone, sentences(str(first)[:400], more, meanwhile), go)


def _go_to(grid: Grid, remark: Remark) -> None:
    grid.go_to(remark.row, remark.column)
    grid.setFocus()


def _as_dealt(sheet: DeckSheet) -> str:
    """How the deck that is played differs from the rows, if it does."""
    written, dealt = sheet.deck, sheet.session.compiled.rules.deck
    if Counter(dealt.every_copy) == Counter(written.every_copy):
        return ""
    left_out, added = set(written.cards) - set(dealt.cards), set(dealt.cards) - set(written.cards)
    few = len(left_out) <= _MOST_NAMED
    ways = [
        f"leaves out {written.described(left_out) if few else 'some cards'}" * bool(left_out),
        f"adds {dealt.described(added)}" * bool(added),
        f"shuffles {dealt.copies} such decks together" * (dealt.copies > 1),
    ]
    how = f": it {listed(filter(None, ways))}" if any(ways) else ""
    return f"This game is played with {counted(len(dealt.every_copy), 'card')}{how}."
