"""The words in which rules are told, for one set of rules and one look."""

from collections.abc import Callable
from typing import Any

from builder.blocks.looks import Look
from builder.engine.cards import Card
from builder.engine.goals import goal_of
from builder.engine.phases.perks import perks_of
from builder.engine.rules import Rules
from builder.engine.words import counted, listed


class Words:
    """A table's subclass changes the phrases that differ at that table."""

    closed_to_those_out = "win"
    by_lot = "Every choice is made by lot, among those that the rules allow."
    taking_turns = "Play passes clockwise. Nobody may play out of turn, or skip a turn."

    def __init__(self, rules: Rules, look: Look) -> None:
        self.rules, self.look, self.goal = rules, look, goal_of(rules)
        self.together = rules.sides == "together"
        self.side, self.round = rules.side_noun, rules.table.round_noun

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name) if hasattr(self, name) else getattr(self.rules, name)

    @property
    def scoring(self) -> str:
        """What a round adds to the score."""
        return self.goal.scoring

    @property
    def has_multipliers_of_its_own(self) -> bool:
        """Whether one of the table's own rules can make a round count several times."""
        return False

    @property
    def has_stakes_of_its_own(self) -> bool:
        """Whether one of the table's own blocks speaks of stakes."""
        return False

    @property
    def perks(self) -> str:
        return listed((perk.name for perk in perks_of(self.rules).values()), "or")

    @property
    def auction_prize(self) -> str:
        return f"a perk, drawn by lot and laid face up ({self.perks})"

    @property
    def auction_outcome(self) -> str:
        return (
            f"The winner has the perk for this {self.round} only, and makes any choice that it "
            "asks for at once. If everyone passes, nobody has it."
        )

    @property
    def variants(self) -> str:
        return f"{self.rules.table.variant_noun}s"

    # A table with a task supplies these.

    @property
    def task(self) -> str:
        raise NotImplementedError

    @property
    def harder_task(self) -> str:
        raise NotImplementedError

    def count(self, option: str, noun: str, plural: str = "") -> str:
        return counted(getattr(self.rules, option), noun, plural)

    def say(self, text: str | Callable[[Any], str]) -> str:
        return text.format_map(self) if isinstance(text, str) else text(self)

    def rank(self, rank: str) -> str:
        return self.look.dress(self.rules.deck.singular(rank))

    def suit(self, suit: str) -> str:
        """In the plural."""
        return self.look.dress(self.rules.deck.plural(suit))

    def card(self, card: Card) -> str:
        return self.look.dress(self.rules.deck.name(card))

    @property
    def kinds(self) -> str:
        """What a player can ask for."""
        return "rank or suit" if self.rules.deck.suits else "rank"

    @property
    def cards_without_rank(self) -> str:
        """For a rule that has players name a rank."""
        deck = self.rules.deck
        alone = len(deck.ranks) > len(deck.ordered_ranks)
        return "A card that has no rank is asked for by its name." if alone else ""
