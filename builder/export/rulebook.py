"""The rulebook. Its rules are the compiled sentences; this gives them a frame and an order."""

from collections.abc import Iterator, Sequence

from builder.blocks import Compiled, Step
from builder.blocks.looks import PLAIN, Look
from builder.catalog import GAMES
from builder.document import Design
from builder.document.parts import DIFFERENCES, HOW_TO_PLAY, RULES_ELSEWHERE, folded
from builder.engine.cards import RANK_NAMES, SUIT_NAMES
from builder.engine.words import counted, listed
from builder.export.extra_cards import perks_in_play
from builder.export.file_prose.authorship import Opened, sources_of
from builder.export.file_prose.rewrite import outdated
from builder.export.idea import idea_of
from builder.export.markdown import inline
from builder.export.own_words import prose, title_of
from builder.export.page import Aside, Heading, Items, Page, Paragraph, Part, led, plain
from builder.export.steps import (
    ToldStep,
    about_minutes,
    capitalised,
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


def rulebook(
    design: Design,
    compiled: Compiled,
    example: Sequence[Part] = (),
    minutes: float | None = None,
    opened: Opened | None = None,
) -> Page:
    """`example` and `minutes` come from matches, so a quick rulebook goes without them."""
    if compiled.stand_in:
        return _in_its_own_words(design, compiled)
    facts = [f"{counted(compiled.rules.players, 'player')}, {who_plays(compiled)}"]
    if minutes is not None:
        facts.append(about_minutes(minutes))
    for piece in outdated(design, compiled, sources_of(design, opened or Opened(design))):
        design = piece.put_in(design, "")
    parts = (
        *_opening(design, compiled),
        *_what_you_need(compiled),
        *_steps(compiled),
        *_perks(compiled),
        *example,
    )
    rest = _other_sections(design, parts)
    return Page(*title_of(design), tuple(facts), (*parts, *rest), compiled.look, cover_of(compiled))


def _in_its_own_words(design: Design, compiled: Compiled) -> Page:
    parts: list[Part] = [*prose(design.intro)]
    for section in design.sections:
        parts += [Heading(section.heading), *prose(section.text)]
    if design.narrative:
        parts += [Heading("How our game plays"), *prose(design.narrative)]
    if design.house_rules:
        parts += [Heading("House rules"), Items(tuple(rule.text for rule in design.house_rules))]
    if not parts:
        parts.append(Paragraph("The rules of this game have not been written down yet."))
    note = (
        "These are the rules as the game's own file tells them. They were not simulated: "
        f"its blocks are only tried on {GAMES[compiled.game].name}, as a stand-in."
    )
    players = design.fact("Players") or ""
    players = f"Players: {players}" if players and "player" not in players.lower() else players
    facts = filter(None, (players, design.fact("Time")))
    return Page(*title_of(design), tuple(facts), (*parts, Aside(note)), compiled.look)


def _opening(design: Design, compiled: Compiled) -> Iterator[Part]:
    idea = idea_of(compiled)
    yield Paragraph(idea, "lede")
    brief = len(design.intro.split()) <= _MOST_WORDS_OF_INTRODUCTION
    if brief and design.intro != inline(plain(idea)):
        yield from prose(design.intro)


def _other_sections(design: Design, told: Sequence[Part]) -> Iterator[Part]:
    """Such as what to talk about. Without a How to play, any section may be the old rules."""
    headings = (part.text for part in told if isinstance(part, Heading))
    left_out = set(map(folded, (HOW_TO_PLAY, DIFFERENCES, RULES_ELSEWHERE, *headings)))
    sections = [
        section
        for section in design.sections
        if section.text
        and folded(section.heading) not in left_out
        and (section.known or design.section(HOW_TO_PLAY))
    ]
    for section in sections:
        yield Heading(section.heading)
        yield from prose(section.text)


def _what_you_need(compiled: Compiled) -> Iterator[Part]:
    yield Heading("What you need")
    yield Items(tuple(map(capitalised, supplies_for(compiled).in_words())))
    if compiled.look != PLAIN and compiled.rules.deck.cards:
        yield Paragraph(_key_to(compiled.look))


def _key_to(look: Look) -> str:
    suits = [(SUIT_NAMES[suit], name) for suit, name in look.suit_names.items()]
    courts = [(RANK_NAMES[rank], name) for rank, name in look.court_names.items()]
    text = f"With an ordinary deck, {listed(f'{plain} are {name}' for plain, name in suits)}."
    renamed = [f"the {plain} is the {name}" for plain, name in courts if plain != name]
    return f"{text} {capitalised(listed(renamed))}." if renamed else text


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


def _sentences(told: ToldStep) -> Iterator[Part]:
    """Things that are done one after another are numbered."""
    parts = list(told.parts())
    in_sequence = told.step in (Step.SET_UP, Step.BEFORE_PLAY) and len(parts) > 1
    if in_sequence and not any(isinstance(part, Items) for part in parts):
        yield Items(tuple(told.texts()), first=1)
    else:
        yield from parts


def _perks(compiled: Compiled) -> Iterator[Part]:
    if perks := perks_in_play(paper_of(compiled)):
        yield Heading("The perks")
        yield Items(tuple(led(f"{perk.title}.", perk.text) for perk in perks))
