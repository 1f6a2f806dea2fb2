"""House rules at any table that is played in turns: its moments, and changes to the order."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from builder.engine import moments
from builder.engine.decisions import Flow
from builder.engine.goals import goal_of, scale_of
from builder.engine.rules import Rules
from builder.engine.turn_order import TURN_ORDER, TurnOrder, order_in
from builder.engine.turns import TURN_ENDS, TURN_STARTS, TurnRound
from builder.engine.words import counted, who
from builder.house_rules import moves
from builder.house_rules.effects import EFFECTS, Effect
from builder.house_rules.faults import CHANGES_A_THING
from builder.house_rules.firing import Firing
from builder.house_rules.phrase import POINT, STAKE, Phrase
from builder.house_rules.played import in_force
from builder.house_rules.table import ROUND_TRIGGERS, TableHouseRules, Trigger, for_the_actor
from builder.house_rules.vocabulary import meaning_of, words_in

CHANGES_THE_ORDER = ("miss-turns", "another-turn", "play-reverses")
_ANOTHER_PLAYER = ("next", "previous", "everyone-else", "chosen")
NO_POINTS = "Points decide nothing in this game. Add “most points” to the canvas."
NO_DOUBLES = "Doubles need two dice, and this game has one."

Remarks = Mapping[str, object]
"""Sentences, each with whether it applies."""


def changes(part: Phrase, thing: str) -> bool:
    return part.thing == thing and part.word in CHANGES_A_THING


def lacks_points(rules: Rules, part: Phrase) -> bool:
    """Whether it deals in points, where the score counts rounds."""
    is_about_points = part.word in ("worth", "first-to") and not part.counter
    return (changes(part, POINT) or is_about_points) and scale_of(rules).counts_rounds


def _order(round_: TurnRound) -> TurnOrder:
    return order_in(round_.context.fact, round_.rules)


def _change_order(firing: Firing, order: TurnOrder, text: str) -> None:
    if order != _order(firing.round):
        firing.show_found()
        firing.round.context.note(TURN_ORDER, None, order, text=firing.named(text))


def _miss_turns(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    turns = effect.number or 1
    for seat in seats:
        text = f"{who(seat)} will miss {counted(turns, 'turn')}."
        _change_order(firing, _order(firing.round).owing(seat, -turns), text)


def _another_turn(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    for seat in seats:
        _change_order(firing, _order(firing.round).owing(seat, 1), f"{who(seat)} got another turn.")


def _reverse(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    order = _order(firing.round)
    text = f"play now goes to the {'right' if order.step > 0 else 'left'}."
    _change_order(firing, order._replace(step=-order.step), text)


class TurnTableRules(TableHouseRules):
    """A turn table's subclass adds the moments of its own moves."""

    triggers: ClassVar[Mapping[str, Trigger]] = {
        **ROUND_TRIGGERS,
        "turn-starts": Trigger(TURN_STARTS, for_the_actor),
        "turn-ends": Trigger(TURN_ENDS, for_the_actor),
    }
    effects: ClassVar[Mapping[str, Effect]] = {
        **EFFECTS,
        "miss-turns": _miss_turns,
        "another-turn": _another_turn,
        "play-reverses": _reverse,
    }
    periods = ("turn", "round", "match")
    score_moments = (TURN_ENDS, moments.ROUND_ENDS)

    def uses(self, round_: TurnRound, seat: int) -> Mapping[str, str]:
        return {rule.id: moves.use_label(rule) for rule in moves.usable(self, round_, seat)}

    def use(self, round_: TurnRound, seat: int, rule_id: str) -> Flow[None]:
        rule = next(rule for rule in in_force(round_.rules, "once") if rule.id == rule_id)
        return moves.use(self, round_, seat, rule)

    def turn_number(self, round_: TurnRound, seat: int) -> int:
        return int(round_.state.turns)

    def order_from(self, round_: TurnRound, seat: int) -> Sequence[int]:
        return _order(round_).seats_from(seat)

    def is_after_play(self, sentence: Phrase) -> bool:
        trigger = self.triggers.get(sentence.moment_word)
        return trigger is not None and trigger.moment is moments.ROUND_JUDGED

    def own_lacks(self, rules: Any, sentence: Phrase, part: Phrase) -> Remarks:
        """For `lacks`. The first that applies is given, before any that turn tables share."""
        return {}

    def own_notes(self, rules: Any, sentence: Phrase, words: set[str]) -> Remarks:
        """For `notes`. `words` are the meanings of the sentence's parts."""
        return {}

    def when_stopped(self, rules: Any) -> str:
        """Who wins if a rule ends the round: the state's `leaders`, in words."""
        return f"Whoever stands best then wins the {rules.table.round_noun}."

    def lacks(self, rules: Any, sentence: Phrase, part: Phrase) -> str:
        word, noun = meaning_of(part.word), rules.table.round_noun
        shared = {
            f"By then the {noun} is over, and no turns are left.": word in CHANGES_THE_ORDER
            and self.is_after_play(sentence),
            "With fewer than three players, play goes the same way in both directions.": (
                word == "play-reverses" and rules.players < 3
            ),
            "One game decides the match, so a stake would be the whole result.": (
                changes(part, STAKE) and goal_of(rules).is_one_win
            ),
            "There is no other player.": word in _ANOTHER_PLAYER and rules.players == 1,
        }
        return next(_applying(self.own_lacks(rules, sentence, part), shared), "")

    def notes(self, rules: Any, sentence: Phrase) -> list[str]:
        words, noun = words_in(sentence), rules.table.round_noun
        is_one_game = goal_of(rules).length == 1
        shared = {
            "Use it in your own turn, before any move of yours.": sentence.word == "once",
            "The further turn comes straight after that player's present or next one. Nobody is "
            "ever owed more than one.": "another-turn" in words,
            "A turn that has begun is played out first.": "miss-turns" in words,
            self.when_stopped(rules): "round-stops" in words,
            f"A round is a whole {noun}{', and so the match' * is_one_game}.": noun != "round"
            and any("round" in word for word in words),
        }
        return list(_applying(shared, self.own_notes(rules, sentence, words)))


def _applying(*several: Remarks) -> Iterator[str]:
    return (text for remarks in several for text, applies in remarks.items() if text and applies)
