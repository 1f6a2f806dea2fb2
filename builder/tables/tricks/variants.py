"""What can change from deal to deal at the tricks table: the contract, and the event cards."""

from math import hypot

from builder.engine.phases.perks import points_count
from builder.engine.phases.variants import HIGH_STAKES, SPOTLIGHT, UPHEAVAL, EventCard, Variant
from builder.engine.rules import cached_on_rules
from builder.engine.words import capitalised
from builder.engine.zones import Tile
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.deal_rules import is_named, is_predicted, tricks_in, trump_rule
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.words import scoring_of

EVENT_CARDS = (
    HIGH_STAKES,
    EventCard(
        "windfall",
        "Windfall",
        "a two may be played to any trick, and the first two in a trick wins it, even over a trump",
        {"wild_twos": True},
        fits=lambda rules: bool(rules.deck.of_kind("2")),
    ),
    SPOTLIGHT,
    UPHEAVAL,
    EventCard(
        "glass-house", "Glass house", "everyone plays with their hand face up", {"face_up": "all"}
    ),
    EventCard(
        "second-thoughts",
        "Second thoughts",
        "before play, each may discard up to three cards face down. Shuffle the discards, "
        "and deal each as many back",
        {"cards_redrawn": 3},
    ),
)


@cached_on_rules
def variants_for(rules: TrickRules) -> dict[str, Variant]:
    return {contract.id: _variant(rules, contract) for contract in rules.contracts}


def _variant(rules: TrickRules, contract: Contract) -> Variant:
    tricks = tricks_in(rules, 1)
    prices = [
        *(contract.card_points(card, rules.deck) for card in rules.deck.cards),
        *(contract.trick_points(number + 1, tricks) for number in range(tricks)),
    ]
    dealer_names = is_named(trump_rule(rules, contract)) and not rules.auction
    trumps = " The dealer names trumps." if dealer_names else ""
    if not points_count(rules):
        no_trumps = "" if rules.trump or contract.trump != "none" else " It has no trumps."
        tile = Tile(contract.name, f"No points count.{trumps or no_trumps}")
        return Variant(tile, 1, dealer_names)
    scoring = scoring_of(contract, rules)
    is_fixed = tricks * rules.players == len(rules.deck.cards) and not rules.hand_sizes
    has_total = is_fixed and not (
        contract.pool or contract.tricks_over or is_predicted(rules, contract)
    )
    tile = Tile(
        contract.name,
        f"{capitalised(scoring)}.{trumps}",
        foot=f"{rules.price(sum(prices))} in all" if has_total else "",
        tone="bad" if contract.is_penalty else "good",
    )
    # A few large prices spread the scores more widely than many small ones of the same total.
    return Variant(tile, hypot(*prices), dealer_names)
