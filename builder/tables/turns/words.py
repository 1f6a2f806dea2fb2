"""The words of a turn table whose games are each won by an aim of their own."""

from abc import ABC, abstractmethod

from builder.blocks.wording import Words


class TurnWords(Words, ABC):
    """Its `victory` blocks, its screen and its paper all read these."""

    taking_turns = "Take turns, clockwise."

    @property
    @abstractmethod
    def aim(self) -> str:
        """In a few words, as an order."""

    @property
    @abstractmethod
    def winning(self) -> str:
        """All that decides one game."""
