"""The words for cards that change hands, at a table with penalty cards and often no stock."""

from dataclasses import replace

from builder.blocks.rules import SHARED
from builder.blocks.rules.exchanges import MEND_BY_REDRAW, mend, spare_hand_taken
from builder.engine.phases.exchanges import MENDED_CARDS, SPARE_CARDS_KEPT
from builder.engine.phases.trades import BLIND_TRADE
from builder.engine.words import sentences
from builder.tables.tricks.blocks.words import TrickWords
from builder.tables.tricks.deal_rules import stock_sizes
from builder.tables.tricks.redraw import when_the_stock_cannot_serve


def _spare_hand_taken(w: TrickWords) -> str:
    if not w.has_penalty_cards:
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
    if any(stock_sizes(w.rules)):
        return mend(
            w, sentences(MEND_BY_REDRAW, when_the_stock_cannot_serve(w.rules, MENDED_CARDS))
        )
    return mend(w, f"trade up to {MENDED_CARDS} cards with the player on your left: {BLIND_TRADE}.")


RULES = (
    # The table's own sentence on dealing lays the spare hand aside.
    replace(SHARED["spare-hand"], says=_spare_hand_taken, also_says={}),
    replace(
        SHARED["swapping-cards"],
        says=_redraw,
        brief=lambda w: f"Discard up to {w.count('cards_redrawn', 'card')}, and draw as many.",
    ),
    replace(SHARED["chance-with-mitigation"], says=_mend),
)
