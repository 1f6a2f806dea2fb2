"""The role, goal, perk and event cards that a game's rules call for."""

from collections.abc import Iterator
from typing import NamedTuple

from builder.blocks import Compiled
from builder.engine.cards import DECK, RANKS, by_suit, rank_plural
from builder.engine.phases.perks import perks_of
from builder.engine.phases.personal_goals import PersonalGoal
from builder.engine.phases.variants import event_cards
from builder.engine.rules import Rules
from builder.engine.words import counted
from builder.export.steps import capitalised
from builder.tables.swap import personal_goals as swap_goals
from builder.tables.swap.sets import TARGET_NAMES
from builder.tables.tricks.deal_rules import tricks_in
from builder.tables.tricks.personal_goals import TrickGoal, goal_piles, high_cards
from builder.tables.tricks.words import describe

_HIGH_CARDS = by_suit(high_cards(DECK))


class ExtraCard(NamedTuple):
    kind: str
    title: str
    text: str
    emblem: str
    foot: str = ""


def extra_cards(compiled: Compiled) -> tuple[ExtraCard, ...]:
    rules = compiled.rules
    cards = (*_roles(rules), *_goals(rules), *_perks(rules), *_events(rules), *_terms(rules))
    dress = compiled.look.dress
    return tuple(card._replace(title=dress(card.title), text=dress(card.text)) for card in cards)


def perks_in_play(rules: Rules) -> list[ExtraCard]:
    """One of each."""
    auctioned = rules.auction and rules.table.id == "swap"
    if not (auctioned or rules.has_perks):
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


def _perks(rules: Rules) -> list[ExtraCard]:
    """A perk that is kept needs a card for each player who may hold it."""
    perks = perks_in_play(rules)
    if rules.one_use_perks or rules.perk_for_winning or rules.powers == "chosen":
        return perks * rules.players
    return perks * (-(-rules.players // len(perks)) if rules.powers else 1)


def _roles(rules: Rules) -> list[ExtraCard]:
    if not rules.traitor:
        return []
    count = rules.players * (2 if rules.traitor == "maybe" else 1)
    secret = "Keep this card hidden"
    traitor = ExtraCard("role", "Traitor", "You want the table to fail.", "sword", secret)
    loyal = ExtraCard("role", "Loyal", "You want the table to succeed.", "shield", secret)
    return [traitor, *[loyal] * (count - 1)]


def _goals(rules: Rules) -> Iterator[ExtraCard]:
    for goal in _goals_to_draw(rules):
        yield ExtraCard("goal", capitalised(str(goal)), "", "flag", counted(goal.stakes, "stake"))
    if rules.table.id == "swap" and rules.personal_goals == "chosen":
        for rank in RANKS:
            name = capitalised(rank_plural(rank))
            yield ExtraCard("goal", name, "A rank for a goal, drawn by lot.", "flag")
    if rules.table.id == "tricks" and rules.common_task:
        for card in _HIGH_CARDS:
            duty = capitalised(str(TrickGoal("capture", card, 1, 0)))
            yield ExtraCard("task", duty, "", "tower", "For whoever draws it")


def _goals_to_draw(rules: Rules) -> list[PersonalGoal]:
    if rules.table.id == "swap":
        return [goal for pile in swap_goals.goal_piles(rules) for goal in pile]
    hand_size = max(tricks_in(rules, deal) for deal in range(1, len(rules.hand_sizes) + 2))
    piles = goal_piles(rules, _HIGH_CARDS, hand_size)
    # Shuffled together, each kind is then about as likely as the other.
    return [goal for pile in piles for goal in pile * round(len(piles[0]) / len(pile))]


def _events(rules: Rules) -> Iterator[ExtraCard]:
    for card in event_cards(rules) if rules.shocks else ():
        yield ExtraCard("event", card.title, capitalised(f"{card.effect}."), "bolt")


def _terms(rules: Rules) -> Iterator[ExtraCard]:
    """One card for each thing that a round may be played for, to draw from or to show."""
    if rules.table.id == "tricks" and (rules.terms_chooser or rules.schedule == "dealer"):
        for contract in rules.contracts:
            yield ExtraCard("contract", contract.name, describe(contract, rules), "book")
    if rules.table.id == "swap" and (rules.changing_terms or rules.terms_chooser):
        for name in TARGET_NAMES.values():
            yield ExtraCard("target", capitalised(name), "The set to collect in this round.", "sun")
