"""House rules at the grid: placing and capturing, and points that start from the pieces held."""

from collections.abc import Mapping
from typing import ClassVar

from builder.engine import moments
from builder.engine.goals import scale_of
from builder.engine.turns import RealWorld, TurnRound
from builder.house_rules.firing import Firing
from builder.house_rules.phrase import POINT, Phrase
from builder.house_rules.table import Trigger, for_the_actor
from builder.house_rules.vocabulary import meaning_of
from builder.tables.grid.rules import GridRules
from builder.tables.grid.state import CAPTURED, PIECE_PLACED
from builder.tables.grid.telling import tell_points
from builder.tables.turn_rules import TurnTableRules, changes

_BUY_A_TURN = "Once a turn, a player may pay {} coins to take another turn."


def _is_in_play(round_: TurnRound) -> bool:
    return round_.state is not None and not round_.changes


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
        if _is_in_play(round_):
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
        if _is_in_play(round_):
            round_.state.add_points(seat, amount)
            tell_points(round_.state, RealWorld(round_))
        return _is_in_play(round_)

    def lacks(self, rules: GridRules, sentence: Phrase, part: Phrase) -> str:
        word, counts_games = meaning_of(part.word), scale_of(rules).counts_rounds
        trigger = self.triggers.get(sentence.moment.word) if sentence.moment else None
        is_outside_play = word in ("start", "worth") or (
            trigger is not None and trigger.moment is moments.ROUND_JUDGED
        )
        if word == "places" and rules.play == "move" and not rules.extra_pieces:
            return "No piece is placed in this game."
        if word == "captures" and not rules.has_captures:
            return "Nothing is captured in this game. Add a block such as “capture and convert”."
        if changes(part, POINT) or word == "worth":
            if not rules.ends_on_a_count:
                return "Points decide nothing in this game. Add “most points” to the canvas."
            if counts_games and is_outside_play:
                return "Here points last only while a game is played, and the score counts games."
        return super().lacks(rules, sentence, part)

    def notes(self, rules: GridRules, sentence: Phrase) -> list[str]:
        parts = [part for _, part in sentence.walk()]
        words = {meaning_of(part.word) for part in parts}
        counts = any(part.thing == POINT for part in parts) or words & {"ahead", "behind"}
        points = "their pieces on the board"
        if rules.ends_on_a_count:
            points = "what they would score if the game ended now"
        applying = {
            f"A player's points are {points}.": counts,
            "It happens once, when the turn's captures are over.": "captures" in words,
            "Points then decide the game."
            if rules.ends_on_a_count
            else "The game is then drawn.": ("round-stops" in words),
        }
        usual = (note for note in super().notes(rules, sentence) if "stands best" not in note)
        return [*usual, *(note for note, applies in applying.items() if applies)]

    def foresees(self, rules: GridRules, sentence: Phrase) -> bool:
        """Bots count the points that they have, but their search plays no house rule."""
        return sentence.word == "start"
