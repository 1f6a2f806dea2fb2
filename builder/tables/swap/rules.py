"""The rules of the swap table."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from builder.engine.rules import Rules
from builder.tables.swap.sets import SetCards, set_cards

TargetKind = Literal["matching", "running", "diverse", "suited"]


@dataclass(frozen=True, kw_only=True)
class SwapRules(Rules):
    """The options of every table, and then its own."""

    target: TargetKind = "matching"
    shared_card: bool = False
    court_sets_double: bool = False

    draw_for_teams: bool = False
    cut_for_dealer: bool = False
    deal_anticlockwise: bool = False
    deck_travels: bool = False
    own_middles: bool = False

    countdown: bool = False
    turn_up_s: int = 0
    drift_s: int = 0
    cards_per_take: int = 1
    idle_pass_s: int = 4
    clear_after_s: int = 30
    rest_s: int = 0
    swap_budget: int = 0
    extra_turn: bool = False
    rummage: bool = False

    caller: Literal["own", "partner", "claim", "slap"] = "own"
    signals: bool = False
    stop_calls: bool = True
    double_call: bool = False
    seconded_calls: bool = False
    promise_middles: int = 0
    wrong_partner_call_costs: bool = False
    wrong_stop_call_costs: bool = True
    partner_call_name: str = "Set"
    stop_call_name: str = "Stop"
    other_stop_names: str = ""
    """Words for the rulebook: what else may be shouted for a stop call."""
    drawn_name: str = "Drawn"

    bot_reaction_ms: int = 900
    bot_attention_percent: int = 60

    @cached_property
    def set_cards(self) -> SetCards:
        return set_cards(self.deck, self.wild_cards)

    @property
    def allows_stop_calls(self) -> bool:
        """Not without rivals, or without a hidden hand to suspect."""
        return self.stop_calls and self.sides != "together" and self.face_up != "all"

    @property
    def set_varies(self) -> bool:
        return bool(self.changing_terms or self.terms_chooser)

    @property
    def set_call(self) -> str:
        """The kind of the action that calls a set."""
        return "partner" if self.caller == "partner" else "own"

    @property
    def only_twos_are_wild(self) -> bool:
        return bool(self.wild_cards) and self.wild_cards == set(self.deck.of_kind("2"))
