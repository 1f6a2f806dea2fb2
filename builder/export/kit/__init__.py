"""The print-and-play kit: everything that a table needs, on paper."""

import re
from collections.abc import Iterator
from dataclasses import replace

from builder.blocks import Compiled
from builder.document import Design
from builder.document.parts import WHAT_YOU_NEED
from builder.engine.cards import DECK
from builder.engine.words import counted, listed
from builder.export.deck_list import is_ordinary
from builder.export.extra_cards import own_event_cards
from builder.export.file_prose.authorship import Opened
from builder.export.file_prose.stand_in import with_stand_in_differences
from builder.export.kit import cutouts
from builder.export.kit.board import board_sheets, stone_sheets
from builder.export.kit.feedback import feedback_form, rating_slips, version_name
from builder.export.kit.plan import KitSection, front_page, seating_for, sheets_to_print
from builder.export.kit.reference import reference_cards
from builder.export.kit.scores import score_sheet
from builder.export.page import Page
from builder.export.paper.booklet import booklet
from builder.export.paper.cards import art_of
from builder.export.paper.sheets import Sheet
from builder.export.printed_deck import designed_deck
from builder.export.request import ExportRequest
from builder.export.supplies import Supplies, supplies_for

_ASKS_FOR_A_DECK = re.compile(r"(?i)\b52\b|(standard|ordinary) (deck|pack)|playing cards")


def kit(
    design: Design, compiled: Compiled, book: Page, request: ExportRequest
) -> tuple[list[Sheet], str]:
    """Its sheets, and a line that says how much there is to print."""
    if compiled.stand_in:
        design = with_stand_in_differences(design, compiled, request.opened or Opened(design))
    seating = seating_for(design, compiled, request.people)
    supplies = _own_supplies(design, compiled) if compiled.stand_in else supplies_for(compiled)
    sections = [
        each for each in _sections(design, compiled, book, supplies, request) if each.sheets
    ]
    if request.backs:
        sections = [section.for_two_sided_printing() for section in sections]
    book = replace(book, facts=(*book.facts, version_name(design)))
    front = front_page(book, seating, supplies, sections, request)
    sheets = [*front, *(sheet for section in sections for sheet in section.sheets)]
    tables, paper = counted(seating.tables, "table"), sheets_to_print(sections, seating)
    return sheets, f"{len(sheets)} pages. Seating {tables} takes {paper} sheets of paper."


def _own_supplies(design: Design, compiled: Compiled) -> Supplies:
    """A stand-in's pieces are its own affair, but for the cards that its designer has listed, or
    an ordinary deck that its prose asks for."""
    events = tuple(own_event_cards(compiled.rules))
    if design.deck:
        deck = replace(designed_deck(design, compiled).deck, copies=1)
        return Supplies(deck.every_copy, 1, cards=events, is_ordinary=is_ordinary(deck))
    decks = 1 if _ASKS_FOR_A_DECK.search(design.section(WHAT_YOU_NEED) or "") else 0
    return Supplies(DECK * decks, decks, cards=events)


def _sections(
    design: Design, compiled: Compiled, book: Page, supplies: Supplies, request: ExportRequest
) -> Iterator[KitSection]:
    look, paper, rules = compiled.look, request.paper, compiled.rules
    yield KitSection("Rulebook", booklet(book, paper), on_both_sides=True)
    designed = designed_deck(design, compiled)
    art = art_of(designed if compiled.stand_in else book.cards, look, request.four_colour)
    deck = cutouts.deck_sheets(supplies.deck, art, request)
    yield KitSection("Deck", deck, supplies.decks, on_both_sides=True)
    if compiled.deck_fault and not compiled.stand_in:
        own = art_of(designed, look, request.four_colour)
        idle = cutouts.deck_sheets(designed.deck.every_copy, own, request)
        yield KitSection("The designer's deck (not simulated)", idle, on_both_sides=True)
    if supplies.board:
        pieces = "Pieces, to fold in half" if any(s.back for s in supplies.stones) else "Pieces"
        yield KitSection("Board", board_sheets(supplies.board, paper))
        yield KitSection(pieces, stone_sheets(supplies.stones, supplies.board.plan, paper))
    kinds = _kinds_of_card(supplies)
    yield KitSection(
        kinds, cutouts.extra_card_sheets(supplies.cards, art, request), on_both_sides=True
    )
    yield KitSection("Tokens", cutouts.token_sheets(supplies.tokens, look, paper))
    yield KitSection("Reference cards", reference_cards(design, compiled, paper))
    secret = rules.secret_scores and not compiled.stand_in
    score_keepers = len(rules.standing_sides()) if secret else 1
    players = seating_for(design, compiled, None).players
    yield KitSection(
        "Score sheet", score_sheet(book.title, compiled, players, paper), score_keepers
    )
    yield KitSection("Rating slips", rating_slips(design, compiled, players, paper))
    yield KitSection("Feedback form", feedback_form(design, compiled, paper))


def _kinds_of_card(supplies: Supplies) -> str:
    kinds = dict.fromkeys(card.kind for card in supplies.cards)
    return f"{listed(kinds)} cards".capitalize() if kinds else ""
