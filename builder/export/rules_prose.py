"""Whether a file's How to play still tells its rules, and writing it afresh."""

import re
from dataclasses import dataclass

from builder.blocks import Compiled, compile_design
from builder.catalog import GAMES
from builder.document import Design
from builder.document.design import in_group_order
from builder.document.parts import HOW_TO_PLAY
from builder.errors import UsageError
from builder.export.markdown import inline
from builder.export.own_words import player_counts
from builder.export.page import plain
from builder.export.steps import told_steps, who_plays

# No person writes these three titles, in bold and in this order, by chance.
_WRITTEN_BY_US = re.compile(r"(?ms)^1\. \*\*Set-up\.\*\* .*\*\*The deal\.\*\* .*\*\*The end\.\*\* ")


@dataclass(frozen=True)
class Drift:
    """How the rules differ from those that the prose was written for."""

    untold: tuple[str, ...]
    """Rules in force that the prose lacks. It is empty if rules were only taken away."""
    certain: bool = False
    """A person may have mended their own prose in words that cannot be checked."""

    def __str__(self) -> str:
        verb = "no longer matches" if self.certain else "may no longer match"
        example = f" They now say: “{self.untold[0]}”" if self.untold else ""
        return f"How to play {verb} the rules.{example}"


def prose_drift(design: Design, compiled: Compiled, saved: Design | None = None) -> Drift | None:
    """None while the prose matches, as far as can be known.

    Prose that we wrote is compared word for word. A person's is taken to tell the bundled game
    that the file names, or else `saved`, the design as it was opened.
    """
    prose = design.section(HOW_TO_PLAY)
    if design.stand_in or not prose:
        return None
    if _WRITTEN_BY_US.search(prose):
        fresh = _rewritten(design, compiled, None)
        if all(old.split() == new.split() for old, new in _side_by_side(design, fresh)):
            return None
        texts = (text for told in told_steps(compiled) for text in told.texts())
        return Drift(
            tuple(plain(text) for text in texts if inline(text) not in prose), certain=True
        )
    told = _bundled_origin(design) or saved
    return _drift_from(told, design, compiled) if told else None


def outgrew_its_origin(design: Design, compiled: Compiled) -> bool:
    """Whether it began as a bundled game, whose introduction may now mislead."""
    origin = _bundled_origin(design)
    return bool(origin and _drift_from(origin, design, compiled))


def with_rewritten_prose(design: Design, minutes: float | None = None) -> Design:
    """How to play, Players and Time, written from the rules. Time stays if `minutes` is None."""
    if design.stand_in:
        raise UsageError(
            f"This design is only tried on {GAMES[design.game].name} as a stand-in, "
            "so its own rules are not rewritten."
        )
    return _rewritten(design, compile_design(design), minutes)


def about_minutes(minutes: float) -> str:
    step = 1 if minutes < 15 else 5
    return f"about {max(1, round(minutes / step) * step)} min"


def _rewritten(design: Design, compiled: Compiled, minutes: float | None) -> Design:
    steps = [(told.title, " ".join(map(inline, told.texts()))) for told in told_steps(compiled)]
    time = design.fact("Time") if minutes is None else about_minutes(minutes)
    players = f"{compiled.rules.players}, {who_plays(compiled)}"
    return design.with_rules_prose(steps, players, time or "").with_fact("Time", time)


def _side_by_side(old: Design, new: Design) -> tuple[tuple[str, str], ...]:
    return (
        (old.section(HOW_TO_PLAY) or "", new.section(HOW_TO_PLAY) or ""),
        (old.fact("Players") or "", new.fact("Players") or ""),
    )


def _bundled_origin(design: Design) -> Design | None:
    credits = (design.name, design.fact("From") or "")
    for game in GAMES.values():
        named = any(re.match(rf"{game.name}\b(?! of)", credit) for credit in credits)
        if named or "-".join(game.name.upper()) in (design.section(HOW_TO_PLAY) or ""):
            return Design(blocks=in_group_order(sorted(game.blocks)), game=game.id)
    return None


def _drift_from(told: Design, design: Design, compiled: Compiled) -> Drift | None:
    players = compiled.rules.players
    counts = player_counts(design)
    if not counts or min(counts) <= players <= max(counts):
        told = told.with_setting("players", players)
    before = compile_design(told)
    was, now = ([s.text for s in each.sentences if s.simulated] for each in (before, compiled))
    blocks_first = sorted(compiled.sentences, key=lambda sentence: not sentence.blocks)
    untold = [s.text for s in blocks_first if s.simulated and s.text not in was]
    if before.rules.players != players:
        untold.insert(0, f"The game is for {players} players.")
    return Drift(tuple(untold)) if untold or was != now else None
