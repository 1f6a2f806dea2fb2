"""House rules at the track: what is thrown, where pieces land, and effects that move them."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from builder.engine.turns import DICE_ROLLED, TurnRound
from builder.house_rules.effects import Effect
from builder.house_rules.phrase import POINT, Phrase
from builder.house_rules.played import PlayedRule
from builder.house_rules.table import Trigger, for_the_actor
from builder.house_rules.throws import ROLLS, is_rolled
from builder.house_rules.vocabulary import meaning_of
from builder.tables.track.board import TrackBoard
from builder.tables.track.effects import AFTER_A_MOVE, MOVES, is_chosen, move_pieces, swap_places
from builder.tables.track.rules import TrackRules
from builder.tables.track.state import PIECE_HIT, PIECE_MOVED
from builder.tables.track.weighing import TrackWeigher
from builder.tables.turns.house_rules import (
    NO_DOUBLES,
    NO_POINTS,
    Remarks,
    TurnTableRules,
    changes,
    lacks_points,
)

_ON_A_SQUARE = ("lands-on", "passes", "move-to")


def _for_the_throw(round_: TurnRound, rule: PlayedRule) -> Iterable[int]:
    seat, moment, board = round_.actor, rule.sentence.moment, round_.context.views.board.table
    assert seat is not None and moment and isinstance(board, TrackBoard)
    return [seat] * is_rolled(moment, 0, board.thrown[seat])


def _for_the_square(round_: TurnRound, rule: PlayedRule) -> Iterable[int]:
    seat, moment, move = round_.actor, rule.sentence.moment, round_.state.last_move
    assert seat is not None and moment
    lines = round_.state.position.lines
    line = lines[seat % len(lines)]
    if moment.word == "lands-on":
        return [seat] * (line.squares[move.lands] == moment.number)
    return [seat] * (moment.number in line.passed(move.source, move.steps))


class TrackHouseRules(TurnTableRules):
    triggers: ClassVar[Mapping[str, Trigger]] = {
        **TurnTableRules.triggers,
        **dict.fromkeys(ROLLS, Trigger(DICE_ROLLED, _for_the_throw)),
        **dict.fromkeys(("lands-on", "passes"), Trigger(PIECE_MOVED, _for_the_square)),
        "captures": Trigger(PIECE_HIT, for_the_actor),
    }
    effects: ClassVar[Mapping[str, Effect]] = {
        **TurnTableRules.effects,
        **dict.fromkeys(MOVES, move_pieces),
        "swap-places": swap_places,
    }
    counts_hands = False
    ready = (
        "When a player lands on square 9, they go back to the start.",
        "When a player lands on square 9, a player they choose moves 3 back.",
        "When a player lands on square 5, they move 4 forward.",
        "When a player lands on square 12, they miss 2 turns.",
        "When a player lands on square 10, they swap places with whoever is ahead.",
        "When a player lands on square 15, everyone else moves 2 back.",
        "When a player lands on square 7, play reverses.",
        "When a player rolls 6, they take another turn.",
        "When a player rolls 1, whoever is behind moves 2 forward.",
        "When a player rolls 2, they may move 1 forward.",
        "When a player rolls 3 three times running, they go back to the start.",
        "When a player rolls doubles, they take another turn.",
        "When a player captures, they move 5 forward.",
        "When a player passes square 11, they gain 2 coins.\n"
        "Once a turn, a player may pay 1 coin to move 2 forward.",
        "When a player rolls 1, they gain 1 coin.\n"
        "Once a turn, a player may pay 2 coins to take another turn.",
        "When a player lands on square 14, they gain 10 points.",
        "Once a match, a player may move 3 forward.",
    )

    def rank_of(self, round_: TurnRound, seat: int) -> int:
        position = round_.state.position
        return int(position.steps_made(seat % len(position.lines)))

    def own_lacks(self, rules: TrackRules, sentence: Phrase, part: Phrase) -> Remarks:
        word, number = meaning_of(part.word), part.number or 0
        on_a_route = any(
            number in route[: -1 if word == "passes" else None] for route in rules.routes
        )
        return {
            "Cards take the place of dice in this game.": word in ROLLS and rules.highest_card,
            f"No throw comes to {number}.": word == "rolls" and number not in rules.throws,
            NO_DOUBLES: word == "rolls-doubles" and rules.dice == 1,
            f"No route {'goes past' if word == 'passes' else 'has'} square {number}.": (
                word in _ON_A_SQUARE and not on_a_route
            ),
            "Nothing is captured in this game. Add “landing sends back” to the canvas.": (
                word == "captures" and not rules.hits
            ),
            "By then the race is over.": (
                word in (*MOVES, "swap-places") and self.is_after_play(sentence)
            ),
            NO_POINTS: lacks_points(rules, part),
        }

    def own_notes(self, rules: TrackRules, sentence: Phrase, words: set[str]) -> Remarks:
        parts, moment = sentence.parts, sentence.moment
        moving = [at for at, effect in enumerate(sentence.effects) if effect.word in MOVES]
        own_move = moment and moment.word in AFTER_A_MOVE and sentence.effects[0].who
        picks = "Whoever chooses the player also picks the piece."
        if not any(is_chosen(sentence, at) for at in moving):
            picks = "A player picks which of their pieces moves."
            if own_move and own_move.word == "they":
                picks = "The piece that has just moved is meant, if there is one."
        furthest = "its first square" if rules.enters_on else "the start"
        return {
            "It happens after the move.": words & {*ROLLS},
            "The dice are added up.": "rolls" in words and rules.dice > 1,
            "Only a turn's last throw counts.": words & {*ROLLS}
            and (rules.rerolls or rules.bust_throw),
            "A player's own turns count. Then the count starts again.": moment and moment.times,
            "It counts where a throw brings a piece, and not where a jump does.": rules.jumps
            and words & {"lands-on", "passes"},
            "To capture is to send a piece back to the start.": "captures" in words,
            picks: moving and rules.pieces > 1,
            "The leading pieces that are not home swap, if each square is on the other's route.": (
                "swap-places" in words and (rules.pieces > 1 or rules.course != "path")
            ),
            "Nothing happens on the square where a piece is put.": moving or "swap-places" in words,
            "A piece that is home stays there.": moving and rules.pieces > 1,
            f"A piece goes no further back than {furthest}.": "move-back" in words,
            "A piece stays where it is if that square is taken.": moving and not rules.sharing,
            "Ahead and behind go by the squares advanced.": words & {"ahead", "behind"},
            "Points for squares are counted only at the end.": rules.goal == "most"
            and any(part.thing == POINT and not changes(part, POINT) for part in parts),
        }

    def when_stopped(self, rules: TrackRules) -> str:
        return "" if rules.goal == "most" else "Whoever has advanced furthest then wins."

    def foresees(self, rules: TrackRules, sentence: Phrase) -> bool:
        """Bots weigh the square that they land on, and what they may use."""
        if sentence.word == "once" or (sentence.moment and sentence.moment.word == "lands-on"):
            return TrackWeigher.weighs(sentence)
        is_beyond_choice = sentence.moment and sentence.moment.word not in ("passes", "captures")
        return sentence.word == "start" or bool(
            is_beyond_choice and not (sentence.condition or rules.rerolls or rules.bust_throw)
        )
