"""Blocks under which cards change hands before play."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule
from builder.blocks.rules.needs import kinds_to_name
from builder.blocks.setting import number, switch
from builder.blocks.wording import Words
from builder.engine.phases.draft import EXTRA_ON_DISPLAY
from builder.engine.phases.exchanges import (
    MENDED_CARDS,
    MOST_ASKS,
    OPEN_DISCARDS,
    SPARE_CARDS_KEPT,
    spare_hand_price,
)
from builder.engine.phases.negotiation import MOST_STAKES
from builder.engine.phases.trades import BLIND_TRADE
from builder.engine.words import counted, sentences

IN_TURN = "In turn from the dealer's left"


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
    way = "taken off" if w.rules.point_sign * w.goal.point_value > 0 else "added to"
    cost = f", for {counted(price, 'point')} {way} their own for the {w.round}" if price else ""
    return (
        f"The dealer may take the spare hand unseen{cost}. If not, the same choice goes "
        "round to the left, once. Whoever takes it turns it up for all to see, keeps at least "
        f"{SPARE_CARDS_KEPT} of its cards, and gives up as many of their own face down. Those, and "
        f"the cards not kept, are out of play for the {w.round}. So is a spare hand that nobody "
        "takes."
    )


def _spare_hand_in_brief(w: Words) -> str:
    price = spare_hand_price(w.rules)
    cost = f" for {counted(price, 'point')}" if price else ""
    return f"One player may take the spare hand{cost}, keeping {SPARE_CARDS_KEPT} or more."


def _passing(w: Words) -> str:
    across = "" if w.rules.players % 2 else ", across the table in the third"
    across += ", not at all in the next" * w.rules.passing_rests
    return (
        f"All at once, choose {w.count('cards_passed', 'card')} to pass face down, before you see "
        f"what comes to you. Pass to the left in the first {w.round}, to the right in the "
        f"second{across}, and then start again. You must pass, and any card may go."
    )


def _redraw(w: Words) -> str:
    return (
        f"Turn up {OPEN_DISCARDS} cards of the stock, as a row. {IN_TURN}, you may once replace up "
        f"to {w.count('cards_redrawn', 'card')}. First take as many of the new ones as you wish "
        "from the row, for all to see. Then add your discards to its end, face up, and draw any "
        "that you still lack from the stock. After each turn the row's oldest cards go under the "
        f"stock, to leave {OPEN_DISCARDS}; after the last turn they all do."
    )


MEND_BY_REDRAW = f"put up to {MENDED_CARDS} cards under the stock, and draw as many from its top."


def mend(w: Words, by_redraw: str = MEND_BY_REDRAW) -> str:
    remedy = {
        "reroll": by_redraw,
        "trade": f"choose another player, who cannot refuse, and up to {MENDED_CARDS} of your "
        f"cards: {BLIND_TRADE}.",
        "plan": "look at the whole hand of one other player. All know whose hand it is, but only "
        "you see it.",
    }[w.rules.mend]
    return f"{IN_TURN}, you may spend one mend token to {remedy}"


def _mend_in_brief(w: Words) -> str:
    remedy = {
        "reroll": f"redraw up to {MENDED_CARDS} cards",
        "trade": f"trade up to {MENDED_CARDS} cards blind",
        "plan": "peek at a hand",
    }[w.rules.mend]
    return f"Spend a token ({w.rules.mends} a match) to {remedy}."


def _asking(w: Words) -> str:
    return sentences(
        f"{IN_TURN}, you may ask one other player aloud for any rank, whether or not you hold "
        "it. If they have none they say so, and your turn is over. Otherwise they must hand you "
        "one of their choice, face up, and you give them any other card of yours, face down. You "
        f"may then ask again, of anyone, up to {MOST_ASKS} asks in all.",
        w.cards_without_rank,
    )


def _negotiation(w: Words) -> str:
    stakes = less = paid = ""
    out = " Those who are out of the match take no part." if w.goal.eliminates else ""
    if not w.together:
        no_partner = ", but never from a partner" if w.rules.sides == "teams" else ""
        stakes = f" Or ask for 1 to {MOST_STAKES} stakes on top{no_partner}."
        less, paid = (
            "fewer stakes, or ",
            " At scoring, one player pays the stakes and the other wins them.",
        )
    return "\n".join(
        (
            f"{IN_TURN}, each player may offer one trade, of one card for one.{out}",
            sentences(
                f"- Offer: lay a card face up, and name the {w.kinds} that you would like for it.",
                w.cards_without_rank,
            ),
            "- Replies: all at once, each other player passes, or lays any one card face up.",
            "- Prices: for the card that you laid in reply, ask an even trade for the card on "
            f"offer.{stakes} Or ask for a different card instead, by its {w.kinds}.",
            "- Trade: the player who offered picks one reply and pays its price, or backs out.",
            f"- Last offer: rather than pay that price, they may offer {less}a card that was not "
            "asked for, even the first one again. The other player takes that or refuses it, and "
            "the turn is over.",
            f"Cards are traded face up, and the others go back to their hands.{paid}",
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
        settings=(
            number("cards_passed", "Cards passed", 3, 1, 4),
            switch("passing_rests", "After each cycle, a round with no passing"),
        ),
        brief=lambda w: (
            f"Pass {w.count('cards_passed', 'card')}: left, next {w.round} right"
            f"{'' if w.rules.players % 2 else ', then across'}"
            f"{', then not at all' * w.rules.passing_rests}."
        ),
        revision=1,
    ),
    Rule(
        "swapping-cards",
        Step.BEFORE_PLAY,
        _redraw,
        uses=(Feature.HANDS,),
        settings=(number("cards_redrawn", "Cards at most", 2, 1, 4),),
        brief=lambda w: (
            f"Replace up to {w.count('cards_redrawn', 'card')}: from the open discards, or blind."
        ),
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
        also_says={
            Step.SET_UP: lambda w: (
                f"Each player takes {w.count('mends', 'mend token')}, for the whole match. "
                "Any that are left at the end score nothing."
            )
        },
        title="Mending a hand",
        brief=_mend_in_brief,
        revision=1,
    ),
    Rule(
        "ask-for-cards",
        Step.BEFORE_PLAY,
        _asking,
        uses=(Feature.HANDS,),
        sets={"ask_for_rank": True},
        needs=kinds_to_name("ask-for-cards", with_suits=False),
        title="Asking for cards",
        brief="Ask a player for a rank; give a card back. Hit: ask again.",
        revision=1,
    ),
    Rule(
        "negotiation",
        Step.BEFORE_PLAY,
        _negotiation,
        uses=(Feature.HANDS,),
        sets={"offers": True},
        needs=kinds_to_name("negotiation"),
        title="Trading",
        brief="Offer a card; others name their price; pay, or make a last offer.",
        revision=1,
    ),
)
