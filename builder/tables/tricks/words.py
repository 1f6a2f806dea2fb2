"""A contract in plain words. A theme then renames its suits and courts."""

from collections.abc import Iterable
from itertools import groupby

from builder.engine.cards import RANK_NAMES, SUIT_NAMES, SUITS, Card, by_suit, card_name
from builder.engine.words import listed
from builder.tables.tricks.contract import Contract, Trump
from builder.tables.tricks.deal_rules import only_predictions_score, trump_rule
from builder.tables.tricks.patterns import SET_NAMES
from builder.tables.tricks.rules import TrickRules

_SHORT_RANKS = {"T": "10", **{digit: digit for digit in "23456789"}}


def scoring_of(contract: Contract, rules: TrickRules) -> str:
    """A phrase, such as "−50 for each queen"."""
    exact = f"{rules.price(rules.exact_points)} for taking exactly the tricks that you predicted"
    if rules.exact_trick_points:
        exact += f", with {rules.price(rules.exact_trick_points)} for each of them"
    if only_predictions_score(rules, contract):
        return exact
    parts = _prices(contract, rules)
    # Where every deal is predicted, the block says what that pays.
    if contract.predict and not rules.predictions:
        parts.append(exact)
    return "; ".join(parts) or "nothing scores"


def scoring_in_brief(contract: Contract, rules: TrickRules) -> str:
    if only_predictions_score(rules, contract):
        return "be exact"
    return "; ".join(_prices(contract, rules)).replace(" for ", " ") or "nothing"


def _prices(contract: Contract, rules: TrickRules) -> list[str]:
    parts = [f"{rules.price(contract.per_trick)} for each trick"] if contract.per_trick else []
    for points, keys in _by_points(contract.cards.items()).items():
        parts.append(f"{rules.price(points)} for {_cards(keys)}")
    for points, keys in _by_points(contract.tricks.items()).items():
        parts.append(f"{rules.price(points)} for {_tricks(sorted(map(int, keys)))}")
    return parts


def set_prices(rules: TrickRules) -> str:
    worth = rules.set_stakes * rules.stake
    three = f", or three: {rules.price(worth // 2)}" if rules.set_kind == "matching" else ""
    return f"{SET_NAMES[rules.set_kind]}: {rules.price(worth)}{three}"


def penalty_cards_in_words(contract: Contract) -> str:
    keys = [key for key, points in contract.cards.items() if points < 0]
    return _cards(keys).replace("each", "any").replace("and for", "or")


def special_rules(contract: Contract, rules: TrickRules, with_trump: bool = True) -> list[str]:
    """A sentence each. A trump that the rules set for every deal is not the contract's to tell."""
    said = []
    if with_trump and contract.trump != "none" and not (rules.trump or rules.auction):
        said.append(trump_sentence(contract.trump))
    if contract.no_lead:
        until = ", until one has been played" if contract.ban_lifts else ""
        suit = SUIT_NAMES[contract.no_lead]
        said.append(f"You may not lead {suit} while you hold another suit{until}.")
    if contract.forced:
        cards = " or ".join(f"the {card_name(card)}" for card in contract.forced)
        wild = " (or a wild two)" if rules.wild_twos else ""
        said.append(
            f"Whoever holds {cards} must play it{wild} whenever its suit is led, "
            "even by themselves, or when they cannot follow suit."
        )
    if contract.when_void == "penalty":
        said.append("If you cannot follow suit, you must shed a penalty card if you have one.")
    if contract.when_void == "trump" and (rules.auction or trump_rule(rules, contract) != "none"):
        said.append("If you cannot follow suit, you must play a trump if you have one.")
    if contract.pool and rules.contract_scores:
        said.append(
            "Penalties are paid into a pool, which goes to whoever paid least. Equals share it, "
            "with odd points going one each from the dealer's left."
        )
    return said


def trump_sentence(rule: Trump) -> str:
    if rule in SUITS:
        return f"{SUIT_NAMES[rule].capitalize()} are trumps."
    return {
        "none": "There are no trumps.",
        "optional": "The dealer, having seen their hand, names a trump suit or none.",
        "named": "The dealer, having seen their hand, names a trump suit.",
        "turned": "Turn up the top card of the stock, or with no stock a card drawn blind from "
        "the dealer's hand: its suit is trumps.",
    }[rule]


def describe(contract: Contract, rules: TrickRules, with_trump: bool = True) -> str:
    """Its scoring and its special rules, without its name."""
    scoring = scoring_of(contract, rules)
    special = special_rules(contract, rules, with_trump)
    return " ".join([f"{scoring[0].upper()}{scoring[1:]}.", *special])


def cards_in_words(cards: Iterable[Card]) -> str:
    """By suit, as in "the 3 and 7 of clubs and the queen of spades"."""
    suits = groupby(by_suit(cards), lambda card: card[1])
    return listed(
        f"the {listed(_SHORT_RANKS.get(c[0]) or RANK_NAMES[c[0]] for c in held)} "
        f"of {SUIT_NAMES[suit]}"
        for suit, held in suits
    )


def _by_points(entries: Iterable[tuple[str, int]]) -> dict[int, list[str]]:
    groups: dict[int, list[str]] = {}
    for key, points in entries:
        if points:
            groups.setdefault(points, []).append(key)
    return groups


def _cards(keys: list[str]) -> str:
    ranks = " or ".join(RANK_NAMES[key] for key in keys if key in RANK_NAMES)
    suits = " or ".join(SUIT_NAMES[key][:-1] for key in keys if key in SUIT_NAMES)
    kinds = [f"each {nouns}" for nouns in (ranks, suits) if nouns]
    return " and for ".join([*kinds, *(f"the {card_name(key)}" for key in keys if key[1:])])


def _tricks(numbers: list[int]) -> str:
    if len(numbers) > 1 and numbers == list(range(-len(numbers), 0)):
        return f"each of the last {RANK_NAMES.get(str(len(numbers)), len(numbers))} tricks"
    ends = {1: "the first trick", -1: "the last trick"}
    return " and for ".join(
        ends.get(n, f"trick {n}" if n > 0 else f"trick {-n} from the end") for n in numbers
    )
