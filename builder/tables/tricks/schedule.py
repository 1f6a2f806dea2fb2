"""Which contract each deal is played under."""

from collections import Counter
from dataclasses import replace

from builder.tables.tricks.contract import Contract
from builder.tables.tricks.rules import TrickRules


def listed_deals(contracts: tuple[Contract, ...]) -> list[Contract]:
    return [contract for contract in contracts for _ in range(contract.deals)]


def usual_deals(contracts: tuple[Contract, ...], hand_sizes: tuple[int, ...], players: int) -> int:
    """The whole list. A lone contract is played at each hand size, or dealt once by everyone."""
    listed = sum(contract.deals for contract in contracts)
    if len(hand_sizes) > 1:
        return max(listed, len(hand_sizes))
    return listed if listed > 1 else players


def contracts_within(rules: TrickRules, deals: int | None) -> tuple[Contract, ...]:
    """The list as far as a match of so many deals can reach."""
    if deals is None or rules.schedule == "dealer" or rules.terms_chooser:
        return rules.contracts
    reached = Counter(listed_deals(rules.contracts)[:deals])
    return tuple(replace(contract, deals=times) for contract, times in reached.items())


def dealers_quota(rules: TrickRules, penalty: bool) -> int:
    """How many penalty deals, or how many others, each player may choose."""
    deals = sum(contract.deals for contract in rules.contracts if contract.is_penalty == penalty)
    return -(-deals // rules.players)


def one_deal_of(rules: TrickRules, contract: str) -> TrickRules:
    """The same game, cut down to a single deal of one of its contracts."""
    return replace(
        rules,
        contracts=(replace(rules.contract_with(contract), deals=1),),
        schedule="in-order",
        hand_sizes=(max(rules.hand_sizes),) if rules.hand_sizes else (),
        goal=rules.goal if rules.goal in ("fewest", "lowest") else "most",
        rounds=1,
        target_score=0,
        tasks_needed=0,
    )


class Schedule:
    """A list that cycles, or the dealer's choice under quotas that are renewed once spent."""

    def __init__(self, rules: TrickRules) -> None:
        self._rules = rules
        self._deals = listed_deals(rules.contracts)
        self._names = {contract.id: contract.name for contract in rules.contracts}
        self._left = list(self._deals)
        self._chosen: Counter[tuple[int, bool]] = Counter()

    def planned(self, deal: int) -> Contract | None:
        """None where the dealer chooses."""
        if self._rules.schedule == "dealer":
            return None
        return self._deals[(deal - 1) % len(self._deals)]

    def on_offer(self, dealer: int) -> dict[str, str]:
        if self._rules.schedule != "dealer":
            return self._names
        open_kinds = [
            penalty
            for penalty in (False, True)
            if self._chosen[dealer, penalty] < dealers_quota(self._rules, penalty)
        ]
        within_quota = [contract for contract in self._left if contract.is_penalty in open_kinds]
        return {contract.id: contract.name for contract in within_quota or self._left}

    def strike_off(self, contract: Contract, dealer: int) -> None:
        if self._rules.schedule != "dealer":
            return
        del self._left[[each.id for each in self._left].index(contract.id)]
        self._chosen[dealer, contract.is_penalty] += 1
        if not self._left:
            self._left = list(self._deals)
            self._chosen.clear()
