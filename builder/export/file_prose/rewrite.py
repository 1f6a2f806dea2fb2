"""Rewriting a file's How to play, and noticing when it needs that."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from builder.blocks import Compiled
from builder.catalog import GAMES
from builder.document import Design
from builder.document.parts import HOW_TO_PLAY
from builder.errors import UsageError
from builder.export.file_prose.additions import KnownSentences
from builder.export.file_prose.authorship import Opened, ProseOrigin, allows_players, sources_of
from builder.export.file_prose.card_key import with_card_key
from builder.export.file_prose.change_note import with_change_notes
from builder.export.file_prose.differences import (
    Differences,
    differences_from,
    differences_in,
    with_differences,
)
from builder.export.file_prose.mark import Mark
from builder.export.file_prose.pieces import ProsePiece
from builder.export.idea import idea_of
from builder.export.markdown import inline
from builder.export.page import plain
from builder.export.steps import about_minutes, numbered_steps, players_in_words
from builder.export.supplies import supplies_for
from builder.games import compile_design
from builder.games.declared import spec_of_game
from builder.house_rules.notes import changes_the_score
from builder.tables.paper import HOUSE_POINTS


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
    """None while the prose matches, as far as can be known, or itself lists what differs.

    `saved` is the design as it was opened.
    """
    if design.stand_in or not design.section(HOW_TO_PLAY):
        return None
    opened = Opened(saved or design)
    found = differences_in(design, compiled, opened)
    if not found or with_differences(design, compiled, found) == design:
        return None
    blocks_first = sorted(found.new, key=lambda line: not line.sentence.blocks)
    untold = [plain(line.text) for line in blocks_first]
    if "players" in found.settings:
        untold.insert(0, f"The game is for {compiled.rules.players} players.")
    return Drift(tuple(untold), certain=ProsePiece.STEPS in sources_of(design, opened))


def outdated(
    design: Design, compiled: Compiled, sources: Mapping[ProsePiece, ProseOrigin]
) -> Iterator[ProsePiece]:
    """Of the pieces around the rules that the designer did not write, those no longer true."""
    for piece in (
        ProsePiece.TAGLINE,
        ProsePiece.VERSION,
        ProsePiece.INTRODUCTION,
        ProsePiece.NEEDS,
    ):
        if not (source := sources.get(piece)):
            continue
        found = differences_from(source.written_for, design, compiled)
        text = piece.text_in(design)
        changed = found.settings.union(*(line.sentence.blocks for line in found.gone))
        told = {block for line in found.new for block in line.sentence.blocks}
        rules = (wire.sentence for wire in compiled.house_rules if wire.id in told)
        if any(map(changes_the_score, filter(None, rules))):
            changed |= {HOUSE_POINTS}
        if piece is ProsePiece.NEEDS:
            is_outdated = found.supplies
        elif compiled.look.dress(text) != text:
            is_outdated = True
        elif topics := _topics_of(piece, source.game):
            is_outdated = not changed.isdisjoint(topics.split())
        else:
            is_outdated = bool(found.gone)
        if is_outdated:
            yield piece


def _topics_of(piece: ProsePiece, game: str | None) -> str:
    """The blocks and settings that this piece of a bundled game speaks of, if its table says."""
    topics = spec_of_game(game).paper.prose_topics.get(game) if game else None
    if topics is None:
        return ""
    return topics.tagline if piece is ProsePiece.TAGLINE else topics.introduction


def with_rewritten_prose(
    design: Design,
    minutes: float | None = None,
    opened: Opened | None = None,
    spare: Collection[ProsePiece] = (),
) -> Design:
    """How to play, Players and Time, written from the rules, and whatever else is `outdated`.

    What a designer added to What you need stays, and a list that is all theirs is left alone.
    Time stays if `minutes` is None. Players keeps the designer's words if it is in `spare`.
    """
    if design.stand_in:
        raise UsageError(
            f"This design is only tried on {GAMES[design.game].name} as a stand-in, "
            "so its own rules are not rewritten."
        )
    compiled, opened = compile_design(design), opened or Opened(design)
    sources, found = sources_of(design, opened), differences_in(design, compiled, opened)
    design = with_change_notes(design, compiled, opened)
    own_needs = "" if ProsePiece.NEEDS in sources else ProsePiece.NEEDS.text_in(design)
    needs_differ = bool(own_needs) and found.supplies
    if needs_differ and (known := KnownSentences(design, opened)).any_in(own_needs):
        added = [line for line in own_needs.split("\n") if known.additions_to(line.strip())]
        needs = "\n".join([_fresh(ProsePiece.NEEDS, compiled), *added])
        design, needs_differ = ProsePiece.NEEDS.put_in(design, needs), False
    texts = {piece: _fresh(piece, compiled) for piece in outdated(design, compiled, sources)}
    texts |= {
        ProsePiece.STEPS: numbered_steps(compiled),
        ProsePiece.PLAYERS: players_in_words(compiled),
    }
    if minutes is not None:
        texts[ProsePiece.TIME] = about_minutes(minutes)
    if ProsePiece.PLAYERS in spare:
        own = ProsePiece.PLAYERS.text_in(design)
        fits = allows_players(design, compiled.rules.players)
        texts[ProsePiece.PLAYERS] = own if fits else f"{texts[ProsePiece.PLAYERS]} (before: {own})"
    for piece, text in texts.items():
        design = piece.put_in(design, text)
    ours = {*texts, *(piece for piece, source in sources.items() if not source.game)}
    checksums = (p.checksum_in(design) for p in ProsePiece if p in ours and p not in spare)
    marked = f"{texts[ProsePiece.STEPS]} {Mark(design, tuple(checksums))}"
    left = Differences(found.written_for, (), supplies=needs_differ)
    design = with_differences(design.with_section(HOW_TO_PLAY, marked), compiled, left)
    return with_card_key(design, compiled)


def _fresh(piece: ProsePiece, compiled: Compiled) -> str:
    match piece:
        case ProsePiece.INTRODUCTION:
            return inline(plain(idea_of(compiled)))
        case ProsePiece.NEEDS:
            return "\n".join(f"- {inline(need)}" for need in supplies_for(compiled).in_words())
        case _:
            return ""
