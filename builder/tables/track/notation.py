"""The names of moves, as logs hold them."""

ROLL, ROLL_ON, REROLL, STAY = "roll", "roll-on", "reroll", "stay"
_FROM, _CARD = "from-", "card-"


def move_from(square: int) -> str:
    return f"{_FROM}{square}"


def card_move(number: int) -> str:
    return f"{_CARD}{number}"


def card_in(move: str) -> int:
    """0 for any other move."""
    return int(move.removeprefix(_CARD)) if move.startswith(_CARD) else 0
