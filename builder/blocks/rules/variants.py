"""Blocks that change the rules from one round to the next."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule
from builder.blocks.rules.needs import RIVALS
from builder.blocks.wording import Words
from builder.engine.phases.variants import BALLOT_SIZE, event_cards


def _event_cards(w: Words) -> str:
    cards = "".join(f"\n- {card.text}" for card in event_cards(w.rules))
    return (
        f"Before each {w.round}, shuffle the event cards and turn one, for that {w.round}:{cards}"
    )


RULES = (
    Rule(
        "try-a-rule",
        Step.DEAL,
        lambda w: (
            f"Before each {w.round}, draw {BALLOT_SIZE} of the {w.variants} by lot, and vote in "
            "secret for the one to play. A tie goes by lot."
        ),
        uses=(Feature.VARIANTS,),
        sets={"terms_chooser": "vote"},
        opens_step=True,
    ),
    Rule(
        "powerful-make-the-rules",
        Step.DEAL,
        lambda w: (
            f"Before each {w.round}, the {w.side} in the lead chooses which of the "
            f"{w.variants} is played. Equal leaders draw lots."
        ),
        uses=(Feature.VARIANTS,),
        sets={"terms_chooser": "leader"},
        opens_step=True,
        needs=(RIVALS,),
    ),
    Rule(
        "events-and-shocks",
        Step.DEAL,
        _event_cards,
        uses=(Feature.EVENT_CARDS,),
        sets={"shocks": True},
        opens_step=True,
    ),
)
