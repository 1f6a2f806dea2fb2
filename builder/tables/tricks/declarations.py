"""What players declare before play: predictions, and combinations."""

from builder.engine.cards import Card
from builder.engine.decisions import NO, Flow, pick_number, pick_option
from builder.engine.deck import Deck
from builder.engine.words import counted, who
from builder.tables.tricks import bids
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.deal_rules import tricks_in
from builder.tables.tricks.facts import DECLARED, PREDICTED
from builder.tables.tricks.patterns import SET_SIZE, runs_in
from builder.tables.tricks.places import places_of
from builder.tables.tricks.round import TrickRound
from builder.tables.tricks.rules import TrickRules

_DECLARE = (
    "Show everyone a combination? The best one shown wins its points, and others lose theirs."
)
_NONE_HELD = "You hold no run of three in a suit, and no four of a kind, so have nothing to show."


def predict(round_: TrickRound) -> Flow[None]:
    context, rules, said = round_.context, round_.rules, dict[int, int]()
    tricks, first = tricks_in(rules, round_.number), rules.first_leader(round_.dealer)
    for seat in (rules.left_of(first, rules.step * place) for place in range(rules.players)):
        so_far = f"Those before you predicted {sum(said.values())} of the {tricks}."
        prompt, most = (
            "How many tricks will you take? Only the exact number wins the points shown.",
            tricks,
        )
        if rules.sides_bid:
            prompt = bids.prompt_for(rules)
            most -= sum(said.get(partner, 0) for partner in rules.standing_side_of(seat))
        prompt += f" {so_far if said else 'You are first to say.'}"
        number = yield from context.ask(pick_number(seat, "predict", prompt, range(most + 1)))
        said[seat] = number
        text = f"predicted {counted(number, 'trick')}"
        if rules.sides_bid:
            text = f"bid {'nil' if bids.is_nil(rules, number) else number}"
        context.note(PREDICTED, seat, number, text=f"{who(seat)} {text}.")


def combinations(hand: list[Card], deck: Deck) -> dict[str, list[Card]]:
    """Each run of three or more in one suit, and each four of a kind. Its id is its cards."""
    found = runs_in(places_of(deck).mask_of(hand), deck)
    of_a_kind = (deck.by_suit(deck.of_kind(rank, hand)) for rank in deck.ranks)
    found += (cards for cards in of_a_kind if len(cards) == SET_SIZE)
    return {" ".join(cards): cards for cards in found}


def is_of_a_kind(cards: list[Card], deck: Deck) -> bool:
    return deck.rank_of[cards[0]] == deck.rank_of[cards[1]]


def name_of(cards: list[Card], deck: Deck) -> str:
    if is_of_a_kind(cards, deck):
        return f"four {deck.plural(deck.rank_of[cards[0]])}"
    return f"a run of {len(cards)} to the {deck.name(cards[-1])}"


def strength(cards: list[Card], deck: Deck) -> tuple[int, int]:
    """How many times it pays, then its top card. Four of a kind is rare, and counts double."""
    return len(cards) * (2 if is_of_a_kind(cards, deck) else 1), deck.height_of[cards[-1]]


def declared_points(shown: dict[int, list[Card]], rules: TrickRules) -> dict[int, int]:
    """A combination that is beaten costs what it would have paid, or all would always be shown."""
    strengths = {seat: strength(cards, rules.deck) for seat, cards in shown.items()}
    best = max(strengths.values(), default=None)
    return {
        seat: rules.combination_points * each[0] * (1 if each == best else -1)
        for seat, each in strengths.items()
    }


def declared_points_in(view: TrickView) -> dict[int, int]:
    seats = range(view.rules.players)
    shown = {seat: cards for seat in seats if (cards := view.fact(DECLARED, seat))}
    return declared_points(shown, view.rules)


def declare(round_: TrickRound) -> Flow[None]:
    context, deck, each = round_.context, round_.rules.deck, round_.rules.combination_points
    # Everyone is asked, so that the time it takes does not tell who holds one.
    held = {seat: combinations(round_.hands[seat], deck) for seat in round_.seats}
    answers = yield from context.ask_all(
        pick_option(
            seat,
            "declare",
            _DECLARE if found else _NONE_HELD,
            {id_: name_of(cards, deck) for id_, cards in found.items()} | {NO: "Show nothing"},
            cards=found,
        )
        for seat, found in held.items()
    )
    shown = {seat: found[answers[seat]] for seat, found in held.items() if answers[seat] != NO}
    if not shown:
        context.announce("Nobody showed a combination.")
    for seat, points in declared_points(shown, round_.rules).items():
        name, verdict = name_of(shown[seat], deck), "Best" if points > 0 else "Beaten"
        round_.add_points(seat, points, f"{verdict}: {name}, {abs(points) // each} × {each}")
        outcome = f"{'won' if points > 0 else 'lost'} {counted(abs(points), 'point')}"
        if round_.rules.as_scored(points) != points:
            outcome = f"scored {round_.rules.amount(points)}"
        context.note(DECLARED, seat, shown[seat], text=f"{who(seat)} showed {name}, and {outcome}.")
