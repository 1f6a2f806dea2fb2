"""Blocks that change the rules from one round to the next."""

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Feature, Need, Rule, TableSentence
from builder.blocks.rules.needs import RIVALS
from builder.blocks.wording import Words
from builder.engine.phases.variants import (
    BALLOT_SIZE,
    EventCard,
    bars_repeats,
    event_cards,
    event_that_sets,
)
from builder.engine.words import sentences
from builder.house_rules.running import drawable_events

_AN_EVENT = Need(
    event_cards,
    "It needs an event that would change something, and other blocks already do what each would.",
    Fix.removing("events-and-shocks"),
)


def _no_repeats(w: Words) -> str:
    return f", except the one played in the last {w.round}" if bars_repeats(w.rules) else ""


def _ballot(w: Words) -> str:
    if len(w.rules.table.variants(w.rules)) <= BALLOT_SIZE:
        return f"All of the {w.variants} are on the ballot{_no_repeats(w)}."
    return f"Draw a ballot of {BALLOT_SIZE} by lot from the {w.variants}{_no_repeats(w)}."


def _vote(w: Words) -> str:
    noun = w.rules.table.variant_noun
    return (
        f"Before the cards are dealt, the table votes on the {noun}. {_ballot(w)} Each player "
        "votes for one in secret, and all show their votes at once. The one with most votes is "
        f"played, in this {w.round} only. A tie goes by lot, among the tied."
    )


def _leaders_choice(w: Words) -> str:
    return sentences(
        f"Before the cards are dealt, the {w.side} in the lead chooses any of the {w.variants}"
        f"{_no_repeats(w)}. Everyone plays it, in this {w.round} only.",
        f"If several {w.side}s share the lead, they draw lots for the choice.",
        "" if w.side == "player" else "Whichever partner speaks first chooses for the team.",
        "Secret totals are compared for this, but all that is told is who chooses."
        if w.rules.secret_scores
        else "",
    )


def _event_line(w: Words, card: EventCard) -> str:
    copies = f" ({card.copies} cards)" if card.copies > 1 else ""
    return w.look.dress(f"\n- {card.title}{copies}: {card.effect}.")


def _event_cards(w: Words) -> str:
    cards = "".join(_event_line(w, card) for card in event_cards(w.rules))
    when = "Before the cards are dealt" if w.rules.deck.cards else f"Before each {w.round}"
    return sentences(
        f"{when}, shuffle all the event cards and turn one face up. It holds for everyone, for "
        f"this {w.round} only, and overrules any other rule.",
        "If it tells players to do something, they do it once, just before play."
        if drawable_events(w.rules)
        else "",
        "The same one may come up again.",
        f"The cards are:{cards}" if cards else "",
    )


def _event_step(option: str, title: str) -> TableSentence:
    """An event that adds a step before play takes that step's place in the order."""

    def says(w: Words) -> str:
        card = event_that_sets(w.rules, option)
        return f"If the event is {card.title}, carry it out now." if card else ""

    return TableSentence(Step.BEFORE_PLAY, says, title=title, phase=option, brief="")


SENTENCES = (
    _event_step("cards_passed", "Passing, by an event"),
    _event_step("cards_redrawn", "Redrawing, by an event"),
)
RULES = (
    Rule(
        "try-a-rule",
        Step.DEAL,
        _vote,
        uses=(Feature.VARIANTS,),
        sets={"terms_chooser": "vote"},
        brief=lambda w: (
            f"Vote in secret on the {w.round}'s {w.rules.table.variant_noun}. Ties go by lot."
        ),
        supplies="slips of paper, for drawing lots and for secret votes",
        opens_step=True,
        revision=1,
    ),
    Rule(
        "powerful-make-the-rules",
        Step.DEAL,
        _leaders_choice,
        uses=(Feature.VARIANTS,),
        sets={"terms_chooser": "leader"},
        brief=lambda w: (
            f"The {w.side} in the lead chooses the {w.round}'s {w.rules.table.variant_noun}."
        ),
        opens_step=True,
        needs=(RIVALS,),
        revision=1,
    ),
    Rule(
        "events-and-shocks",
        Step.DEAL,
        _event_cards,
        uses=(Feature.EVENT_CARDS,),
        sets={"shocks": True},
        needs=(_AN_EVENT,),
        brief="Turn an event card: it changes one rule for this {round}.",
        opens_step=True,
        revision=1,
    ),
)
