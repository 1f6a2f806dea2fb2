"""Redealing what a seat cannot see changes neither what it has seen nor what it chooses."""

from dataclasses import replace
from random import Random

import pytest

from builder.bots import Bot
from builder.catalog import GAMES
from builder.engine.events import EVERYONE
from builder.engine.round import Round
from builder.games import compile_design
from builder.games.declared import RULES
from tests.redeals import Original
from tests.scripted import rules, with_companions

CASES = 8
_WHEN = ((1, 0.0), (1, 0.1), (1, 0.35), (1, 0.7), (2, 0.0), (2, 0.3), (1, 0.2), (1, 1.0))
"""A round, and how far through the seat's answers in it."""
_SEEDS = range(1, 5)


def comparisons(compiled, level="casual"):
    """Seats and moments in turn, until there have been enough. With each, whether it had cards
    that it could not see, and both stories if another deal was found that fits."""
    compiled, rng, found = replace(compiled, max_rounds=2), Random(1), 0
    for seed in _SEEDS:
        original = Original(compiled, [level] * compiled.players, seed)
        for turn, (round_number, share) in enumerate(_WHEN):
            seat = (seed + turn) % compiled.players
            if moments := original.moments(seat, round_number):
                case = seat, round_number, moments[round(share * (len(moments) - 1))]
                stories = original.both_ways(*case, rng)
                yield len(original.unseen(*case)) > 1, stories
                found += stories is not None
        if found >= CASES:
            return


def check(compiled, level="casual"):
    cases = list(comparisons(compiled, level))
    compared = [stories for _, stories in cases if stories]
    for first, second in compared:
        assert first == second
    if any(hidden for hidden, _ in cases):
        assert len(compared) >= CASES
    else:
        assert compiled.by_lot or compiled.face_up == "all", "no seat chose with a card unseen"


def _rules_of(block, table):
    return compile_design(with_companions(block, table)).rules


@pytest.mark.parametrize(
    ("block", "table"),
    [(b, table) for table in RULES for b in RULES[table] if _rules_of(b, table).deck.cards],
)
def test_under_every_rule_block(block, table):
    check(_rules_of(block, table))


@pytest.mark.parametrize("level", ["random", "expert"])
@pytest.mark.parametrize("game", [game for game in GAMES if rules(game).deck.cards])
def test_at_every_level(game, level):
    check(rules(game), level)


def differences(compiled):
    return sum(stories[0] != stories[1] for _, stories in comparisons(compiled) if stories)


@pytest.mark.parametrize("game", ["kemps", "king"])
def test_an_event_that_hints_at_a_hidden_hand_without_naming_a_card_is_caught(game, monkeypatch):
    show_hands = Round.show_hands

    def with_a_hint(round_, seats=None):
        show_hands(round_, seats)
        ranks = [sorted(card[0] for card in hand) for hand in round_.hands]
        round_.context.emit("note", {"text": "The cards were dealt.", "ranks": ranks}, EVERYONE)

    monkeypatch.setattr(Round, "show_hands", with_a_hint)
    assert differences(rules(game)) >= CASES


def test_a_bot_that_looks_at_a_hidden_hand_is_caught(monkeypatch):
    show_hands, choose, hands = Round.show_hands, Bot.choose, []

    def overlooked(round_, seats=None):
        show_hands(round_, seats)
        hands[:] = round_.hands

    def cheating(bot, decision):
        if decision.kind != "question":
            return choose(bot, decision)
        return hands[bot.view.rules.left_of(bot.seat)][0][0]

    monkeypatch.setattr(Round, "show_hands", overlooked)
    monkeypatch.setattr(Bot, "choose", cheating)
    assert differences(rules("king", "deduction"))
