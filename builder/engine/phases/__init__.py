"""The phases that any table may have, at their moments and in their one order."""

from builder.engine import moments
from builder.engine.moments import Phase, Phases
from builder.engine.phases import (
    auction,
    bets,
    chips,
    draft,
    exchanges,
    information,
    luck,
    negotiation,
    openings,
    perk_grants,
    pot,
    records,
    tasks,
    variants,
    winnings,
    workers,
)

SHARED_PHASES: Phases = {
    moments.MATCH_STARTS: (
        Phase("handicap", openings.handicap),
        Phase("start_spread", openings.unequal_start),
        Phase("powers", perk_grants.assign_powers),
    ),
    moments.ROUND_STARTS: (
        Phase("decision_limit_s", openings.set_time_limit),
        Phase("speed_up_percent", openings.shorten_time_limit),
        Phase("sides", openings.dealer_goes_alone),
        Phase("traitor", tasks.plant_traitor),
        Phase("terms_chooser", variants.choose),
        Phase("shocks", variants.turn_event_card),
        Phase("pot_ante", pot.pay_antes),
    ),
    moments.DEALT: (
        Phase("draft", draft.draft),
        Phase("spare_hand", exchanges.offer_spare_hand),
        Phase("cards_passed", exchanges.pass_cards),
        Phase("cards_redrawn", exchanges.redraw),
        Phase("mend", exchanges.mend),
        Phase("ask_for_rank", exchanges.ask_for_rank),
        Phase("offers", negotiation.make_offers),
        Phase("powers", perk_grants.use_powers),
        Phase("perk_for_winning", perk_grants.use_earned),
        Phase("perk_for_last", perk_grants.help_the_last),
        Phase("perk_for_leader", perk_grants.reward_the_leader),
        Phase("perks_on_offer", workers.place_workers),
        Phase("one_use_perks", perk_grants.use_once),
        Phase("perk_price", perk_grants.buy),
        Phase("auction", auction.auction_a_perk),
    ),
    moments.PLAY_STARTS: (
        Phase("show_a_card", information.show_a_card),
        Phase("questions", information.ask_questions),
        Phase("luck_bonus", luck.bank_or_ride),
        Phase("raises", bets.bet),
    ),
    moments.ROUND_JUDGED: (
        Phase("raises", bets.settle_bets),
        Phase("pot_ante", pot.settle_pot),
        Phase("luck_bonus", luck.settle_bonuses),
        Phase("winner_takes", winnings.choose_target),
        Phase("perk_for_winning", perk_grants.earn),
        Phase("has_chips", chips.exchange_chips),
    ),
    moments.ROUND_ENDS: (Phase("open_results", records.keep_records),),
}
