"""What the lab measures at the piles table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import attrgetter

from builder.engine.cards import Card
from builder.engine.words import capitalised
from builder.tables.measures import (
    PERCENT,
    BoardMap,
    Counts,
    Habit,
    PlayedRound,
    TableMeasures,
    TableMetric,
    on_cell,
)
from builder.tables.piles import notation
from builder.tables.piles.rules import PilesRules
from builder.tables.piles.table import PilesTable

_MOVE = PilesTable.move_kind
_LAID = ("meld", "add", "book")


@lru_cache(maxsize=4)
def _names(rules: PilesRules) -> Mapping[Card, str]:
    """By card, the name under which it is counted: its rank's, unless it has one of its own."""
    deck = rules.deck
    return {
        card: capitalised(deck.name(card))
        if deck.face[card].name
        else deck.sign(deck.rank_of[card])
        for card in sorted(deck.cards, key=lambda card: rules.heights.get(card, len(deck.cards)))
    }


def _count(rules: PilesRules, rounds: Sequence[PlayedRound], counts: Counts) -> None:
    events = [event for each in rounds for event in each.events]
    turns = sum(len(each.turns) for each in rounds)
    for each in rounds if rules.bluff_penalty else ():
        types = {event.type for event in each.events}
        each.secret, each.exposed = each.secret or "bluff" in types, "challenge" in types
    if rules.matches:
        played = sum(event.type in ("play", "bluff") for event in events)
        counts.count("turns_without_a_card", max(0, turns - played), turns)
    if asks := [event.data["count"] > 0 for event in events if event.type == "ask"]:
        counts.count("good_asks", sum(asks), len(asks))
    if not rules.plays_on:
        blocked = sum(all(each.reveal["hands"]) for each in rounds)
        counts.count("nobody_out", blocked, len(rounds))
        counts.show("nobody_out", blocked)
    names = _names(rules)
    used = [card for event in events if event.type in _LAID for card in event.data["cards"]]
    used += [event.data["card"] for event in events if event.type == "play" and rules.matches]
    unused = [card for each in rounds for hand in each.reveal["hands"] for card in hand]
    unused += [event.data["card"] for event in events if event.type == "play" and rules.discards]
    wasted = Counter(map(names.__getitem__, unused))
    for name, held in (wasted + Counter(map(names.__getitem__, used))).items():
        counts.count(on_cell("unplayed", name), wasted[name], held)


MEASURES = TableMeasures(
    events=frozenset({"play", "ask", "bluff", "challenge", *_LAID}),
    count=_count,
    gambles={_MOVE: lambda answer: answer.startswith((notation.BLUFF, notation.CHALLENGE))},
    metrics={
        "turns_without_a_card": TableMetric(
            "Turns with no card played",
            PERCENT,
            "The share of turns in which the player matches nothing.",
            "A player plays no card in {} of turns.",
            problem_above=0.45,
        ),
        "good_asks": TableMetric(
            "Asks that succeed", PERCENT, "The share of asks for a rank that bring a card."
        ),
        "nobody_out": TableMetric(
            "Rounds in which nobody goes out",
            PERCENT,
            "The share of rounds that end with cards in every hand.",
            "Nobody goes out in {} of rounds.",
            problem_above=0.25,
        ),
    },
    maps={
        "unplayed": BoardMap(
            "Which cards are never played",
            "Of the times that a card is held, the share in which it is left in the hand at the "
            "end, or is thrown away.",
            of_all_matches=False,
        )
    },
    kinds=lambda rules: tuple(dict.fromkeys(_names(rules).values())),
    habits=(
        Habit(
            "always challenge", {_MOVE: notation.CHALLENGE}, is_possible=attrgetter("bluff_penalty")
        ),
        Habit(
            "never challenge", {_MOVE: notation.BELIEVE}, is_possible=attrgetter("bluff_penalty")
        ),
        Habit(
            "always take the pile",
            {_MOVE: notation.TAKE_PILE},
            is_possible=attrgetter("takes_pile"),
        ),
        Habit(
            "always take the top discard",
            {_MOVE: notation.TAKE_TOP},
            is_possible=attrgetter("take_top"),
        ),
    ),
    optional_moves={
        "bluff_penalty": lambda move: move.startswith(notation.BLUFF),
        "takes_pile": lambda move: move == notation.TAKE_PILE,
        "take_top": lambda move: move == notation.TAKE_TOP,
    },
    telling={"challenge": 3, "meld": 3, "book": 3, "suit": 3, "pick-up": 2, "ask": 2, "draw": 0},
)
