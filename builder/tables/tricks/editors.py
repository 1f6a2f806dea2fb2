"""The contract editor: all that a contract scores and demands, as rows for the inspector."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import cast

from builder.blocks import Compiled
from builder.blocks.looks import Look
from builder.blocks.setting import choice, number, switch
from builder.engine.deck import Deck
from builder.engine.words import capitalised
from builder.tables.editors import (
    EntryRow,
    EntrySummary,
    KeyAdder,
    ListEditor,
    MemberList,
    TableEditors,
)
from builder.tables.tricks.blocks.contract_json import MOST_CONTRACTS, contract_json
from builder.tables.tricks.blocks.presets import KNOWN_CONTRACTS
from builder.tables.tricks.blocks.settings import CONTRACTS
from builder.tables.tricks.contract import (
    LONGEST_NAME,
    MOST_DEALS,
    MOST_POINTS,
    MOST_TRICKS,
    Contract,
)
from builder.tables.tricks.deal_rules import only_predictions_score
from builder.tables.tricks.places import USUAL_DECK, places_of
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.words import describe, left_out, scoring_of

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
    block_for_several = "change-the-rules"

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
        yield _points_caption(entry, _rules_of(compiled))
        yield from _scoring(entry, compiled.rules.deck, compiled.look)
        yield from _special_rules(entry, compiled.rules.deck, compiled.look)

    def note(self, entries: Sequence[Contract], compiled: Compiled) -> str:
        played = {contract.id for contract in _rules_of(compiled).contracts}
        if len(entries) > 1 and len(played) == 1 and not compiled.settings.get("contract"):
            return "Only one is played, unless a block changes the rules between deals."
        return left_out(_rules_of(compiled))


def _rules_of(compiled: Compiled) -> TrickRules:
    return cast(TrickRules, compiled.rules)


def _names(keys: Iterable[str], in_use: Iterable[str], deck: Deck, look: Look) -> dict[str, str]:
    """By usual suit, rank or card: what the deck calls it. Of two that mean the same, one is
    offered, and one that the deck lacks is not, unless the contract has it already."""
    meant, kept, names = places_of(deck).meant, set(in_use), {}
    for key in keys:
        own = meant.get(key)
        if own and (key in kept or own == key or meant.get(own) != own):
            names[key] = look.dress(deck.name(own) if own in deck.face else deck.singular(own))
        elif key in kept:
            name = USUAL_DECK.name(key) if key in USUAL_DECK.face else USUAL_DECK.singular(key)
            names[key] = f"{name} (not in the deck)"
    return names


def _points_caption(contract: Contract, rules: TrickRules) -> str:
    if only_predictions_score(rules, contract):
        return "Idle: only predictions score"
    # A contract keeps its meaning whichever way the goal counts.
    return "Points" if rules.as_scored(1) > 0 else "Points: − is a penalty"


def _scoring(contract: Contract, deck: Deck, look: Look) -> Iterator[EntryRow]:
    keys = (*USUAL_DECK.suits, *reversed(USUAL_DECK.ranks), *reversed(USUAL_DECK.cards))
    cards = {
        key: f"{'The' if key in USUAL_DECK.face else 'Each'} {name}"
        for key, name in _names(keys, contract.cards, deck, look).items()
    }
    yield _points("per_trick", "Each trick")
    if contract.per_trick:
        yield number("tricks_over", "But only for those over", 0, 0, MOST_TRICKS - 1)
    yield from (_points(f"tricks.{key}", _TRICKS[key]) for key in contract.tricks)
    yield from (_points(f"cards.{key}", cards[key]) for key in contract.cards)
    yield KeyAdder("cards", "Score a suit, rank or card", cards, _FIRST_POINTS)
    yield KeyAdder("tricks", "Score a certain trick", _TRICKS, _FIRST_POINTS)
    yield switch("pool", "Penalties go to whoever paid least")
    if contract.cards:
        yield switch("moon", "Taking every penalty card shoots the moon")
    yield switch("predict", "Players predict their tricks")


def _special_rules(contract: Contract, deck: Deck, look: Look) -> Iterator[EntryRow]:
    meant = places_of(deck).meant
    suits = {
        suit: capitalised(look.dress(deck.plural(meant[suit])))
        if suit in meant
        else f"{capitalised(USUAL_DECK.plural(suit))} (not in the deck)"
        for suit in USUAL_DECK.suits
        if suit in (*meant, contract.trump, contract.no_lead)
    }
    yield "Special rules"
    yield choice("trump", "Trump", _TRUMPS | suits)
    yield choice("no_lead", "Suit that may not be led", {"": "None"} | suits)
    if contract.no_lead:
        yield switch("ban_lifts", "The ban lifts once one is played")
    yield choice("when_void", "Unable to follow suit, play", _WHEN_VOID)
    yield switch("overtrump", "A winning trump must be beaten")
    if contract.cards:
        yield switch("clean_first_trick", "No penalty card on the first trick")
    firsts = _names(USUAL_DECK.cards, (contract.opening,), deck, look)
    leads = {card: f"The {name}" for card, name in firsts.items()}
    yield choice("opening", "The first trick is led with", {"": "Any card"} | leads)
    names = _names(reversed(USUAL_DECK.cards), contract.forced, deck, look)
    yield MemberList(
        "forced",
        {card: f"Forced: the {names[card]}" for card in contract.forced},
        "Force a card out at the first chance",
        {card: capitalised(name) for card, name in names.items() if card not in contract.forced},
    )


EDITORS = TableEditors(
    lists={CONTRACTS.kind: ContractEditor()},
    placeholders={"hand_sizes": "Whole pack", "rank_order": "As usual"},
    reset_by_preset=(CONTRACTS.key, "hand_sizes"),
)
