"""Blocks under which cards change hands before play."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import BOTH, SWAP, TRICKS, Rule
from builder.blocks.setting import number
from builder.blocks.wording import Words


def _draft(w: Words) -> str:
    if w.rules.draft == "passing":
        return (
            "The cards dealt to you are a pack, not a hand. Keep one and pass the rest to the "
            "left, again and again, until all are taken."
        )
    order = "and back again in reverse" if w.rules.draft == "snake" else "again and again"
    return (
        f"Hands are drafted. Keep {w.rules.players + 2} of the cards that would have been dealt "
        f"face up, and take one each from the dealer's left, {order}, until all are taken."
    )


def _spare(w: Words) -> str:
    which = " from the stock" if w.on_swap else ", never penalty cards,"
    return (
        f"Four cards{which} are set aside face down. "
        "The dealer may take them, showing them to all, and put four back."
    )


def _passing(w: Words) -> str:
    across = ", then across" * (w.rules.players % 2 == 0)
    return (
        f"Everyone passes {w.count('cards_passed', 'card')} face down: to the left in the first "
        f"{w.round}, then to the right{across}, and so on."
    )


def _redraw(w: Words) -> str:
    source = "from the stock" if w.on_swap else "from everyone's discards, shuffled"
    return f"You may give up to {w.count('cards_redrawn', 'card')}, and draw as many {source}."


def _mend(w: Words) -> str:
    blind = "for cards drawn blind from another hand"
    remedy = {
        "reroll": "exchange up to three cards with the stock"
        + f". With no stock, or a penalty card, trade them {blind} chosen by lot" * (not w.on_swap),
        "trade": f"trade up to three cards {blind} of your choice",
        "plan": "look at another player's hand",
    }
    return f"Up to {w.count('mends', 'time')} in a match, you may {remedy[w.rules.mend]}."


RULES = (
    Rule(
        "drafting",
        BOTH,
        Step.BEFORE_PLAY,
        _draft,
        sets={"draft": "passing"},
        answers={"format": {way: {"draft": way} for way in ("open", "snake")}},
    ),
    Rule("spare-hand", BOTH, Step.BEFORE_PLAY, _spare, sets={"spare_hand": True}),
    *(
        Rule(
            "passing-cards",
            table,
            Step.BEFORE_PLAY,
            _passing,
            settings=(number("cards_passed", "Cards passed", cards, 1, 4),),
        )
        for table, cards in ((SWAP, 1), (TRICKS, 3))
    ),
    Rule(
        "swapping-cards",
        BOTH,
        Step.BEFORE_PLAY,
        _redraw,
        settings=(number("cards_redrawn", "Cards at most", 2, 1, 4),),
    ),
    Rule(
        "chance-with-mitigation",
        BOTH,
        Step.BEFORE_PLAY,
        _mend,
        sets={"mend": "reroll"},
        settings=(number("mends", "Times a match", 3, 1, 20),),
        answers={"mitigation": {way: {"mend": way} for way in ("trade", "plan")}},
    ),
    Rule(
        "ask-for-cards",
        BOTH,
        Step.BEFORE_PLAY,
        "In turn, each player asks one other for a rank. Whoever holds it must hand one over, "
        "for a card of the asker's choice.",
        sets={"ask_for_rank": True},
    ),
    Rule(
        "negotiation",
        BOTH,
        Step.BEFORE_PLAY,
        "In turn, each player may offer one other a card, and perhaps a stake, for any card of a "
        "rank or suit that they name. The offer may be refused.",
        sets={"offers": True},
    ),
)
