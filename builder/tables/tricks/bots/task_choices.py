"""A bot's choices about the table's task, before play: its task card, the trump, and its hint."""

from collections.abc import Sequence

from builder.bots.choices.chooser import Choices, Chooser
from builder.engine.cards import HEIGHT, RANKS, Card
from builder.engine.decisions import Decision
from builder.engine.rules import Rules
from builder.tables.tricks.bots.treachery import spoils_own_task
from builder.tables.tricks.facts import TASK
from builder.tables.tricks.trumps import NO_TRUMP


def _enough(hand: Sequence[Card], card: Card) -> list[Card]:
    """The cards of a hand that could capture this one in its own suit, lowest first."""
    held = (own for own in hand if own[1] == card[1] and HEIGHT[own[0]] >= HEIGHT[card[0]])
    return sorted(held, key=lambda own: HEIGHT[own[0]])


def _ease(bot: Chooser, card: Card) -> float:
    """Roughly, the chance of capturing the card."""
    hand = bot.view.hand
    enough, length = _enough(hand, card), sum(own[1] == card[1] for own in hand)
    if not enough:
        return 0.1 + 0.02 * (len(RANKS) - HEIGHT[card[0]]) - 0.02 * length
    winner = card if card in hand else enough[-1]
    above = len(RANKS) - HEIGHT[winner[0]] - len(_enough(hand, winner))
    shares_suit = any(duty.card[1] == card[1] for duty in bot.view.fact(TASK) or ())
    return 0.85 - 0.07 * above + 0.03 * len(enough) + 0.04 * (card in hand) - 0.1 * shares_suit


def take_task(bot: Chooser, decision: Decision) -> Card:
    cards: tuple[Card, ...] = decision.options
    pick = min if spoils_own_task(bot.view, bot.seat) else max
    return pick(cards, key=lambda card: _ease(bot, card))


def trump_for_task(bot: Chooser, decision: Decision) -> str:
    """A suit that no task names: a long one to gain the lead with, or else a short one."""
    duties, hand = bot.view.fact(TASK) or (), bot.view.hand
    has_task = any(duty.seat == bot.seat for duty in duties)

    def appeal(suit: str) -> float:
        if suit == NO_TRUMP:
            return -20
        length = sum(card[1] == suit for card in hand)
        return (length if has_task else -length) - 30 * any(d.card[1] == suit for d in duties)

    return str(max(decision.options, key=appeal))


def hint_for_task(bot: Chooser, decision: Decision) -> Card:
    """The card that the others most need to know of."""
    cards: tuple[Card, ...] = decision.options
    duties = bot.view.fact(TASK) or ()

    def news(card: Card) -> tuple[int, int]:
        kinds = (
            3 if card == duty.card else 2 if duty.seat == bot.seat else 1
            for duty in duties
            if _enough([card], duty.card)
        )
        return max(kinds, default=0), HEIGHT[card[0]]

    return max(cards, key=news)


def bury_for_task(bot: Chooser, decision: Decision) -> tuple[Card, ...]:
    """Cards that might take another's task card, and never those that it needs for its own."""
    duties = bot.view.fact(TASK) or ()

    def use(card: Card) -> tuple[int, int]:
        in_suit = (duty for duty in duties if duty.card[1] == card[1])
        worth = (
            (2 if duty.seat == bot.seat else -1) if _enough([card], duty.card) else 1
            for duty in in_suit
        )
        return max(worth, default=0), HEIGHT[card[0]]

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
