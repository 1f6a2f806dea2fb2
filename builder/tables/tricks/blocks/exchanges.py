"""The words for cards that change hands, at a table with penalty cards and often no stock."""

from dataclasses import replace

from builder.blocks.compiled import Step
from builder.blocks.rules import SHARED
from builder.blocks.rules.exchanges import BLIND_TRADE, mend, spare_hand_taken
from builder.engine.phases.exchanges import MENDED_CARDS
from builder.engine.words import sentences
from builder.tables.tricks.blocks.words import TrickWords
from builder.tables.tricks.deal_rules import penalty_cards


def _has_penalty_cards(w: TrickWords) -> bool:
    return any(map(penalty_cards, w.rules.contracts))


def _spare_hand_set_aside(w: TrickWords) -> str:
    if not _has_penalty_cards(w):
        return "Before dealing, shuffle and lay four cards aside face down, as a spare hand."
    chosen = w.rules.schedule != "in-order"
    return (
        "Before dealing, take out the cards that cost points under "
        f"{'any contract that may be chosen' if chosen else 'this contract'}. Shuffle the rest and "
        "lay four aside face down, as a spare hand. Then shuffle the penalty cards back in."
    )


def _spare_hand_taken(w: TrickWords) -> str:
    return sentences(
        spare_hand_taken(w),
        "No penalty card may be given up: keep fewer if you have too few other cards."
        if _has_penalty_cards(w)
        else "",
        "A black queen that is out of play is held by nobody: the holder of the other plays "
        "alone, and with both out everyone does."
        if w.rules.secret_partners
        else "",
    )


def _redraw(w: TrickWords) -> str:
    return (
        f"All at once, discard up to {w.count('cards_redrawn', 'card')} face down, or none. Any "
        "card may go. Shuffle everyone's discards together, and deal each player as many as they "
        "gave, so you may get your own back."
    )


def _mend(w: TrickWords) -> str:
    blind = f"choose another player by lot: {BLIND_TRADE}."
    if not w.rules.hand_sizes and not w.rules.cards_kept:
        return mend(w, f"redraw up to {MENDED_CARDS} cards. There is no stock, so {blind}")
    penalty = ", or any of them is a penalty card" if _has_penalty_cards(w) else ""
    return mend(
        w,
        f"put up to {MENDED_CARDS} cards under the stock of undealt cards, and draw as many from "
        f"its top. If the stock has too few{penalty}, {blind}",
    )


RULES = (
    replace(
        SHARED["spare-hand"], says=_spare_hand_taken, also_says={Step.DEAL: _spare_hand_set_aside}
    ),
    replace(SHARED["swapping-cards"], says=_redraw),
    replace(SHARED["chance-with-mitigation"], says=_mend),
)
