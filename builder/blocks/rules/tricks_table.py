"""What the tricks table always does, and its list of contracts, in words."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import TRICKS, TableRule
from builder.blocks.wording import Words, listed
from builder.engine.cards import DECK
from builder.engine.events import counted
from builder.engine.tricks.law import BURIED_CARDS, SPARE_CARDS, pack_of, tricks_in, trump_rule
from builder.engine.tricks.schedule import dealers_quota
from builder.engine.tricks.words import describe


def has_trumps(w: Words) -> bool:
    rules = w.rules
    return bool(rules.auction) or any(trump_rule(rules, c) != "none" for c in rules.contracts)


def _pack(w: Words) -> str:
    left_out = [f"the {w.card(card)}" for card in DECK if card not in pack_of(w.rules)]
    without = f", without {listed(left_out)}" if left_out else ""
    return (
        f"{w.rules.players} players use one pack{without}. Aces are high. Deal cards face up "
        f"round the table: whoever gets the {w.card('KH')} deals first, and the deal then "
        "moves to the left."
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
    free = all(contract.when_void != "trump" for contract in rules.contracts)
    winner = "The highest card of the suit led wins the trick"
    if has_trumps(w):
        winner = "Nobody has to trump. " * (free and not rules.must_beat)
        winner += "The highest trump wins the trick, or failing that the highest of the suit led"
    stop = " Stop once nothing is left to score." * rules.stop_early
    return (
        "The player on the dealer's left leads to the first trick. Follow suit if you can. "
        f"{winner}, and its winner leads to the next.{stop}"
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
    names = (c.name + f" ({c.deals} deals)" * (c.deals > 1) for c in rules.contracts)
    return (
        f"Each deal has a contract of its own, in this order: {listed(names)}. "
        "If more deals are needed, go round again."
    )


def _contract(place: int) -> TableRule:
    def says(w: Words) -> str:
        contracts = list({contract.id: contract for contract in w.rules.contracts}.values())
        if place >= len(contracts):
            return ""
        contract, rules = contracts[place], w.rules
        if len(contracts) == 1:
            return f"Every deal is played under one contract. {describe(contract, rules, w)}"
        quota = f" (played {counted(contract.deals, 'time')})" * (rules.schedule == "dealer")
        return f"{contract.name}{quota}: {describe(contract, rules, w)}"

    return TableRule(TRICKS, Step.SCORE, says)


def table_rules(most_contracts: int) -> tuple[TableRule, ...]:
    return (
        TableRule(TRICKS, Step.SET_UP, _pack),
        TableRule(TRICKS, Step.DEAL, _deal),
        *map(_contract, range(most_contracts)),
    )
