"""What every turn table gets from `tables/turns` and `TurnBot`."""

from dataclasses import replace

import pytest

from builder.document import EventRow
from builder.engine.turn_order import TURN_ORDER
from builder.engine.turns import TurnTable
from builder.engine.view import Noted, Views
from builder.games import compile_design
from builder.games.declared import first_game_at
from builder.tables import TABLES, spec_of
from builder.tables.scene import Scene
from tests.house_rules.support import with_rules
from tests.scripted import design, rules

TURN_TABLES = [id_ for id_, spec in TABLES.items() if issubclass(spec.table, TurnTable)]
ALWAYS = "Once a match, a player may take another turn."
ON_AN_EVENT = "When a player ends a turn, they miss a turn."


@pytest.mark.parametrize("game", ["rummy", "ludo"])
def test_the_reminder_has_the_house_rules_but_not_those_of_event_cards(game):
    made = with_rules(design(game, "events-and-shocks"), ALWAYS)
    played = compile_design(replace(made, events=(EventRow("Mud", 1, ON_AN_EVENT),))).rules
    assert [rule.text for rule in played.house_rules] == [ALWAYS, ON_AN_EVENT]
    lines = spec_of(played).screen.terms(Scene(Views(played).seats[0], [], {}, 0, 0))["lines"]
    assert ALWAYS in lines
    assert ON_AN_EVENT not in lines


@pytest.mark.parametrize("table", TURN_TABLES)
def test_after_a_reversal_a_bot_takes_the_next_player_to_be_on_its_right(table):
    view = Views(rules(first_game_at(table), players=3)).seats[0]
    view.board.facts[TURN_ORDER.name, None] = Noted([[0, 0, 0], -1, 0], "", lasting=False)
    assert TABLES[table].bots.make("casual", view, 1).weigher.seats_from(0) == [0, 2, 1]
