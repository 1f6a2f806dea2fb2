"""What the tricks table always does, and its list of contracts, in words."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import VERDICT, TableSentence
from builder.engine.cards import DECK
from builder.engine.words import counted, listed, sentences
from builder.tables.tricks.blocks import trumps
from builder.tables.tricks.blocks.words import TrickWords
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.deal_rules import (
    BURIED_CARDS,
    SPARE_CARDS,
    may_stop_early,
    penalty_cards,
    tricks_in,
)
from builder.tables.tricks.schedule import dealers_quota, listed_deals
from builder.tables.tricks.words import (
    describe,
    penalty_cards_in_words,
    scoring_in_brief,
    special_rules,
)


def _pack(w: TrickWords) -> str:
    left_out = [f"the {w.card(card)}" for card in DECK if card not in w.rules.deck.cards]
    fewer = f"With {w.rules.players} players, take out {listed(left_out)}. " if left_out else ""
    keeper = "" if w.rules.secret_scores else ", and keeps the score for the whole match"
    return (
        f"{fewer}Aces are high. Hand cards face up round the table, one at a time: whoever gets "
        f"the {w.card('KH')} deals first{keeper}. The deal then moves to the left."
    )


def _deal(w: TrickWords) -> str:
    rules = w.rules
    extra = BURIED_CARDS if rules.cards_kept else 0
    sizes = [tricks_in(rules, deal + 1) + extra for deal in range(len(rules.hand_sizes) or 1)]
    each = f"{counted(sizes[0], 'card')} each"
    if len(set(sizes)) > 1:
        each += f" in the first deal, then {listed(map(str, sizes[1:]))}"
        each += ", and so round again" if rules.rounds > len(sizes) else ""
    left = len(rules.deck.cards) - SPARE_CARDS * rules.spare_hand - min(sizes) * rules.players
    return sentences(
        f"Shuffle, and deal {each}.",
        f"After the first deal, the {BURIED_CARDS} that you buried last time count among them: "
        "keep them out of the shuffle."
        if rules.cards_kept and rules.takes_back_buried
        else "",
        "The rest lie face down as a stock." if left else "",
    )


def tricks(w: TrickWords) -> str:
    rules = w.rules
    others = "adds one, face down" if rules.follow_together else "adds one"
    bound = rules.must_beat or any(c.when_void != "anything" or c.forced for c in rules.contracts)
    follow = "Follow suit if you can" + (", unless you play a wild card" if rules.wild_twos else "")
    otherwise = "any card that the rules allow" if bound else "any card"
    winners = ["the highest card of the suit led"]
    if trumps.are_possible(w):
        may = not rules.must_beat and all(c.when_void != "trump" for c in rules.contracts)
        otherwise += " (nobody has to trump)" if may else ""
        winners.insert(0, "the highest trump")
    if rules.wild_twos:
        winners.insert(0, "the first wild card played to it")
    until = "nothing is left to score" if _may_stop(w) else "all the cards are played"
    if w.together:
        until = "the task is done or has failed"
    chosen = ", unless the Lead perk says otherwise" if rules.has_perks else ""
    return (
        f"The player on the dealer's left leads a card to the first trick{chosen}, and each of "
        f"the others {others}. {follow}; otherwise play {otherwise}. The trick is won by "
        f"{'; failing that, by '.join(winners)}. Its winner captures its cards and leads to the "
        f"next, until {until}."
    )


def tricks_in_brief(w: TrickWords) -> str:
    winner = "Highest trump, or else highest" if trumps.are_possible(w) else "Highest"
    return f"Follow suit. {winner} of the suit led, wins and leads."


def _may_stop(w: TrickWords) -> bool:
    return any(may_stop_early(w.rules, contract) for contract in w.rules.contracts)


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
        when = "after the draft" if rules.draft else "having seen their hand"
        chosen = (
            "The contract is chosen"
            if rules.terms_chooser
            else f"The dealer, {when}, chooses the contract"
        )
        return (
            f"{chosen} from those that are left: each is played as often as the list says. Each "
            f"player may deal at most {listed(quotas)}, unless nothing else is left. Once the "
            "list is used up, start it afresh."
        )
    if rules.terms_chooser:
        return "Each deal is played under one of the contracts."
    again = w.goal.length is None or w.goal.length > len(listed_deals(rules.contracts))
    return "The dealer announces the deal's contract. They come in the order listed" + (
        ", and then round again." if again else "."
    )


def schedule_in_brief(w: TrickWords) -> str:
    if len(w.rules.contracts) == 1 or w.rules.terms_chooser:
        return ""
    chosen = w.rules.schedule == "dealer"
    return "The dealer chooses the contract." if chosen else "The contracts come in order."


def _contracts(w: TrickWords) -> str:
    rules, scored = w.rules, w.rules.contract_scores
    if w.together:
        deals = (f"“{contract.name}”{_times(contract)}" for contract in rules.contracts)
        return f"The contracts differ only in trumps: {listed(deals)}." * (len(rules.contracts) > 1)
    if len(rules.contracts) == 1:
        terms = w.look.dress(_terms(w, rules.contracts[0]))
        opening = "Every deal is played under one contract." if scored else ""
        return sentences(opening, terms, _penalty_card(w))
    lines = (
        f"- {w.look.dress(contract.name)}{_times(contract)}: "
        + (w.look.dress(_terms(w, contract)) or "No special rule.")
        for contract in rules.contracts
    )
    opening = (
        "The contract says what you score for the tricks that you win, and the cards in them."
        if scored
        else "A contract scores nothing here, but its special rules hold."
    )
    return "\n".join((sentences(opening, _penalty_card(w)), *lines))


def _contracts_in_brief(w: TrickWords) -> str:
    rules = w.rules
    if not rules.contract_scores:
        return ""
    several = len(rules.contracts) > 1
    named = (f"{c.name}: " * several + scoring_in_brief(c, rules) for c in rules.contracts)
    return w.look.dress(". ".join(named) + ".")


def _terms(w: TrickWords, contract: Contract) -> str:
    if w.rules.contract_scores:
        return describe(contract, w.rules, with_trump=False)
    named = _uses_penalty_cards(w) and penalty_cards(contract)
    return sentences(
        *special_rules(contract, w.rules, with_trump=False),
        f"A penalty card is {penalty_cards_in_words(contract)}." if named else "",
    )


def _uses_penalty_cards(w: TrickWords) -> bool:
    rules = w.rules
    shed = any(contract.when_void == "penalty" for contract in rules.contracts)
    return bool(shed or rules.cards_kept or rules.spare_hand or rules.mend or rules.has_perks)


def _penalty_card(w: TrickWords) -> str:
    if w.rules.contract_scores and _uses_penalty_cards(w):
        return "A penalty card is one that the deal's contract charges for."
    return ""


def _adding_up(w: TrickWords) -> str:
    if not w.rules.contract_scores:
        return ""
    return "Each player scores their own tricks and captured cards, as the contract says."


def _verdict(w: TrickWords) -> str:
    rules = w.rules
    for_a_block = rules.pot_ante or rules.luck_bonus or rules.winner_takes or rules.perk_for_winning
    is_told = rules.raises or rules.secret_scores
    if w.together or not (w.goal.scale.counts_rounds or for_a_block or is_told):
        return ""
    best, worst = ("highest", "lowest")[:: rules.point_sign]
    return (
        f"All tied for the {best} points in the deal win it, and all "
        f"tied for the {worst} lose it. If everyone is level, nobody does."
    )


def _times(contract: Contract) -> str:
    return f" ({contract.deals} deals)" if contract.deals > 1 else ""


SENTENCES = (
    TableSentence(Step.SET_UP, _pack, brief="Aces are high. The deal moves left."),
    TableSentence(Step.DEAL, _deal),
    TableSentence(Step.DEAL, _contracts, closes_step=True, brief=_contracts_in_brief),
    TableSentence(Step.DEAL, trumps.of_contracts_at_the_deal, closes_step=True),
    TableSentence(Step.BEFORE_PLAY, trumps.of_contracts_before_play, brief=trumps.in_brief),
    TableSentence(Step.SCORE, _adding_up, brief=""),
    TableSentence(Step.SCORE, _verdict, phase=VERDICT, brief="The best score wins the deal."),
)
