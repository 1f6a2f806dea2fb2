"""The rulebook. Its rules are the compiled sentences; this gives them a frame and an order."""

import re
from collections.abc import Iterator, Sequence

from builder.blocks import Compiled, Step
from builder.catalog import GAMES
from builder.document import Design
from builder.document.parts import (
    CARD_KEY,
    DIFFERENCES,
    HOW_TO_PLAY,
    WHAT_YOU_NEED,
    Section,
    folded,
)
from builder.engine.words import capitalised, counted
from builder.export.deck_list import deck_list
from builder.export.file_prose.authorship import Opened, allows_players, sources_of
from builder.export.file_prose.card_key import card_key
from builder.export.file_prose.change_note import with_change_notes, without_change_note
from builder.export.file_prose.mark import mark_in
from builder.export.file_prose.pieces import ProsePiece
from builder.export.file_prose.rewrite import outdated
from builder.export.file_prose.stand_in import players_set, with_stand_in_differences
from builder.export.idea import idea_of
from builder.export.markdown import inline
from builder.export.own_rules import OwnRules, own_rules
from builder.export.own_words import prose, title_of
from builder.export.page import Aside, BoardTable, Heading, Items, Page, Paragraph, Part, led, plain
from builder.export.printed_deck import designed_deck, played_deck
from builder.export.steps import (
    THE_DECK,
    ToldStep,
    about_minutes,
    cover_of,
    paper_of,
    told_steps,
    who_plays,
    words_of,
)
from builder.export.supplies import supplies_for

_WITHIN_A_ROUND = (Step.DEAL, Step.BEFORE_PLAY, Step.PLAY, Step.CALL)
_MOST_WORDS_OF_INTRODUCTION = 150
"""A longer one is likely to be a whole set of rules, as opened from plain text."""
_ONLY_A_NUMBER = re.compile(r"(?:about|to|players?|min(?:ute)?s?|[\d\W])*+")
_LEFT_OUT = (
    "The rulebook is written from the rules that are played, and leaves out these parts of the "
    "game's file: {}. A house rule is always printed."
)
_ADAPT = (
    "A stand-in's own rules are not rewritten, so your changes are only listed, in "
    f"“{DIFFERENCES}”. Check that people can play from that list."
)


def rulebook(
    design: Design,
    compiled: Compiled,
    example: Sequence[Part] = (),
    minutes: float | None = None,
    opened: Opened | None = None,
) -> Page:
    """`example` and `minutes` come from matches, so a quick rulebook goes without them."""
    opened = opened or Opened(design)
    if compiled.stand_in:
        return _in_its_own_words(with_stand_in_differences(design, compiled, opened), compiled)
    facts = [f"{counted(compiled.rules.players, 'player')}, {who_plays(compiled)}"]
    if minutes is not None:
        facts.append(about_minutes(minutes))
    own, sources = own_rules(design, compiled, opened), sources_of(design, opened)
    design = with_change_notes(design, compiled, opened)
    for piece in outdated(design, compiled, sources):
        design = piece.put_in(design, "")
    cards = played_deck(design, compiled)
    parts = [
        *_opening(design, compiled),
        *_what_you_need(compiled, own),
        *_the_deck(design, compiled),
        *_steps(compiled),
        *_own_rules(own),
        *example,
    ]
    printed, unprinted = _other_sections(design, parts)
    for section in printed:
        parts += [Heading(section.heading), *prose(section.text)]
    rows = (ProsePiece.PLAYERS, ProsePiece.TIME)
    left_out = [
        *(piece.value for piece in rows if piece not in sources and _has_words(piece, design)),
        *([] if _has_a_brief_introduction(design) else ["the opening text"]),
        *own.left_out,
        *(section.heading for section in unprinted),
    ]
    warnings = (_LEFT_OUT.format("; ".join(left_out)),) if left_out else ()
    parts += [Paragraph(warning, "small") for warning in warnings]
    look, cover = compiled.look, cover_of(compiled)
    return Page(*title_of(design), tuple(facts), tuple(parts), look, cover, warnings, cards)


def _in_its_own_words(design: Design, compiled: Compiled) -> Page:
    parts: list[Part] = [*prose(design.intro)]
    for section in design.sections:
        parts += [Heading(section.heading), *prose(section.text)]
        if folded(section.heading) == folded(DIFFERENCES) and (key := design.fact(CARD_KEY)):
            parts.append(Paragraph(key))
    if design.narrative:
        parts += [Heading("How our game plays"), *prose(design.narrative)]
    parts += _the_deck(design, compiled)
    on_cards = (wire for wire in compiled.house_rules if wire.source in ("card", "event"))
    house_rules = (
        *(r.text for r in design.house_rules),
        *(led(f"{w.name}:", w.text) for w in on_cards),
    )
    if house_rules:
        parts += [Heading("House rules"), Items(house_rules)]
    if not parts:
        parts.append(Paragraph("The rules of this game have not been written down yet."))
    note = (
        "These are the rules as the game's own file tells them. They were not simulated: "
        f"its blocks are only tried on {GAMES[compiled.game].name}, as a stand-in."
    )
    players = design.fact("Players") or ""
    players = f"Players: {players}" if players and "player" not in players.lower() else players
    if (seated := players_set(design, compiled)) and not allows_players(design, seated):
        players = counted(seated, "player")
    facts = tuple(filter(None, (players, design.fact("Time"))))
    warnings = (_ADAPT,) if mark_in(design.section(DIFFERENCES)) else ()
    return Page(*title_of(design), facts, (*parts, Aside(note)), compiled.look, warnings=warnings)


def _opening(design: Design, compiled: Compiled) -> Iterator[Part]:
    idea = idea_of(compiled)
    yield Paragraph(idea, "lede")
    if _has_a_brief_introduction(design) and design.intro != inline(plain(idea)):
        yield from prose(design.intro)


def _has_words(row: ProsePiece, design: Design) -> bool:
    """More than a number, which the rulebook has its own figure for."""
    return not _ONLY_A_NUMBER.fullmatch(row.text_in(design))


def _has_a_brief_introduction(design: Design) -> bool:
    return len(without_change_note(design.intro).split()) <= _MOST_WORDS_OF_INTRODUCTION


def _other_sections(design: Design, told: Sequence[Part]) -> tuple[list[Section], list[Section]]:
    """Those to print, such as what to talk about, and those that may be the old rules.

    Without a How to play, any section of the designer's may be.
    """
    headings = {folded(part.text) for part in told if isinstance(part, Heading)}
    printed, unprinted = [], []
    for section in design.sections:
        if not section.text or section.states_the_rules:
            continue
        if folded(section.heading) in headings or not (
            section.known or design.section(HOW_TO_PLAY)
        ):
            unprinted.append(section)
        else:
            printed.append(section)
    return printed, unprinted


def _what_you_need(compiled: Compiled, own: OwnRules) -> Iterator[Part]:
    yield Heading(WHAT_YOU_NEED)
    yield Items(tuple(map(capitalised, supplies_for(compiled).in_words())))
    if key := card_key(compiled):
        yield Paragraph(key)
    if own.needs:
        yield Paragraph("The designer also lists (not simulated):")
        yield from own.needs


def _the_deck(design: Design, compiled: Compiled) -> Iterator[Part]:
    printed = designed_deck(design, compiled)
    played = {rule.card for rule in compiled.rules.house_rules}
    all_is_marked = compiled.deck_fault or compiled.stand_in
    rules = {
        card: text if all_is_marked or card in played else f"{text} (Not simulated.)"
        for card, text in printed.sentences.items()
    }
    if listing := list(deck_list(printed.deck, compiled.look, rules)):
        yield Heading(THE_DECK)
        if compiled.deck_fault and not compiled.stand_in:
            why = f"{compiled.deck_fault} The rules below are played without this deck."
            yield Aside(led("Not simulated.", why))
        yield from listing


def _own_rules(own: OwnRules) -> Iterator[Part]:
    if own.rules:
        yield Heading("In the designer's own words")
        yield Aside(led("Not simulated.", "Where these disagree with the rules above, those hold."))
        yield from own.rules


def _steps(compiled: Compiled) -> Iterator[Part]:
    steps = told_steps(compiled)
    in_a_round = [told for told in steps if told.step in _WITHIN_A_ROUND]
    for told in steps:
        if told not in in_a_round:
            yield Heading(told.title)
        else:
            place = in_a_round.index(told)
            if not place:
                yield Heading(f"Playing a {words_of(compiled).round}")
            if len(in_a_round) > 1:
                yield Heading(f"Step {place + 1}: {told.title.lower()}", 3)
        yield from _sentences(told)
        if told.step is Step.SET_UP and (board := paper_of(compiled).board()):
            yield BoardTable.of([("At the start", board)])


def _sentences(told: ToldStep) -> Iterator[Part]:
    """Things that are done one after another are numbered."""
    played = told.table_rules
    if told.step in (Step.BEFORE_PLAY, Step.SCORE) and len(played) > 1:
        yield Paragraph("Do these in order.")
        for number, sentence in enumerate(played, 1):
            yield from _numbered(number, told._replace(sentences=(sentence,)))
        told = told._replace(sentences=told.house_rules)
    parts = list(told.parts())
    steps = []
    for part in parts if told.step is Step.SET_UP else ():
        if not isinstance(part, Paragraph):
            break
        steps.append(part.text)
    if len(steps) > 1:
        parts[: len(steps)] = [Items(tuple(steps), first=1)]
    yield from parts


def _numbered(number: int, rule: ToldStep) -> Iterator[Part]:
    """Under a heading, so that it can be found again in the middle of a game."""
    title = rule.sentences[0].title
    name = f" {capitalised(title)}." if title else ""
    first, *rest = rule.parts()
    yield (
        Paragraph(led(f"{number}.{name}", plain(first.text)))
        if isinstance(first, Paragraph)
        else first
    )
    yield from rest
