"""The key that lets people play a themed game with an ordinary deck."""

from builder.blocks import Compiled
from builder.document import Design
from builder.document.parts import CARD_KEY, DIFFERENCES, HOW_TO_PLAY
from builder.engine.cards import RANK_NAMES, SUIT_NAMES
from builder.engine.words import capitalised, listed
from builder.export.deck_list import is_ordinary
from builder.export.file_prose.mark import mark_in


def card_key(compiled: Compiled) -> str:
    """Empty if no card is renamed."""
    look, deck = compiled.look, compiled.rules.deck
    suits = [(SUIT_NAMES[s], name) for s, name in look.suit_names.items() if s in deck.suits]
    courts = [(RANK_NAMES[r], name) for r, name in look.court_names.items() if r in deck.ranks]
    renamed = (
        [f"{usual} are {name}" for usual, name in suits if usual != name],
        [f"the {usual} is the {name}" for usual, name in courts if usual != name],
    )
    clauses = [listed(each) for each in renamed if each]
    if not (clauses and deck.cards):
        return ""
    first, *rest = clauses
    where = "With an ordinary deck" if is_ordinary(deck) else "On these cards"
    return " ".join([f"{where}, {first}.", *(f"{capitalised(c)}." for c in rest)])


def with_card_key(design: Design, compiled: Compiled) -> Design:
    """Wherever generated rules use a theme's words.

    It is a row under the title: a suit that the prose names keeps its usual name.
    """
    has_generated_rules = any(mark_in(design.section(each)) for each in (HOW_TO_PLAY, DIFFERENCES))
    key = card_key(compiled) if has_generated_rules else ""
    return design.with_fact(CARD_KEY, key or None)
