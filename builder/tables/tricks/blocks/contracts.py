"""The contracts in words: how each deal comes by one, and what each of them says."""

from builder.engine.words import counted, listed, sentences
from builder.tables.tricks.blocks.words import TrickWords
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.deal_rules import (
    only_predictions_score,
    penalty_cards,
    stock_sizes,
)
from builder.tables.tricks.schedule import dealers_quota, listed_deals
from builder.tables.tricks.words import (
    describe,
    penalty_cards_in_words,
    scoring_in_brief,
    special_rules,
)


def schedule(w: TrickWords) -> str:
    rules = w.rules
    if len(rules.contracts) == 1:
        return "The contract does not change from deal to deal, since there is only one."
    if rules.schedule == "dealer":
        quotas = (
            counted(quota, kind)
            for penalty, kind in ((True, "penalty deal"), (False, "reward deal"))
            if (quota := dealers_quota(rules, penalty))
        )
        when = "After the draft" if rules.draft else "Once the cards are dealt and seen"
        chosen = (
            "The contract is chosen"
            if rules.terms_chooser
            else f"{when}, the dealer chooses the contract"
        )
        return (
            f"{chosen} from those that are left: each is played as often as the list says. Each "
            f"player may deal at most {listed(quotas)}, unless nothing else is left. Once the "
            "list is used up, start it afresh."
        )
    if rules.terms_chooser:
        return "Each deal is played under one of the contracts."
    return "The dealer announces the deal's contract. They come in the order listed" + (
        ", and then round again." if _goes_round_again(w) else "."
    )


def schedule_in_brief(w: TrickWords) -> str:
    if len(w.rules.contracts) == 1 or w.rules.terms_chooser:
        return ""
    chosen = w.rules.schedule == "dealer"
    return "The dealer chooses the contract." if chosen else "The contracts come in order."


def in_full(w: TrickWords) -> str:
    scored, contracts = w.rules.contract_scores, w.played_contracts
    if w.together:
        deals = listed(f"“{contract.name}”{_times(w, contract)}" for contract in contracts)
        differ = "name" if w.rules.trump else "trumps"
        return f"The contracts differ only in {differ}: {deals}." if contracts[1:] else ""
    if len(w.rules.contracts) == 1:
        terms = w.look.dress(_terms(w, contracts[0]))
        opening = "Every deal is played under one contract." if scored else ""
        return sentences(opening, terms, _penalty_card(w))
    lines = (
        f"- {w.look.dress(contract.name)}{_times(w, contract)}: "
        + (w.look.dress(_terms(w, contract)) or "No special rule.")
        for contract in contracts
    )
    opening = (
        "The contract says what you score for the tricks that you win, and the cards in them."
        if scored
        else "A contract scores nothing here, but its special rules hold."
    )
    return "\n".join((sentences(opening, _penalty_card(w)), *lines))


def penalty_card_for_perks(w: TrickWords) -> str:
    """The perks are explained in the set-up, and Exchange speaks of penalty cards."""
    if not (w.rules.has_perks and any(stock_sizes(w.rules)) and w.has_penalty_cards):
        return ""
    which = "costs points under it" if w.rules.contract_scores else "it names as one"
    return f"Each deal has a contract, given below. A penalty card is a card that {which}."


def in_brief(w: TrickWords) -> str:
    rules = w.rules
    if not rules.contract_scores:
        return ""
    several = len(rules.contracts) > 1
    named = (f"{c.name}: " * several + scoring_in_brief(c, rules) for c in w.played_contracts)
    special = () if several else special_rules(rules.contracts[0], rules, with_trump=False)
    return w.look.dress(sentences(". ".join(named) + ".", *special))


def _terms(w: TrickWords, contract: Contract) -> str:
    rules = w.rules
    special = special_rules(contract, rules, with_trump=False)
    if not rules.contract_scores:
        named = _uses_penalty_cards(w) and penalty_cards(contract, rules.deck)
        which = f"A penalty card is {penalty_cards_in_words(contract, rules)}." if named else ""
        return sentences(*special, which)
    if rules.predictions and only_predictions_score(rules, contract):
        return sentences("Tricks score only through your prediction.", *special)
    return describe(contract, rules, with_trump=False)


def _uses_penalty_cards(w: TrickWords) -> bool:
    """Whether any rule speaks of them."""
    rules = w.rules
    if any(contract.when_void == "penalty" for contract in w.played_contracts):
        return True
    to_the_stock = (rules.mend == "reroll" or rules.has_perks) and any(stock_sizes(rules))
    return w.has_penalty_cards and bool(rules.cards_kept or rules.spare_hand or to_the_stock)


def _penalty_card(w: TrickWords) -> str:
    if not (w.rules.contract_scores and _uses_penalty_cards(w)):
        return ""
    by_trick = any(c.is_penalty and not penalty_cards(c, w.rules.deck) for c in w.played_contracts)
    return sentences(
        ""
        if penalty_card_for_perks(w)
        else "A penalty card is a card that costs points under the deal's contract.",
        "A contract that charges only for tricks has no penalty cards." if by_trick else "",
    )


def _goes_round_again(w: TrickWords) -> bool:
    return w.goal.length is None or w.goal.length > len(listed_deals(w.rules.contracts))


def _times(w: TrickWords, contract: Contract) -> str:
    in_order = w.rules.schedule == "in-order"
    if contract.deals == 1 or (in_order and w.rules.terms_chooser):
        return ""
    return f" ({contract.deals} deals{' in a row' if in_order and _goes_round_again(w) else ''})"
