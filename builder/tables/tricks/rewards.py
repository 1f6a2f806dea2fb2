"""Scoring a deal once its tricks are played, line by line."""

from collections.abc import Sequence

from builder.engine.rules import Side
from builder.engine.words import capitalised, counted, who
from builder.tables.tricks.bids import pay_bids
from builder.tables.tricks.charges import charges_of
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.deal_rules import (
    SET_KINDS,
    court_prices,
    only_predictions_score,
    penalty_cards,
    prediction_pays,
)
from builder.tables.tricks.facts import PREDICTED, REGIONS
from builder.tables.tricks.kernel import CAPTURED, State, set_points
from builder.tables.tricks.masks import count
from builder.tables.tricks.patterns import nearest_set, runs_in, set_name
from builder.tables.tricks.round import TrickRound
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.schedule import usual_deals


def pay_contract(round_: TrickRound, state: State, contract: Contract, tricks: int) -> None:
    rules = round_.rules
    cause = rules.cause("changing_terms") or rules.cause("table")
    entries = charges_of(rules, contract, tricks).entries(state, rules.players, cause)
    for entry in entries:
        round_.ledger.add_points(entry)
    if contract.pool:
        seats = range(rules.players)
        _share_pool(round_, [sum(e.amount for e in entries if e.seat == seat) for seat in seats])


def pay_moon(round_: TrickRound, state: State, contract: Contract) -> None:
    rules, deck = round_.rules, round_.rules.deck
    cards = penalty_cards(contract, deck).intersection(deck.cards)
    every = rules.places.mask_of(cards)
    for seat in (seat for seat in round_.seats if every and not every & ~state[CAPTURED + seat]):
        cost = sum(contract.card_points(card, deck) for card in cards)
        round_.context.announce(f"{who(seat)} took every penalty card, and shot the moon!")
        with round_.context.because("table"):
            round_.add_points(seat, -cost, "Shot the moon")
            for rival in (s for s in round_.seats if s not in round_.standings.side_of(seat)):
                round_.add_points(rival, cost, "A rival shot the moon")


def pay_tricks_over(round_: TrickRound) -> None:
    rules = round_.rules
    contract = rules.contract_with(round_.variant)
    if not contract.tricks_over or only_predictions_score(rules, contract):
        return
    for side in round_.standings.sides:
        over = max(0, sum(round_.tricks[seat] for seat in side) - contract.tricks_over)
        why = f"Tricks over {contract.tricks_over}, at {rules.price(contract.per_trick)}"
        with round_.context.because("table"):
            for seat in side:
                round_.add_points(seat, over * contract.per_trick, why)


def pay_courts(round_: TrickRound, state: State) -> None:
    """A line for each rank, so that all seats share the same four rows of the ledger."""
    rules, deck = round_.rules, round_.rules.deck
    for rank, each in court_prices(deck, rules.court_points).items():
        cards = rules.places.mask_of(deck.of_kind(rank))
        why = f"{capitalised(deck.plural(rank))} at {rules.price(each)} each"
        for seat in range(rules.players):
            round_.add_points(seat, each * count(state[CAPTURED + seat] & cards), why)


def _share_pool(round_: TrickRound, taken: Sequence[int]) -> None:
    """Points that cannot be shared evenly go one each, from the dealer's left."""
    paid = [max(0, -points) for points in taken]
    takers = [seat for seat in round_.seats if paid[seat] == min(paid)]
    share, odd = divmod(sum(paid), len(takers))
    why = f"The pool of {sum(paid)}" + (f", among {len(takers)}" if takers[1:] else "")
    for place, seat in enumerate(takers):
        round_.add_points(seat, share + (place < odd), why)
    verb = "shared" if takers[1:] else "took"
    round_.context.announce(f"{who(*takers)} {verb} the pool of {sum(paid)}.")


def pay_predictions(round_: TrickRound) -> None:
    context, rules = round_.context, round_.rules
    for seat in round_.seats:
        said, took = context.fact(PREDICTED, seat), round_.tricks[seat]
        points = prediction_pays(rules, took) if said == took else 0
        why = f"Exactly {counted(took, 'trick')}, as predicted"
        if took and rules.exact_trick_points:
            sum_ = f"{rules.exact_points} + {took} × {rules.exact_trick_points}"
            why += f": {sum_}" if rules.as_scored(1) > 0 else f": −({sum_})"
        round_.add_points(seat, points, why)
        text = f"{who(seat)} predicted {said} and took {took}: {round_.rules.amount(points)}."
        context.announce(text)


def set_pays(rules: TrickRules, captured: int) -> int:
    return set_points(captured, SET_KINDS[rules.set_kind], rules.set_worth)


def pay_sets(round_: TrickRound) -> None:
    rules = round_.rules
    for side, cards in _captured(round_).items():
        if points := set_pays(rules, cards):
            name = set_name(nearest_set(cards, rules.set_kind, rules.deck), rules.deck)
            _award(round_, side, points, f"a set ({name})")


def pay_runs(round_: TrickRound) -> None:
    deck, each = round_.rules.deck, round_.rules.run_points
    for side, cards in _captured(round_).items():
        for run in runs_in(cards, deck):
            prize = f"a run of {len(run)} {deck.plural(deck.suit_of[run[0]])}"
            _award(round_, side, len(run) * each, prize, f" at {round_.rules.price(each)}")


def deals_between_counts(rules: TrickRules) -> int:
    usual = usual_deals(rules.contracts, rules.hand_sizes, rules.players)
    return rules.region_deals or rules.rounds or usual


def region_pays(rules: TrickRules) -> int:
    return rules.region_stakes * rules.stake * deals_between_counts(rules)


def pay_regions(round_: TrickRound) -> None:
    context, rules = round_.context, round_.rules
    deals = deals_between_counts(rules)
    due = round_.number % deals == 0
    held, suits = {}, rules.places.suit_masks
    for side, cards in _captured(round_).items():
        before = context.fact(REGIONS, side[0]) or [0] * len(suits)
        now = [count(cards & suit) for suit in suits.values()]
        held[side] = [old + new for old, new in zip(before, now, strict=True)]
        if deals > 1:
            context.note(REGIONS, side[0], [] if due else held[side])
    for index, name in enumerate(map(rules.deck.plural, suits) if due else ()):
        most = max(counts[index] for counts in held.values())
        first, *level = (side for side, counts in held.items() if counts[index] == most)
        if level:
            context.announce(f"Nobody scored for {name}: the lead was shared, at {most}.")
        else:
            _award(round_, first, region_pays(rules), f"most {name} ({most})")


_PRIZES = {
    "has_tricks_over": pay_tricks_over,
    "sides_bid": pay_bids,
    "set_stakes": pay_sets,
    "run_points": pay_runs,
    "region_stakes": pay_regions,
}
"""By the option that turns each on."""


def pay_prizes(round_: TrickRound) -> None:
    """A team's are paid after its players' own points are shared, being neither player's own."""
    for option, pay in _PRIZES.items():
        if getattr(round_.rules, option):
            with round_.context.because("predictions" if pay is pay_bids else option):
                pay(round_)


def _captured(round_: TrickRound) -> dict[Side, int]:
    state = round_.played
    return {side: sum(state[CAPTURED + seat] for seat in side) for side in round_.standings.sides}


def _award(round_: TrickRound, side: Side, points: int, prize: str, price: str = "") -> None:
    for seat in side:
        round_.add_points(seat, points, f"{capitalised(prize)}{price}")
    round_.context.announce(f"{who(*side)} captured {prize}: {round_.rules.amount(points)}.")
