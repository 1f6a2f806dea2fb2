"""The names of moves, as logs hold them."""

from collections.abc import Iterable

ROLL, BANK = "roll", "bank"
KEEP, TAKE, FILL = "keep-", "take-", "fill-"


def keeping(faces: Iterable[int]) -> str:
    """To throw again, all but these."""
    kept = "-".join(map(str, sorted(faces)))
    return KEEP + kept if kept else ROLL


def kept_in(move: str) -> tuple[int, ...]:
    return tuple(map(int, move.removeprefix(KEEP).split("-"))) if move.startswith(KEEP) else ()
