"""A made-up turn table. Take one stick or two, or toss coins and take one more than the heads.
Whoever takes the last stick wins."""

from dataclasses import dataclass, replace

from builder.bots import MatchRunner, TableBots
from builder.bots.search import SearchBot
from builder.engine.deck import NO_CARDS
from builder.engine.events import EVERYONE
from builder.engine.match import Match
from builder.engine.turns import TURN_EVENTS, TurnRules, TurnState, TurnTable
from builder.engine.view import TableBoard, View
from builder.engine.words import who


@dataclass(frozen=True, kw_only=True)
class ToyRules(TurnRules):
    sticks: int = 10
    coins: int = 0


@dataclass
class Sticks(TurnState):
    rules: ToyRules
    left: int
    seat: int
    turns: int = 0
    taker: int | None = None

    def copy(self):
        return replace(self)

    def key(self):
        return self.left, self.turns

    def legal(self):
        return ("1", "2", "toss") if self.rules.coins else ("1", "2")

    def apply(self, move, world):
        if move == "toss":
            taken = 1 + sum(world.lot("coin", (0, 1)) for _ in range(self.rules.coins))
        else:
            taken = int(move)
        data = {"seat": self.seat, "sticks": taken, "text": f"{who(self.seat)} took {taken}."}
        world.emit("take", data, EVERYONE, "table")
        self.left, self.taker = self.left - taken, self.seat
        self.seat, self.turns = self.rules.left_of(self.seat), self.turns + 1

    def result(self):
        return [self.taker] if self.left <= 0 else None

    def standing(self):
        sides = len(self.rules.standing_sides())
        return [1 / sides] * sides


class ToyBoard(TableBoard):
    def __init__(self, rules):
        self.left, self.turn = rules.sticks, 0

    def fold(self, event, views):
        if event.type == "take":
            self.left -= event.data["sticks"]
        elif event.type == "turn":
            self.turn = event.data["seat"]


class ToyView(View):
    board_type = ToyBoard


class ToyTable(TurnTable):
    id, seats, move_kind = "toy", range(1, 7), "take"
    scores_points = True
    rules_type, view_type = ToyRules, ToyView
    event_keys = TURN_EVENTS | {"take": ("seat", "sticks")}

    def start(self, round_):
        return Sticks(self.rules, self.rules.sticks, round_.seats[0])

    @classmethod
    def imagine(cls, view, rng):
        return Sticks(view.rules, view.table.left, view.table.turn)

    def add_points(self, round_, state):
        for seat in state.result() or ():
            round_.add_points(seat, 1, "Took the last stick")


TOY_BOTS = TableBots(SearchBot)


def toy_rules(**options):
    usual = {"players": 2, "goal": "first-to", "target_score": 1, "rounds": 1, "deck": NO_CARDS}
    return ToyRules(**{"table": ToyTable, **usual, **options})


def play_toy(rules, players, seed=1):
    return MatchRunner(Match(rules, seed), players, TOY_BOTS).finish()
