"""The settings that every game of the piles table has, and the options that follow from them."""

from collections.abc import Iterator
from typing import Any

from builder.blocks.declaration import BundledGame, Options
from builder.blocks.looks import Look
from builder.blocks.rules.goals import MATCH_SETTINGS
from builder.blocks.setting import choice, number, switch
from builder.engine.goals import scale_of
from builder.engine.words import counted
from builder.tables.piles.rules import MOST_DEALT, PilesRules
from builder.tables.turns.blocks import stake

_COUNTS_ROUNDS = ("loser", "lives", "best-of")


def _has_another_move(rules: PilesRules) -> bool:
    return bool(rules.matches or rules.asks)


def _counts_values(rules: PilesRules) -> bool:
    return not rules.first_out_wins and rules.scoring != "books"


_SETTINGS = (
    number("players", "Players", 4, 2, 8),
    number(
        "hand_size", "Cards each (0: all)", 5, 0, MOST_DEALT, help="0 deals the whole deck."
    ).with_zero_as("all"),
    number("decks", "Decks shuffled together", 1, 1, 4),
    switch("draws_first", "Each turn starts with a draw").only_if(_has_another_move),
    switch("take_top", "The top discard may be taken instead", True).only_if(
        lambda rules: rules.draws_first and rules.has_pile
    ),
    switch("discards", "Each turn ends with a discard", True).only_if(
        lambda rules: not rules.matches
    ),
    number("refill", "An empty hand draws", 0, 0, MOST_DEALT, "cards", "While the stock lasts."),
    number("reshuffles", "Shuffle the discards back", 2, 0, 9, "times", "When the stock runs out."),
    switch("aces_low", "Aces are low", True).only_if(
        lambda rules: (
            "A" in rules.deck.ordered_ranks
            and (rules.meld_size or rules.matches in ("higher", "rows") or _counts_values(rules))
        )
    ),
    choice(
        "scoring",
        "A round scores",
        {
            "out": "The winner gains all hands",
            "left": "Each loses what they hold",
            "laid": "Laid down, less what is held",
            "books": "A point for each meld or book",
        },
    ).only_if(lambda rules: not rules.first_out_wins and rules.goal != "fewest"),
    switch("plays_on", "Play on after someone runs out").only_if(
        lambda rules: rules.scoring in ("laid", "books")
    ),
    choice("card_values", "A card is worth", {"faces": "Its value or number", "one": "1"}).only_if(
        _counts_values
    ),
    number("wild_value", "A wild card is worth", 25, 0, 100, "points").only_if(
        lambda rules: (
            _counts_values(rules)
            and rules.card_values == "faces"
            and rules.wild_cards
            and not rules.has_printed_values
        )
    ),
    stake(10).only_if(lambda rules: not scale_of(rules).counts_rounds),
    *(each.only_if(lambda rules: not rules.first_out_wins) for each in MATCH_SETTINGS),
    number("max_turns", "Give up a round after", 1000, 10, 5000, "turns", "It is then unfinished."),
)


def _derive(options: dict[str, Any], look: Look) -> Options:
    """What is left of settings that do not suit these blocks."""
    matches, goal, scoring = options.get("matches"), options["goal"], options["scoring"]
    is_a_race = options.get("first_out_wins", False)
    lays_down = options.get("meld_size") or options.get("book_size")
    if scoring in ("laid", "books") and not lays_down:
        scoring = "out"
    if is_a_race or goal == "fewest" or (scoring == "out" and goal in _COUNTS_ROUNDS):
        scoring = "left"
    # With nothing to match and nobody to ask, only drawing can change a hand.
    draws_first = options["draws_first"] or not (matches or options.get("asks"))
    picks_up = options.get("takes_pile") and matches and matches != "rows" and not draws_first
    return {
        "scoring": scoring,
        "card_values": "one" if is_a_race else options["card_values"],
        "plays_on": options["plays_on"] and scoring in ("laid", "books"),
        "draws_first": draws_first,
        "take_top": options["take_top"] and draws_first,
        "discards": options["discards"] and not matches,
        "stuck": "pile" if picks_up else options.get("stuck", "draw") if matches else "pass",
    }


def warnings_on(rules: PilesRules) -> Iterator[str]:
    if rules.dealt < rules.hand_size:
        yield (
            f"The deck is too small for {rules.hand_size} cards each, so each player gets "
            f"{counted(rules.dealt, 'card')}. You could shuffle more decks together."
        )
    if rules.draws_first and not rules.hand_size:
        yield "The whole deck is dealt, so there is nothing to draw, and each round ends at once."
    if rules.matches == "rows" and rules.stuck == "pass" and rules.hand_size:
        yield "Nobody draws, so a card that was not dealt blocks its row. Try dealing them all."


PLAIN_GAME = BundledGame("", "", {"word": "CARDS"}, _SETTINGS, _derive)
