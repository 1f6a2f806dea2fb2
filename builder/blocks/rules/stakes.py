"""Blocks that put stakes on a round."""

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import MULTIPLIERS, STAKES, Feature, Need, Rule, TableSentence
from builder.blocks.rules import chips
from builder.blocks.rules.needs import RIVALS, SEVERAL_PLAYERS
from builder.blocks.setting import number
from builder.blocks.wording import Words
from builder.engine.goals import goal_of
from builder.engine.phases.auction import Currency, currency_of
from builder.engine.phases.openings import stakes_of_handicap, stakes_to_draw
from builder.engine.phases.variants import event_cards
from builder.engine.phases.winnings import cost_of_being_target
from builder.engine.rules import Rules
from builder.engine.standings import Standings
from builder.engine.words import listed, sentences

_THREE_SIDES = Need(
    lambda rules: len(rules.standing_sides()) > 2,
    "It needs three sides or more, or there is nobody to choose between.",
    Fix("Let everyone play alone", add=("direct-confrontation",)),
)


def _can_be_caught_up(rules: Rules) -> bool:
    table = rules.table
    return table.scores_points or table.usual_rounds(rules) > 1 or goal_of(rules).length != 1


_ROOM_TO_CATCH_UP = Need(
    _can_be_caught_up,
    "It needs points or several rounds, or the head start alone would decide the match.",
    Fix("Play the best of several games", add=("best-of-several-games",)),
)
_STAKED_BY = ("offers", "doubling", "winner_takes", "personal_goals")


def _has_stakes(w: Words) -> bool:
    bids_debts = w.rules.auction and currency_of(w.rules) is Currency.DEBT
    staked = any(getattr(w.rules, option) for option in _STAKED_BY)
    return bool(bids_debts or staked or w.has_stakes_of_its_own)


def _what_a_stake_is(w: Words) -> str:
    if not _has_stakes(w):
        return ""
    gain, loss = ("adds that to", "takes it off")
    if w.goal.scale.favour < 0:
        gain, loss = ("takes that off", "adds it")
    return f"{_stake_in_brief(w)[:-1]}: winning one {gain} your total, and paying one {loss}."


def _multipliers(w: Words) -> str:
    by_an_event = w.rules.shocks and any(card.weight > 1 for card in event_cards(w.rules))
    if not (by_an_event or w.rules.sides == "dealer-alone" or w.has_multipliers_of_its_own):
        return ""
    return (
        f"Where a rule makes a {w.round} count several times, multiply what it has brought up to "
        "this step. Several such factors multiply together."
    )


def _adding_stakes(w: Words) -> str:
    kinds = ["stakes"] * _has_stakes(w) + ["chips"] * w.rules.has_chips
    if not kinds:
        return ""
    rule = f"What {listed(kinds)} win or cost is added last"
    rule += ", and is never multiplied." if _multipliers(w) else "."
    if not w.goal.scale.counts_rounds:
        return rule
    return (
        f"{rule} Only then does a total that is below none become none, with nothing carried over."
    )


def _stake_in_brief(w: Words) -> str:
    scale = w.goal.scale
    return f"A stake is {scale.amount(1 if scale.counts_rounds else w.rules.stake)}."


def _starting_scores(w: Words, stakes_behind: list[int]) -> list[str]:
    changes = Standings(w.rules).head_starts(stakes_behind)
    return [w.goal.scale.amount(w.goal.starting_score + change) for change in changes]


def _both_starts(w: Words) -> str:
    both = w.rules.handicap and w.rules.start_spread
    return "The handicap is added to what is drawn, or taken from it." if both else ""


def _handicap(w: Words) -> str:
    behind, seat = stakes_of_handicap(w.rules), (w.rules.handicap_seat - 1) % w.rules.players
    scores = _starting_scores(w, behind)
    whose = "That player's team" if w.side == "team" else "That player"
    return (
        f"Agree who is the strongest player, and give them seat {seat + 1}. {whose} starts the "
        f"match behind, with {scores[seat]}. Every other starts with "
        f"{scores[behind.index(min(behind))]}. These count like any others, and are never repaid."
    )


def _unequal_start(w: Words) -> str:
    scores = listed(_starting_scores(w, stakes_to_draw(w.rules)))
    shown = "keeps it secret" if w.rules.secret_scores else "shows it"
    return sentences(
        f"Write these starting scores on slips: {scores}. Each {w.side} draws one blind, {shown}, "
        "and starts the match with that total. Nobody is paid back later.",
        _both_starts(w),
    )


def _target(w: Words) -> str:
    unpaid = f"A rival with no {w.goal.scale.unit} to give up loses nothing."
    return sentences(
        f"Each {w.side} that won the {w.round} picks a rival, in the open and in turn from the "
        f"dealer's left. That rival must {cost_of_being_target(w.rules)}; the winner gains nothing "
        "by it. You must pick, and may pick another winner, or a rival who was picked already"
        f"{', but not one who is out' if w.goal.eliminates else ''}.",
        unpaid if w.goal.scale.per_win else "",
        "With no winner, nobody is picked.",
    )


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
    TableSentence(Step.SCORE, _multipliers, phase=MULTIPLIERS, brief=""),
    TableSentence(Step.SCORE, _adding_stakes, phase=STAKES, brief=""),
    *chips.SENTENCES,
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
        brief=lambda w: f"A winner picks a rival, who must {cost_of_being_target(w.rules)}.",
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
