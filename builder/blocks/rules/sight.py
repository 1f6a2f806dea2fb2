"""Blocks that say what a seat sees."""

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Feature, Need, Rule
from builder.blocks.rules.needs import kinds_to_name
from builder.blocks.wording import Words
from builder.engine.phases.variants import event_cards
from builder.engine.words import sentences

TRUE_ANSWERS = (
    "Answers must be true, everyone hears them, and they may be written down. A player may be "
    "asked more than once."
)
_HIDDEN_HANDS = Need(
    lambda rules: rules.face_up != "all",
    "It needs a hand to be hidden, and here all lie face up.",
    Fix("Use “hidden hands”", add=("hidden-hands",), remove=("full-information",)),
)


def _dummy(w: Words) -> str:
    players = w.rules.players
    seat = "opposite the dealer"
    if players % 2:
        seat = (
            "on the dealer's left" if players == 3 else f"{players // 2} seats to the dealer's left"
        )
    return (
        f"The player {seat} lays their hand face up for the whole {w.round}, with any card that "
        "comes into it. They still play it themselves, and it scores as any other. The other "
        "hands are hidden."
    )


def who_is_questioned(w: Words) -> str:
    events = event_cards(w.rules) if w.rules.shocks else []
    face_up = {w.rules.face_up, *(card.change.get("face_up", "none") for card in events)}
    hidden = "" if face_up == {"none"} else " whose hand is hidden"
    return (
        f"In turn from the dealer's left, each player puts one question to one other player{hidden}"
        f"{', if there is one' if 'all' in face_up else ''}."
    )


def _questions(w: Words) -> str:
    deck = w.rules.deck
    top = f" ({w.look.dress(deck.plural((deck.ordered_ranks or deck.ranks)[-1]))} are high)"
    if any(face.suit and not face.rank for face in deck.faces):
        top = " (the last in the list of cards, of those without a rank)"
    by_suit = f"Or name a suit, and they name their highest card in it{top}, or say that they have"
    return sentences(
        who_is_questioned(w),
        "Name a rank, and they say how many of it they hold.",
        f"{by_suit} none." if deck.suits else "",
        w.cards_without_rank,
        TRUE_ANSWERS,
    )


def _questions_in_brief(w: Words) -> str:
    by_suit = ", or their highest of a suit" if w.rules.deck.suits else ""
    return f"Ask one player: how many of a rank{by_suit}."


RULES = (
    Rule(
        "hidden-hands",
        Step.DEAL,
        "Each player sees only their own cards, and shows none unless a rule says so.",
        uses=(Feature.HANDS,),
        sets={"face_up": "none"},
        default_for=("face_up", "signals"),
        brief="Each player sees only their own cards.",
    ),
    Rule(
        "full-information",
        Step.DEAL,
        "All hands lie face up for the whole {round}, with any card that comes into them. Each "
        "player still plays their own. Cards that are in no hand stay face down.",
        uses=(Feature.HANDS,),
        sets={"face_up": "all"},
        brief="All hands lie face up.",
    ),
    Rule(
        "dummy-hand",
        Step.DEAL,
        _dummy,
        uses=(Feature.HANDS,),
        sets={"face_up": "dummy"},
        brief="The hand opposite the dealer lies face up.",
    ),
    Rule(
        "deduction",
        Step.BEFORE_PLAY,
        _questions,
        uses=(Feature.HANDS,),
        sets={"questions": True},
        needs=(_HIDDEN_HANDS, *kinds_to_name("deduction")),
        brief=_questions_in_brief,
        title="Questions",
        supplies="slips of paper, to leave each answer in front of whoever gave it",
        revision=1,
    ),
)
