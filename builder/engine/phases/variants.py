"""Rules that change from round to round: by a vote, by the leader, or by an event card."""

from collections import Counter
from collections.abc import Callable, Iterable
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from builder.engine.decisions import Decision, Flow, pick_tile
from builder.engine.events import EVERYONE
from builder.engine.facts import EVENT_CARD, Fact, Known
from builder.engine.phases.pauses import pause
from builder.engine.round import Round
from builder.engine.rules import OwnEvent, Rules
from builder.engine.words import capitalised, unmarked, who
from builder.engine.zones import Tile

BALLOT_SIZE = 3

BALLOT = Fact[list[str]]("ballot", Known.TO_ALL)
"""The variants that may be voted for, or that the leader may choose from."""
VOTE = Fact[str]("ballot-vote", Known.TO_ALL)
"""Noted once all have voted. The leader's choice is a vote of each seat of that side."""
CHOSEN = Fact[str]("chosen-variant", Known.TO_ALL, lasting=True)


class Variant(NamedTuple):
    """What a table says of something that a round can be played under."""

    tile: Tile
    swing: float
    """How far one round of it can upset the standings, in any unit that the others share."""
    favours_dealer: bool = False


class EventCard(NamedTuple):
    id: str
    title: str
    effect: str
    change: dict[str, Any]
    """The options that it sets for the round."""
    weight: int = 1
    fits: Callable[[Any], bool] = lambda rules: True
    """Whether it can be played under these rules."""
    copies: int = 1

    @property
    def text(self) -> str:
        return f"{self.title}: {self.effect}."

    @property
    def tile(self) -> Tile:
        return Tile(self.title, f"{capitalised(self.effect)}.", "bolt")


HIGH_STAKES = EventCard(
    "high-stakes",
    "High stakes",
    "the result counts twice",
    {},
    weight=2,
    # A common task is done or failed once.
    fits=lambda rules: rules.sides != "together",
)
SPOTLIGHT = EventCard(
    "spotlight",
    "Spotlight",
    "the player opposite the dealer plays with their hand face up",
    {"face_up": "dummy"},
    # At an odd table nobody sits opposite.
    fits=lambda rules: rules.players % 2 == 0,
)
UPHEAVAL = EventCard(
    "upheaval",
    "Upheaval",
    "before play, everyone passes two cards of their choice to the left, at the same time",
    {"cards_passed": 2},
)


def bars_repeats(rules: Rules) -> bool:
    """With only two variants, a bar would leave nothing to choose."""
    return len(rules.table.variants(rules)) > 2


def choose(round_: Round) -> Flow[None]:
    offer = list(round_.variants_on_offer)
    if len(offer) < 2:
        return
    if bars_repeats(round_.rules):
        offer = [id_ for id_ in offer if id_ != round_.context.fact(CHOSEN)]
    if len(offer) == 1:
        name = round_.variants_on_offer[offer[0]]
        yield from _adopt(round_, offer[0], f"Only “{name}” was left to choose.")
        return
    by_leader = round_.rules.terms_chooser == "leader"
    yield from (_let_the_leader_choose if by_leader else _vote)(round_, offer)


def _let_the_leader_choose(round_: Round, offer: list[str]) -> Flow[None]:
    context, table, leaders = round_.context, round_.rules.table, round_.standings.ranked()[0]
    side = context.lot("leader", leaders, itemgetter(0))
    how = "shared the lead, and won the choice by lot" if leaders[1:] else "led, and had the choice"
    context.note(BALLOT, None, offer, text=f"{who(*side)} {how}.")
    prompt = (
        f"You lead, so choose the {table.variant_noun} that everyone plays in this "
        f"{table.round_noun}. The cards are dealt afterwards."
    )
    chosen = yield from context.ask_side(side, _question(round_, side[0], prompt, offer))
    for seat in side:
        context.note(VOTE, seat, chosen)
    yield from _adopt(round_, chosen, f"{who(*side)} chose “{round_.variants_on_offer[chosen]}”.")


def _vote(round_: Round, offer: list[str]) -> Flow[None]:
    context, table, names = round_.context, round_.rules.table, round_.variants_on_offer
    ballot = context.lots("ballot", offer, BALLOT_SIZE)
    context.note(BALLOT, None, ballot)
    prompt = (
        f"Vote, in secret, for this {table.round_noun}'s {table.variant_noun}. "
        "Most votes wins, and a tie goes by lot. The cards are dealt afterwards."
    )
    votes = yield from context.ask_all(
        _question(round_, seat, prompt, ballot) for seat in round_.seats
    )
    for seat in round_.seats:
        context.note(VOTE, seat, votes[seat])
    for id_ in ballot:
        if voters := [seat for seat in round_.seats if votes[seat] == id_]:
            context.announce(f"{who(*voters)} voted for “{names[id_]}”.")
    yield from pause(round_)
    tally = Counter(votes.values())
    best = [id_ for id_ in ballot if tally[id_] == max(tally.values())]
    chosen = context.lot("tied vote", best)
    how = "by lot, after a tie" if best[1:] else f"with {tally[chosen]} of {len(votes)} votes"
    yield from _adopt(round_, chosen, f"The vote went to “{names[chosen]}”, {how}.")


def _question(round_: Round, seat: int, prompt: str, offer: Iterable[str]) -> Decision:
    variants = round_.rules.table.variants(round_.rules)
    return pick_tile(seat, "terms", prompt, {id_: variants[id_].tile for id_ in offer})


def _adopt(round_: Round, variant: str, text: str) -> Flow[None]:
    round_.variant = variant
    round_.context.note(CHOSEN, None, variant, text=text)
    yield from pause(round_)


def all_event_cards(rules: Rules) -> list[EventCard]:
    """The designer's, or else the table's."""
    return [_as_card(rules, own) for own in rules.own_events] or list(rules.table.event_cards)


def _as_card(rules: Rules, own: OwnEvent) -> EventCard:
    sentence = next((rule.text for rule in rules.house_rules if rule.event == own.id), "")
    plain = EventCard("", "", unmarked(sentence).removesuffix(".") or "nothing happens", {})
    card = next((usual for usual in rules.table.event_cards if usual.id == own.usual), plain)
    change = {**card.change, "event_turned": own.id}
    return card._replace(id=own.id, title=unmarked(own.name), change=change, copies=own.copies)


def event_cards(rules: Rules) -> list[EventCard]:
    """Those that meddle with a rule which the design already has are left out."""
    plain = type(rules)(table=rules.table)
    return [
        card
        for card in all_event_cards(rules)
        if card.fits(rules)
        and all(getattr(rules, option) == getattr(plain, option) for option in card.change)
    ]


def event_that_sets(rules: Rules, option: str) -> EventCard | None:
    """Among the cards of this design."""
    cards = event_cards(rules) if rules.shocks else ()
    return next((card for card in cards if option in card.change), None)


def turn_event_card(round_: Round) -> None:
    context, rules = round_.context, round_.rules
    pile = [card for card in event_cards(rules) for _ in range(card.copies)]
    card = context.lot("event card", pile, attrgetter("id"))
    round_.change_rules(rules.changed(card.change, context.cause))
    round_.multiply(card.weight, card.title)
    context.emit("shock", {"card": card.id, "change": card.change}, EVERYONE, context.cause)
    context.note(EVENT_CARD, None, card.id, text=card.text)
