"""What players declare before play: predictions, and combinations."""

from builder.engine.cards import HEIGHT, RANKS, SUITS, Card, card_name, rank_plural
from builder.engine.decisions import NO, Flow, pick_number, pick_option
from builder.engine.words import counted, who
from builder.tables.tricks.facts import DECLARED, PREDICTED
from builder.tables.tricks.masks import mask_of
from builder.tables.tricks.patterns import runs_in
from builder.tables.tricks.round import TrickRound

_DECLARE = (
    "Show everyone a combination? The best one shown wins its points, and others lose theirs."
)
_NONE_HELD = "You hold no run of three in a suit, and no four of a kind, so have nothing to show."


def predict(round_: TrickRound) -> Flow[None]:
    context, said = round_.context, 0
    for seat in round_.seats:
        tricks = len(round_.hands[seat])
        so_far = f"Those before you predicted {said} of the {tricks}."
        prompt = "How many tricks will you take? Only the exact number wins the points shown. " + (
            "You are first to say." if seat == round_.seats[0] else so_far
        )
        number = yield from context.ask(pick_number(seat, "predict", prompt, range(tricks + 1)))
        said += number
        text = f"{who(seat)} predicted {counted(number, 'trick')}."
        context.note(PREDICTED, seat, number, text=text)


def combinations(hand: list[Card]) -> dict[str, list[Card]]:
    """Each run of three or more in one suit, and each four of a kind. Its id is its cards."""
    found = runs_in(mask_of(hand))
    for rank in RANKS:
        if all(rank + suit in hand for suit in SUITS):
            found.append([rank + suit for suit in SUITS])
    return {" ".join(cards): cards for cards in found}


def name_of(cards: list[Card]) -> str:
    if cards[0][0] == cards[1][0]:
        return f"four {rank_plural(cards[0][0])}"
    return f"a run of {len(cards)} to the {card_name(cards[-1])}"


def strength(cards: list[Card]) -> tuple[int, int]:
    """How many times it pays, then its top card. Four of a kind is rare, and counts double."""
    return len(cards) * (2 if cards[0][0] == cards[1][0] else 1), HEIGHT[cards[-1][0]]


def declared_points(shown: dict[int, list[Card]], each: int) -> dict[int, int]:
    """A combination that is beaten costs what it would have paid, or all would always be shown."""
    best = max(map(strength, shown.values()), default=None)
    return {
        seat: each * strength(cards)[0] * (1 if strength(cards) == best else -1)
        for seat, cards in shown.items()
    }


def declare(round_: TrickRound) -> Flow[None]:
    context, each = round_.context, round_.rules.combination_points
    # Everyone is asked, so that the time it takes does not tell who holds one.
    held = {seat: combinations(round_.hands[seat]) for seat in round_.seats}
    answers = yield from context.ask_all(
        pick_option(
            seat,
            "declare",
            _DECLARE if found else _NONE_HELD,
            {id_: name_of(cards) for id_, cards in found.items()} | {NO: "Show nothing"},
            cards=found,
        )
        for seat, found in held.items()
    )
    shown = {seat: found[answers[seat]] for seat, found in held.items() if answers[seat] != NO}
    if not shown:
        context.announce("Nobody showed a combination.")
    for seat, points in declared_points(shown, each).items():
        name, verdict = name_of(shown[seat]), "Best" if points > 0 else "Beaten"
        round_.add_points(seat, points, f"{verdict}: {name}, {abs(points) // each} × {each}")
        outcome = f"{'won' if points > 0 else 'lost'} {counted(abs(points), 'point')}"
        if round_.rules.as_scored(points) != points:
            outcome = f"scored {round_.rules.amount(points)}"
        context.note(DECLARED, seat, shown[seat], text=f"{who(seat)} showed {name}, and {outcome}.")
