"""Random decks and sentences for property tests, from the whole vocabulary."""

from dataclasses import replace

from hypothesis import strategies as st

from builder.decks import USUAL_ROWS, faults_in
from builder.document import CardRow
from builder.house_rules.card_names import THIS_CARD
from builder.house_rules.phrase import THINGS, Cards, Phrase
from builder.house_rules.reading import with_subjects
from builder.house_rules.templates import Group, items_of
from builder.house_rules.vocabulary import SLOTS, Slot, words_of

AWKWARD_NAMES = [
    *("Dragon", "King Cobra", "Joker", "Red joker", "The End", "A Dragon", "Two", "2", "+2", "-2"),
    *("they", "Point", "Cards", "Trick", "Heart", "this card", "??", "...", "yes", "{0}", "=1+1"),
    *("Salt, pepper", "<b>bold</b>", "龍", "تنين", "🐉", "Ünï çödé", "QS", "Queen of spades"),
]
_SUITS = ["lions", "Owl", "foxes", "Fish", "red", "hearts", "spades", "猫", "2", "Elder", "coins"]
_RANKS = [*"123456789", "10", "11", "J", "Queen", "ace", "Cub", "Elder", "0", "½"]
_AWKWARD = st.sampled_from(AWKWARD_NAMES)
COUNTERS = ("coin", "gem", "gold", "ruby", "星")


@st.composite
def decks(draw, names=_AWKWARD):
    """Rows with no fault. Half are small enough for the tricks table, unless cards are added."""
    shape = draw(st.sampled_from(["usual", "changed", "small", "small", "large", "names"]))
    if shape == "usual":
        return ()
    rows = list(USUAL_ROWS[draw(st.integers(0, 9)) :]) if shape == "changed" else []
    if shape in ("small", "large"):
        most = 4 if shape == "small" else 7
        suits = draw(
            st.lists(st.sampled_from(_SUITS), min_size=most - 2, max_size=most, unique=True)
        )
        ranks = draw(st.lists(st.sampled_from(_RANKS), min_size=5, max_size=13, unique=True))
        copies = 1 if shape == "small" else draw(st.integers(1, 2))
        rows = [CardRow(suit=suit, rank=rank, copies=copies) for suit in suits for rank in ranks]
    for at in draw(st.lists(st.integers(0, len(rows) - 1), max_size=3)) if rows else ():
        rows[at] = replace(rows[at], name=draw(names), value=draw(st.integers(-20, 20)))
    fewest, most = {"names": (6, 12), "small": (0, 0)}.get(shape, (0, 3))
    for name in draw(st.lists(names, min_size=fewest, max_size=most, unique=True)):
        rows.append(CardRow(name, copies=draw(st.integers(4 if shape == "names" else 0, 8))))
    faulty = {fault.row for fault in faults_in(rows)}
    return tuple(row for at, row in enumerate(rows) if at not in faulty)


def sentences(language, has=lambda word: True, things=THINGS, small=False):
    """`small` keeps numbers low, so that conditions are met and matches last."""
    counters = [each for each in COUNTERS if language.thing_named(each) == each]
    offered = language.names.offered()
    broad = [*[THIS_CARD] * bool(language.card), *(c for c in offered if c.sort != "card")]
    cards = st.sampled_from([*broad, Cards("joker")]) | st.sampled_from([*offered, Cards()])

    def value(draw, slot):
        near = st.integers(min(6, max(slot.low, -2)), 6)
        values = {
            "number": near if small else near | st.integers(slot.low, slot.high),
            "thing": st.sampled_from([*things, *counters[: 1 if small else None]]),
            "cards": cards,
            "name": st.sampled_from([*language.contracts, "No such deal"]),
        }
        return draw(values[slot.holds]) if slot.holds in values else phrase(draw, slot)

    def filled(draw, made, items):
        for item in items:
            if isinstance(item, Slot):
                made = replace(made, **{item.field: value(draw, item)})
            elif isinstance(item, Group) and item.slot and draw(st.integers(0, 2)) == 2:
                made = filled(draw, made, item.items)
        return made

    def phrase(draw, slot):
        words = [word for word in words_of(slot.holds) if has(word)] or words_of(slot.holds)
        if slot.holds == "sentence":
            words = [w for w in words if w.id != "event" or language.on_event]
            words += [w for w in words if w.id in ("when", "event")] * 6
        word = draw(st.sampled_from([w for w in words if w.has_subject or slot is not _ACTION]))
        made = Phrase(word.id)
        named = slot.subject == "needed" or (slot.subject == "optional" and draw(st.booleans()))
        if word.has_subject and named:
            may = word.kind == "effect" and draw(st.integers(0, 3)) == 3
            made = replace(made, who=phrase(draw, SLOTS["who"]), may=may)
        return filled(draw, made, items_of(word.template))

    return st.composite(lambda draw: with_subjects(phrase(draw, Slot("", "sentence", ""))))()


_ACTION = SLOTS["action"]
