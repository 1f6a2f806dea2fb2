"""Blocks that put stakes on a round."""

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import MULTIPLIERS, STAKES, Feature, Need, Rule, TableSentence
from builder.blocks.rules import chips
from builder.blocks.rules.needs import RIVALS, SEVERAL_PLAYERS
from builder.blocks.setting import number
from builder.blocks.wording import Words
from builder.engine.goals import goal_of
from builder.engine.phases.auction import Currency, currency_of
from builder.engine.phases.chips import has_stacks
from builder.engine.phases.openings import stakes_of_handicap, stakes_to_draw
from builder.engine.phases.variants import event_cards
from builder.engine.phases.winnings import REVENGE_TIMES, cost_of_being_target
from builder.engine.rules import Rules
from builder.engine.standings import Standings
from builder.engine.words import listed, sentences

_THREE_SIDES = Need(
    lambda rules: len(rules.standing_sides()) > 2,
    "It needs three sides or more, or there is nobody to choose between.",
    Fix("Let everyone play alone", add=("direct-confrontation",)),
)


def _can_be_caught_up(rules: Rules) -> bool:
    table, goal = rules.table, goal_of(rules)
    by_points = table.scores_points and not goal.is_one_win
    return by_points or table.usual_rounds(rules) > 1 or goal.length != 1


_ROOM_TO_CATCH_UP = Need(
    _can_be_caught_up,
    "It needs points or several rounds, or the head start alone would decide the match.",
    Fix("Play the best of several games", add=("best-of-several-games",)),
)


def _has_stakes(w: Words) -> bool:
    bids_debts = w.rules.auction and currency_of(w.rules) is Currency.DEBT
    by_goals = w.rules.personal_goals and not w.rules.only_goals_score
    return bool(bids_debts or w.rules.offers or by_goals or w.has_stakes_of_its_own)


def _what_a_stake_is(w: Words) -> str:
    if not _has_stakes(w):
        return ""
    loss, gain = "takes that off", "adds it"
    if w.goal.scale.favour < 0:
        loss, gain = "adds that to", "takes it off"
    effects = f"whoever pays one {loss} their total, and whoever wins one {gain}"
    return f"{_stake_in_brief(w)[:-1]}: {effects}."


def _multipliers(w: Words) -> str:
    rules = w.rules
    by_an_event = rules.shocks and any(card.weight > 1 for card in event_cards(rules))
    by_a_rule = (
        f"Where a rule makes a {w.round} count several times, multiply what it has brought up to "
        "this step. Several such factors multiply together."
    )
    alone = f"The dealer's result, good or bad, counts {rules.players - 1} times."
    return sentences(
        alone if rules.sides == "dealer-alone" and rules.players > 2 else "",
        by_a_rule if by_an_event or w.has_multipliers_of_its_own else "",
    )


def _payments(w: Words) -> list[str]:
    """What is added to a total after any multiplying. Chips in a stack are exchanged instead."""
    kinds = {
        "the stakes that you won or paid": _has_stakes(w),
        "the chips that you won or put in": w.rules.has_chips and not has_stacks(w.rules),
        "what being picked cost you": w.rules.winner_takes,
    }
    return [kind for kind, is_used in kinds.items() if is_used]


def _adding_payments(w: Words) -> str:
    if not (kinds := _payments(w)):
        return ""
    rule = f"Now count {listed(kinds)}."
    return sentences(rule, "None of that is multiplied." if _multipliers(w) else "")


def _limits(w: Words) -> str:
    scale, rules = w.goal.scale, w.rules
    if not (scale.counts_rounds and (_payments(w) or _multipliers(w) or rules.has_chips)):
        return ""
    over = ", and letters beyond the whole word are dropped" if scale.unit == "letter" else ""
    return (
        f"Only now, with the whole {w.round} added up, a total below none becomes none{over}. "
        "Nothing is carried over."
    )


def _stake_in_brief(w: Words) -> str:
    scale = w.goal.scale
    return f"A stake is {scale.amount(1 if scale.counts_rounds else w.rules.stake)}."


def _starting_scores(w: Words, stakes_behind: list[int]) -> list[str]:
    changes = Standings(w.rules).head_starts(stakes_behind)
    return [w.goal.scale.amount(w.goal.starting_score + change) for change in changes]


def _both_starts(w: Words) -> str:
    if not w.rules.handicap:
        return ""
    scale, widest = w.goal.scale, Standings(w.rules).widest_start
    rule = "Then apply the handicap to what was drawn"
    if widest is None:
        return f"{rule}."
    if w.goal.eliminates:
        return f"{rule}, but nobody starts with fewer than 1 life."
    return f"{rule}, but nobody starts with more than {scale.amount(widest)}."


def _handicap(w: Words) -> str:
    behind, seat = stakes_of_handicap(w.rules), (w.rules.handicap_seat - 1) % w.rules.players
    scores = _starting_scores(w, behind)
    whose = "That player's team" if w.side == "team" else "That player"
    own, others = scores[seat], scores[behind.index(min(behind))]
    start = f"starts the match with {own}, and every other with {others}"
    if w.rules.start_spread:
        changes = Standings(w.rules).head_starts(behind)
        gap = w.goal.scale.amount(max(changes) - min(changes))
        start = f"starts the match with {gap} {'fewer' if w.goal.scale.favour > 0 else 'more'}"
        if w.goal.scale.per_win:
            whose, start = f"Every other {w.side}", f"starts the match with {gap} more"
    return f"Agree who is the strongest player. {whose} {start}. This handicap is never repaid."


def _unequal_start(w: Words) -> str:
    scores = listed(_starting_scores(w, stakes_to_draw(w.rules)))
    shown = "keeps it secret" if w.rules.secret_scores else "shows it"
    return sentences(
        f"Write these starting scores on slips: {scores}. Each {w.side} draws one blind, {shown}, "
        "and starts the match with that total. Nobody is paid back later.",
        _both_starts(w),
    )


def _target(w: Words) -> str:
    rules = w.rules
    rival = "rival team" if w.side == "team" else "rival"
    several = "Several winners pick in turn from the dealer's left, and may pick the same rival."
    if rules.sides == "dealer-alone":
        several = "If the rest won, each picks the dealer, in turn from the dealer's left."
    revenge = (
        "Lay one of your markers before the rival that you picked, and send back any marker that "
        "lay there: they now hold a grudge against you. "
        "If you pick the one whose marker lies before you, that is revenge: they must "
        f"{cost_of_being_target(rules, REVENGE_TIMES)} instead, you hand their marker back, and "
        "you lay none."
    )
    unpaid = f"A rival with no {w.goal.scale.unit} to give up loses nothing."
    picking = sentences(
        f"Whoever won the {w.round} must pick any {rival}{' still in' * w.goal.eliminates}, in "
        f"the open. That rival must {cost_of_being_target(rules)}; the winner gains nothing by it.",
        several,
        unpaid if w.goal.scale.per_win else "",
        "With no winner, nobody is picked.",
    )
    return f"{picking}\n{revenge}"


SECRET_TOTALS = {"secret_scores": True, "open_results": True}


def secret_totals(w: Words) -> str:
    whose = "team's" if w.side == "team" else "own"
    ends_on_a_total = w.goal.length is None or w.rules.goal == "best-of"
    return sentences(
        f"Keep your {whose} total on a hidden sheet. Play is as open as ever, and all "
        f"are told who won and lost each {w.round}, but nobody may write down a rival's score, or "
        "ask for it.",
        f"A {w.side} whose total ends the match must say so at once." if ends_on_a_total else "",
        "Where a rule needs to know who is first or last, a scorekeeper names them and no more."
        if w.rules.perk_for_last or w.rules.perk_for_leader or w.rules.terms_chooser == "leader"
        else "",
        "All totals are shown when the match ends.",
    )


SENTENCES = (
    TableSentence(
        Step.SET_UP,
        _what_a_stake_is,
        closes_step=True,
        brief=lambda w: _what_a_stake_is(w) and _stake_in_brief(w),
    ),
    chips.WHAT_A_CHIP_IS,
    TableSentence(Step.SCORE, _multipliers, title="Multiply", phase=MULTIPLIERS, brief=""),
    TableSentence(Step.SCORE, _adding_payments, title="Payments", phase=STAKES, brief=""),
    chips.EXCHANGE,
    TableSentence(Step.SCORE, _limits, title="Limits", phase=STAKES, brief=""),
)
RULES = (
    Rule(
        "handicap",
        Step.SET_UP,
        _handicap,
        settings=(
            number("handicap_seat", "Seat, counted from 1", 1, 1, 12),
            number("handicap", "Stakes behind", 2, 1, 20),
        ),
        needs=(RIVALS, SEVERAL_PLAYERS, _ROOM_TO_CATCH_UP),
        brief="The strongest player starts behind.",
        revision=2,
    ),
    Rule(
        "unequal-starting-positions",
        Step.SET_UP,
        _unequal_start,
        settings=(number("start_spread", "Stakes from first to last", 3, 1, 20),),
        needs=(RIVALS, SEVERAL_PLAYERS, _ROOM_TO_CATCH_UP),
        brief="Starting scores are drawn by lot.",
        supplies="a slip of paper for each {side}, for the starting scores",
        revision=2,
    ),
    *chips.RULES,
    Rule(
        "choose-your-target",
        Step.SCORE,
        _target,
        uses=(Feature.ROUNDS,),
        settings=(number("winner_takes", "Stakes lost", 1, 1, 5),),
        needs=(_THREE_SIDES,),
        title="The target",
        brief=lambda w: (
            f"A winner picks a rival, who must {cost_of_being_target(w.rules)}. Revenge is double."
        ),
        supplies="a few markers for each {side}, to lay before their targets",
        revision=1,
    ),
    Rule(
        "secret-scores",
        Step.SCORE,
        secret_totals,
        uses=(Feature.ROUNDS,),
        sets=SECRET_TOTALS,
        needs=(RIVALS,),
        brief="Totals are secret until the end.",
    ),
)
