"""A contract in plain words. A theme then renames its suits and courts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.engine.faces import number_in
from builder.engine.words import NUMBER_WORDS, capitalised, listed
from builder.tables.tricks.contract import Contract, Trump
from builder.tables.tricks.deal_rules import (
    fixed_suit,
    may_leave_cards_out,
    only_predictions_score,
    openers,
    penalty_cards,
    prices_count,
    trump_rule,
)
from builder.tables.tricks.patterns import SET_NAMES
from builder.tables.tricks.places import places_of
from builder.tables.tricks.rules import TrickRules


def scoring_of(contract: Contract, rules: TrickRules) -> str:
    """A phrase, such as "−50 for each queen"."""
    exact = f"{rules.price(rules.exact_points)} for taking exactly the tricks that you predicted"
    if rules.exact_trick_points:
        exact += f", with {rules.price(rules.exact_trick_points)} for each of them"
    if rules.sides_bid:
        exact = (
            f"{rules.price(rules.bid_points)} for each trick bid, or as much lost if you fall short"
        )
    if only_predictions_score(rules, contract):
        return exact
    parts = _prices(contract, rules)
    # Where every deal is predicted, the block says what that pays.
    if contract.predict and not rules.predictions:
        parts.append(exact)
    return "; ".join(parts) or "nothing scores"


def scoring_in_brief(contract: Contract, rules: TrickRules) -> str:
    if only_predictions_score(rules, contract):
        return "make your bid" if rules.sides_bid else "be exact"
    return "; ".join(_prices(contract, rules)).replace(" for ", " ") or "nothing"


def _prices(contract: Contract, rules: TrickRules) -> list[str]:
    over = f" over {contract.tricks_over}" * bool(contract.tricks_over)
    over += " that a team takes" * bool(over and rules.sides == "teams")
    parts = [f"{rules.price(contract.per_trick)} for each trick{over}"] * bool(contract.per_trick)
    for points, keys in _by_points(_own_prices(contract, rules)).items():
        parts.append(f"{rules.price(points)} for {_cards(keys, rules.deck)}")
    for points, keys in _by_points(contract.tricks.items()).items():
        parts.append(f"{rules.price(points)} for {_tricks(sorted(map(int, keys)))}")
    return parts


def set_prices(rules: TrickRules) -> str:
    worth = rules.set_worth
    three = f", or three: {rules.price(worth // 2)}" if rules.set_kind == "matching" else ""
    return f"{SET_NAMES[rules.set_kind]}: {rules.price(worth)}{three}"


def _own_prices(contract: Contract, rules: TrickRules) -> list[tuple[str, int]]:
    """By the deck's own suit, rank or card."""
    meant = rules.places.meant
    return [(meant[key], points) for key, points in contract.cards.items() if key in meant]


def penalty_cards_in_words(contract: Contract, rules: TrickRules) -> str:
    keys = [key for key, points in _own_prices(contract, rules) if points < 0]
    return _cards(keys, rules.deck, "any", "or")


def left_out(rules: TrickRules) -> str:
    names = [f"“{name}”" for name in rules.contracts_left_out]
    if not names:
        return ""
    are, they_score = ("are", "they score") if names[1:] else ("is", "it scores")
    return f"{listed(names)} {are} not played, since the deck has no card that {they_score}."


def highest_rank(deck: Deck) -> str:
    """Such as "aces"."""
    return deck.plural(deck.ranks[-1])


def only_twos_are_wild(rules: TrickRules) -> bool:
    return rules.wild_twos and rules.wild_cards.issubset(rules.deck.of_kind("2"))


def wild_noun(rules: TrickRules) -> str:
    return "two" if only_twos_are_wild(rules) else "card"


def which_are_wild(rules: TrickRules) -> str:
    cards = "twos" if only_twos_are_wild(rules) else rules.deck.described(rules.wild_cards)
    is_one = len(rules.wild_cards) == 1 and cards != "twos"
    return f"{capitalised(cards)} {'is' if is_one else 'are'} wild."


def special_rules(contract: Contract, rules: TrickRules, with_trump: bool = True) -> list[str]:
    """A sentence each. A trump that the rules set for every deal is not the contract's to tell."""
    said, deck, places = [], rules.deck, rules.places
    if with_trump and trump_rule(rules, contract) != "none" and not (rules.trump or rules.auction):
        said.append(_trump_sentence(contract.trump, rules))
    said += _the_first_trick(contract, rules)
    if contract.no_lead in places.meant:
        until = ", until one has been played" if contract.ban_lifts else ""
        suit = deck.plural(places.meant[contract.no_lead])
        said.append(f"You may not lead {suit} while you hold another suit{until}.")
    if forced := places.all_meant(contract.forced):
        cards = " or ".join(f"the {deck.name(card)}" for card in forced)
        wild = f" (or a wild {wild_noun(rules)})" if rules.wild_cards else ""
        said.append(
            f"Whoever holds {cards} must play it{wild} whenever its suit is led, "
            "even by themselves, or when they cannot follow suit."
        )
    if contract.when_void == "penalty":
        said.append("If you cannot follow suit, you must shed a penalty card if you have one.")
    if contract.when_void == "trump" and (rules.auction or trump_rule(rules, contract) != "none"):
        said.append("If you cannot follow suit, you must play a trump if you have one.")
    if contract.overtrump and (rules.auction or trump_rule(rules, contract) != "none"):
        said.append("If a trump is winning the trick, beat it if the other rules let you.")
    if contract.moon and prices_count(rules, contract) and penalty_cards(contract, deck):
        said.append(
            "A player who takes every penalty card shoots the moon: those cards cost them "
            "nothing, and each rival pays for them all."
        )
    if contract.pool and rules.contract_scores:
        said.append(
            "Penalties are paid into a pool, which goes to whoever paid least. Equals share it, "
            "with odd points going one each from the dealer's left."
        )
    return said


def _the_first_trick(contract: Contract, rules: TrickRules) -> Iterator[str]:
    deck, places = rules.deck, rules.places
    if cards := places.cards_in(openers(rules, contract) & places.mask_of(deck.cards)):
        may_be_out = may_leave_cards_out(rules)
        next_ = f", or failing that the next {deck.singular(deck.suit_of[cards[0]])} up,"
        yield f"Whoever holds the {deck.name(cards[0])}{next_ * may_be_out} leads it first."
    if contract.clean_first_trick and penalty_cards(contract, deck):
        which = penalty_cards_in_words(contract, rules)
        yield f"Unless you have no choice, you may not play {which} to the first trick."


def _trump_sentence(rule: Trump, rules: TrickRules) -> str:
    if suit := fixed_suit(rules, rule):
        return f"{capitalised(rules.deck.plural(suit))} are trumps."
    return {
        "optional": "The dealer, having seen their hand, names a trump suit or none.",
        "named": "The dealer, having seen their hand, names a trump suit.",
        "turned": "Turn up the top card of the stock, or with no stock a card drawn blind from "
        "the dealer's hand: its suit is trumps.",
    }[rule]


def describe(contract: Contract, rules: TrickRules, with_trump: bool = True) -> str:
    """Its scoring and its special rules, without its name."""
    scoring = scoring_of(contract, rules)
    special = special_rules(contract, rules, with_trump)
    return " ".join([f"{capitalised(scoring)}.", *special])


def cards_in_words(cards: Iterable[Card], deck: Deck) -> str:
    """By suit, as in "the 3 and 7 of clubs and the queen of spades", then those with names."""
    words, suits, named = _short_words(deck), dict[str, list[str]](), []
    for card in deck.by_suit(cards):
        if deck.face[card].name:
            named.append(f"the {deck.name(card)}")
        else:
            suits.setdefault(deck.suit_of[card], []).append(words[deck.rank_of[card]])
    return listed([f"the {listed(held)} of {words[suit]}" for suit, held in suits.items()] + named)


@lru_cache(maxsize=8)
def _short_words(deck: Deck) -> dict[str, str]:
    """By rank and by suit. Every trick is told with them."""
    ranks = {r: deck.singular(r) if number_in(r) is None else deck.sign(r) for r in deck.ranks}
    return ranks | places_of(deck).suit_names


def _by_points(entries: Iterable[tuple[str, int]]) -> dict[int, list[str]]:
    groups: dict[int, list[str]] = {}
    for key, points in entries:
        if points:
            groups.setdefault(points, []).append(key)
    return groups


def _cards(keys: list[str], deck: Deck, each: str = "each", joiner: str = "and for") -> str:
    ranks, suits = (
        " or ".join(deck.singular(key) for key in keys if key in kinds)
        for kinds in (deck.ranks, deck.suits)
    )
    kinds = [f"{each} {nouns}" for nouns in (ranks, suits) if nouns]
    return f" {joiner} ".join([*kinds, *(f"the {deck.name(k)}" for k in keys if k in deck.face)])


def _tricks(numbers: list[int]) -> str:
    if len(numbers) > 1 and numbers == list(range(-len(numbers), 0)):
        return f"each of the last {NUMBER_WORDS[len(numbers)]} tricks"
    ends = {1: "the first trick", -1: "the last trick"}
    return " and for ".join(
        ends.get(n, f"trick {n}" if n > 0 else f"trick {-n} from the end") for n in numbers
    )
