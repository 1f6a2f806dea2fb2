"""Sensible answers to the decisions that all tables share, by the kind of decision."""

from builder.bots.choices import cards, goals, house_rules, perks, stakes, tasks
from builder.bots.choices.chooser import Choices

CHOICES: Choices = {
    **cards.CHOICES,
    **goals.CHOICES,
    **house_rules.CHOICES,
    **perks.CHOICES,
    **stakes.CHOICES,
    **tasks.CHOICES,
}
