"""The settings of the tricks table, and its game: King."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from builder.blocks.declaration import BundledGame, Options
from builder.blocks.looks import Look
from builder.blocks.rules.goals import MATCH_SETTINGS
from builder.blocks.setting import Setting, choice, number, switch
from builder.engine.deck import Deck
from builder.engine.faces import rank_key, written_rank
from builder.engine.words import listed
from builder.errors import UsageError
from builder.tables.tricks.blocks.contract_json import parse_contract, parse_contracts
from builder.tables.tricks.blocks.presets import KNOWN_CONTRACTS, PRESET_NAMES, PRESETS
from builder.tables.tricks.contract import MOST_TRICKS, POSITIVE, Contract
from builder.tables.tricks.deal_rules import stock_sizes
from builder.tables.tricks.decks import can_carry, renamed
from builder.tables.tricks.kernel import MOST_SEATS
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.tasks import COOPERATIVE_DEALS

MOST_HAND_SIZES = 40


def parse_hand_sizes(value: Any) -> tuple[int, ...]:
    """A number, a list, or numbers in a text. Nothing, or 0, deals the whole pack."""
    sizes = value if isinstance(value, list | tuple) else [value]
    if isinstance(value, str) and re.fullmatch(r"[0-9, ]{0,200}", value):
        sizes = [int(size) for size in value.replace(",", " ").split()]
    if all(type(size) is int for size in sizes) and len(sizes) <= MOST_HAND_SIZES:
        if list(sizes) == [0]:
            return ()
        if all(1 <= size <= MOST_TRICKS for size in sizes):
            return tuple(sizes)
    raise UsageError(
        f"The setting 'hand_sizes' must be a number from 1 to {MOST_TRICKS}, a list of up to "
        f"{MOST_HAND_SIZES} of them, or 0 for the whole pack, not {value!r:.60}."
    )


def parse_ranks(value: Any) -> tuple[str, ...]:
    """A list, or a text with commas or else spaces between the ranks."""
    ranks = value.split("," if "," in value else None) if isinstance(value, str) else value
    if not isinstance(ranks, list | tuple) or not all(type(rank) in (str, int) for rank in ranks):
        raise UsageError(f"The setting 'rank_order' must list ranks, not {value!r:.60}.")
    keys = [key for rank in ranks if (key := rank_key(str(rank).removeprefix("rank:")))]
    if twice := [key for key in keys if keys.count(key) > 1]:
        raise UsageError(f"In 'rank_order', {written_rank(twice[0])} is listed twice.")
    return tuple(keys)


CONTRACTS = Setting(
    "contracts", "Contracts", "contracts", PRESETS["king"]["contracts"], parse=parse_contracts
)
SCHEDULE = choice(
    "schedule", "Order of contracts", {"in-order": "As listed", "dealer": "The dealer chooses"}
)
_ONE_CONTRACT = choice(
    "contract",
    "Play only",
    {"": "As the blocks say", **{id_: entry["name"] for id_, entry in KNOWN_CONTRACTS.items()}},
    "Every deal is played under this one contract.",
)
_HAND_SIZES = Setting(
    "hand_sizes",
    "Cards each",
    "numbers",
    [],
    "One number, or one for each deal. With none, the whole pack is dealt.",
    parse=parse_hand_sizes,
    zero_means="all",
)
_RANK_ORDER = Setting(
    "rank_order",
    "Ranks, from low to high",
    "ranks",
    [],
    "Such as “7, 8, 9, 10, A, J, Q, K”. Any that you leave out are taken out of the deck.",
    parse=parse_ranks,
    zero_means="usual",
)


def warnings_on(rules: TrickRules) -> Iterator[str]:
    if rules.rank_order and not rules.deck.order:
        yield "The ranks that are listed leave too few cards to deal, so the whole deck is used."
    elif lacking := [rank for rank in rules.rank_order if rank not in rules.deck.order]:
        yield f"The deck has no rank {listed(map(written_rank, lacking), 'or')}."
    if rules.drawing and not any(stock_sizes(rules)):
        yield "The whole deck is dealt, so nobody draws. Set how many cards each player gets."


def _derive(options: dict[str, Any], look: Look) -> Options:
    contracts: tuple[Contract, ...] = options["contracts"]
    by_id = {contract.id: contract for contract in contracts}
    if options.get("sides") == "together":
        varied = options.get("changing_terms") and len(contracts) > 1 and not options["contract"]
        contracts = COOPERATIVE_DEALS if varied else (replace(COOPERATIVE_DEALS[0], deals=1),)
    elif only := options["contract"]:
        contracts = (replace(by_id.get(only) or parse_contract(only), deals=1),)
    elif not options.get("changing_terms") and len(contracts) > 1:
        contracts = (replace(by_id.get(POSITIVE.id, contracts[0]), deals=1),)
    left_out: tuple[str, ...] = ()
    if deck := options.get("own_deck"):
        left_out = tuple({each.name: 0 for each in contracts if not can_carry(deck, each)})
        carried = tuple(_named_for(deck, each) for each in contracts if can_carry(deck, each))
        contracts = carried or (POSITIVE,)
    return {
        "contracts": contracts,
        "contracts_left_out": left_out,
        "schedule": options.get("schedule", "in-order") if len(contracts) > 1 else "in-order",
        "team_size": _team_size(options.get("team_size", 2), options["players"]),
    }


def _named_for(deck: Deck, contract: Contract) -> Contract:
    """A name that a designer gave is left alone."""
    ships = contract.name == KNOWN_CONTRACTS.get(contract.id, {}).get("name")
    return renamed(contract, deck) if ships and contract.name.startswith("No ") else contract


def _team_size(wanted: int, players: int) -> int:
    """Teams larger than pairs need six players."""
    return 3 if wanted > 2 and players == MOST_SEATS else 2


KING = BundledGame(
    "King",
    "trick-taking change-the-rules most-points direct-confrontation "
    "skill-with-luck-tempering hidden-hands take-turns",
    {"word": "KING"},
    (
        number("players", "Players", 4, 2, MOST_SEATS),
        choice("preset", "Preset", PRESET_NAMES, "Supplies the contracts and the cards each."),
        CONTRACTS,
        _ONE_CONTRACT,
        _HAND_SIZES,
        choice(
            "drawing",
            "After each trick",
            {
                "": "Nobody draws",
                "follow": "Everyone draws a card",
                "free": "Everyone draws; no need to follow suit",
            },
            "While the stock lasts.",
        ).only_if(lambda rules: rules.drawing or any(stock_sizes(rules))),
        _RANK_ORDER,
        switch("anticlockwise", "Play and the deal go anticlockwise"),
        switch("stop_early", "Stop a deal once nothing is left to score"),
        number("stake", "A stake", 25, 1, 1000, "points"),
        *MATCH_SETTINGS,
    ),
    _derive,
    PRESETS,
    stands_in=True,
)
PLAIN_GAME = replace(KING, name="", blocks="", options={"word": "TRICK"}, stands_in=False)
