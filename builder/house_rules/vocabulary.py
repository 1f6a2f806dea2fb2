"""The words of house rules. Reading, saying, menus and completion all follow these templates.

    gain/gains   a verb, for "they" and for one player      {number}   a slot, from `SLOTS`
    card(s)      a noun that follows the last number        [ … ]      may be left out
    a|b          b is read too, and a is said

Game files hold sentences as text, so whatever is read today must always be read the same way.
That is why every table's words are here: no counter can take one, at any table.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from builder.house_rules.phrase import Phrase

MOST_RULES = 200
LONGEST_SENTENCE = 400
MOST_AMOUNT = 10_000

Kind = Literal[
    "sentence", "moment", "who", "condition", "effect", "period", "price", "move", "each"
]


class Slot(NamedTuple):
    field: str
    """Of `Phrase`."""
    holds: Kind | Literal["number", "thing", "cards", "name", "may"]
    label: str
    subject: Literal["needed", "optional", "none"] = "none"
    """Whether a phrase in it begins with WHO."""
    form: Literal["", "a", "singular", "plural", "bare", "object", "words"] = ""
    """How it is said."""
    low: int = 1
    high: int = 99


SLOTS = {
    "moment": Slot("moment", "moment", "When"),
    "condition": Slot("condition", "condition", "Condition", "needed"),
    "and_condition": Slot("and_condition", "condition", "Second condition", "optional"),
    "effect": Slot("effect", "effect", "Effect", "needed"),
    "action": Slot("effect", "effect", "Effect"),
    "and_effect": Slot("and_effect", "effect", "Second effect", "optional"),
    "who": Slot("who", "who", "Who"),
    "may": Slot("may", "may", "May"),
    "other": Slot("other", "who", "Whom", form="object"),
    "period": Slot("period", "period", "How often"),
    "price": Slot("price", "price", "Price"),
    "move": Slot("move", "move", "Move"),
    "each": Slot("each", "each", "For each"),
    "amount": Slot("number", "number", "How many", low=-MOST_AMOUNT, high=MOST_AMOUNT),
    "positive": Slot("number", "number", "How many", high=MOST_AMOUNT),
    "number": Slot("number", "number", "Number", high=999),
    "count": Slot("number", "number", "How many", form="a"),
    "times": Slot("times", "number", "Times running", form="words", low=2, high=20),
    "thing": Slot("thing", "thing", "What"),
    "one_thing": Slot("thing", "thing", "What", form="singular"),
    "card": Slot("cards", "cards", "Which card"),
    "cards": Slot("cards", "cards", "Which cards", form="plural"),
    "more_cards": Slot("more_cards", "cards", "More cards", form="plural"),
    "bare_card": Slot("cards", "cards", "Which card", form="bare"),
    "no_cards": Slot("cards", "cards", "Which cards", form="object"),
    "contract": Slot("name", "name", "Contract"),
}


@dataclass(frozen=True)
class Word:
    id: str
    kind: Kind
    template: str
    also: tuple[str, ...] = ()
    """Other templates that are read, and never said."""
    has_subject: bool = False
    usual_number: int = 1
    """What a menu starts it with."""
    same_as: str = ""
    """The word whose meaning it has."""


def _words(kind: Kind, has_subject: bool = False, **templates: str | tuple[str, ...]) -> list[Word]:
    found = []
    for name, written in templates.items():
        said, *also = (written,) if isinstance(written, str) else written
        id_ = name.rstrip("_").replace("_", "-")
        usual, twin = _USUAL_NUMBERS.get(id_, 1), _SAME_AS.get(id_, "")
        found.append(Word(id_, kind, said, tuple(also), has_subject, usual, twin))
    return found


_USUAL_NUMBERS = {"rolls": 6, "lands-on": 9, "passes": 9, "first-to": 10, "move-to": 9}
_SAME_AS = {"end-round": "round-stops", "reverse": "play-reverses"}

A_PLAYER = "a|any player"
_ROUND = "round|deal"
_IF = "{condition} [and {and_condition}]"
_THEN = "[then] {effect} [and [then] {and_effect}]"
_GAIN = "gain/gains|get/gets|score/scores|earn/earns|win/wins|take/takes"
_HAVE = "have/has|hold/holds"
_HAND = "their hand|hands"

_SENTENCES = _words(
    "sentence",
    when=f"when|whenever|if {{moment}} [, if {_IF}] , {_THEN}",
    once=f"once a|per|each {{period}} , {A_PLAYER} may|can [{{price}} to] {{action}} "
    "[and {and_effect}]",
    ban=(
        f"{A_PLAYER} may|must|can not {{move}} {{card}} [unless {_IF}]",
        f"{A_PLAYER} cannot|can't {{move}} {{card}} [unless {_IF}]",
        f"players may|must|can not {{move}} {{card}} [unless {_IF}]",
    ),
    wild="{cards} [and {more_cards}] are/is wild",
    start=(
        "each|every player starts|start|begins with {amount} {thing}",
        "everyone|players starts|start|begins with {amount} {thing}",
    ),
    worth="each|every {each} is|are worth {amount} point(s)",
    values="each|every card is worth its value",
    first_to="the first [player] to [reach] {positive} {thing} wins|win",
    event=f"[if {_IF} ,] {_THEN}",
)
_MOMENTS = _words(
    "moment",
    round_starts=f"a|the|each {_ROUND} starts|start|begins",
    round_ends=f"a|the|each {_ROUND} ends|end",
    turn_starts=f"{A_PLAYER} starts|start|begins a|their turn",
    turn_ends=f"{A_PLAYER} ends|end a|their turn",
    wins_round=f"{A_PLAYER} wins|win a|the {_ROUND}",
    loses_round=f"{A_PLAYER} loses|lose a|the {_ROUND}",
    plays=f"{A_PLAYER} plays|play {{card}}",
    leads=f"{A_PLAYER} leads|lead {{card}}",
    draws=f"{A_PLAYER} draws|draw {{card}}",
    wins_trick=f"{A_PLAYER} wins|win|takes|take a trick",
    wins_last_trick=f"{A_PLAYER} wins|win|takes|take the last trick",
    takes=f"{A_PLAYER} takes|take {{card}} [from the middle] [in a trick]",
    calls=f"{A_PLAYER} calls|call",
    calls_rightly=f"{A_PLAYER} calls|call rightly|correctly",
    calls_wrongly=f"{A_PLAYER} calls|call wrongly|incorrectly",
    melds=f"{A_PLAYER} melds|meld",
    rolls=f"{A_PLAYER} rolls|roll [a|an] {{number}} [{{times}} times running]",
    rolls_doubles=f"{A_PLAYER} rolls|roll doubles",
    lands_on=f"{A_PLAYER} lands|land on square {{number}}",
    passes=f"{A_PLAYER} passes|pass square {{number}}",
    places=f"{A_PLAYER} places|place a piece",
    captures=f"{A_PLAYER} captures|capture",
)
_WHO = _words(
    "who",
    they=("they|them", "that player"),
    partner="their partner",
    next="the next player",
    previous="the previous player",
    everyone=("everyone|everybody", "each|every player"),
    everyone_else=("everyone|everybody else", "each|every other player"),
    ahead=("whoever is ahead", "the leader"),
    behind="whoever is behind|last",
    chosen=("a player they choose", "a player of their choice"),
    holder="whoever holds|hold|has {card}",
)
_CONDITIONS = [
    *_words(
        "condition",
        has_subject=True,
        at_least=f"{_HAVE} at least {{amount}} {{thing}}",
        at_most=f"{_HAVE} at most {{amount}} {{thing}}",
        exactly=f"{_HAVE} exactly {{amount}} {{thing}}",
        hold_no="hold/holds|have/has no {no_cards}",
        hold="hold/holds|have/has {card}",
    ),
    *_words(
        "condition",
        in_round=f"it is {_ROUND} {{number}}",
        in_trick="it is trick {number}",
        in_last_round=f"it is the last {_ROUND}",
        under_contract="the contract is {contract}",
    ),
]
_EFFECTS = [
    *_words(
        "effect",
        has_subject=True,
        take_letters="take/takes {count} letter(s)",
        gain=f"{_GAIN} {{amount}} {{thing}} [for each|every {{each}}]",
        lose="lose/loses {amount} {thing} [for each|every {each}]",
        give="give/gives|pay/pays {positive} {thing} to {other}",
        give_to_pot="give/gives|pay/pays {positive} {thing} to|into the pot",
        take_pot="take/takes|win/wins the pot",
        draw="draw/draws {count} card(s)",
        discard="discard/discards {count} card(s)",
        draw_event="draw/draws an event card",
        swap_hands="swap/swaps hands|hand with {other}",
        swap_places="swap/swaps places with {other}",
        pass_hand=f"pass/passes {_HAND} [to the] left",
        show_hand=f"show/shows|reveal/reveals {_HAND}",
        miss_turns="miss/misses|skip/skips {count} turn(s)",
        another_turn=("take/takes|get/gets another turn", "go/goes again"),
        move_forward=("move/moves {number} forward", "move/moves forward {number}"),
        move_back=("move/moves {number} back", "move/moves back {number}"),
        move_to="move/moves|go/goes to square {number}",
        restart="go/goes|move/moves back to the start",
        win_round=f"win/wins the {_ROUND}",
        lose_round=f"lose/loses the {_ROUND}",
        win_match="win/wins the match|game",
        lose_match="lose/loses the match|game",
        end_round=f"end/ends the {_ROUND}",
        reverse="reverse/reverses play",
    ),
    *_words("effect", play_reverses="play reverses|reverse", round_stops=f"the {_ROUND} ends|end"),
]
WORDS = {
    word.id: word
    for word in (
        *_SENTENCES,
        *_MOMENTS,
        *_WHO,
        *_CONDITIONS,
        *_EFFECTS,
        *_words("period", turn="turn", round=_ROUND, match="match|game"),
        *_words("price", pay="pay|spend {positive} {thing}"),
        *_words("move", lead="lead", play="play", take="take"),
        *_words("each", each_card="{bare_card}", each_thing="{one_thing}"),
    )
}
"""In the order of the menus, which is also the order in which reading tries them."""
MOVES_HANDS = frozenset({"swap-hands", "pass-hand"})


def words_of(kind: str) -> list[Word]:
    return [word for word in WORDS.values() if word.kind == kind]


def meaning_of(word: str) -> str:
    return WORDS[word].same_as or word


def words_in(sentence: Phrase) -> set[str]:
    """By their meanings."""
    return {meaning_of(part.word) for part in sentence.parts}
