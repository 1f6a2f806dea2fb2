"""Rules that change from round to round: by a vote, by the leader, or by an event card."""

from collections import Counter
from dataclasses import replace
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from builder.engine.decisions import Flow, pick_option
from builder.engine.events import EVERYONE
from builder.engine.facts import EVENT_CARD
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.words import who

BALLOT_SIZE = 3


class EventCard(NamedTuple):
    id: str
    title: str
    effect: str
    change: dict[str, Any]
    """The options that it sets for the round."""
    weight: int = 1

    @property
    def text(self) -> str:
        return f"{self.title}: {self.effect}."


HIGH_STAKES = EventCard("high-stakes", "High stakes", "this round counts double", {}, weight=2)
EVENTS_FOR_HANDS = (
    EventCard("windfall", "Windfall", "twos are wild", {"wild_twos": True}),
    EventCard(
        "spotlight", "Spotlight", "the hand opposite the dealer is face up", {"face_up": "dummy"}
    ),
    EventCard("upheaval", "Upheaval", "everyone passes two cards to the left", {"cards_passed": 2}),
)


def choose(round_: Round) -> Flow[None]:
    context, offer = round_.context, round_.variants_on_offer
    what = round_.rules.table.variant_noun
    if len(offer) < 2:
        return
    if round_.rules.terms_chooser == "leader":
        side = context.lot("leader", round_.standings.ranked()[0], itemgetter(0))
        question = pick_option(0, "terms", f"You lead: choose this round's {what}.", offer)
        round_.variant = yield from context.ask_side(side, question)
        context.announce(f"{who(*side)}, in the lead, chose {offer[round_.variant]}.")
        return
    ballot = {id_: offer[id_] for id_ in context.lots("ballot", offer, BALLOT_SIZE)}
    votes = yield from context.ask_all(
        pick_option(seat, "terms", f"Vote for this round's {what}.", ballot)
        for seat in round_.seats
    )
    tally = Counter(votes.values())
    most = max(tally.values())
    round_.variant = context.lot("tied vote", [id_ for id_ in ballot if tally[id_] == most])
    context.announce(
        f"The table voted for {offer[round_.variant]}, with {most} of {len(votes)} votes."
    )


def event_cards(rules: Rules) -> list[EventCard]:
    """Those that meddle with a rule which the design already has are left out."""
    plain = type(rules)(table=rules.table)
    return [
        card
        for card in rules.table.event_cards
        if all(getattr(rules, option) == getattr(plain, option) for option in card.change)
        # A common task is done or failed once, so it cannot count double.
        and (card.weight == 1 or rules.sides != "together")
    ]


def turn_event_card(round_: Round) -> None:
    context, rules = round_.context, round_.rules
    card = context.lot("event card", event_cards(rules), attrgetter("id"))
    sources = {**rules.sources, **dict.fromkeys(card.change, context.cause)}
    round_.change_rules(replace(rules, sources=sources, **card.change))
    round_.multiply(card.weight, card.title)
    context.emit("shock", {"card": card.id, "change": card.change}, EVERYONE, context.cause)
    context.note(EVENT_CARD, None, card.id, card.text, card.text)
