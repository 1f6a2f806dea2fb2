"""The role, goal, perk and event cards that a game's rules call for."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from builder.blocks.rules.perk_list import perks_in_play
from builder.engine.phases.perks import Perk
from builder.engine.phases.variants import event_cards
from builder.engine.phases.workers import QUEUE, space_tile
from builder.engine.rules import Rules
from builder.engine.words import capitalised, counted
from builder.engine.zones import Tile
from builder.tables.paper import ExtraCard, TablePaper
from builder.tables.things.tasks import ROLE_CARDS


def extra_cards(paper: TablePaper) -> tuple[ExtraCard, ...]:
    rules, dress = paper.rules, paper.words.look.dress
    cards = (*_roles(rules), *_goals(paper), *_perks(paper), *_events(rules), *paper.extra_cards())
    return tuple(card._replace(title=dress(card.title), text=dress(card.text)) for card in cards)


def own_event_cards(rules: Rules) -> list[ExtraCard]:
    """Every copy of those that the designer wrote."""
    return list(_events(rules)) if rules.own_events else []


def _printed(kind: str, tile: Tile) -> ExtraCard:
    return ExtraCard(kind, tile.title, tile.text, tile.emblem, tile.foot)


def _perks(paper: TablePaper) -> list[ExtraCard]:
    """A perk that several may hold at once needs a card for each of them."""
    rules = paper.rules
    cards = [_printed("perk", perk.tile(_price(rules, perk))) for perk in perks_in_play(rules)]
    if replace(rules, powers="", perks_on_offer=0).has_perks or rules.powers == "chosen":
        cards *= rules.players
    elif rules.powers:
        cards *= ceil(rules.players / len(cards)) + bool(rules.perks_on_offer)
    return [*cards, _printed("queue", space_tile(rules, QUEUE))] if rules.perks_on_offer else cards


def _price(rules: Rules, perk: Perk) -> str:
    stars = counted(perk.price, "star") if rules.powers == "chosen" else ""
    coins = counted(perk.price * rules.perk_price, "coin") if rules.perk_price else ""
    return ", or ".join(filter(None, (stars, coins)))


def _roles(rules: Rules) -> list[ExtraCard]:
    if not rules.traitor:
        return []
    count = rules.players * (2 if rules.traitor == "maybe" else 1)
    traitor, loyal = (
        _printed("role", ROLE_CARDS[role]._replace(foot="Keep this card hidden"))
        for role in ("traitor", "loyal")
    )
    return [traitor, *[loyal] * (count - 1)]


def _goals(paper: TablePaper) -> Iterator[ExtraCard]:
    rules = paper.rules
    for goal in rules.table.goal_cards.printed(rules) if rules.personal_goals else ():
        yield ExtraCard(
            "goal", capitalised(goal.words(rules.deck)), "", "flag", counted(goal.stakes, "stake")
        )


def _events(rules: Rules) -> Iterator[ExtraCard]:
    for card in event_cards(rules) if rules.shocks or rules.own_events else ():
        yield from [_printed("event", card.tile)] * card.copies
