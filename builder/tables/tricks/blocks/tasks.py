"""The blocks with a common task, at the tricks table."""

from builder.blocks.declaration import Rule
from builder.blocks.rules import SHARED
from builder.blocks.setting import number
from builder.engine.words import sentences
from builder.tables.tricks.deal_rules import tricks_in
from builder.tables.tricks.rules import TrickRules

HARDER = "after the first, one more task card is turned up and taken than in the last"
_UNHELD = (
    "Replace any whose card nobody holds: to find out, all shut their eyes, and whoever holds it "
    "knocks under the table."
)
_BLAME = (
    "For a card that is lost, two players take a blame chip: the one whose task it was, and "
    "whoever played later to that trick, its winner or the player of the lost card. Nobody takes "
    "more than one chip in a deal."
)


def task_in_words(rules: TrickRules) -> str:
    size, together = rules.task_size, rules.sides == "together"
    shortest = min(tricks_in(rules, deal + 1) for deal in range(len(rules.hand_sizes) or 1))
    some_unheld = shortest * rules.players < len(rules.deck.cards)
    taking = (
        "The player on the dealer's left looks at their hand and takes one; the other is put away."
        if size == 1 and rules.goal != "doomed"
        else "From the dealer's left, players look at their hands and take one each in turn, "
        "going round again if need be, until one is left. That one is put away."
    )
    drawing = sentences(
        "Before any trump is named, shuffle the task cards (one for each card from eight to ace) "
        f"and turn up {size + 1}{' in the first deal' * (rules.goal == 'doomed')}.",
        _UNHELD if some_unheld else "",
        taking,
        "A task card lies face up in front of its taker, who must capture that card: win the "
        "trick in which it is played, whoever plays it.",
        "A card that a task names may not be buried." if rules.cards_kept else "",
    )
    judging = sentences(
        "The table's task is done when every such card has been captured by the right player, "
        "and fails when one goes to anyone else.",
        "The deal then stops." if together else "The deal is played out all the same.",
        _BLAME if rules.traitor else "",
    )
    return f"{drawing}\n{judging}"


def _with_task(block: str, cards: int = 3) -> Rule:
    return SHARED[block].with_setting(number("task_size", "Cards to capture", cards, 1, 6))


RULES = (
    _with_task("shared-objective"),
    _with_task("cooperative-survival"),
    _with_task("keep-the-game-going"),
    _with_task("cannot-be-won", 1),
    _with_task("fully-cooperative", 5),
    _with_task("semi-cooperative", 2).with_default("failures_allowed", 7),
    _with_task("traitor"),
)
