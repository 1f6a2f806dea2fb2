"""What a round and a stake are worth under the match's goal, in words for a choice's tiles."""

from builder.engine.goals import scale_of
from builder.engine.rules import Rules


def per_result(rules: Rules) -> tuple[int, int]:
    """What winning a round, and losing one, adds to a side's score."""
    scale = scale_of(rules)
    if scale.counts_rounds:
        return scale.per_win, scale.per_loss
    return (-1, 1) if rules.goal == "fewest" else (1, 0)


def bars_calls(rules: Rules) -> bool:
    """Whether a wrong call can be free. Under other goals it costs, even if a stake hides that."""
    return rules.sides != "together" and bool(scale_of(rules).per_win)


def if_won(rules: Rules, times: int = 1) -> str:
    """A clause such as "rivals take 2 letters", for a round that counts so many times."""
    win, loss = per_result(rules)
    return _change(rules, "you", win * times) if win else _change(rules, "rivals", loss * times)


def if_lost(rules: Rules, times: int = 1) -> str:
    win, loss = per_result(rules)
    return _change(rules, "you", loss * times) if loss else _change(rules, "they", win * times)


def if_paid(rules: Rules) -> str:
    """The same for paying one stake."""
    scale = scale_of(rules)
    return _change(rules, "you", -scale.favour * (1 if scale.counts_rounds else rules.stake))


def _change(rules: Rules, subject: str, change: int) -> str:
    scale = scale_of(rules)
    verb = "lose" if change < 0 else "take" if scale.favour < 0 else "gain"
    return f"{subject} {verb} {scale.amount(abs(change))}"
