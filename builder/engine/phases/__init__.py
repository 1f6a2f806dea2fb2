"""The phases of a round, in their one fixed order. Each runs when its option is set."""

from collections.abc import Callable

from builder.engine.decisions import Flow
from builder.engine.phases import (
    bets,
    draft,
    exchanges,
    goals,
    information,
    openings,
    perks,
    tasks,
    terms,
    winnings,
)
from builder.engine.phases.openings import bar_free_call
from builder.engine.phases.tasks import unmask_traitor
from builder.engine.round import Round

__all__ = ["bar_free_call", "run", "unmask_traitor"]

Phases = tuple[tuple[str, Callable[[Round], Flow[None] | None]], ...]

SET_UP: Phases = (
    ("handicap", openings.handicap),
    ("start_spread", openings.unequal_start),
    ("powers", perks.assign_powers),
)
BEFORE_DEAL: Phases = (
    ("decision_limit_s", openings.set_time_limit),
    ("speed_up_percent", openings.shorten_time_limit),
    ("sides", openings.dealer_goes_alone),
    ("traitor", tasks.plant_traitor),
    ("terms_chooser", terms.choose),
    ("shocks", terms.turn_event_card),
)
CARDS_CHANGE_HANDS: Phases = (
    ("draft", draft.draft),
    ("spare_hand", exchanges.offer_spare_hand),
    ("cards_passed", exchanges.pass_cards),
    ("cards_redrawn", exchanges.redraw),
    ("mend", exchanges.mend),
    ("ask_for_rank", exchanges.ask_for_rank),
    ("offers", exchanges.make_offers),
    ("powers", perks.use_powers),
    ("perk_for_winning", perks.use_earned),
    ("perk_for_last", perks.help_the_last),
    ("perk_for_leader", perks.reward_the_leader),
    ("perks_on_offer", perks.place_workers),
    ("one_use_perks", perks.use_once),
    ("perk_price", perks.buy),
    ("auction", perks.auction),
)
BEFORE_PLAY: Phases = (
    ("common_task", tasks.set_task),
    ("personal_goals", goals.hand_out),
    ("show_a_card", information.show_a_card),
    ("questions", information.ask_questions),
    ("promise_middles", bets.promise),
    ("raises", bets.bet),
    ("doubling", bets.double),
)
OWN_POINTS: Phases = (
    ("common_task", tasks.judge),
    ("personal_goals", goals.score),
    ("table", perks.double_distance),
)
SIDE_POINTS: Phases = (("doubling", bets.settle_doubles),)
AFTER_THE_VERDICT: Phases = (
    ("promise_middles", bets.settle_promises),
    ("raises", bets.settle_bets),
    ("pot_ante", winnings.shared_pot),
    ("luck_bonus", winnings.push_luck),
    ("winner_takes", winnings.choose_target),
    ("perk_for_winning", perks.earn),
)


def run(phases: Phases, round_: Round) -> Flow[None]:
    for option, phase in phases:
        if getattr(round_.rules, option):
            round_.stage.cause = round_.rules.cause(option)
            yield from phase(round_) or ()
            round_.stage.cause = ()
