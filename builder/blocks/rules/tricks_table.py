"""What the tricks table always does, and its list of contracts, in words."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import TRICKS, TableRule
from builder.blocks.wording import Words, listed
from builder.engine.cards import DECK
from builder.engine.events import counted
from builder.engine.standings import scale_of
from builder.engine.tricks.contract import Contract
from builder.engine.tricks.law import BURIED_CARDS, SPARE_CARDS, pack_of, tricks_in, trump_rule
from builder.engine.tricks.schedule import dealers_quota, listed_deals
from builder.engine.tricks.words import describe

_OPEN_ENDED = ("race", "loser", "lives", "streak", "doomed")


def _has_trumps(w: Words) -> bool:
    rules = w.rules
    return bool(rules.auction) or any(trump_rule(rules, c) != "none" for c in rules.contracts)


def _pack(w: Words) -> str:
    left_out = [f"the {w.card(card)}" for card in DECK if card not in pack_of(w.rules)]
    fewer = f"With {w.rules.players} players, take out {listed(left_out)}. " if left_out else ""
    return (
        f"{fewer}Aces are high. Deal cards face up round the table: whoever gets the "
        f"{w.card('KH')} deals first, and the deal then moves to the left."
    )


def _deal(w: Words) -> str:
    rules = w.rules
    extra = BURIED_CARDS * bool(rules.cards_kept)
    sizes = [tricks_in(rules, deal + 1) + extra for deal in range(len(rules.hand_sizes) or 1)]
    each = f"{counted(sizes[0], 'card')} each"
    if len(set(sizes)) > 1:
        each += f" in the first deal, then {listed(map(str, sizes[1:]))}"
        each += ", and so round again" * (rules.rounds > len(sizes))
    left = len(pack_of(rules)) - SPARE_CARDS * rules.spare_hand - min(sizes) * rules.players
    return f"Shuffle, and deal {each}.{' The rest lie face down as a stock.' * bool(left)}"


def tricks(w: Words) -> str:
    rules = w.rules
    bound = rules.must_beat or any(c.when_void != "anything" or c.forced for c in rules.contracts)
    otherwise = "any card" + " that the rules allow" * bound
    winner = "The highest card of the suit led wins the trick."
    if _has_trumps(w):
        may = not rules.must_beat and all(c.when_void != "trump" for c in rules.contracts)
        otherwise += " (nobody has to trump)" * may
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


def schedule(w: Words) -> str:
    rules = w.rules
    if len(rules.contracts) == 1:
        return "Each deal could have a contract of its own, but only one is listed."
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
    open_ended = rules.target_score or rules.goal in _OPEN_ENDED
    again = open_ended or rules.rounds > len(listed_deals(rules.contracts))
    return "Each deal has a contract of its own, in the order listed" + (
        ", and then round again." if again else "."
    )


def _contracts(w: Words) -> str:
    rules = w.rules
    if len(rules.contracts) == 1:
        terms = w.look.dress(describe(rules.contracts[0], rules))
        return f"Every deal is played under one contract. {terms}"
    lines = (
        f"- {w.look.dress(contract.name)}{_times(contract)}: "
        + w.look.dress(describe(contract, rules))
        for contract in rules.contracts
    )
    no_trumps = " A contract has no trumps unless it says so." * (not rules.trump)
    return "\n".join(
        (f"You score for the tricks that you win, and the cards in them.{no_trumps}", *lines)
    )


def _adding_up(w: Words) -> str:
    if w.rules.only_goals_score:
        return ""
    if w.together:
        return "The contract's special rules hold, but its points do not count."
    totalled = "" if scale_of(w.rules).counts_rounds else ", and add it to their total"
    return f"Work out what each {w.side} scored under the contract{totalled}."


def _times(contract: Contract) -> str:
    return f" ({contract.deals} deals)" * (contract.deals > 1)


TABLE_RULES = (
    TableRule(TRICKS, Step.SET_UP, _pack),
    TableRule(TRICKS, Step.DEAL, _deal),
    TableRule(TRICKS, Step.DEAL, _contracts, closes_step=True),
    TableRule(TRICKS, Step.SCORE, _adding_up),
)
