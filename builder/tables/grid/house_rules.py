"""House rules at the grid: placing and capturing, and points that start from the pieces held."""

from collections.abc import Mapping
from typing import ClassVar

from builder.engine.goals import scale_of
from builder.engine.turns import RealWorld, TurnRound
from builder.house_rules.firing import Firing
from builder.house_rules.phrase import POINT, Phrase
from builder.house_rules.table import Trigger, for_the_actor
from builder.house_rules.vocabulary import meaning_of
from builder.tables.grid.rules import GridRules
from builder.tables.grid.state import CAPTURED, PIECE_PLACED
from builder.tables.grid.telling import tell_points
from builder.tables.turns.house_rules import NO_POINTS, Remarks, TurnTableRules, changes

_BUY_A_TURN = "Once a turn, a player may pay {} coins to take another turn."


class GridHouseRules(TurnTableRules):
    triggers: ClassVar[Mapping[str, Trigger]] = {
        **TurnTableRules.triggers,
        "places": Trigger(PIECE_PLACED, for_the_actor),
        "captures": Trigger(CAPTURED, for_the_actor),
    }
    own_things = (POINT,)
    counts_hands = False
    ready = (
        "When a player captures, if they have at most 4 points, they take another turn.",
        "When a player captures, if the next player has at most 2 points, they win the round.",
        "When a player captures, they gain 2 points.",
        "When a player captures, they miss a turn.",
        "When a player captures, the next player loses 1 point.",
        "When a player captures, they gain 1 star.\nThe first to 5 stars wins.",
        f"When a player captures, they gain 1 coin.\n{_BUY_A_TURN.format(3)}",
        f"When a player captures, the next player gains 1 coin.\n{_BUY_A_TURN.format(2)}",
        "When a player captures, play reverses.",
        f"When a player places a piece, they gain 1 coin.\n{_BUY_A_TURN.format(5)}",
        "When a player places a piece, if they have exactly 2 points, they miss a turn.",
        "When a player places a piece, if they have exactly 3 points, they take another turn.",
        "When a player places a piece, if they have at least 4 points, they may miss a turn.",
        "When a player places a piece, if they have at least 12 points, they lose the round.",
        "When a player places a piece, if they have at least 15 points, the round ends.",
        "When a player ends a turn, whoever is behind gains 1 point.",
        f"When a player ends a turn, whoever is behind gains 1 coin.\n{_BUY_A_TURN.format(3)}",
        "When a player ends a turn, they gain 1 coin.\n"
        "Once a match, a player may pay 4 coins to take another turn.",
        "When a player ends a turn, they gain 1 star.\n"
        "When a player starts a turn, if they have at least 30 stars, the round ends.",
        f"Each player starts with 4 coins.\n{_BUY_A_TURN.format(2)}",
        "Once a match, a player may take another turn.",
        "Once a match, a player may miss a turn.",
        "The first to 20 points wins.",
    )

    def own_amount(self, round_: TurnRound, seat: int, thing: str) -> int:
        if round_.is_in_play:
            return int(round_.state.points_of(seat))
        if round_.standings.scale.counts_rounds:
            return int(round_.state.points_of(seat)) if round_.state else 0
        return self.score_of(round_, seat)

    def rank_of(self, round_: TurnRound, seat: int) -> int:
        rules = round_.rules
        assert isinstance(rules, GridRules)
        return self.own_amount(round_, seat, POINT) * (-1 if rules.misere else 1)

    def add_own(self, firing: Firing, seat: int, amount: int) -> bool:
        if not firing.round.standings.scale.counts_rounds:
            return self.add_score(firing, seat, amount)
        return self._add_to_the_count(firing.round, seat, amount)

    def add_score(self, firing: Firing, seat: int, amount: int) -> bool:
        if not firing.round.standings.scale.counts_rounds:
            self._add_to_the_count(firing.round, seat, amount)
        return super().add_score(firing, seat, amount)

    def _add_to_the_count(self, round_: TurnRound, seat: int, amount: int) -> bool:
        if round_.is_in_play:
            round_.state.add_points(seat, amount)
            tell_points(round_.state, RealWorld(round_))
        return round_.is_in_play

    def own_lacks(self, rules: GridRules, sentence: Phrase, part: Phrase) -> Remarks:
        word = meaning_of(part.word)
        scores = changes(part, POINT) or word == "worth"
        is_outside_play = word in ("start", "worth") or self.is_after_play(sentence)
        return {
            "No piece is placed in this game.": (
                word == "places" and rules.play == "move" and not rules.extra_pieces
            ),
            "Nothing is captured in this game. Add a block such as “capture and convert”.": (
                word == "captures" and not rules.has_captures
            ),
            NO_POINTS: scores and not rules.ends_on_a_count,
            "Here points last only while a game is played, and the score counts games.": (
                scores and is_outside_play and scale_of(rules).counts_rounds
            ),
        }

    def own_notes(self, rules: GridRules, sentence: Phrase, words: set[str]) -> Remarks:
        counts = any(part.thing == POINT for part in sentence.parts)
        points = "their pieces on the board"
        if rules.ends_on_a_count:
            points = "what they would score if the game ended now"
        return {
            f"A player's points are {points}.": counts or words & {"ahead", "behind"},
            "It happens once, when the turn's captures are over.": "captures" in words,
        }

    def when_stopped(self, rules: GridRules) -> str:
        if rules.ends_on_a_count:
            return "Points then decide the game."
        return "The game is then drawn."

    def foresees(self, rules: GridRules, sentence: Phrase) -> bool:
        """Bots count the points that they have, but their search plays no house rule."""
        return sentence.word == "start"
