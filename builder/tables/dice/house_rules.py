"""House rules at the dice table: what is rolled, and points that go straight into a total."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from builder.engine.events import EVERYONE
from builder.engine.goals import scale_of
from builder.engine.turns import DICE_ROLLED, TurnRound
from builder.house_rules.firing import SCORED, Firing
from builder.house_rules.phrase import Phrase
from builder.house_rules.played import PlayedRule
from builder.house_rules.table import Trigger
from builder.house_rules.throws import ROLLS, is_rolled
from builder.house_rules.vocabulary import meaning_of
from builder.tables.dice.board import DiceBoard
from builder.tables.dice.rules import DiceRules
from builder.tables.dice.weighing import DiceWeigher
from builder.tables.turns.house_rules import CHANGES_THE_ORDER, NO_DOUBLES, Remarks, TurnTableRules


def _for_the_throw(round_: TurnRound, rule: PlayedRule) -> Iterable[int]:
    seat, moment, board = round_.actor, rule.sentence.moment, round_.context.views.board.table
    assert seat is not None and moment and isinstance(board, DiceBoard)
    return [seat] * is_rolled(moment, round_.state.rules.die[-1], board.throws[seat])


def _totals_are_the_score(round_: TurnRound) -> bool:
    return round_.is_in_play and not round_.standings.scale.counts_rounds


class DiceHouseRules(TurnTableRules):
    triggers: ClassVar[Mapping[str, Trigger]] = {
        **TurnTableRules.triggers,
        **dict.fromkeys(ROLLS, Trigger(DICE_ROLLED, _for_the_throw)),
    }
    counts_hands = False
    ready = (
        "When a player rolls 6, they take another turn.",
        "When a player rolls 6 two times running, they lose 20 points.",
        "When a player rolls 1, the next player gains 5 points.",
        "When a player rolls 1 two times running, they gain 15 points.",
        "When a player rolls 4 two times running, a player they choose misses a turn.",
        "When a player rolls 3, whoever is ahead loses 2 points.",
        "When a player rolls doubles, they gain 10 points.",
        "When a player rolls 2, play reverses.",
        "When a player ends a turn, whoever is behind gains 2 points.",
        "When a player rolls 1, they give 3 points to the pot.\n"
        "When a player rolls 6 two times running, they take the pot.",
        "When a player rolls 2, they gain 1 coin.\n"
        "Once a turn, a player may pay 3 coins to take another turn.",
        "When a player rolls 5, they gain 1 star.\nThe first to 8 stars wins.",
        "Once a match, a player may take another turn.",
        "When a player starts a turn, if they have at most 20 points, they gain 3 points.",
        "When a player ends a turn, if they have exactly 50 points, they gain 20 points.",
        "When a player rolls 6 three times running, everyone else loses 5 points.",
        "When a player rolls 2, they gain 1 coin.\nEach coin is worth 1 point.",
    )

    def score_of(self, round_: TurnRound, seat: int) -> int:
        if not _totals_are_the_score(round_):
            return super().score_of(round_, seat)
        return int(round_.state.total_of(seat))

    def add_score(self, firing: Firing, seat: int, amount: int) -> bool:
        round_ = firing.round
        if _totals_are_the_score(round_):
            changed = {"seat": seat, "total": round_.state.add_to_total(seat, amount)}
            round_.context.emit("total", changed, EVERYONE)
        return super().add_score(firing, seat, amount)

    def own_lacks(self, rules: DiceRules, sentence: Phrase, part: Phrase) -> Remarks:
        word, highest = meaning_of(part.word), rules.dice * rules.die[-1]
        return {
            f"No roll is higher than {highest}.": word == "rolls" and (part.number or 0) > highest,
            NO_DOUBLES: word == "rolls-doubles" and rules.dice == 1,
            "Here dice are only taken from the pool, and no player rolls their own.": (
                word in ROLLS and rules.pool and not (rules.pushes or rules.keeps)
            ),
            "Everyone fills one box a turn, until all are full, so turns cannot be changed.": (
                word in CHANGES_THE_ORDER and rules.boxes
            ),
            "Everyone has the same number of turns here, so the order cannot be reversed.": (
                word == "play-reverses" and rules.turns_each
            ),
        }

    def own_notes(self, rules: DiceRules, sentence: Phrase, words: set[str]) -> Remarks:
        parts, moment = sentence.parts, sentence.moment
        number = (moment and moment.number) or 0
        scores = any(part.thing in SCORED for part in parts) and not scale_of(rules).counts_rounds
        is_late = sentence.word == "worth" or words & {"round-ends", "wins-round", "loses-round"}
        of_several = "rolls" in words and rules.dice > 1
        return {
            f"Any die may show the {number}. A throw counts once.": of_several
            and number <= rules.die[-1],
            f"The dice must add up to {number}.": of_several and number > rules.die[-1],
            "Any two dice that are alike count.": "rolls-doubles" in words and rules.dice > 2,
            "A player's own throws count, across turns. Then the count starts again.": moment
            and moment.times,
            "Only the dice that are rolled count, and not those that are kept.": words & {*ROLLS}
            and rules.keeps,
            "Dice that are taken from the pool do not count.": words & {*ROLLS} and rules.pool,
            "They count in full, even past the target, and so may win.": scores and rules.exact,
            "These are banked points, and not those of the turn.": scores,
            "The highest total then wins, whoever reached the target.": is_late
            and (scores or sentence.word == "worth")
            and rules.goal == "first-to",
            "It does not count as one of a player's turns.": "another-turn" in words
            and rules.turns_each,
            "A missed turn counts as one of a player's turns.": "miss-turns" in words
            and rules.turns_each,
        }

    def foresees(self, rules: DiceRules, sentence: Phrase) -> bool:
        """Bots weigh what the next roll may set off, and what they may use. They do not steer
        their total towards a condition or a finishing line of the designer's."""
        is_a_roll = sentence.moment and sentence.moment.word in ROLLS
        if sentence.word == "once" or is_a_roll:
            return DiceWeigher.weighs(sentence) and (rules.adds_throws or not is_a_roll)
        return sentence.word == "start" or bool(sentence.counter or sentence.each)
