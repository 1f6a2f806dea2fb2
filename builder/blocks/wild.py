"""The setting that says which cards are wild, for each table's `wild-cards` block."""

from collections.abc import Mapping
from typing import Any

from builder.blocks.compiled import Fix
from builder.blocks.declaration import Need
from builder.blocks.setting import Setting
from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.house_rules.card_names import cards_meant, names_of
from builder.house_rules.phrase import Cards

WILD = Setting(
    "wild",
    "Wild cards",
    "cards",
    "twos",
    "Such as “twos”, “jokers” or “sevens and the queen of spades”. Jokers are added if need be.",
)
SOME_ARE_WILD = Need(
    lambda rules: rules.wild_cards,
    "The deck has none of the cards that it is set to make wild.",
    Fix("Make jokers wild", settings={WILD.key: "jokers"}),
)


def chosen_in(value: object, deck: Deck) -> list[Cards]:
    return (names_of(deck).read_list(value) if isinstance(value, str) else None) or []


def wild_options(options: Mapping[str, Any], also: tuple[Card, ...]) -> dict[str, Any]:
    """The setting's words as cards of the deck, with those that house rules make wild."""
    value, deck = options.get(WILD.key, WILD.default), options["deck"]
    if value == WILD.default:
        return {"wild": also}
    chosen = {card for each in chosen_in(value, deck) for card in cards_meant(each, deck)}
    return {"wild": tuple(sorted(chosen.union(also))), "wild_twos": False}
