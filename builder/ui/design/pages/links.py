"""What the inspector says of links: between rules, and from a feeling to the rules that move it."""

from collections.abc import Container, Iterator
from functools import partial
from typing import TYPE_CHECKING

from builder.catalog import BLOCKS
from builder.engine.words import capitalised, listed
from builder.ui.design.pages.parts import aside, caption, card, words
from builder.ui.design.words import quoted
from builder.ui.live_column import Recipe
from builder.ui.session import Session

if TYPE_CHECKING:
    from builder.lab.differences import Change

_MEASURING = "Bots are taking each rule away in turn, to see what it does."
_WHY_NOT_TRIED = "A default would take its place, or it is on a card, or there are too many rules."
_THE_OTHER_WAY = {"needs": "is needed by"}
_SAID = {"strengthens": "is stronger with", "undoes": "works against"}


def of_rule(session: Session, id_: str) -> Iterator[Recipe]:
    """For a block, or a house rule."""
    effects = session.effects
    if effects and not effects.games:
        yield aside(_MEASURING)
    elif effects and id_ in effects.without:
        lines = [_said(capitalised(f), f, change) for f, change in effects.clear(id_).items()]
        text = "\n".join(lines) or "No feeling clearly changes."
        yield partial(card, "feeling", "Measured without it", text)
        yield aside(_source(effects.games))
    if links := [link for link in session.links if id_ in (link.one, link.other)]:
        yield caption("Links")
    for one, kind, other, why in links:
        verb = _SAID.get(kind) or (kind if one == id_ else _THE_OTHER_WAY.get(kind, kind))
        yield words(f"It {verb} {_name(session, other if one == id_ else one)}.")
        yield aside(why)


def of_feeling(session: Session, feeling: str) -> Iterator[Recipe]:
    if (effects := session.effects) is None:
        return
    if not effects.games:
        yield aside(_MEASURING)
    elif changes := {
        id_: each[feeling] for id_, each in effects.without.items() if feeling in each
    }:
        order = sorted(changes, key=lambda id_: -abs(changes[id_].difference.value))
        moving = [id_ for id_ in order if feeling in effects.clear(id_)]
        lines = (_said(f"Without {_name(session, id_)}", feeling, changes[id_]) for id_ in moving)
        yield partial(card, "link", "What moves it", "\n".join(lines) or "No rule clearly does.")
        if rest := [_name(session, id_) for id_ in order if id_ not in moving]:
            yield aside(f"Too small to matter, or within luck: {listed(rest)}.")
        yield from _unmeasured(session, effects.without)
        yield aside(_source(effects.games))


def _unmeasured(session: Session, measured: Container[str]) -> Iterator[Recipe]:
    from builder.lab.without import rules_in

    if names := [_name(session, id_) for id_ in rules_in(session.compiled) if id_ not in measured]:
        yield aside(f"Not tried without: {listed(names)}. {_WHY_NOT_TRIED}")


def _said(lead: str, feeling: str, change: "Change") -> str:
    from builder.lab.feelings import as_metric

    return f"{lead}: {change.described(as_metric(feeling))}"


def _source(games: int) -> str:
    return f"Out of 100, from {games:,} bot matches each. Brackets hold 95% intervals."


def _name(session: Session, id_: str) -> str:
    if id_ in BLOCKS:
        return quoted(id_)
    return next((w.name.lower() for w in session.compiled.house_rules if w.id == id_), id_)
