"""Why a sentence cannot play in a game: each fault, at the part of the sentence that has it."""

from collections.abc import Iterator, Sequence
from itertools import product, starmap
from typing import NamedTuple

from builder.engine import moments
from builder.engine.goals import goal_of
from builder.engine.rules import Rules
from builder.house_rules.card_names import cards_meant
from builder.house_rules.firing import SCORED
from builder.house_rules.language import Language, several_of
from builder.house_rules.phrase import CARD, LETTER, LIFE, POINT, STAKE, THINGS, Path, Phrase
from builder.house_rules.saying import say_part
from builder.house_rules.table import TableHouseRules, house_rules_at
from builder.house_rules.vocabulary import WORDS, Word, meaning_of

CHANGES_A_THING = ("gain", "lose", "give", "give-to-pot", "pay", "start")
_ENDS_THE_ROUND = ("win-round", "lose-round", "round-stops")
_NAMES_WINNERS = ("win-round", "lose-round", "win-match", "lose-match", "first-to")
_WHOLE_MATCH = ("start", "first-to")
_NO_LETTERS = "This game has no letters. Add “one loser” to the canvas for those."


class Fault(NamedTuple):
    path: Path
    why: str


def has_word(rules: Rules, word: Word) -> bool:
    """Whether the table has it at all."""
    if rules.table.house_rules is None:
        return False
    table, id_ = house_rules_at(rules), meaning_of(word.id)
    has_cards = bool(rules.deck.cards)
    if id_ in ("holder", "hold", "hold-no", "each-card", "values"):
        return has_cards
    by_kind = {
        "moment": table.triggers,
        "condition": table.conditions,
        "effect": (*table.effects, "draw-event"),
        "period": table.periods,
        "move": table.moves,
    }
    if word.kind in by_kind:
        return id_ in by_kind[word.kind]
    return bool(
        {"once": table.periods, "ban": table.moves, "wild": table.has_wild_cards}.get(id_, 1)
    )


def can_play(rules: Rules, word: Word, language: Language) -> bool:
    """Whether this game, and not only its table, has a use for it at some moment."""
    if not has_word(rules, word):
        return False
    table = house_rules_at(rules)
    for number, moment in product((word.usual_number, 1, 2), table.triggers):
        # Where points cannot be raced to or be a worth, a counter still can.
        part = Phrase(word.id, number=number, thing="coin" * (word.kind == "sentence"))
        when = part if word.kind == "moment" else Phrase(moment)
        sentence = part if word.kind == "sentence" else Phrase("when", moment=when)
        if not (
            table.lacks(rules, sentence, part)
            or _misplaced(sentence, (word.kind,), part, rules, table, language)
        ):
            return True
    return False


def things_of(rules: Rules) -> list[str]:
    unit = goal_of(rules).scale.unit
    own = (*[CARD] * bool(rules.deck.cards), *house_rules_at(rules).own_things)
    return list(dict.fromkeys([POINT, STAKE, *[unit] * (unit in (LETTER, LIFE)), *own]))


def faults_in(sentence: Phrase, rules: Rules, language: Language) -> list[Fault]:
    """By itself. Whether its counters and the pot lead anywhere depends on the other rules."""
    if rules.table.house_rules is None:
        return [Fault((), "No house rule plays at this table.")]
    table, found = house_rules_at(rules), []
    for path, part in sentence.walk():
        why = table.lacks(rules, sentence, part)
        if not (why or has_word(rules, WORDS[part.word])):
            why = _missing(sentence, path, language)
        if why := why or _misplaced(sentence, path, part, rules, table, language):
            found.append(Fault(path, why))
        elif why := _thing_fault(part, rules):
            found.append(Fault((*path, "thing"), why))
        found += _names_lacking(path, part, rules, language)
    return found


def _missing(sentence: Phrase, path: Path, language: Language) -> str:
    if not path:
        kinds = {"once": "rules that a player chooses to use", "ban": "moves that can be banned"}
        return f"This game has no {kinds.get(sentence.word, 'cards')}."
    words = say_part(sentence, path, language)
    if path == ("moment",):
        return f"This game has no moment when {words}."
    return f"“{words}” has no meaning in this game."


def _names_lacking(path: Path, part: Phrase, rules: Rules, language: Language) -> Iterator[Fault]:
    for field in ("cards", "more_cards"):
        if (cards := getattr(part, field)) and not cards_meant(cards, rules.deck, language.card):
            name = language.names.say(cards, "object")
            why = f"The deck has no {name}." if rules.deck.cards else "This game has no cards."
            yield Fault((*path, field), why.replace("no this card", "no copy of this card"))
    if part.name and part.name not in (named := house_rules_at(rules).contracts(rules)) and named:
        yield Fault((*path, "name"), f"This game has no contract named “{part.name}”.")


def _thing_fault(part: Phrase, rules: Rules) -> str:
    thing = part.thing
    if thing not in THINGS:
        return ""
    if thing not in things_of(rules):
        return _NO_LETTERS if thing == LETTER else f"This game has no {several_of(thing)}."
    if part.word in CHANGES_A_THING:
        return "" if thing in SCORED else f"{several_of(thing).capitalize()} come only from play."
    if part.word == "first-to" and thing != POINT:
        return f"A race is to points or to a counter of your own, and not to {several_of(thing)}."
    if thing == STAKE:
        return "Stakes are paid into the score, and are not counted by themselves."
    return ""


def _misplaced(
    sentence: Phrase,
    path: Path,
    part: Phrase,
    rules: Rules,
    table: TableHouseRules,
    language: Language,
) -> str:
    word, goal = meaning_of(part.word), goal_of(rules)
    trigger = table.triggers.get(sentence.moment_word)
    in_condition = path[:1] in (("condition",), ("and_condition",))
    each = sentence.each
    reasons = (
        (word == "partner" and rules.sides not in ("teams", "together"), "Nobody has a partner."),
        (word == "take-letters" and goal.scale.unit != LETTER, _NO_LETTERS),
        (word == "in-last-round" and goal.length is None, "No round is known to be the last."),
        (
            word == "in-round" and (part.number or 0) > (goal.length or rules.max_rounds),
            f"A match never reaches round {part.number}.",
        ),
        (word == "chosen" and in_condition, "A player is chosen for an effect, not a condition."),
        (
            word in _NAMES_WINNERS and rules.sides == "together",
            "The table wins or loses together, by its task.",
        ),
        (
            word in _NAMES_WINNERS and "round" not in word and not goal.has_winners,
            "Nobody wins or loses a match of this game.",
        ),
        (
            word in _ENDS_THE_ROUND and trigger and trigger.moment is moments.ROUND_JUDGED,
            "By then the round is over, and has been decided.",
        ),
        (
            sentence.word == "ban" and path[-1:] == ("who",) and word != "they",
            "A ban can depend only on the player's own things, since it would give away others'.",
        ),
        (
            language.on_event and not path and (word in _WHOLE_MATCH or (each and each.counter)),
            "An event lasts a round, and this rule is for the whole match.",
        ),
        (language.on_event and word == "draw-event", "An event card cannot draw another."),
        (
            word == "values" and not any(face.value for face in rules.deck.faces),
            "No card has a value.",
        ),
        (
            word == "values" and goal.scale.counts_rounds,
            f"The score counts {several_of(goal.scale.unit)}, so a card's value is only printed.",
        ),
        (
            word == "each-thing" and sentence.word == "worth" and part.thing in SCORED,
            "That is the score itself.",
        ),
    )
    return next((why for applies, why in reasons if applies), "")


def counters_gained(sentence: Phrase) -> set[str]:
    parts = (part for part in sentence.parts if part.counter)
    sign = {"gain": 1, "start": 1, "lose": -1}
    return {part.counter for part in parts if sign.get(part.word, 0) * (part.number or 0) > 0}


def counters_used(sentence: Phrase) -> set[str]:
    parts = (part for part in sentence.parts if part.counter)
    return {
        part.counter for part in parts if part.word == "pay" or part.word not in CHANGES_A_THING
    }


def loose_ends(playing: Sequence[Phrase]) -> Iterator[Fault | None]:
    """For each sentence, what it needs of the others and lacks."""
    gained = set[str]().union(*map(counters_gained, playing))
    used = set[str]().union(*map(counters_used, playing))
    words = {part.word for other in playing for part in other.parts}

    def lacking(path: Path, part: Phrase) -> Fault | None:
        several, at = several_of(part.counter), (*path, "thing")
        if part.counter and part.counter not in gained:
            return Fault(at, f"No rule gives anyone {several}.")
        if part.counter and part.counter not in used:
            return Fault(at, f"No rule uses {several}: nothing counts, spends or scores them.")
        if part.word == "take-pot" and "give-to-pot" not in words:
            return Fault(path, "No house rule puts anything in the pot.")
        if part.word == "draw-event" and "event" not in words:
            return Fault(path, "Your event deck has no card whose effect happens at once.")
        return None

    return (next(filter(None, starmap(lacking, each.walk())), None) for each in playing)
