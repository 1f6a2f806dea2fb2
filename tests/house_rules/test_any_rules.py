"""Random sentences on random decks: each plays to an end, replays and leaks nothing, or is idle."""

from collections import Counter
from dataclasses import replace
from functools import partial

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from builder.bots import LEVELS
from builder.catalog import GAMES
from builder.decks import USUAL_ROWS
from builder.document import EventRow, HouseRule
from builder.games import compile_design
from builder.games.matches import play_match, play_quickly
from builder.house_rules.faults import has_word, things_of
from builder.house_rules.saying import say
from tests.canvases import canvases
from tests.house_rules.inventions import AWKWARD_NAMES, decks, sentences
from tests.leaks import leaks
from tests.scripted import design, replayed

_BUNDLED = st.sampled_from(list(GAMES)).map(lambda game: design(game, max_rounds=2))
_BASES = _BUNDLED | canvases()
_COINS = "Each player starts with 3 coins.", "Each coin is worth 2 points."


@st.composite
def inventions(draw, bases=_BASES):
    """Most sentences keep to the table's words, or nearly all would be idle."""
    made = replace(draw(bases), deck=draw(decks()))
    compiled = compile_design(made)
    rules, language = compiled.rules, compiled.menus.language

    def text(**where):
        spoken = replace(language, **where)
        own = sentences(spoken, partial(has_word, rules), things_of(rules), small=True)
        return say(draw(own if draw(st.integers(0, 5)) else sentences(spoken)), spoken)

    texts = [text() for _ in range(draw(st.integers(2, 8)))]
    if language.thing_named("coin") == "coin" and draw(st.booleans()):
        texts += _COINS
    made = replace(made, house_rules=tuple(HouseRule(each, plays=True) for each in texts))
    if rules.deck.cards and draw(st.booleans()):
        first, *rest = made.deck or USUAL_ROWS
        written = replace(first, rule=text(card=next(iter(language.deck.face))))
        made = replace(made, deck=(written, *rest))
    if draw(st.integers(0, 2)) == 2:
        names = draw(st.lists(st.sampled_from(AWKWARD_NAMES), min_size=1, max_size=3))
        events = (EventRow(name, 2, text(on_event=True)) for name in names)
        usual = [EventRow("Twice", 1, card.title) for card in rules.table.event_cards[:1]]
        made = replace(made, events=(*events, *usual, EventRow("Calm", 1, "")))
        made = made.with_block("events-and-shocks") if draw(st.booleans()) else made
    return made


def check_invention(made, level="casual", seed=1):
    compiled = compile_design(made)
    for wire in compiled.house_rules:
        assert wire.sentence is not None, (wire.text, wire.why)
        assert wire.plays != bool(wire.why)
    assert [wire.text for wire in compiled.house_rules if wire.source == "list"] == [
        rule.text for rule in made.house_rules
    ]
    players = [level] * compiled.rules.players
    match = play_match(compiled.rules, players, seed)
    assert match.result is not None
    assert replayed(match).events == match.events
    assert leaks(match) == []
    lines = Counter()
    for event in match.events:
        if event.type == "score":
            lines[event.data["seat"]] += event.data["amount"]
        elif event.type == "round-end":
            assert event.data["scores"] == [lines[seat] for seat in range(len(players))]
    quick = play_quickly(compiled.rules, players, seed)
    assert (quick.result, quick.standings.scores) == (match.result, match.standings.scores)
    return compiled, match


# Shrinking a failure would play for minutes.
@settings(max_examples=40, phases=[Phase.explicit, Phase.generate])
@given(inventions(), st.sampled_from(LEVELS[:2]), st.integers(0, 1000))
def test_any_rules_on_any_deck_play_replay_and_leak_nothing_or_say_why_not(made, level, seed):
    check_invention(made, level, seed)
