"""Blocks that change the rules from one round to the next."""

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import BOTH, SWAP, Need, Rule
from builder.blocks.rules.needs import RIVALS
from builder.blocks.wording import Words, listed
from builder.engine.phases.terms import BALLOT_SIZE, event_cards
from builder.engine.swap.sets import TARGET_NAMES

_A_CHOICE = Need(
    lambda rules: rules.table == "swap" or rules.changing_terms,
    "It needs several contracts to choose from.",
    Fix("Add “change the rules”", add=("change-the-rules",)),
)


def _choices(w: Words) -> str:
    return f"targets ({listed(TARGET_NAMES.values(), 'or')})" if w.on_swap else "contracts"


def _cycle(w: Words) -> str:
    kinds = list(TARGET_NAMES)
    first = kinds.index(w.rules.target)
    order = ", then ".join(TARGET_NAMES[kind] for kind in kinds[first:] + kinds[:first])
    if w.rules.terms_chooser:
        return "The set to collect changes from round to round."
    return f"The set to collect changes each round: {order}, and round again."


def _event_cards(w: Words) -> str:
    cards = "".join(f"\n- {shock.text}" for shock in event_cards(w.rules))
    return (
        f"Before each {w.round}, shuffle the event cards and turn one, for that {w.round}:{cards}"
    )


RULES = (
    Rule(
        "change-the-rules", SWAP, Step.DEAL, _cycle, sets={"changing_terms": True}, opens_step=True
    ),
    Rule(
        "try-a-rule",
        BOTH,
        Step.DEAL,
        lambda w: (
            f"Before each {w.round}, draw {BALLOT_SIZE} of the {_choices(w)} by lot, and vote in "
            "secret for the one to play. A tie goes by lot."
        ),
        sets={"terms_chooser": "vote"},
        opens_step=True,
        needs=(_A_CHOICE,),
    ),
    Rule(
        "powerful-make-the-rules",
        BOTH,
        Step.DEAL,
        lambda w: (
            f"Before each {w.round}, the {w.side} in the lead chooses which of the "
            f"{_choices(w)} is played. Equal leaders draw lots."
        ),
        sets={"terms_chooser": "leader"},
        opens_step=True,
        needs=(_A_CHOICE, RIVALS),
    ),
    Rule(
        "events-and-shocks", BOTH, Step.DEAL, _event_cards, sets={"shocks": True}, opens_step=True
    ),
)
