"""What a guest may ask for. `game` is a deal's id, so a late request never lands on the next."""

from typing import NamedTuple

from builder.errors import BuilderError


class RefusedError(BuilderError):
    """Its words are shown to the guest."""


class Move(NamedTuple):
    game: str
    decision: int
    options: list[str]
    pieces: list[str]


class Command(NamedTuple):
    """That of a button."""

    game: str
    name: str


class Sit(NamedTuple):
    table: int
    seat: int
    """−1 for any."""


class Score(NamedTuple):
    game: str
    row: int
    amount: int


class AddRow(NamedTuple):
    game: str
    name: str


class Rate(NamedTuple):
    game: str
    ratings: dict[str, int]
    answers: dict[str, str]
    note: str


class Leave(NamedTuple):
    pass


TableRequest = Move | Command | Score | AddRow
Request = TableRequest | Sit | Rate | Leave
