"""A bot's choices about the table's task, before play: its task card, the trump, and its hint."""

from collections.abc import Sequence

from builder.bots.choices.chooser import Choices, Chooser
from builder.engine.cards import Card
from builder.engine.decisions import Decision
from builder.engine.deck import Deck
from builder.engine.rules import Rules
from builder.tables.tricks.bots.traitor import spoils_own_task
from builder.tables.tricks.facts import TASK
from builder.tables.tricks.trumps import NO_TRUMP


def _enough(hand: Sequence[Card], card: Card, deck: Deck) -> list[Card]:
    """The cards of a hand that could capture this one in its own suit, lowest first."""
    in_suit = deck.by_suit(deck.of_kind(deck.suit_of[card], hand))
    return [own for own in in_suit if deck.height_of[own] >= deck.height_of[card]]


def _ease(bot: Chooser, card: Card) -> float:
    """Roughly, the chance of capturing the card."""
    hand, deck = bot.view.hand, bot.view.rules.deck
    suit, ranks = deck.suit_of[card], len(deck.ranks)
    enough, length = _enough(hand, card, deck), len(deck.of_kind(suit, hand))
    if not enough:
        return 0.1 + 0.02 * (ranks - deck.height_of[card]) - 0.02 * length
    winner = card if card in hand else enough[-1]
    above = ranks - deck.height_of[winner] - len(_enough(hand, winner, deck))
    shares_suit = any(deck.is_of(duty.card, suit) for duty in bot.view.fact(TASK) or ())
    return 0.85 - 0.07 * above + 0.03 * len(enough) + 0.04 * (card in hand) - 0.1 * shares_suit


def take_task(bot: Chooser, decision: Decision) -> Card:
    cards: tuple[Card, ...] = decision.options
    pick = min if spoils_own_task(bot.view, bot.seat) else max
    return pick(cards, key=lambda card: _ease(bot, card))


def trump_for_task(bot: Chooser, decision: Decision) -> str:
    """A suit that no task names: a long one to gain the lead with, or else a short one."""
    duties, hand, deck = bot.view.fact(TASK) or (), bot.view.hand, bot.view.rules.deck
    has_task = any(duty.seat == bot.seat for duty in duties)

    def appeal(suit: str) -> float:
        if suit == NO_TRUMP:
            return -20
        length = len(deck.of_kind(suit, hand))
        is_named = any(deck.is_of(duty.card, suit) for duty in duties)
        return (length if has_task else -length) - 30 * is_named

    return str(max(decision.options, key=appeal))


def hint_for_task(bot: Chooser, decision: Decision) -> Card:
    """The card that the others most need to know of."""
    cards: tuple[Card, ...] = decision.options
    duties, deck = bot.view.fact(TASK) or (), bot.view.rules.deck

    def news(card: Card) -> tuple[int, int]:
        kinds = (
            3 if card == duty.card else 2 if duty.seat == bot.seat else 1
            for duty in duties
            if _enough([card], duty.card, deck)
        )
        return max(kinds, default=0), deck.height_of[card]

    return max(cards, key=news)


def bury_for_task(bot: Chooser, decision: Decision) -> tuple[Card, ...]:
    """Cards that might take another's task card, and never those that it needs for its own."""
    duties, deck = bot.view.fact(TASK) or (), bot.view.rules.deck

    def use(card: Card) -> tuple[int, int]:
        in_suit = (duty for duty in duties if deck.is_of(duty.card, deck.suit_of[card]))
        worth = (
            (2 if duty.seat == bot.seat else -1) if _enough([card], duty.card, deck) else 1
            for duty in in_suit
        )
        return max(worth, default=0), deck.height_of[card]

    assert decision.count
    return tuple(sorted(decision.options, key=use)[: decision.count[0]])


_TOGETHER: Choices = {
    "bury": bury_for_task,
    "show": hint_for_task,
    "suit-signal": hint_for_task,
    "take-task": take_task,
    "trump": trump_for_task,
}


def task_choices(rules: Rules) -> Choices:
    """The answers that take the place of the usual ones under these rules."""
    return _TOGETHER if rules.sides == "together" else {"take-task": take_task}
