"""Rules that change from round to round: by a vote, by the leader, or by an event card."""

from collections import Counter
from dataclasses import replace
from typing import Any, NamedTuple

from builder.engine.decisions import Flow, pick_option
from builder.engine.events import who
from builder.engine.round import Round
from builder.engine.rules import Rules

BALLOT_SIZE = 3


class Shock(NamedTuple):
    text: str
    change: dict[str, Any]
    weight: int = 1


_ON_BOTH = (
    Shock("High stakes: this round counts double.", {}, weight=2),
    Shock("Windfall: twos are wild.", {"wild_twos": True}),
    Shock("Spotlight: the hand opposite the dealer is face up.", {"face_up": "dummy"}),
    Shock("Upheaval: everyone passes two cards to the left.", {"cards_passed": 2}),
)
SHOCKS = {
    "swap": (
        *_ON_BOTH,
        Shock("Rush: the middle is cleared every 5 seconds.", {"clear_after_s": 5}),
        Shock("Rationing: five swaps each.", {"swap_budget": 5}),
    ),
    "tricks": (
        *_ON_BOTH,
        Shock("Glass house: all hands are face up.", {"face_up": "all"}),
        Shock("Second thoughts: everyone may redraw three cards.", {"cards_redrawn": 3}),
    ),
}


def choose(round_: Round) -> Flow[None]:
    stage, offer = round_.stage, round_.terms_on_offer
    what = "target" if round_.rules.table == "swap" else "contract"
    if len(offer) < 2:
        return
    if round_.rules.terms_chooser == "leader":
        side = stage.lot("leader", round_.standings.ranked()[0])
        question = pick_option(0, "terms", f"You lead: choose this round's {what}.", offer)
        round_.terms = yield from stage.ask_side(side, question)
        stage.tell(f"{who(*side)}, in the lead, chose {offer[round_.terms]}.")
        return
    ballot = {terms: offer[terms] for terms in stage.lots("ballot", offer, BALLOT_SIZE)}
    votes = yield from stage.ask_all(
        pick_option(seat, "terms", f"Vote for this round's {what}.", ballot)
        for seat in round_.seats
    )
    tally = Counter(votes.values())
    most = max(tally.values())
    round_.terms = stage.lot("tied vote", [terms for terms in ballot if tally[terms] == most])
    stage.tell(f"The table voted for {offer[round_.terms]}, with {most} of {len(votes)} votes.")


def event_cards(rules: Rules) -> list[Shock]:
    """Those that meddle with a rule which the design already has are left out."""
    plain = Rules()
    return [
        shock
        for shock in SHOCKS[rules.table]
        if all(getattr(rules, option) == getattr(plain, option) for option in shock.change)
        # A common task is done or failed once, so it cannot count double.
        and (shock.weight == 1 or rules.sides != "together")
    ]


def turn_event_card(round_: Round) -> None:
    stage, rules = round_.stage, round_.rules
    shock = stage.lot("event card", event_cards(rules))
    sources = {**rules.sources, **dict.fromkeys(shock.change, stage.cause)}
    round_.rules = replace(rules, sources=sources, **shock.change)
    round_.multiply(shock.weight)
    stage.emit("shock", {"change": shock.change}, stage.cause)
    stage.note("shock", None, shock.text.partition(":")[0], shock.text, shock.text)
