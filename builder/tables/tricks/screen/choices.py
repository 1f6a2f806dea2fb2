"""The table's own choices before play, as tiles that say what each answer costs and wins."""

from collections.abc import Callable

from builder.engine.decisions import NO, YES, Decision
from builder.engine.words import capitalised, counted, who
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import offer, tile
from builder.tables.tricks.bids import is_nil
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.deal_rules import prediction_pays
from builder.tables.tricks.declarations import is_of_a_kind, strength
from builder.tables.tricks.reading import contract_in, score_sheet
from builder.tables.tricks.trumps import NO_TRUMP
from builder.tables.tricks.variants import variants_for
from builder.tables.tricks.words import scoring_of

_MOST_CONTRACTS = 10
"""More are offered as buttons."""
Tiles = dict[str, Tile] | dict[int, Tile]


def zones(scene: Scene[TrickView]) -> list[Zone]:
    if scene.asked("bury") and scene.view.rules.takes_back_buried:
        return [offer("next-deal", "What you bury comes back for", _next_deal(scene.view))]
    if scene.asked("double-rival"):
        text = "Touch a rival. Whoever of you two does worse pays the other the difference."
        words = Tile("Double", text, "sword", "They may redouble")
        return [offer("doubling", _caption(scene.view), [tile("doubling", words)])]
    if not (decision := scene.asked(*_TILES)):
        return []
    tiles = _TILES[decision.kind](scene.view, decision).items()
    pieces = (tile(f"{decision.kind} {option}", words, option=option) for option, words in tiles)
    return [offer("choice", _caption(scene.view), pieces)]


def _next_deal(view: TrickView) -> list[Piece]:
    rows = score_sheet(view)[view.board.round_number :]
    if not (rows and rows[0].contract):
        return []
    return [tile("next contract", variants_for(view.rules)[rows[0].contract.id].tile)]


def _caption(view: TrickView) -> str:
    contract = contract_in(view)
    if contract is None or not view.rules.contract_scores:
        return ""
    scoring = scoring_of(contract, view.rules)
    return f"{contract.name}: {scoring}" if len(scoring) < 50 else contract.name


def _trumps(view: TrickView, decision: Decision) -> Tiles:
    deck = view.rules.deck

    def words(suit: str) -> Tile:
        if suit == NO_TRUMP:
            return Tile("No trump", "No suit would beat the suit that is led.")
        name, held = capitalised(deck.plural(suit)), len(deck.of_kind(suit, view.hand))
        text = f"{name} would beat every other suit."
        return Tile(name, text, suit, f"You hold {held or 'none'}")

    return {suit: words(suit) for suit in decision.options}


def _contracts(view: TrickView, decision: Decision) -> Tiles:
    rules, offered = view.rules, decision.options
    if len(offered) > _MOST_CONTRACTS:
        return dict[str, Tile]()
    return {id_: variants_for(rules)[id_].tile for id_ in offered}


def _predictions(view: TrickView, decision: Decision) -> Tiles:
    rules = view.rules

    def words(number: int) -> Tile:
        if is_nil(rules, number):
            return Tile("Nil", foot=f"±{rules.nil_points}")
        pays = rules.price(prediction_pays(rules, number))
        return Tile(str(number), foot=f"±{number * rules.bid_points}" if rules.sides_bid else pays)

    return {number: words(number) for number in decision.options}


def _combinations(view: TrickView, decision: Decision) -> Tiles:
    deck = view.rules.deck

    def words(cards: list[str]) -> Tile:
        points = view.rules.combination_points * strength(cards, deck)[0]
        foot = f"{view.rules.price(points)} or {view.rules.price(-points)}"
        low, high, suit = deck.rank_of[cards[0]], deck.rank_of[cards[-1]], deck.suit_of[cards[0]]
        if is_of_a_kind(cards, deck):
            return Tile("Four of a kind", f"Your {deck.plural(low)}", "star", foot)
        text = f"{deck.singular(low)} to {deck.singular(high)} of {deck.plural(suit)}"
        return Tile(f"Run of {len(cards)}", capitalised(text), suit, foot)

    shown = {id_: words(cards) for id_, cards in decision.about["cards"].items()}
    return shown | {NO: Tile("Show nothing", "Your cards stay secret.", "shield", "0")}


def _hands(view: TrickView, decision: Decision) -> Tiles:
    trump, namer = view.table.trump, who(decision.about["namer"])
    held = sum(view.rules.deck.suit_of[card] == trump for card in view.hand)
    foot = f"You hold {counted(held, 'trump')}" if trump else ""
    return {
        YES: Tile("Exchange", f"Take the hand of {namer}, who gets yours. It is final.", "eye"),
        NO: Tile("Keep mine", "Play the cards that you see.", "shield", foot),
    }


def _redoubles(view: TrickView, decision: Decision) -> Tiles:
    example = 2 * view.rules.stake
    text = "Whoever does worse pays {}the difference."
    return {
        YES: Tile("Redouble", text.format("twice "), "sword", f"{example} apart: {2 * example}"),
        NO: Tile("Play on", text.format(""), "shield", f"{example} apart: {example}"),
    }


_TILES: dict[str, Callable[[TrickView, Decision], Tiles]] = {
    "contract": _contracts,
    "declare": _combinations,
    "pie": _hands,
    "predict": _predictions,
    "redouble": _redoubles,
    "trump": _trumps,
}
