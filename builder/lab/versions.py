"""Iterate: what changed since the last version and what it did, in words for the history."""

from collections.abc import Sequence
from dataclasses import replace

from builder.document import Design
from builder.engine.words import capitalised
from builder.lab.comparison import compare
from builder.lab.edit_summary import edits_between
from builder.lab.feelings import about_figure, target_figures
from builder.lab.house_rules import unforeseen_notice
from builder.lab.metrics import count_of_length
from builder.lab.results import Results, bot_matches, stand_in_notice
from builder.lab.study import Plan, Study, Watch, unwatched
from builder.lab.workers import Workers

_ALWAYS_TOLD = ("lead_changes", "table_wins", "skill")


def last_version(design: Design, opened: Design) -> Design:
    """A file keeps only the blocks and feelings of its last version, so the rest is taken from
    the design as it was `opened`."""
    if not design.turn:
        return opened
    blocks = design.previous_blocks
    answers = {block: given for block, given in opened.answers.items() if block in blocks}
    return replace(opened, blocks=blocks, feelings=design.previous_feelings, answers=answers)


def unmeasured(last: Design, design: Design) -> str:
    """What a version says until the bots have played it."""
    return f"{_edits_in_words(last, design)} The bots have not measured this version."


def _edits_in_words(last: Design, design: Design) -> str:
    edits = "; ".join(edits_between(last, design)) or "no change to the blocks or the settings"
    return f"{capitalised(edits)}."


def narrate(
    last: Design,
    design: Design,
    plan: Plan,
    workers: Workers | None = None,
    watch: Watch = unwatched,
    known: Sequence[Study] = (),
) -> str:
    """Batches of this plan that are already `known` are not played again."""
    comparison = compare(last, design, plan, workers, watch, known=known)
    a, b = comparison.a.compiled, comparison.b.compiled
    compared = f"{comparison.summary} {comparison.method}"
    measured = _main_figures(design, comparison.b) if a.rules == b.rules else compared
    notices = stand_in_notice(b) if b.stand_in else "", unforeseen_notice(b)
    return " ".join(filter(None, (_edits_in_words(last, design), measured, *notices)))


def _main_figures(design: Design, results: Results) -> str:
    length = ("minutes_median", count_of_length(results.compiled.rules))
    figures = (
        f"{about_figure(name).label.lower()} {about_figure(name).described(figure)}"
        for name in (*length, *_ALWAYS_TOLD, *target_figures(design))
        if (figure := results.figures.get(name))
    )
    return f"In {bot_matches(results.games)}: {'; '.join(figures)}."
