"""`builder show`: what a game file holds."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated, Any

import typer

from builder.catalog import FEELINGS, GAMES
from builder.cli.check import warnings_about
from builder.cli.options import AsJson, Chosen, takes_game_as_saved
from builder.cli.output import print_json, say, warn
from builder.decks import deck_of, face_of, summary
from builder.document import Design, Suggestion, share_link
from builder.document.block_list import block_rows
from builder.games import compile_design
from builder.games.stand_in import stand_in_label


@takes_game_as_saved
def command(
    chosen: Chosen,
    as_json: AsJson = False,
    link: Annotated[bool, typer.Option("--link", help="Print only its share link.")] = False,
) -> None:
    """Show what a game file holds."""
    design, suggestion = chosen.design, chosen.file.suggestion
    warnings = warnings_about(chosen.file, design)
    if as_json:
        print_json({**_as_json(design, suggestion), "warnings": warnings})
        return
    say(share_link(design) if link else "\n\n".join(_paragraphs(design, suggestion)))
    for warning in warnings:
        warn(warning)


def _as_json(design: Design, suggestion: Suggestion | None) -> dict[str, Any]:
    return {
        "title": design.title,
        "blocks": design.blocks,
        "feelings": design.feelings,
        "answers": design.answers,
        "suggested": suggestion.blocks if suggestion else [],
        "clues": [asdict(clue) for clue in suggestion.clues] if suggestion else [],
        "game": design.game,
        "stand_in": design.stand_in,
        "settings": design.settings,
        "house_rules": [asdict(rule) for rule in design.house_rules],
        "deck": [asdict(row) for row in design.deck],
        "events": [asdict(row) for row in design.events],
        "facts": {fact.label: fact.value for fact in design.facts},
        "sections": [section.heading for section in design.sections],
        "narrative": design.narrative,
        "tests": {test: asdict(report) for test, report in design.tests.items()},
        "history": [asdict(entry) for entry in design.history],
        "locked": design.locked,
        "unknown": [asdict(each) for each in design.unknown],
        "link": share_link(design),
    }


def _paragraphs(design: Design, suggestion: Suggestion | None) -> Iterator[str]:
    yield "\n".join([design.title, *(f"  {fact.label}: {fact.value}" for fact in design.facts)])
    if design.stand_in:
        notes = compile_design(design).stand_in_notes
        yield " ".join([f"{stand_in_label(design.game)}.", *notes])
    else:
        yield f"Played on {GAMES[design.game].name}."
    if design.locked:
        yield "Marked complete."
    clues = suggestion.clues if suggestion else ()
    lists = {
        "Blocks": [row[2:] for row in block_rows(design.blocks).splitlines()] or ["none yet"],
        "Suggested": [f'{clue.label}: "{clue.sentence}"' for clue in clues],
        "Feelings": [FEELINGS[feeling].name for feeling in design.feelings],
        "Answers": [
            f"{block}: {question} = {option}"
            for block, given in design.answers.items()
            for question, option in given.items()
        ],
        "Settings": [
            f"{key} = {json.dumps(value, ensure_ascii=False)}"
            for key, value in design.settings.items()
        ],
        "House rules": [
            f"{number}. {rule.text}{'' if rule.plays else ' (plain text)'}"
            for number, rule in enumerate(design.house_rules, 1)
        ],
        "Deck": list(_about_the_deck(design)),
        "Event cards": [f"{row.copies} × {row.name}: {row.effect}" for row in design.events],
        "Narrative": design.narrative.splitlines(),
        "Part tests": [
            f"{test}: {'; '.join(filter(None, (*report.feelings, report.match, report.note)))}"
            for test, report in design.tests.items()
        ],
        "History": [f"{entry.label}: {entry.narration}" for entry in design.history],
    }
    for heading, lines in lists.items():
        if lines:
            yield "\n  ".join([heading, *lines])


def _about_the_deck(design: Design) -> Iterator[str]:
    if not design.deck:
        return
    deck = deck_of(design.deck)
    yield summary(design.deck)
    for row in design.deck:
        if row.rule.strip() and (card := face_of(row).id) in deck.cards:
            yield f"The {deck.name(card)}: {row.rule}"
