"""What a rule's words leave unsaid: notes for its players, and warnings for its designer."""

from collections.abc import Iterator

from builder.engine.goals import goal_of
from builder.engine.rules import Rules
from builder.house_rules.firing import SCORED
from builder.house_rules.language import several_of
from builder.house_rules.phrase import LETTER, POINT, Phrase
from builder.house_rules.table import house_rules_at, runs_for_each_player
from builder.house_rules.vocabulary import words_in

_CHANGES = ("gain", "lose", "give", "give-to-pot", "pay", "take-letters")
_VALUES = ("worth", "values")


def changes_the_score(sentence: Phrase) -> bool:
    parts = (part for part in sentence.parts if part.word in _CHANGES)
    return sentence.word in _VALUES or any((part.thing or LETTER) in SCORED for part in parts)


def notes_on(sentence: Phrase, rules: Rules) -> Iterator[str]:
    table, scale, noun = house_rules_at(rules), goal_of(rules).scale, rules.table.round_noun
    parts, words = sentence.parts, words_in(sentence)
    counts_a_hand = table.counts_hands and words & {"each-card", "values"}
    scores = changes_the_score(sentence) and sentence.word not in _VALUES
    is_for_the_round = sentence.word == "event" or words & {"round-starts", "round-ends"}
    subjects = {part.who.word for part in parts if part.who}
    counts_from_the_dealer = (
        is_for_the_round and subjects & {"next", "previous"} and not runs_for_each_player(sentence)
    )
    yield from table.notes(rules, sentence)
    applying = {
        "Whoever it finds with such a card shows it.": words & {"holder", "hold"}
        and sentence.word != "ban",
        "The cards in a hand count, and are shown.": counts_a_hand and sentence.word != "worth",
        f"The cards in a hand when the {noun} ends count.": counts_a_hand
        and sentence.word == "worth",
        "They pay once, when the match ends.": sentence.word == "worth"
        and sentence.each
        and sentence.each.counter,
        "A side scores this once, however many of its players it concerns.": scores
        and scale.counts_rounds
        and rules.sides == "teams",
        "It happens once the cards are dealt, just before play.": rules.deck.cards
        and "round-starts" in words,
        "Count from the dealer.": counts_from_the_dealer,
        "The ban is lifted when it would leave no move.": sentence.word == "ban"
        and "take" not in words,
        "Several who take the pot share it evenly, and the rest stays.": "take-pot" in words,
        "The match may still end in its usual way first.": sentence.word == "first-to",
    }
    yield from (note for note, applies in applying.items() if applies)


def warnings_on(sentence: Phrase, rules: Rules) -> Iterator[str]:
    scale = goal_of(rules).scale
    parts = sentence.parts
    if scale.unit == LETTER and scale.favour > 0 and any(p.word == "take-letters" for p in parts):
        yield "Here letters are prizes, so taking one helps. For a penalty, write “loses a letter”."
    loses_one = any(part.word == "lose" and part.thing == LETTER for part in parts)
    if scale.unit == LETTER and scale.favour < 0 and loses_one:
        yield "Here letters are bad, so losing one helps. For a penalty, write “takes a letter”."
    in_points = sentence.word == "worth" or any(part.thing == POINT for part in parts)
    if in_points and scale.counts_rounds and POINT not in house_rules_at(rules).own_things:
        worse = ", and more is worse" * (scale.favour < 0)
        units = several_of(scale.unit)
        yield f"Here the score counts {units}, so a point is a {scale.unit}{worse}."
    elif in_points and scale.favour < 0 and not scale.counts_rounds:
        yield "Here the fewest points win, so gaining points is a penalty."
