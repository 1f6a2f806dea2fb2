"""The blocks with a common task, at the tricks table."""

from builder.blocks.declaration import Rule
from builder.blocks.rules import SHARED
from builder.blocks.setting import number
from builder.engine.words import sentences
from builder.tables.tricks.deal_rules import deals_of_each_size, tricks_in
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.tasks import high_ranks, spare_task_cards, task_cards

HARDER = "after the first, one more task card is turned up and taken than in the last"
_UNHELD = (
    "Replace any whose card nobody holds: to find out, all shut their eyes, and whoever holds it "
    "knocks under the table."
)
_BLAME = (
    "If it fails, blame chips are taken, at most one each, for every card that went astray in "
    "that trick. One goes to the holder of its task card. Then look at two players, the one who "
    "played the card and the one who won the trick: whichever played later takes the other."
)


def task_in_words(rules: TrickRules) -> str:
    judging = sentences(
        "Together they are the deal's one task. It is done once every card named has been "
        "captured by the right player, and fails as soon as one goes to anyone else.",
        "Either way, the deal stops."
        if rules.sides == "together"
        else "Either way, the deal is played out.",
    )
    steps = (_turning_up(rules), _taking(rules), judging, _BLAME if rules.traitor else "")
    gist = "The table's task: players take task cards, and must each capture the card named."
    return "\n- ".join((gist, *filter(None, steps)))


def _turning_up(rules: TrickRules) -> str:
    grows, size, spare = rules.goal == "doomed", task_cards(rules), spare_task_cards(rules)
    at_most = f"Turn up at most {spare} more than there are cards in a hand."
    shortest = min(tricks_in(rules, deal) for deal in deals_of_each_size(rules))
    low, high = (rules.deck.singular(high_ranks(rules.deck)[at]) for at in (0, -1))
    return sentences(
        "Before any trump is named, shuffle the task cards "
        f"(one for each card from {low} to {high}) "
        f"and turn up {size + spare}{' in the first deal' if grows else ''}.",
        at_most if grows or shortest < size else "",
        _UNHELD if shortest * rules.players < len(rules.deck.cards) else "",
    )


def _taking(rules: TrickRules) -> str:
    size, spare = task_cards(rules), spare_task_cards(rules)
    left = "one is left. Put that one" if spare == 1 else f"{spare} are left. Put those"
    laps = ", going round again if need be," * (rules.goal == "doomed" or size > rules.players)
    return sentences(
        "From the dealer's left, players look at their hands and take one each in turn"
        f"{laps} until {left} away.",
        "Those who get none help the others." * (size < rules.players),
        "A task card lies face up in front of its taker, who must capture that card: win the "
        "trick in which it is played, whoever plays it.",
        "A card that a task names may not be buried." if rules.cards_kept else "",
    )


def _with_task(block: str, cards: int = 3) -> Rule:
    scaled = "For four players. Three must capture more, and five or six fewer."
    size = number("task_size", "Cards to capture", cards, 1, 12, help=scaled)
    return SHARED[block].with_setting(size)


RULES = (
    _with_task("shared-objective", 4),
    _with_task("cooperative-survival"),
    _with_task("keep-the-game-going"),
    _with_task("cannot-be-won", 1),
    _with_task("fully-cooperative", 5).with_answer("communication", "full", task_size=8),
    _with_task("semi-cooperative", 2).with_default("failures_allowed", 6),
    # A traitor who comes late, or not at all, leaves the table able to take on more.
    _with_task("traitor")
    .with_answer("knowledge", "later", task_size=4)
    .with_answer("knowledge", "maybe", task_size=4),
)
