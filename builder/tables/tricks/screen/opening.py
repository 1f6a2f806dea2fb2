"""The announcement of a deal's contract, which lies in the middle before the first lead."""

from collections.abc import Iterator

from builder.engine.words import capitalised
from builder.engine.zones import Piece, Tile, Zone
from builder.tables.scene import Scene
from builder.tables.things.pieces import offer, tile
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.deal_rules import only_predictions_score
from builder.tables.tricks.reading import contract_in
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.words import scoring_of, special_rules

_SHOWN_MS = 2800


def is_due(scene: Scene[TrickView]) -> bool:
    """While it is news, and again for whoever leads. Not where its points do not count."""
    view = scene.view
    if not (view.table.contract and view.rules.contract_scores):
        return False
    is_news = scene.recent("contract", _SHOWN_MS) or scene.recent("trump", _SHOWN_MS)
    return bool(is_news or scene.asked("play")) and not (view.table.plays or scene.round_over)


def zone(scene: Scene[TrickView]) -> Zone:
    caption = f"The contract for deal {scene.view.board.round_number}"
    return offer("opening", caption, _tiles(scene.view))


def _contract_tile(contract: Contract, rules: TrickRules) -> Tile:
    scoring = scoring_of(contract, rules)
    words = Tile(contract.name, capitalised(scoring), "book")
    if only_predictions_score(rules, contract):
        return words._replace(foot="Be exact")
    if contract.is_penalty == (rules.point_sign > 0):
        return words._replace(foot="Stay clear", tone="bad")
    return words._replace(foot="Go for it", tone="good")


def _tiles(view: TrickView) -> Iterator[Piece]:
    rules, table, contract = view.rules, view.table, contract_in(view)
    assert contract is not None
    yield tile("contract", _contract_tile(contract, rules))
    for place, rule in enumerate(special_rules(contract, rules, with_trump=False)):
        yield tile(f"special rule {place}", Tile("Special rule", rule, "flag"))
    if rules.point_sign < 0:
        text = "The lowest total wins, so penalties help you."
        yield tile("play to lose", Tile("Play to lose", text, "drop"))
    if table.trump:
        text = f"{capitalised(rules.deck.plural(table.trump))} beat every other suit."
        yield tile("trumps", Tile("Trumps", text, table.trump))
    elif table.trump_settled:
        yield tile("trumps", Tile("No trumps", "No suit beats the suit that is led."))
