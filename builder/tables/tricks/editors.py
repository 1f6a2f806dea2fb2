"""The contract editor: all that a contract scores and demands, as rows for the inspector."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from builder.blocks import Compiled
from builder.blocks.looks import Look
from builder.blocks.setting import choice, number, switch
from builder.engine.cards import DECK, RANK_NAMES, RANKS, SUIT_NAMES, SUITS, card_name
from builder.tables.editors import (
    EntryRow,
    EntrySummary,
    KeyAdder,
    ListEditor,
    MemberList,
    TableEditors,
)
from builder.tables.tricks.blocks.presets import KNOWN_CONTRACTS
from builder.tables.tricks.blocks.settings import CONTRACTS, MOST_CONTRACTS, contract_json
from builder.tables.tricks.contract import (
    LONGEST_NAME,
    MOST_DEALS,
    MOST_POINTS,
    MOST_TRICKS,
    Contract,
)
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.words import describe, scoring_of

_points = partial(number, default=0, low=-MOST_POINTS, high=MOST_POINTS)
_FIRST_POINTS = -10
_TRICKS = (
    {"-1": "The last trick", "1": "The first trick"}
    | {f"-{place}": f"Trick {place} from the end" for place in range(2, MOST_TRICKS + 1)}
    | {f"{place}": f"Trick {place}" for place in range(2, MOST_TRICKS + 1)}
)
_TRUMPS = {
    "none": "None",
    "optional": "The dealer names one, or none",
    "named": "The dealer must name one",
    "turned": "A card is turned up",
}
_WHEN_VOID = {
    "anything": "Any card",
    "penalty": "A penalty card, if held",
    "trump": "A trump, if held",
}


class ContractEditor(ListEditor):
    setting, noun = CONTRACTS, "contract"
    most, longest_name = MOST_CONTRACTS, LONGEST_NAME
    on_offer = {"": "One of my own"} | {key: each["name"] for key, each in KNOWN_CONTRACTS.items()}
    way_back = "Back to the preset’s"

    def new(self, offer: str) -> Contract:
        if not offer:
            return Contract(id="mine", name="My contract", per_trick=10)
        known: Contract = CONTRACTS.checked([offer])[0]
        return known

    def to_json(self, entry: Contract) -> object:
        return contract_json(entry)

    def summary(self, entry: Contract, compiled: Compiled) -> EntrySummary:
        rules = _rules_of(compiled)
        scoring = compiled.look.dress(scoring_of(entry, rules))
        if all(played.id != entry.id for played in rules.contracts):
            return EntrySummary(scoring, "not played")
        return EntrySummary(scoring, f"× {entry.deals}" if entry.deals > 1 else "")

    def rule(self, entry: Contract, compiled: Compiled) -> str:
        return compiled.look.dress(describe(entry, _rules_of(compiled)))

    def rows(self, entry: Contract, compiled: Compiled) -> Iterator[EntryRow]:
        yield number("deals", "Played for", 1, 1, MOST_DEALS, "deals")
        yield from _scoring(entry, compiled.look)
        yield from _special_rules(entry, compiled.look)

    def note(self, entries: Sequence[Contract], compiled: Compiled) -> str:
        played = {contract.id for contract in _rules_of(compiled).contracts}
        if len(entries) > 1 and len(played) == 1 and not compiled.settings.get("contract"):
            return "Only one is played, unless a block changes the rules between deals."
        return ""


def _rules_of(compiled: Compiled) -> TrickRules:
    return cast(TrickRules, compiled.rules)


def _scoring(contract: Contract, look: Look) -> Iterator[EntryRow]:
    cards = (
        {suit: f"Each {SUIT_NAMES[suit][:-1]}" for suit in SUITS}
        | {rank: f"Each {RANK_NAMES[rank]}" for rank in reversed(RANKS)}
        | {each: f"The {card_name(each)}" for each in reversed(DECK)}
    )
    cards = {key: look.dress(label) for key, label in cards.items()}
    yield "Points"
    yield _points("per_trick", "Each trick")
    yield from (_points(f"tricks.{key}", _TRICKS[key]) for key in contract.tricks)
    yield from (_points(f"cards.{key}", cards[key]) for key in contract.cards)
    yield KeyAdder("cards", "Score a suit, rank or card", cards, _FIRST_POINTS)
    yield KeyAdder("tricks", "Score a certain trick", _TRICKS, _FIRST_POINTS)
    yield switch("pool", "Penalties go to whoever paid least")
    yield switch("predict", "Players predict their tricks")


def _special_rules(contract: Contract, look: Look) -> Iterator[EntryRow]:
    suits = {suit: look.suit_names[suit].capitalize() for suit in SUITS}
    yield "Special rules"
    yield choice("trump", "Trump", _TRUMPS | suits)
    yield choice("no_lead", "Suit that may not be led", {"": "None"} | suits)
    if contract.no_lead:
        yield switch("ban_lifts", "The ban lifts once one is played")
    yield choice("when_void", "Unable to follow suit, play", _WHEN_VOID)
    names = {card: look.dress(card_name(card)) for card in reversed(DECK)}
    yield MemberList(
        "forced",
        {card: f"Forced: the {names[card]}" for card in contract.forced},
        "Force a card out at the first chance",
        {card: name.capitalize() for card, name in names.items() if card not in contract.forced},
    )


EDITORS = TableEditors(
    lists={CONTRACTS.kind: ContractEditor()},
    placeholders={"hand_sizes": "Whole pack"},
    reset_by_preset=(CONTRACTS.key, "hand_sizes"),
)
