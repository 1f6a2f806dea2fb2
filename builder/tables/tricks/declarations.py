"""What players declare before play, and what each is secretly told."""

from itertools import groupby

from builder.engine.cards import HEIGHT, RANKS, SUITS, Card, card_name, rank_plural, short_name
from builder.engine.decisions import NO, Flow, pick_number, pick_option
from builder.engine.words import counted, who
from builder.tables.tricks.facts import BLACK_QUEENS_HELD, DECLARED, PREDICTED
from builder.tables.tricks.kernel import in_runs
from builder.tables.tricks.masks import BLACK_QUEENS, cards_in, mask_of
from builder.tables.tricks.round import TrickRound


def predict(round_: TrickRound) -> Flow[None]:
    context, said = round_.context, 0
    for seat in round_.seats:
        tricks = len(round_.hands[seat])
        prompt = f"How many tricks will you take? So far {said} of {tricks} are spoken for."
        number = yield from context.ask(pick_number(seat, "predict", prompt, range(tricks + 1)))
        said += number
        text = f"{who(seat)} predicted {counted(number, 'trick')}."
        context.note(PREDICTED, seat, number, f"predicted {number}", text)


def combinations(hand: list[Card]) -> dict[str, list[Card]]:
    """Each run of three or more in one suit, and each four of a kind. Its id is its cards."""
    in_a_row = enumerate(cards_in(in_runs(mask_of(hand))))
    runs = groupby(in_a_row, lambda each: (each[1][1], HEIGHT[each[1][0]] - each[0]))
    found = [[card for _, card in run] for _, run in runs]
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


def declare(round_: TrickRound) -> Flow[None]:
    """A combination that is beaten costs what it would have paid, or all would always be shown."""
    context, each = round_.context, round_.rules.combination_points
    held = {seat: found for seat in round_.seats if (found := combinations(round_.hands[seat]))}
    answers = yield from context.ask_all(
        pick_option(
            seat,
            "declare",
            "Show a combination? The best one shown wins its points, and any other loses them.",
            {id_: f"{name_of(cards)} ({each * strength(cards)[0]})" for id_, cards in found.items()}
            | {NO: "Keep it hidden"},
            cards=found,
        )
        for seat, found in held.items()
    )
    shown = {seat: found[answers[seat]] for seat, found in held.items() if answers[seat] != NO}
    for seat, cards in shown.items():
        is_best = strength(cards) == max(map(strength, shown.values()))
        points = each * strength(cards)[0]
        round_.add_points(seat, points if is_best else -points, f"Showed {name_of(cards)}")
        outcome = f"{'won' if is_best else 'lost'} {counted(points, 'point')}"
        text = f"{who(seat)} showed {name_of(cards)}, and {outcome}."
        context.note(DECLARED, seat, cards, "showed " + " ".join(map(short_name, cards)), text)


def pair_in_secret(round_: TrickRound) -> list[int]:
    """Remind each seat of its own part. Returns the holders of the black queens."""
    queens = [(mask_of(hand) & BLACK_QUEENS).bit_count() for hand in round_.hands]
    labels = ("against the black queens", "with the other black queen", "alone: both black queens")
    for seat in round_.seats:
        round_.context.note(BLACK_QUEENS_HELD, seat, queens[seat], labels[queens[seat]])
    return [seat for seat, held in enumerate(queens) if held]
