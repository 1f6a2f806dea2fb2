"""Iterate: what changed since the last version and what it did, in words for the history."""

from collections.abc import Sequence
from dataclasses import replace

from builder.catalog import BLOCKS, FEELINGS, GAMES
from builder.document import Design
from builder.engine.words import listed
from builder.lab.comparison import compare
from builder.lab.feelings import about_figure, target_figures
from builder.lab.metrics import count_of_length
from builder.lab.results import Results, bot_matches, stand_in_notice
from builder.lab.study import Plan, Study, Watch, unwatched
from builder.lab.sweep import value_text
from builder.lab.workers import Workers

_PORTRAIT = ("lead_changes", "table_wins", "skill")
_LONGEST_VALUE = 30


def last_version(design: Design, opened: Design) -> Design:
    """A file keeps only the blocks and feelings of its last version, so the rest is taken from
    the design as it was `opened`."""
    if not design.turn:
        return opened
    blocks = design.previous_blocks
    answers = {block: given for block, given in opened.answers.items() if block in blocks}
    return replace(opened, blocks=blocks, feelings=design.previous_feelings, answers=answers)


def edits_between(a: Design, b: Design) -> list[str]:
    def names(blocks: tuple[str, ...], others: tuple[str, ...]) -> list[str]:
        return [f"“{BLOCKS[block].name}”" for block in blocks if block not in others]

    kept = (block for block in b.blocks if block in a.blocks)
    answered = tuple(block for block in kept if a.answers.get(block) != b.answers.get(block))
    keys = (
        key for key in {**a.settings, **b.settings} if a.settings.get(key) != b.settings.get(key)
    )
    edits = {
        "moved to": [GAMES[b.game].name] if a.game != b.game else [],
        "added": names(b.blocks, a.blocks),
        "removed": names(a.blocks, b.blocks),
        "changed the answers for": names(answered, ()),
        "set": [f"{key} to {_short(b.settings.get(key))}" for key in keys],
        "aimed for": [FEELINGS[each].name for each in b.feelings if each not in a.feelings],
        "stopped aiming for": [
            FEELINGS[each].name for each in a.feelings if each not in b.feelings
        ],
    }
    return [f"{verb} {listed(items)}" for verb, items in edits.items() if items]


def _short(value: object) -> str:
    text = "its default" if value is None else value_text(value)
    return text if len(text) <= _LONGEST_VALUE else "a new list"


def unmeasured(last: Design, design: Design) -> str:
    """What a version says until the bots have played it."""
    return f"{_edits_in_words(last, design)} The bots have not measured this version."


def _edits_in_words(last: Design, design: Design) -> str:
    edits = "; ".join(edits_between(last, design)) or "no change to the blocks or the settings"
    return f"{edits[0].upper()}{edits[1:]}."


def narrate(
    last: Design,
    design: Design,
    plan: Plan,
    workers: Workers | None = None,
    watch: Watch = unwatched,
    known: Sequence[Study] = (),
) -> str:
    """Batches of this plan that are already `known` are not played again."""
    comparison = compare(last, design, plan, workers, watch, known)
    a, b = comparison.a.compiled, comparison.b.compiled
    measured = _portrait(design, comparison.b) if a.rules == b.rules else comparison.summary
    notice = f" {stand_in_notice(b)}" if b.stand_in else ""
    return f"{_edits_in_words(last, design)} {measured}{notice}"


def _portrait(design: Design, results: Results) -> str:
    length = ("minutes_median", count_of_length(results.compiled.rules))
    figures = (
        f"{about_figure(name).label.lower()} {about_figure(name).described(figure)}"
        for name in (*length, *_PORTRAIT, *target_figures(design))
        if (figure := results.figures.get(name))
    )
    return f"In {bot_matches(results.games)}: {'; '.join(figures)}."
