"""Compiling a designer's sentences: which of them play in this game, and why the others do not."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher, get_close_matches
from typing import Any, NamedTuple

from builder.blocks.compiled import HouseWire, Step
from builder.decks import face_of
from builder.document import Design, EventRow
from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.engine.faces import MOST_CARDS
from builder.engine.rules import OwnEvent, Rules
from builder.games.written_rules import Written, event_ids, usual_event
from builder.house_rules import notes
from builder.house_rules.card_names import cards_meant
from builder.house_rules.faults import Fault, counters_gained, loose_ends, things_of
from builder.house_rules.language import Language
from builder.house_rules.menus import Menus, brings_jokers
from builder.house_rules.nearest import nearest
from builder.house_rules.phrase import Phrase
from builder.house_rules.played import name_of
from builder.house_rules.saying import say
from builder.house_rules.table import house_rules_at
from builder.house_rules.vocabulary import MOST_RULES
from builder.tables import spec_of

_TOO_MANY = (
    f"A game plays at most {MOST_RULES} rules, counting those on cards, and this is one more."
)
_NO_EVENTS = "No event card is ever turned or drawn. Add “events and shocks” to the canvas."
_IDLE_DECK = "Your deck is idle, and this rule names one of its cards."
_LONGEST_EVENT_NAME = 60
_MISSPELT = 0.75
"""Alike enough for "pionts" and "points", and not for "coins"."""
_STEP_OF = {
    "start": Step.SET_UP,
    "event": Step.BEFORE_PLAY,
    "worth": Step.SCORE,
    "values": Step.SCORE,
    "first-to": Step.END,
}


class HouseRules(NamedTuple):
    wires: tuple[HouseWire, ...]
    options: Mapping[str, Any]
    """Of `Rules`. Empty if nothing plays."""
    menus: Menus


def wild_in(sentence: Phrase | None, deck: Deck, this: Card = "") -> tuple[Card, ...]:
    if sentence is None or sentence.word != "wild":
        return ()
    named = filter(None, (sentence.cards, sentence.more_cards))
    return tuple(sorted({card for cards in named for card in cards_meant(cards, deck, this)}))


def compile_rules(
    design: Design, written: Sequence[Written], rules: Rules, named: Deck, joker_fault: str
) -> HouseRules:
    """`named` is the deck that the sentences speak of, which is played unless it is idle.
    `joker_fault` says why jokers could not be added to it."""
    table = house_rules_at(rules)
    language = Language(named, table.contracts(rules))
    read = {each: said for each in written if (said := each.read(language))}
    counters = {part.counter: 0 for said in read.values() for part in said.parts if part.counter}
    menus = Menus(rules, language, tuple(counters))
    unread = (each for each in written[:MOST_RULES] if each not in read)
    faults = {each: Fault((), _menus_for(each, menus).refusal(each.rule.text)) for each in unread}
    faults |= dict.fromkeys(written[MOST_RULES:], Fault((), _TOO_MANY))
    for each, sentence in read.items():
        if each not in faults and (found := _menus_for(each, menus).faults(sentence)):
            faults[each] = found[0]
            if joker_fault and brings_jokers(sentence):
                faults[each] = Fault((), f"Jokers cannot be added. {joker_fault}")
            elif _is_only_in(named, rules.deck, each, sentence, found[0]):
                faults[each] = found[0]._replace(why=_IDLE_DECK)
    _idle_loose_ends(read, faults, rules)
    playing = {each: sentence for each, sentence in read.items() if each not in faults}
    events = _events(design, playing, rules)
    names = tuple(OwnEvent(id_, _event_name(row.name)) for id_, row in _event_rows(design))
    wires = tuple(
        _wire(each, name_of(each.rule, named, names), read.get(each), faults.get(each), menus)
        for each in written
    )
    if not any(face_of(row).is_joker for row in design.deck):
        wires = tuple(map(_saying_jokers_are_added, wires))
    return HouseRules(wires, _options(playing, events, rules, menus), menus)


def _is_only_in(named: Deck, played: Deck, each: Written, sentence: Phrase, fault: Fault) -> bool:
    """Whether the cards at fault are in the designer's deck, for which the usual one stands in."""
    if played.faces == named.faces or fault.path[-1:] not in (("cards",), ("more_cards",)):
        return False
    cards = getattr(sentence.at(fault.path[:-1]), fault.path[-1])
    return bool(played.cards and cards_meant(cards, named, each.rule.card))


def _saying_jokers_are_added(wire: HouseWire) -> HouseWire:
    adds = wire.plays and wire.sentence and brings_jokers(wire.sentence)
    return replace(wire, notes=("Add two jokers to the deck.", *wire.notes)) if adds else wire


def _menus_for(each: Written, menus: Menus) -> Menus:
    return replace(menus, language=each.language(menus.language))


def _idle_loose_ends(
    read: Mapping[Written, Phrase], faults: dict[Written, Fault], rules: Rules
) -> None:
    """One idle rule can leave another's counter unused, so it goes on until nothing changes."""
    while True:
        playing = {each: sentence for each, sentence in read.items() if each not in faults}
        drawn = any(e.word == "draw-event" for said in playing.values() for e in said.effects)
        ends, found = loose_ends(list(playing.values())), {}
        for (each, sentence), fault in zip(playing.items(), ends, strict=True):
            if each.rule.event and not (rules.shocks or (drawn and sentence.word == "event")):
                found[each] = Fault((), _NO_EVENTS)
            elif fault:
                found[each] = fault
        if not found:
            return
        faults |= found


def _event_rows(design: Design) -> list[tuple[str, EventRow]]:
    return list(zip(event_ids(design), design.events, strict=True))


def _event_name(name: str) -> str:
    return " ".join(name.split())[:_LONGEST_EVENT_NAME] or "Event"


def _events(
    design: Design, playing: Mapping[Written, Phrase], rules: Rules
) -> tuple[OwnEvent, ...]:
    """A card with no effect is turned too. One whose sentence is idle is left out."""
    sentences = {each.rule.event: sentence for each, sentence in playing.items() if each.rule.event}
    found = []
    for id_, row in _event_rows(design) if rules.shocks or sentences else ():
        usual = usual_event(row, rules.table.event_cards)
        is_quiet = row.name.strip() and not row.effect.strip()
        if row.copies > 0 and (usual or is_quiet or id_ in sentences):
            wild = wild_in(sentences.get(id_), rules.deck)
            copies = min(row.copies, MOST_CARDS)
            found.append(
                OwnEvent(id_, _event_name(row.name), copies, usual.id if usual else "", wild)
            )
    return tuple(found)


def _options(
    playing: Mapping[Written, Phrase], events: tuple[OwnEvent, ...], rules: Rules, menus: Menus
) -> dict[str, Any]:
    if not (playing or events):
        return {}
    played_with = replace(menus.language, deck=rules.deck)
    own = tuple(
        replace(each.rule, text=say(sentence, each.language(played_with)))
        for each, sentence in playing.items()
    )
    sources = {rule.id: (rule.id, *(rules.cause("shocks") if rule.event else ())) for rule in own}
    wilds = {
        each.rule.id: wild_in(sentence, rules.deck, each.rule.card)
        for each, sentence in playing.items()
        if sentence.word == "wild" and not each.rule.event
    }
    return {
        "house_rules": own,
        "own_events": events,
        "wild": tuple(sorted({card for cards in wilds.values() for card in cards})),
        "sources": sources | ({"wild": tuple(wilds)} if wilds else {}),
    }


def _wire(
    each: Written, name: str, sentence: Phrase | None, fault: Fault | None, menus: Menus
) -> HouseWire:
    menus, rules = _menus_for(each, menus), menus.rules
    wire = HouseWire(each.rule.id, name, each.rule.text, Step.PLAY, each.source, each.place)
    if sentence is None:
        return replace(wire, why=fault.why if fault else "")
    wire = replace(wire, text=menus.say(sentence), sentence=sentence, step=_step(sentence, rules))
    if fault is None:
        return replace(
            wire,
            plays=True,
            notes=tuple(notes.notes_on(sentence, rules)),
            warnings=tuple(notes.warnings_on(sentence, rules)),
            foreseen=house_rules_at(rules).foresees(rules, sentence),
        )
    near, to_add = _corrections(sentence, fault, menus) if each.source != "values" else ("", "")
    return replace(wire, why=fault.why, nearest=near, to_add=to_add)


def _step(sentence: Phrase, rules: Rules) -> Step:
    trigger = house_rules_at(rules).triggers.get(sentence.moment_word)
    step = Step(trigger.step) if trigger else _STEP_OF.get(sentence.word, Step.PLAY)
    return step if step in spec_of(rules).blocks.steps else Step.SET_UP


def _corrections(sentence: Phrase, fault: Fault, menus: Menus) -> tuple[str, str]:
    """A sentence to have in its place, or else one to have beside it."""
    counter = sentence.at(fault.path[:-1]).counter if fault.path[-1:] == ("thing",) else ""
    if counter and not menus.faults(sentence):
        others = [*things_of(menus.rules), *(each for each in menus.counters if each != counter)]
        if close := get_close_matches(counter, others, 1, _MISSPELT):
            return menus.say(sentence.with_part(fault.path, close[0])), ""
        return "", menus.say(_counterpart(counter, counter in counters_gained(sentence)))
    if not menus.faults(sentence) or fault.why == _TOO_MANY:
        return "", ""
    if near := nearest(sentence, menus):
        return menus.say(near), ""
    text, singles = menus.say(sentence), [each[0] for each in menus.ready if len(each) == 1]
    return max(singles, key=lambda one: SequenceMatcher(None, text, one).ratio(), default=""), ""


def _counterpart(counter: str, is_gained: bool) -> Phrase:
    if is_gained:
        return Phrase("first-to", number=10, thing=counter)
    gain = Phrase("gain", Phrase("they"), number=1, thing=counter)
    return Phrase("when", moment=Phrase("wins-round"), effect=gain)
