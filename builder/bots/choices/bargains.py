"""Answers in a negotiation. A bot weighs what a trade does for the other player too."""

from random import Random
from statistics import fmean

from builder.bots.choices.chooser import Choices, Chooser, best_of
from builder.bots.guesses import Guesses, any_of
from builder.bots.judgement import added_by, by_kind, without
from builder.engine.cards import Card
from builder.engine.decisions import NO, NO_SEAT, YES, Decision
from builder.engine.goals import scale_of
from builder.engine.phases.card_kinds import ranks_and_suits
from builder.engine.phases.negotiation import (
    BARGAIN,
    EVEN,
    OTHER_CARD,
    STAKES_ASKED,
    Bargain,
    Laid,
)

_IMAGINED_HANDS = 3
_MARGIN = 0.1
"""In spreads: the least that makes a trade worth its while."""
_LAST_OFFER_TAKEN = 0.3
_OVERPRICING = 0.4
"""How often a bot asks one stake more than it would take, to leave room for a last offer."""
_SPREADS_TO_A_WIN = 3
"""What a stake is worth where play brings points, but only the winning of rounds is scored."""


class _Trade:
    """With one other seat, which has laid a card."""

    def __init__(self, bot: Chooser, laid: Laid) -> None:
        self._bot, self._laid, view = bot, laid, bot.view
        self._guesses, self._now = Guesses(view), bot.worth(view.hand)
        # The same guesses at each step, so that a bot's price fits the card that it laid.
        rng = Random(f"{bot.seat} {view.board.round_number} {laid.seat} {laid.card}")
        hands = [self._guesses.hand(laid.seat, rng, [laid.card]) for _ in range(_IMAGINED_HANDS)]
        gains = [_gains(bot, hand, without(hand, laid.card), view.hand) for hand in hands]
        self.their_gain = dict(zip(view.hand, map(fmean, zip(*gains, strict=True)), strict=True))
        """By the card that this seat gives."""
        # Nobody asks for a card that is of no use.
        for card in view.rules.deck.of_kind(laid.wish, view.hand) if laid.wish else ():
            self.their_gain[card] = max(self.their_gain[card], bot.spread / 2)
        after = bot.worth_without([*view.hand, laid.card], view.hand)
        self._after = dict(zip(view.hand, after, strict=True))
        rivals = len({view.side_of(seat) for seat in range(view.rules.players)}) - 1
        self._regard = 1 if laid.seat in view.side_of(bot.seat) else -1 / rivals
        """What a stake to that seat is worth to this one."""
        is_a_round = view.rules.table.scores_points and scale_of(view.rules).counts_rounds
        self._stake = _SPREADS_TO_A_WIN * bot.spread if is_a_round else 1
        self.margin = _MARGIN * bot.spread

    def net(self, give: Card, stakes: int = 0) -> float:
        """Of giving this for their card, and getting so many stakes."""
        own, paid = self._after[give] - self._now, stakes * self._stake
        return own + paid + self._regard * (self.their_gain[give] - paid)

    def stakes_needed(self, give: Card) -> int | None:
        """The fewest that make the trade worth its while, if they might be paid."""
        net = self.net(give)
        for stakes in (0, *STAKES_ASKED.values()):
            if net + stakes * self._stake * (1 - self._regard) > self.margin:
                return stakes if self.might_pay(give, stakes) else None
        return None

    def might_pay(self, give: Card, stakes: int) -> bool:
        return self.their_gain[give] > stakes * self._stake / 2

    def best_wish(self, give: Card) -> tuple[float, str]:
        """What to ask for in place of their card, and about what it would net."""
        bot, rest = self._bot, without(self._bot.view.hand, give)
        odds = self._guesses.odds(self._laid.seat)
        odds.pop(self._laid.card, None)
        adds = added_by(bot, rest, odds)
        base = bot.worth(rest) - self._now + self._regard * self.their_gain[give]
        deck = bot.view.rules.deck
        wishes, possible = [(0.0, deck.ranks[0])], by_kind(deck, odds)
        for kind in ranks_and_suits(deck):
            if kind != deck.rank_of[give] and (cards := possible[kind]):
                net = base + min(map(adds.__getitem__, cards))
                wishes.append((net * any_of(map(odds.__getitem__, cards)), kind))
        return max(wishes)


def _gains(bot: Chooser, hand: list[Card], rest: list[Card], cards: list[Card]) -> list[float]:
    """For each card, how much better than `hand` it makes `rest`."""
    was = bot.worth(hand)
    return [worth - was for worth in bot.worth_with(rest, cards)]


def _bargain(bot: Chooser) -> Bargain:
    bargain = bot.view.fact(BARGAIN)
    assert bargain is not None
    return bargain


def _imagined_hands(bot: Chooser, guesses: Guesses) -> list[list[Card]]:
    others = bot.view.rules.seats_from(bot.seat)[1:]
    return [guesses.hand(seat, bot.rng) for seat in others[:_IMAGINED_HANDS]]


def _use_to_others(bot: Chooser, hands: list[list[Card]], cards: list[Card]) -> dict[Card, float]:
    """What each card adds to a hand that is like these."""
    adds = [_gains(bot, hand[1:], hand[1:], cards) for hand in hands]
    return dict(zip(cards, map(fmean, zip(*adds, strict=True)), strict=True))


def _want(bot: Chooser, decision: Decision) -> str:
    """What is likely to be held, and is of more use to this hand than to its holder's."""
    guesses, odds = Guesses(bot.view), dict[Card, float]()
    for seat in bot.view.rules.seats_from(bot.seat)[1:]:
        for card, chance in guesses.odds(seat).items():
            odds[card] = odds.get(card, 0) + chance
    hand = bot.view.hand
    shed = max(bot.worth_without(hand, hand)) - bot.worth(hand)
    adds = added_by(bot, hand, odds)
    theirs = _use_to_others(bot, _imagined_hands(bot, guesses), list(odds))
    gains = {card: adds[card] + shed - max(0, theirs[card] + shed) / 2 for card in odds}
    appeal = {NO: _MARGIN * bot.spread}
    possible = by_kind(bot.view.rules.deck, odds)
    for kind in ranks_and_suits(bot.view.rules.deck):
        if cards := possible[kind]:
            gain = fmean([gains[card] for card in cards])
            appeal[kind] = gain * any_of(map(odds.__getitem__, cards))
    return best_of(bot, appeal)


def _offer_card(bot: Chooser, decision: Decision) -> Card:
    """One that it can spare, and that somebody else could live with."""
    hand = bot.view.hand
    theirs = _use_to_others(bot, _imagined_hands(bot, Guesses(bot.view)), hand)
    hoped = bot.view.rules.deck.of_kind(decision.about["wish"])
    hoped = [card for card in hoped if card not in hand] or hoped
    spare = {card: fmean(bot.worth_with(without(hand, card), hoped)) for card in hand}
    return max(hand, key=lambda card: spare[card] + 0.8 * min(0, theirs[card]))


def _reply(bot: Chooser, decision: Decision) -> tuple[Card, ...]:
    offer, hand = _bargain(bot).offer, bot.view.hand
    trade, wanted = _Trade(bot, offer), bot.view.rules.deck.of_kind(offer.wish, hand)
    for cards in (wanted, hand):
        prices = {card: trade.stakes_needed(card) for card in cards}
        if sold := [card for card in cards if prices[card] == 0 or (prices[card] and wanted)]:
            return (max(sold, key=lambda card: trade.net(card) + trade.their_gain[card]),)
    if wanted:
        card = max(wanted, key=trade.net)
        if trade.best_wish(card)[0] > trade.margin / 2:
            return (card,)
    return ()


def _price(bot: Chooser, decision: Decision) -> str:
    trade, card = _Trade(bot, _bargain(bot).offer), decision.about["card"]
    if (stakes := trade.stakes_needed(card)) is None:
        return OTHER_CARD
    prices = {0: EVEN} | {n: each for each, n in STAKES_ASKED.items() if each in decision.options}
    may_ask_more = stakes + 1 in prices and (stakes or trade.might_pay(card, 1))
    if may_ask_more and bot.rng.random() < _OVERPRICING:
        stakes += 1
    return prices.get(stakes, OTHER_CARD)


def _want_instead(bot: Chooser, decision: Decision) -> str:
    return _Trade(bot, _bargain(bot).offer).best_wish(decision.about["card"])[1]


def _final_terms(bot: Chooser, reply: Laid) -> tuple[float, Card, int]:
    """What dealing with this reply should bring, and the card and stakes to offer for it."""
    trade, offered = _Trade(bot, reply), _bargain(bot).offer.card
    if reply.wish:
        deck = bot.view.rules.deck
        taken = {
            card: 1 if deck.is_of(card, reply.wish) else _LAST_OFFER_TAKEN
            for card in bot.view.hand
            # The reply has already turned that one down.
            if card != offered or deck.is_of(card, reply.wish)
        }
        terms = ((trade.net(card) * chance, card, 0) for card, chance in taken.items())
        return max(terms, default=(0.0, offered, 0))
    chances = {reply.stakes: 1.0, reply.stakes - 1: _LAST_OFFER_TAKEN}
    return max(
        (trade.net(offered, stakes=-paid) * chance, offered, paid)
        for paid, chance in chances.items()
        if paid >= 0
    )


def _deal_with(bot: Chooser, decision: Decision) -> int:
    gain, seat = max((_final_terms(bot, reply)[0], reply.seat) for reply in _bargain(bot).replies)
    return seat if gain > 0 else NO_SEAT


def _accept(bot: Chooser, decision: Decision) -> str:
    _, offer, [reply] = _bargain(bot)
    return YES if _Trade(bot, offer).net(reply.card, stakes=offer.stakes) > 0 else NO


CHOICES: Choices = {
    "accept": _accept,
    "deal-with": _deal_with,
    "last-card": lambda bot, _: _final_terms(bot, _bargain(bot).replies[0])[1],
    "last-stakes": lambda bot, _: _final_terms(bot, _bargain(bot).replies[0])[2],
    "offer-card": _offer_card,
    "price": _price,
    "reply": _reply,
    "want": _want,
    "want-instead": _want_instead,
}
