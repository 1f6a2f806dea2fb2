"""Blocks under which cards change hands before play."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule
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
    return (
        f"{w.spare_hand} are set aside face down. "
        "The dealer may take them, showing them to all, and put four back."
    )


def _passing(w: Words) -> str:
    across = "" if w.rules.players % 2 else ", then across"
    return (
        f"Everyone passes {w.count('cards_passed', 'card')} face down: to the left in the first "
        f"{w.round}, then to the right{across}, and so on."
    )


def _redraw(w: Words) -> str:
    most = w.count("cards_redrawn", "card")
    return f"You may give up to {most}, and draw as many {w.redrawn_from}."


def _mend(w: Words) -> str:
    remedy = {
        "reroll": w.mend_by_redraw,
        "trade": "trade up to three cards for cards drawn blind from another hand of your choice",
        "plan": "look at another player's hand",
    }
    return f"Up to {w.count('mends', 'time')} in a match, you may {remedy[w.rules.mend]}."


RULES = (
    Rule(
        "drafting",
        Step.BEFORE_PLAY,
        _draft,
        uses=(Feature.HANDS,),
        sets={"draft": "passing"},
        answers={"format": {way: {"draft": way} for way in ("open", "snake")}},
    ),
    Rule("spare-hand", Step.BEFORE_PLAY, _spare, uses=(Feature.HANDS,), sets={"spare_hand": True}),
    Rule(
        "passing-cards",
        Step.BEFORE_PLAY,
        _passing,
        uses=(Feature.HANDS,),
        settings=(number("cards_passed", "Cards passed", 3, 1, 4),),
    ),
    Rule(
        "swapping-cards",
        Step.BEFORE_PLAY,
        _redraw,
        uses=(Feature.HANDS,),
        settings=(number("cards_redrawn", "Cards at most", 2, 1, 4),),
    ),
    Rule(
        "chance-with-mitigation",
        Step.BEFORE_PLAY,
        _mend,
        uses=(Feature.HANDS,),
        sets={"mend": "reroll"},
        settings=(number("mends", "Times a match", 3, 1, 20),),
        answers={"mitigation": {way: {"mend": way} for way in ("trade", "plan")}},
    ),
    Rule(
        "ask-for-cards",
        Step.BEFORE_PLAY,
        "In turn, each player asks one other for a rank. Whoever holds it must hand one over, "
        "for a card of the asker's choice.",
        uses=(Feature.HANDS,),
        sets={"ask_for_rank": True},
    ),
    Rule(
        "negotiation",
        Step.BEFORE_PLAY,
        "In turn, each player may offer one other a card, and perhaps a stake, for any card of a "
        "rank or suit that they name. The offer may be refused.",
        uses=(Feature.HANDS,),
        sets={"offers": True},
    ),
)
