"""The grid's rules in words. Each property is one sentence or a few, for any set of rules."""

from builder.engine.words import capitalised, counted, listed, sentences
from builder.house_rules.phrase import POINT, STAKE
from builder.house_rules.played import all_rules
from builder.tables.grid.rules import GridRules, Steps
from builder.tables.grid.start import starting_stones
from builder.tables.turns.house_rules import changes
from builder.tables.turns.words import TurnWords

_MOST_LISTED = 12
_WAYS = {
    "any": "in any direction",
    "straight": "up, down or across",
    "diagonal": "diagonally",
    "forward": "forwards, straight or diagonally",
    "forward-diagonal": "diagonally forwards",
}
TILES = {
    "domino": "a domino, which covers two",
    "own-way": "a domino, which covers two",
    "three": "a tile, which covers a straight line of three",
    "block": "a tile, which covers a block of four",
}


class GridWords(TurnWords):
    rules: GridRules
    by_lot = "Every move is made by lot, among those that the rules allow."

    @property
    def cell(self) -> str:
        return {"hexagons": "hexagon", "crossings": "crossing"}.get(
            self.rules.board_style, "square"
        )

    @property
    def piece(self) -> str:
        return "tile" if self.rules.tile else "piece"

    @property
    def directions(self) -> str:
        """Those of a line."""
        if self.rules.is_hexagonal:
            return "in any of the three directions"
        return (
            "across, up and down, or diagonally"
            if self.rules.diagonals
            else "across or up and down"
        )

    @property
    def touching(self) -> str:
        return "" if self.rules.is_hexagonal else " (diagonals do not count)"

    # Setting up

    @property
    def the_board(self) -> str:
        rules, missing = self.rules, self.rules.plan.missing
        holes = listed(missing) if 0 < len(missing) <= _MOST_LISTED else f"the {len(missing)} shown"
        return sentences(
            f"The board is {rules.columns} {self.cell}s wide and {rules.rows} high. Columns have "
            "letters and rows numbers, from a1 at the bottom left.",
            f"Leave out {holes}: nothing goes on or through a gap." if missing else "",
        )

    @property
    def the_colours(self) -> str:
        first, *others = self.rules.colours
        later = "In each later game, the next player to the left takes black."
        return sentences(
            f"Each {self.side} takes a colour. {first.capitalize()} moves first, then "
            f"{listed(others, 'and then')}.",
            later * (self.goal.length != 1),
        )

    @property
    def the_start(self) -> str:
        stones = starting_stones(self.rules)
        if not stones:
            return "The board starts empty."
        by_face = {
            face: [c for c in stones if stones[c] == face] for face in sorted({*stones.values()})
        }
        places = (
            f"{face}{'s' if ' ' in face else ' pieces'} on {listed(cells)}"
            if cells[1:]
            else f"a {face}{'' if ' ' in face else ' piece'} on {cells[0]}"
            for face, cells in by_face.items()
        )
        return f"Put {'; '.join(places)}."

    # A turn

    @property
    def placing(self) -> str:
        rules = self.rules
        if not rules.tile:
            if rules.gravity:
                return "drop one of your pieces into a column, where it falls as far as it can"
            return f"put one of your pieces on an empty {self.cell}"
        return f"lay one of your tiles on empty {self.cell}s"

    def stepping(self, steps: Steps, slides: bool) -> str:
        ways = _WAYS[steps]
        if self.rules.is_hexagonal:
            ways = "forwards" if steps.startswith("forward") else _WAYS["any"]
        if slides:
            return f"{ways}, over any number of empty {self.cell}s in a straight line"
        return f"one step {ways}, to an empty {self.cell}"

    @property
    def moving(self) -> str:
        return f"move one of your pieces {self.stepping(self.rules.steps, self.rules.slides)}"

    @property
    def a_turn(self) -> str:
        rules, supply = self.rules, counted(self.rules.pieces_each, self.piece)
        besides = ", besides any that start on the board" * bool(starting_stones(rules))
        turn = {
            "place": f"On your turn, {self.placing}.",
            "move": f"On your turn, {self.moving}.",
            "place-then-move": f"On your turn, {self.placing}. Once you have placed all {supply}, "
            f"{self.moving} instead.",
        }
        return sentences(
            turn[rules.play],
            f"Each colour has {supply} to place{besides}."
            * (rules.play == "place" and rules.can_run_out),
            "A piece that is taken off stays off."
            * (rules.removes_pieces and rules.play != "move"),
            self._forwards,
            self._falling,
        )

    @property
    def _forwards(self) -> str:
        rules = self.rules
        matters = rules.play != "place" and (rules.promotes or rules.steps.startswith("forward"))
        edges = ("bottom", "top") if len(rules.colours) == 2 else ("bottom", "left", "top", "right")
        homes = (
            f"the {edge} for {colour}" for edge, colour in zip(edges, rules.colours, strict=False)
        )
        return f"Forwards is away from your own edge: {listed(homes)}." * matters

    @property
    def _falling(self) -> str:
        rules = self.rules
        if not (rules.gravity and (rules.tile or rules.play != "place" or rules.removes_pieces)):
            return ""
        tiles = "A tile must rest on something. " * bool(rules.tile)
        return f"{tiles}After every move, each piece with nothing under it falls."

    @property
    def passing(self) -> str:
        rules = self.rules
        if rules.passing:
            return "You may pass instead."
        if rules.stuck_loses or self._any_empty_cell_will_do:
            return ""
        return "If you have no move, you pass; otherwise you must move."

    @property
    def _any_empty_cell_will_do(self) -> bool:
        rules = self.rules
        return rules.play == "place" and not (rules.tile or rules.must_flip or rules.can_run_out)

    # How a game is won

    @property
    def first_to(self) -> str:
        """Empty if no shape ends the game."""
        shapes = [f"make a line of {self.rules.line}"] * bool(self.rules.line)
        shapes += ["join their edges"] * self.rules.links
        return listed(shapes, "or") if shapes and self.rules.aim != "most" else ""

    @property
    def winning(self) -> str:
        rules, side = self.rules, self.side
        others = ", and all others win" * (len(rules.colours) > 2)
        first = (
            f"The first {side} to {self.first_to} {f'loses{others}' if rules.misere else 'wins'}."
        )
        return sentences(first if self.first_to else "", self._stuck, self._otherwise)

    @property
    def _stuck(self) -> str:
        rules = self.rules
        if not rules.stuck_loses:
            return ""
        if rules.misere:
            return f"The first {self.side} with no move on their turn wins."
        if len(rules.colours) == 2:
            return f"A {self.side} with no move on their turn loses."
        return (
            f"A {self.side} with no move on their turn is out, and their pieces stay where they "
            "are. The last one left wins."
        )

    @property
    def _otherwise(self) -> str:
        rules = self.rules
        stuck = "the board fills up" if self._any_empty_cell_will_do else "nobody can move"
        stops = [stuck] * (not rules.stuck_loses)
        stops += ["everyone passes in a row"] * rules.passing
        if rules.quiet_turns and rules.play != "place":
            stops.append(f"{rules.quiet_turns} turns in a row go by with no piece placed or taken")
        if not stops:
            return ""
        if not rules.ends_on_a_count:
            return f"If {listed(stops, 'or')}, the game is drawn."
        best = "fewest" if rules.misere else "most"
        return (
            f"When {listed(stops, 'or')}, count up: the {best} points win, and equal totals share "
            "the win."
        )

    @property
    def aim(self) -> str:
        rules = self.rules
        if self.first_to:
            shape = self.first_to.replace("their", "your")
            return f"Do not {shape}." if rules.misere else f"Be first to {shape}."
        if rules.stuck_loses:
            return "Be first to run out of moves." if rules.misere else "Be the last who can move."
        only_pieces = rules.pieces_score and not (
            rules.line or rules.links or rules.counts_enclosed or self._house_rules_score
        )
        what = "pieces" if only_pieces else "points"
        return f"End with the {'fewest' if rules.misere else 'most'} {what}."

    @property
    def counting(self) -> str:
        """What scores, besides what a block says for itself."""
        rules, head_start = self.rules, self.rules.second_player_points
        if not rules.ends_on_a_count:
            return ""
        second = f"{capitalised(rules.colours[1])} adds {counted(head_start, 'point')}."
        pieces = "Each of your pieces on the board is a point."
        return sentences(
            pieces * (rules.pieces_score and not rules.area),
            second * bool(head_start),
            "Points from house rules count too." * self._house_rules_score,
        )

    @property
    def _house_rules_score(self) -> bool:
        parts = (part for rule in all_rules(self.rules) for part in rule.sentence.parts)
        return any(changes(p, POINT) or changes(p, STAKE) or p.word == "worth" for p in parts)
