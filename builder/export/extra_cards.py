"""The role, goal, perk and event cards that a game's rules call for."""

from collections.abc import Iterator
from math import ceil

from builder.engine.phases.perks import perks_of
from builder.engine.phases.variants import event_cards
from builder.engine.rules import Rules
from builder.engine.words import counted
from builder.export.steps import capitalised
from builder.tables.paper import ExtraCard, TablePaper


def extra_cards(paper: TablePaper) -> tuple[ExtraCard, ...]:
    rules, dress = paper.rules, paper.words.look.dress
    cards = (*_roles(rules), *_goals(paper), *_perks(paper), *_events(rules), *paper.extra_cards())
    return tuple(card._replace(title=dress(card.title), text=dress(card.text)) for card in cards)


def perks_in_play(paper: TablePaper) -> list[ExtraCard]:
    """One of each."""
    rules = paper.rules
    if not paper.uses_perks():
        return []
    return [
        ExtraCard(
            "perk",
            capitalised(perk.name),
            perk.rule,
            perk.emblem,
            counted(perk.price * rules.perk_price, "coin") if rules.perk_price else "",
        )
        for perk in perks_of(rules).values()
    ]


def _perks(paper: TablePaper) -> list[ExtraCard]:
    """A perk that is kept needs a card for each player who may hold it."""
    rules, perks = paper.rules, perks_in_play(paper)
    if rules.one_use_perks or rules.perk_for_winning or rules.powers == "chosen":
        return perks * rules.players
    return perks * ceil(rules.players / len(perks)) if rules.powers else perks


def _roles(rules: Rules) -> list[ExtraCard]:
    if not rules.traitor:
        return []
    count = rules.players * (2 if rules.traitor == "maybe" else 1)
    secret = "Keep this card hidden"
    traitor = ExtraCard("role", "Traitor", "You want the table to fail.", "sword", secret)
    loyal = ExtraCard("role", "Loyal", "You want the table to succeed.", "shield", secret)
    return [traitor, *[loyal] * (count - 1)]


def _goals(paper: TablePaper) -> Iterator[ExtraCard]:
    rules = paper.rules
    for goal in rules.table.goal_cards.printed(rules) if rules.personal_goals else ():
        yield ExtraCard("goal", capitalised(str(goal)), "", "flag", counted(goal.stakes, "stake"))


def _events(rules: Rules) -> Iterator[ExtraCard]:
    for card in event_cards(rules) if rules.shocks else ():
        yield ExtraCard("event", card.title, capitalised(f"{card.effect}."), "bolt")
