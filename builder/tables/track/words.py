"""The track's rules in words. Each property is one sentence or a few, for any set of rules."""

from collections.abc import Sequence

from builder.engine.words import capitalised, counted, listed, runs_in_words, sentences
from builder.tables.track.lines import lines_of
from builder.tables.track.rules import START, TrackRules
from builder.tables.turns.words import TurnWords


def _squares(squares: Sequence[int]) -> str:
    return f"square {listed(map(str, squares), 'or')}"


class TrackWords(TurnWords):
    rules: TrackRules

    @property
    def a_piece(self) -> str:
        return "your piece" if self.rules.pieces == 1 else "one of your pieces"

    @property
    def all_pieces(self) -> str:
        return {1: "their piece", 2: "both their pieces"}.get(self.rules.pieces, "all their pieces")

    @property
    def throw(self) -> str:
        return "card" if self.rules.highest_card else "throw"

    @property
    def the_dice(self) -> str:
        one, several = ("coin", "coins") if self.rules.uses_coins else ("die", "dice")
        return f"the {one}" if self.rules.dice == 1 else f"the {self.rules.dice} {several}"

    @property
    def a_bust(self) -> str:
        rules = self.rules
        return f"{rules.bust_throw}{' or less' * (rules.bust_throw > min(rules.throws))}"

    # Setting up

    @property
    def the_board(self) -> str:
        rules = self.rules
        board = f"The board has {rules.squares} numbered squares, and the last is home."
        if rules.course == "path":
            return f"{board} Everyone follows the numbers from 1."
        routes = (
            f"{colour} goes {listed(runs_in_words(route))}"
            for colour, route in zip(rules.colours, rules.routes, strict=False)
        )
        has_spare = len(set[int]().union(*rules.routes)) < rules.squares
        return sentences(
            f"{board} Each colour has a route of its own: {'; '.join(routes)}.",
            "The other squares are not used." * has_spare,
        )

    @property
    def the_colours(self) -> str:
        rules = self.rules
        later = "In each later game, the next player to the left begins."
        return sentences(
            f"Each {self.side} takes {counted(rules.pieces, 'piece')} of one colour, in the order "
            f"{listed(rules.colours)}. Pieces start off the board. "
            f"{capitalised(rules.colours[0])} begins.",
            later * (self.goal.length != 1),
        )

    # Playing

    @property
    def a_turn(self) -> str:
        rules, faces = self.rules, self.rules.die_faces
        if rules.highest_card:
            begin = "On your turn, play one of your cards"
        elif rules.uses_coins:
            begin = f"On your turn, toss {self.the_dice}, count the heads"
        else:
            begin = f"On your turn, throw {self.the_dice}{', add them up' * (rules.dice > 1)}"
        is_unusual = sorted(faces) != list(range(1, len(faces) + 1)) and not rules.uses_coins
        entering = (
            f"A piece comes onto the board only with a {rules.enters_on}, which puts it on the "
            "first square of its route and no further."
        )
        return sentences(
            f"{begin}, and move {self.a_piece} forward by that many squares.",
            f"A die's faces are {listed(map(str, faces))}."
            * (is_unusual and not rules.highest_card),
            entering if rules.enters_on else "The first square of the route counts as one.",
            f"{'Your own' if rules.hits else 'Any number of'} pieces may share a square."
            if rules.sharing
            else "Only home holds more than one piece: you may not end on a square that is taken"
            f"{', unless you send that piece back' * rules.hits}.",
            "Once you have done throwing, you must move if you can."
            if rules.bust_throw or rules.rerolls
            else "You must move if you can. If you cannot, your turn is over.",
        )

    @property
    def a_turn_in_brief(self) -> str:
        rules = self.rules
        begin = "Play a card" if rules.highest_card else f"Throw {self.the_dice}"
        if rules.uses_coins and not rules.highest_card:
            begin = f"Toss {self.the_dice}, count the heads"
        entering = f"A {rules.enters_on} brings a piece on." * bool(rules.enters_on)
        return sentences(f"{begin}, and move {self.a_piece} that far.", entering)

    @property
    def special_squares(self) -> str:
        rules, jumps = self.rules, self._jumps
        traps = [source for source, target in jumps if target == START]
        told = [
            f"{verb} {kind}: {listed(f'{a} to {b}' for a, b in pairs)}."
            for verb, kind, is_up in (("Climb", "a ladder", True), ("Slide down", "a snake", False))
            if (pairs := [(a, b) for a, b in jumps if b and self.leads_on(a, b) == is_up])
        ]
        if told:
            own = " A jump that would leave your route is not taken." * (rules.course != "path")
            told = ["If you land on the first of these squares, go at once to the second.", *told]
            told.append(f"Where a jump ends, you take no further jump and follow no sign.{own}")
        signs = (
            (traps, "If you land on {} (a flame), go back to the start."),
            (rules.again_squares, "If you land on {} (a star), take another turn."),
            (rules.miss_squares, "If you land on {} (an hourglass), miss your next turn."),
            (rules.safe_squares, "A piece on {} (a shield) cannot be sent back."),
        )
        told += [text.format(_squares(squares)) for squares, text in signs if squares]
        return sentences(*told) or "No square has a meaning yet. Click one on the board."

    @property
    def special_squares_in_brief(self) -> str:
        rules, jumps = self.rules, self._jumps
        signs = (
            (any(b and self.leads_on(a, b) for a, b in jumps), "Ladders lead on"),
            (any(b and not self.leads_on(a, b) for a, b in jumps), "Snakes lead back"),
            (any(b == START for _, b in jumps), "Flame: back to the start"),
            (rules.again_squares, "Star: another turn"),
            (rules.miss_squares, "Hourglass: miss a turn"),
            (rules.safe_squares, "Shield: safe"),
        )
        return " ".join(f"{text}." for is_there, text in signs if is_there)

    @property
    def _jumps(self) -> list[tuple[int, int]]:
        return sorted((int(source), target) for source, target in self.rules.jumps.items())

    def leads_on(self, source: int, target: int) -> bool:
        """For the first colour that can take that jump."""
        for line in lines_of(self.rules):
            if source in line.place_of and target in line.place_of:
                return line.place_of[target] > line.place_of[source]
        return target > source

    # Ending

    @property
    def getting_home(self) -> str:
        exact = f"A piece needs the exact {self.throw} to get home"
        return {
            "": f"A {self.throw} that is higher than a piece needs still brings it home.",
            "lost": f"{exact}. With one that is too high, it does not move.",
            "bounce": f"{exact}. With a higher one, it goes there and counts the rest back.",
        }[self.rules.overshoot]

    @property
    def winning(self) -> str:
        first = f"{self.side} to bring {self.all_pieces} home"
        if self.rules.goal != "most":
            return f"The first {first} wins. {self.getting_home}"
        return (
            f"The first {first} ends the game. {self.getting_home} Then score a point for each "
            "square that each of your pieces has advanced. The most points win, and equal totals "
            "share the win."
        )

    @property
    def aim(self) -> str:
        if self.rules.goal == "most":
            return "End with the most points."
        pieces = {1: "your piece", 2: "both pieces"}.get(self.rules.pieces, "all your pieces")
        return f"Bring {pieces} home first."
