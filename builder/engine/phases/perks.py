"""Perks: what one is, those of any table with hands, and using them."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from builder.engine.decisions import Flow, pick_card, pick_seat, pick_tile
from builder.engine.deck import Deck
from builder.engine.facts import Fact, Known
from builder.engine.phases import trades
from builder.engine.phases.card_kinds import MOST_KINDS
from builder.engine.phases.clues import Handed
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.words import who
from builder.engine.zones import Tile

REVISION = 1
"""Of the perks themselves. Raise it when a table gains or loses one, or one plays differently."""
EXCHANGED_CARDS = 2

TAKEN = Fact[list[str]]("perks-taken", Known.TO_ALL)
"""Those that a seat has come by for this round only."""
USED = Fact[list[str]]("perks-used", Known.TO_ALL)
DEMANDED_OF = Fact[int | None]("demanded-of", Known.TO_ALL)
"""Who had to meet a seat's demand, if anyone could."""


class Perk(NamedTuple):
    id: str
    name: str
    text: str
    """On its card."""
    emblem: str
    price: int
    use: Callable[[Any, int], Flow[None] | None]
    """Takes the round and the seat, before play."""
    details: str = ""
    """What the rulebook adds to its card."""
    in_force: Fact[bool] | None = None
    """For one that lasts into play: it works for the seats of which this is true."""
    worth: float = 1
    """To an average hand, as a share of its price."""
    suits_good_hands: float = 0
    """The share of its price by which it is worth more to a good hand, and less to a poor one."""

    @property
    def rule(self) -> str:
        return f"{self.text} {self.details}".rstrip()

    def tile(self, foot: str = "") -> Tile:
        return Tile(self.name, self.text, self.emblem, foot)


def _peek(round_: Round, seat: int) -> Flow[None]:
    if hidden := trades.hidden_from(round_, seat):
        prompt = "Peek: whose hand will you see? They are told, and nobody else sees it."
        other = yield from round_.context.ask(pick_seat(seat, "rival", prompt, hidden))
        trades.peek(round_, seat, other)


@lru_cache(maxsize=8)
def _rank_tiles(deck: Deck) -> dict[str, Tile]:
    return {rank: Tile(deck.sign(rank)) for rank in deck.ranks if rank in deck.by_kind}


def _demand(round_: Round, seat: int) -> Flow[None]:
    context, deck, hands = round_.context, round_.rules.deck, round_.hands
    prompt = (
        "Demand: name a rank, aloud. The nearest player to your left with such a card must give "
        "you one, and you give back any card that you like."
    )
    rank = yield from context.ask(pick_tile(seat, "demand", prompt, _rank_tiles(deck)))
    holders = (other for other in round_.others(seat) if deck.of_kind(rank, hands[other]))
    giver = next(holders, None)
    outcome = "but nobody had one" if giver is None else f"and {who(giver)} had to give one"
    text = f"{who(seat)} demanded {deck.plural(rank)}, {outcome}."
    context.note(DEMANDED_OF, seat, giver, text=text)
    if giver is None:
        return
    held = deck.of_kind(rank, hands[giver])
    prompt = (
        f"{who(seat)} demanded {deck.plural(rank)}. Give one, and you get a card of their choice."
    )
    take = yield from context.ask(pick_card(giver, "give-card", prompt, held))
    prompt = f"You get the {deck.name(take)}. Which card does {who(giver)} get for it?"
    give = yield from context.ask(
        pick_card(seat, "give-card", prompt, hands[seat], incoming=(take,))
    )
    trades.hand_round(round_, "trade", [Handed(giver, seat, [take]), Handed(seat, giver, [give])])


PEEK = Perk("peek", "Peek", "Look at one other player's hand before play.", "eye", 1, _peek)
EXCHANGE = Perk(
    "exchange",
    "Exchange",
    "You may give up one or two cards before play, and draw as many.",
    "planet",
    2,
    lambda round_, seat: trades.exchange_some(round_, seat, EXCHANGED_CARDS),
    "Put them under the stock, and draw from its top.",
    suits_good_hands=-0.4,
)
DEMAND = Perk(
    "demand",
    "Demand",
    "Name a rank. The next player with one must trade it for any card of yours.",
    "key",
    3,
    _demand,
    "Ask aloud, round to your left. They choose which to give, and then you choose what to give "
    "back, both face down. If nobody has one, nothing happens.",
)


def putting_in_force(fact: Fact[bool]) -> Callable[[Round, int], None]:
    """The use of a perk that asks nothing before play."""
    return lambda round_, seat: round_.context.note(fact, seat, True)


def worth_having(rules: Rules, perks: Iterable[Perk]) -> list[Perk]:
    useless = {PEEK.id: rules.face_up == "all", DEMAND.id: len(rules.deck.ranks) > MOST_KINDS}
    return [perk for perk in perks if not useless.get(perk.id)]


def points_count(rules: Rules) -> bool:
    """Not where a common task or personal goals have taken their place."""
    return rules.sides != "together" and not rules.only_goals_score


def perks_of(rules: Rules) -> dict[str, Perk]:
    """Under the match's rules."""
    return {perk.id: perk for perk in rules.table.perks(rules)}


def perks_known(rules: Rules) -> dict[str, Perk]:
    """Under a round's rules. An event that turns all hands up takes Peek off the table's list."""
    perks = perks_of(rules)
    return perks if PEEK.id in perks or not rules.shocks else {PEEK.id: PEEK, **perks}


def take(round_: Round, seat: int, perk: str, text: str) -> None:
    """Lay a perk in front of a seat, for this round."""
    context = round_.context
    context.note(TAKEN, seat, [*context.fact(TAKEN, seat, list[str]()), perk], text=text)


def use(round_: Round, seat: int, perk: str) -> Flow[None]:
    context = round_.context
    yield from perks_of(context.rules)[perk].use(round_, seat) or ()
    context.note(USED, seat, [*context.fact(USED, seat, list[str]()), perk])
