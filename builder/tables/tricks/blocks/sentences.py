"""What the tricks table always does, and its list of contracts, in words."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import TableSentence
from builder.engine.cards import DECK
from builder.engine.words import counted, listed
from builder.tables.tricks.blocks.words import TrickWords
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.deal_rules import BURIED_CARDS, SPARE_CARDS, tricks_in, trump_rule
from builder.tables.tricks.schedule import dealers_quota, listed_deals
from builder.tables.tricks.words import describe


def _has_trumps(w: TrickWords) -> bool:
    rules = w.rules
    return bool(rules.auction) or any(trump_rule(rules, c) != "none" for c in rules.contracts)


def _pack(w: TrickWords) -> str:
    left_out = [f"the {w.card(card)}" for card in DECK if card not in w.rules.deck.cards]
    fewer = f"With {w.rules.players} players, take out {listed(left_out)}. " if left_out else ""
    return (
        f"{fewer}Aces are high. Deal cards face up round the table: whoever gets the "
        f"{w.card('KH')} deals first, and the deal then moves to the left."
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
    stock = " The rest lie face down as a stock." if left else ""
    return f"Shuffle, and deal {each}.{stock}"


def tricks(w: TrickWords) -> str:
    rules = w.rules
    bound = rules.must_beat or any(c.when_void != "anything" or c.forced for c in rules.contracts)
    otherwise = "any card that the rules allow" if bound else "any card"
    winner = "The highest card of the suit led wins the trick."
    if _has_trumps(w):
        may = not rules.must_beat and all(c.when_void != "trump" for c in rules.contracts)
        otherwise += " (nobody has to trump)" if may else ""
        winner = (
            "A trump beats every other suit: the highest trump wins the trick, "
            "or with none the highest card of the suit led."
        )
    until = "nothing is left to score" if rules.stop_early else "all the cards are played"
    return (
        "The player on the dealer's left leads a card to the first trick, and each of the others "
        f"adds one. Follow suit if you can; otherwise play {otherwise}. {winner} "
        f"The winner leads to the next trick, until {until}."
    )


def schedule(w: TrickWords) -> str:
    rules = w.rules
    if len(rules.contracts) == 1:
        return "The contract does not change from deal to deal, since there is only one."
    if rules.terms_chooser:
        return "Each deal is played under one of the contracts."
    if rules.schedule == "dealer":
        quotas = (
            counted(quota, kind)
            for penalty, kind in ((True, "penalty deal"), (False, "reward deal"))
            if (quota := dealers_quota(rules, penalty))
        )
        return (
            "The dealer, having seen their hand, chooses the contract from those that are left. "
            f"Each player chooses at most {listed(quotas)}."
        )
    again = w.goal.length is None or w.goal.length > len(listed_deals(rules.contracts))
    return "Each deal has a contract of its own, in the order listed" + (
        ", and then round again." if again else "."
    )


def _contracts(w: TrickWords) -> str:
    rules = w.rules
    if len(rules.contracts) == 1:
        terms = w.look.dress(describe(rules.contracts[0], rules))
        return f"Every deal is played under one contract. {terms}"
    lines = (
        f"- {w.look.dress(contract.name)}{_times(contract)}: "
        + w.look.dress(describe(contract, rules))
        for contract in rules.contracts
    )
    no_trumps = "" if rules.trump else " A contract has no trumps unless it says so."
    return "\n".join(
        (f"You score for the tricks that you win, and the cards in them.{no_trumps}", *lines)
    )


def _adding_up(w: TrickWords) -> str:
    if w.rules.only_goals_score:
        return ""
    if w.together:
        return "The contract's special rules hold, but its points do not count."
    totalled = "" if w.goal.scale.counts_rounds else ", and add it to their total"
    return f"Work out what each {w.side} scored under the contract{totalled}."


def _verdict(w: TrickWords) -> str:
    rules = w.rules
    for_a_block = rules.pot_ante or rules.luck_bonus or rules.winner_takes or rules.perk_for_winning
    if w.together or not (w.goal.scale.counts_rounds or for_a_block):
        return ""
    return "All tied for the best score win the deal, and all tied for the worst lose it."


def _times(contract: Contract) -> str:
    return f" ({contract.deals} deals)" if contract.deals > 1 else ""


SENTENCES = (
    TableSentence(Step.SET_UP, _pack),
    TableSentence(Step.DEAL, _deal),
    TableSentence(Step.DEAL, _contracts, closes_step=True),
    TableSentence(Step.SCORE, _adding_up),
    TableSentence(Step.SCORE, _verdict, closes_step=True),
)
