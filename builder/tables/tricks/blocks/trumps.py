"""How trumps are settled, in words: straight after the deal, or just before play."""

from builder.engine.words import capitalised, listed, sentences
from builder.tables.tricks.blocks.words import TrickWords
from builder.tables.tricks.contract import Trump
from builder.tables.tricks.deal_rules import (
    fixed_suit,
    is_settled_at_the_deal,
    may_decline,
    stock_sizes,
    trump_rule,
)

_HOW = {
    "optional": "the dealer, having seen their hand, names a trump suit or none",
    "named": "the dealer, having seen their hand, names a trump suit",
}


def are_possible(w: TrickWords) -> bool:
    return bool(w.rules.auction) or set(_contracts_by_rule(w)) != {"none"}


def at_the_deal(w: TrickWords) -> str:
    return _told(w, at_the_deal=True)


def before_play(w: TrickWords) -> str:
    if not w.rules.auction:
        return _told(w, at_the_deal=False)
    by_rule = _contracts_by_rule(w)
    free = [name for rule, names in by_rule.items() if may_decline(rule) for name in names]
    none = " or none" if free else ""
    if free and not all(map(may_decline, by_rule)):
        none = f" (in {listed(free)}, a suit or none)"
    otherwise = "; ".join(_clauses(w, at_the_deal=False)) or "there are no trumps"
    named = f"Whoever won the auction now names a trump suit{none}."
    return w.look.dress(f"{named} Only if nobody bid: {otherwise}.")


def of_contracts_at_the_deal(w: TrickWords) -> str:
    """A block that gives every deal a trump tells of it itself."""
    return "" if w.rules.trump else at_the_deal(w)


def of_contracts_before_play(w: TrickWords) -> str:
    return "" if w.rules.trump else before_play(w)


def in_brief(w: TrickWords) -> str:
    if w.rules.auction:
        return "The auction's winner names trumps."
    by_rule = _contracts_by_rule(w)
    if len(by_rule) == 1 and fixed_suit(w.rules, rule := next(iter(by_rule))):
        return w.look.dress(f"{capitalised(_how(w, rule))}.")
    named = [name for rule in ("optional", "named") for name in by_rule.get(rule, ())]
    if not named:
        return "Turn up a card for trumps." if "turned" in by_rule else "Trumps are fixed."
    where = f" in {listed(named)}" if len(by_rule) > 1 else ""
    return w.look.dress(f"The dealer names trumps{where}.")


def _contracts_by_rule(w: TrickWords) -> dict[Trump, list[str]]:
    found: dict[Trump, list[str]] = {}
    for contract in w.played_contracts:
        found.setdefault(trump_rule(w.rules, contract), []).append(f"“{contract.name}”")
    return found


def _told(w: TrickWords, at_the_deal: bool) -> str:
    said = (f"{capitalised(clause)}." for clause in _clauses(w, at_the_deal))
    return w.look.dress(sentences(*said))


def _clauses(w: TrickWords, at_the_deal: bool) -> list[str]:
    by_rule = _contracts_by_rule(w)
    said = [
        f"in {listed(names) if len(by_rule) > 1 else 'every deal'}, {_how(w, rule)}"
        for rule, names in by_rule.items()
        if rule != "none" and is_settled_at_the_deal(w.rules, rule) == at_the_deal
    ]
    if said and "none" in by_rule:
        only = len(said) == len(by_rule) - 1 and len(by_rule["none"]) > 1
        others = "the other contracts" if only else listed(by_rule["none"])
        said.append(f"there are no trumps in {others}")
    return said


def _how(w: TrickWords, rule: Trump) -> str:
    if suit := fixed_suit(w.rules, rule):
        return f"{w.rules.deck.plural(suit)} are trumps"
    if rule != "turned":
        return _HOW[rule]
    stocks = stock_sizes(w.rules)
    turn = "turn up the top card of the stock, and "
    turn += "lay it beneath, to be drawn last" if w.rules.drawing else "set it aside"
    show = "show a card drawn blind from the dealer's hand, and give it back"
    card = turn if all(stocks) else f"{turn} (with no stock, {show})" if any(stocks) else show
    return f"{card}: its suit is trumps"
