"""The words for cards that change hands, at a table with penalty cards and often no stock."""

from dataclasses import replace

from builder.blocks.compiled import Step
from builder.blocks.rules import SHARED
from builder.blocks.rules.exchanges import MEND_BY_REDRAW, mend, spare_hand_taken
from builder.engine.phases.exchanges import MENDED_CARDS, SPARE_CARDS_KEPT
from builder.engine.phases.trades import BLIND_TRADE
from builder.engine.words import sentences
from builder.tables.tricks.blocks.words import TrickWords
from builder.tables.tricks.redraw import has_penalty_cards, has_stock, when_the_stock_cannot_serve


def _spare_hand_set_aside(w: TrickWords) -> str:
    aside = "lay four cards aside face down, as a spare hand."
    if not has_penalty_cards(w.rules):
        return f"Before dealing, shuffle and {aside}"
    is_known = w.rules.schedule == "in-order" or w.rules.terms_chooser
    contract = "this deal's contract" if is_known else "any contract that may be chosen"
    return (
        f"Before dealing, take out any penalty cards of {contract} (see below). Shuffle the rest, "
        f"and {aside} Then put the penalty cards back."
    )


def _spare_hand_taken(w: TrickWords) -> str:
    if not has_penalty_cards(w.rules):
        return spare_hand_taken(w)
    return (
        f"{spare_hand_taken(w)} No penalty card may be given up: a player with fewer than "
        f"{SPARE_CARDS_KEPT} other cards swaps just those."
    )


def _redraw(w: TrickWords) -> str:
    return (
        f"All at once, discard up to {w.count('cards_redrawn', 'card')} face down, or none. Any "
        "card may go. Shuffle everyone's discards together, and deal each player as many as they "
        "gave, so you may get your own back."
    )


def _mend(w: TrickWords) -> str:
    if has_stock(w.rules):
        return mend(
            w, sentences(MEND_BY_REDRAW, when_the_stock_cannot_serve(w.rules, MENDED_CARDS))
        )
    return mend(w, f"trade up to {MENDED_CARDS} cards with the player on your left: {BLIND_TRADE}.")


RULES = (
    replace(
        SHARED["spare-hand"],
        says=_spare_hand_taken,
        also_says={Step.DEAL: _spare_hand_set_aside},
        opens_step=True,
    ),
    replace(SHARED["swapping-cards"], says=_redraw),
    replace(SHARED["chance-with-mitigation"], says=_mend),
)
