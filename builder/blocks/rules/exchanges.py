"""Blocks under which cards change hands before play."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule
from builder.blocks.setting import number
from builder.blocks.wording import Words
from builder.engine.phases.draft import EXTRA_ON_DISPLAY
from builder.engine.phases.exchanges import (
    MENDED_CARDS,
    MOST_ASKS,
    SPARE_CARDS_KEPT,
    spare_hand_price,
)
from builder.engine.phases.negotiation import MOST_STAKES
from builder.engine.words import counted

IN_TURN = "In turn from the dealer's left"
BLIND_TRADE = "take as many at random from that hand, then give yours face down"


def _draft(w: Words) -> str:
    if w.rules.draft == "passing":
        return (
            "The cards dealt to you are a pack, not yet a hand. All at once, keep one card in "
            "secret and pass the rest of the pack to the left. Do so again with the pack from "
            "your right, until every card is taken. The cards that you kept are your hand."
        )
    order = (
        "The order turns back after each lap, so whoever picked last picks again at once."
        if w.rules.draft == "snake"
        else "Every lap goes the same way round."
    )
    return (
        "Nobody looks at the cards dealt. Shuffle them all into one pile, and turn "
        f"{w.rules.players + EXTRA_ON_DISPLAY} face up. {IN_TURN}, take one, lay it face up in "
        f"front of you, and turn up another while the pile lasts. {order} When every card is "
        "taken, pick yours up: they are your hand."
    )


def _draft_in_brief(w: Words) -> str:
    return {
        "passing": "Draft your hand: keep one card, pass the pack left.",
        "open": "Draft your hand from face-up cards, in turn.",
        "snake": "Draft your hand from face-up cards; each lap turns back.",
    }[w.rules.draft]


def spare_hand_taken(w: Words) -> str:
    price = spare_hand_price(w.rules)
    cost = f", for {counted(price, 'stake')} paid to nobody at scoring" if price else ""
    return (
        f"The dealer may take the spare hand unseen{cost}. If not, the same choice goes "
        "round to the left, once. Whoever takes it turns it up for all to see, keeps at least "
        f"{SPARE_CARDS_KEPT} of its cards, and gives up as many of their own face down. Those, and "
        f"the cards not kept, are out of play for the {w.round}. So is a spare hand that nobody "
        "takes."
    )


def _spare_hand_in_brief(w: Words) -> str:
    price = spare_hand_price(w.rules)
    cost = f" for {counted(price, 'stake')}" if price else ""
    return f"One player may take the spare hand{cost}, keeping {SPARE_CARDS_KEPT} or more."


def _passing(w: Words) -> str:
    across = "" if w.rules.players % 2 else ", across the table in the third"
    return (
        f"All at once, choose {w.count('cards_passed', 'card')} to pass face down, before you see "
        f"what comes to you. Pass to the left in the first {w.round}, to the right in the "
        f"second{across}, and then start again. You must pass, and any card may go."
    )


def _redraw(w: Words) -> str:
    return (
        f"{IN_TURN}, you may once put up to {w.count('cards_redrawn', 'card')} face down under "
        f"the stock, and draw as many from its top. {_SHORT_STOCK}"
    )


_SHORT_STOCK = f"If the stock has too few, choose another player by lot instead: {BLIND_TRADE}."
MEND_BY_REDRAW = (
    f"put up to {MENDED_CARDS} cards under the stock and draw as many from its top. {_SHORT_STOCK}"
)


def mend(w: Words, by_redraw: str = MEND_BY_REDRAW) -> str:
    remedy = {
        "reroll": by_redraw,
        "trade": f"choose another player, who cannot refuse, and up to {MENDED_CARDS} of your "
        f"cards: {BLIND_TRADE}.",
        "plan": "look at the whole hand of one other player. All know whose hand it is, but only "
        "you see it.",
    }[w.rules.mend]
    return (
        f"Each player has {w.count('mends', 'mend token')} for the whole match, and may spend one "
        f"in a {w.round}. Tokens that are left at the end score nothing. {IN_TURN}, you may spend "
        f"one to {remedy}"
    )


def _mend_in_brief(w: Words) -> str:
    remedy = {
        "reroll": f"redraw up to {MENDED_CARDS} cards",
        "trade": f"trade up to {MENDED_CARDS} cards blind",
        "plan": "peek at a hand",
    }[w.rules.mend]
    return f"Spend a token ({w.rules.mends} a match) to {remedy}."


def _negotiation(w: Words) -> str:
    prices = ["the card on offer, and no more"]
    unmet = "another card"
    if not w.together:
        no_partner = " (never from a partner)" if w.rules.sides == "teams" else ""
        prices.append(f"that card and 1 to {MOST_STAKES} stakes{no_partner}")
        unmet = "fewer stakes, or any card of another rank or suit"
    prices.append("a card of a rank or suit that they name, in its place")
    paid = "" if w.together else " Agreed stakes are paid to the other player at scoring."
    return "\n".join(
        (
            f"{IN_TURN}, each player may make one offer to the whole table.",
            "- Offer: lay one card face up, and name the rank or suit that you want for it.",
            "- Replies: all the others at once either pass, or lay one card and name its price. "
            "It need not be of the rank or suit that you named. "
            f"The price is one of these: {'; '.join(prices)}.",
            "- Choice: pick one reply, or back out at no cost. If you meet its price, the trade is "
            "made. If everyone passed, there is none.",
            f"- Last offer: or else offer that player {unmet}. They take it or leave it, and "
            "there is no further haggling.",
            f"A trade is one card for one, face up.{paid} All other cards go back to their hands.",
        )
    )


RULES = (
    Rule(
        "drafting",
        Step.BEFORE_PLAY,
        _draft,
        uses=(Feature.HANDS,),
        sets={"draft": "passing"},
        answers={"format": {way: {"draft": way} for way in ("open", "snake")}},
        brief=_draft_in_brief,
        revision=1,
    ),
    Rule(
        "spare-hand",
        Step.BEFORE_PLAY,
        spare_hand_taken,
        uses=(Feature.HANDS,),
        sets={"spare_hand": True},
        also_says={
            Step.DEAL: "Once the hands are dealt, lay the next four cards aside face down, as a "
            "spare hand."
        },
        brief=_spare_hand_in_brief,
        revision=1,
    ),
    Rule(
        "passing-cards",
        Step.BEFORE_PLAY,
        _passing,
        uses=(Feature.HANDS,),
        settings=(number("cards_passed", "Cards passed", 3, 1, 4),),
        brief=lambda w: (
            f"Pass {w.count('cards_passed', 'card')}: left, next {w.round} right"
            f"{'' if w.rules.players % 2 else ', then across'}."
        ),
        revision=1,
    ),
    Rule(
        "swapping-cards",
        Step.BEFORE_PLAY,
        _redraw,
        uses=(Feature.HANDS,),
        settings=(number("cards_redrawn", "Cards at most", 2, 1, 4),),
        brief=lambda w: f"Discard up to {w.count('cards_redrawn', 'card')}, and draw as many.",
        revision=1,
    ),
    Rule(
        "chance-with-mitigation",
        Step.BEFORE_PLAY,
        mend,
        uses=(Feature.HANDS,),
        sets={"mend": "reroll"},
        settings=(number("mends", "Times a match", 3, 1, 20),),
        answers={"mitigation": {way: {"mend": way} for way in ("trade", "plan")}},
        brief=_mend_in_brief,
        revision=1,
    ),
    Rule(
        "ask-for-cards",
        Step.BEFORE_PLAY,
        f"{IN_TURN}, you may ask one other player aloud for any rank, whether or not you hold "
        "it. If they have none they say so, and your turn is over. Otherwise they must hand you "
        "one of their choice, face up, and you give them any other card of yours, face down. You "
        f"may then ask again, of anyone, up to {MOST_ASKS} asks in all.",
        uses=(Feature.HANDS,),
        sets={"ask_for_rank": True},
        brief="Ask a player for a rank; give a card back. Hit: ask again.",
        revision=1,
    ),
    Rule(
        "negotiation",
        Step.BEFORE_PLAY,
        _negotiation,
        uses=(Feature.HANDS,),
        sets={"offers": True},
        brief="Offer a card; others name their price; pay, or make a last offer.",
        revision=1,
    ),
)
