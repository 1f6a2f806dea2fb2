"""Blocks that are played with chips: bets, a pot, and a bonus to risk."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule, TableSentence
from builder.blocks.rules.needs import RIVALS
from builder.blocks.setting import number
from builder.blocks.wording import Words
from builder.engine.phases import luck
from builder.engine.phases.bets import folders_sit_out
from builder.engine.phases.chips import chips_to_a_stake, has_stacks
from builder.engine.words import sentences

_CHIPS = "a bank of counters or coins, as chips"


def _what_a_chip_is(w: Words) -> str:
    if not w.rules.has_chips:
        return ""
    teams = "A team's chips are shared, and whichever member speaks first decides for it."
    if has_stacks(w.rules):
        start = f"Each {w.side} starts with {chips_to_a_stake(w.rules)} chips, kept in the open."
        rule = f"{start} If you must pay more than you have, borrow the rest from the bank."
    else:
        favour = w.goal.scale.favour
        gain, loss = ("adds that", "takes it off") if favour > 0 else ("takes that off", "adds it")
        rule = (
            f"A chip is worth {w.goal.scale.amount(w.rules.stake)}. Take those that you pay from "
            f"the bank, and return those that you win. When the {w.round} is scored, each chip "
            f"that you won {gain}, and each that you paid {loss}."
        )
    return sentences(rule, teams if w.side == "team" else "")


def _chip_in_brief(w: Words) -> str:
    if not w.rules.has_chips or has_stacks(w.rules):
        return ""
    return f"A chip is {w.goal.scale.amount(w.rules.stake)}."


def _exchange(w: Words) -> str:
    if not (w.rules.has_chips and has_stacks(w.rules)):
        return ""
    scale, rate = w.goal.scale, chips_to_a_stake(w.rules)
    gain, loss = ("gain", "give up") if scale.favour > 0 else ("rub out", "take")
    waits = "debt" if scale.favour > 0 else "chips"
    return (
        f"Settle with the bank. While you have {2 * rate} chips or more, "
        f"hand in {rate} and {gain} a {scale.unit}. While you are in debt, {loss} a {scale.unit} "
        f"and get {rate} chips. If you have no {scale.unit} to {loss if scale.favour > 0 else gain}"
        f", keep the {waits} until you have. Chips count in no other way, even at the end."
    )


def _exchange_in_brief(w: Words) -> str:
    if not _exchange(w):
        return ""
    rate, unit = chips_to_a_stake(w.rules), w.goal.scale.unit
    return f"{rate} chips are a {unit}: cash in at {2 * rate}, buy when in debt."


def _results(w: Words) -> str:
    """What it is to do better in a round."""
    if w.rules.table.scores_points:
        best = "more" if w.rules.point_sign > 0 else "fewer"
        return f"To do better is to score {best} points in the {w.round}, before chips and stakes."
    return f"Winning the {w.round} is best, losing it is worst, and doing neither lies between."


def _betting(w: Words) -> str:
    if folders_sit_out(w.rules):
        folding = (
            "Whoever has folded may still swap, but cannot call or be stop-called, and neither "
            f"wins nor loses the {w.round}. If all your rivals fold, take the bets at once: the "
            f"hands are shown, and the {w.round} counts as played, with no winner or loser."
        )
    else:
        folding = (
            f"Whoever has folded still plays and scores, and can lose the {w.round}, but cannot "
            "win it; nor does anyone win it in their place. If all your rivals fold, take the bets "
            "at once."
        )
    return (
        f"With the hands seen, each {w.side} bets 1 chip. Then speak in turn from the dealer's "
        "left, lap after lap, until all who are still in have spoken and have bet the same:\n"
        "- Check, if nobody has bet more than you: stay in, and add nothing.\n"
        "- Match: bring your bet up to the highest.\n"
        f"- Raise: match, and add 1 chip. The whole table has {w.count('raises', 'raise')} "
        f"a {w.round}.\n"
        "- Fold, if somebody has bet more than you: leave your chips in, and bet no more. "
        f"{folding}"
    )


def _showdown(w: Words) -> str:
    return (
        f"Of those who did not fold, the {w.side} that did best takes all the bets. {_results(w)} "
        "Those who are level share them, and odd chips go one each from the dealer's left."
    )


def _pot(w: Words) -> str:
    last = "A pot that is left when the match ends goes to nobody."
    if (length := w.goal.length) is not None:
        last = (
            f"In {w.round} {length} there is no choice: its winners share the whole pot, or "
            "everyone does if nobody wins, with odd chips one each from the dealer's left."
        )
        if w.rules.goal == "best-of" or w.rules.time_limit_min:
            last += " If the match ends sooner, the pot goes to nobody."
    return (
        f"If you are the only {w.side} to win the {w.round}, choose: take half the pot, rounded "
        "up, or take nothing and put your marker on it. If your marker is there already, take the "
        "whole pot instead, and all markers come off. With no winner, or several, "
        f"the pot and the markers stay. {last}"
    )


def _bonus(w: Words) -> str:
    rules = w.rules
    left_early = rules.raises or (rules.doubling and not rules.table.scores_points)
    end = "A bonus that is not banked when the match ends is lost."
    if (length := w.goal.length) is not None:
        end = f"After {w.round} {length}, all bonuses are banked."
        if rules.goal == "best-of" or rules.time_limit_min:
            end += " If the match ends sooner, they are lost."
    level = "as many beat you as you beat" if len(rules.standing_sides()) > 2 else "you are level"
    return sentences(
        f"A bonus that rode is {luck.ride_verb(rules)} from the bank if you "
        f"{luck.ride_condition(rules)}. If {level}, it stays as it is; otherwise it is lost.",
        "" if rules.raises else _results(w),
        "Whoever folded or conceded is behind all who did not." if left_early else "",
        f"Then the bank adds {w.count('luck_bonus', 'chip')} to the bonus of each {w.side} that "
        f"won the {w.round}. A bonus is not yours until it is banked. One of "
        f"{luck.bonus_limit(rules)} chips or more is banked at once.",
        end,
    )


def _ride(w: Words) -> str:
    forced = f"A bonus of just {w.count('luck_bonus', 'chip')} must ride."
    return sentences(
        f"With the hands seen, and in turn from the dealer's left, each {w.side} that has a bonus "
        f"from an earlier {w.round} chooses: bank all of it, and so win those chips, or "
        f"let all of it ride on this {w.round}.",
        forced if w.rules.must_ride else "",
    )


SENTENCES = (
    TableSentence(Step.SET_UP, _what_a_chip_is, closes_step=True, brief=_chip_in_brief),
    TableSentence(Step.SCORE, _exchange, phase="has_chips", brief=_exchange_in_brief),
)
RULES = (
    Rule(
        "betting-on-your-hand",
        Step.BEFORE_PLAY,
        _betting,
        uses=(Feature.HANDS, Feature.ROUNDS),
        settings=(number("raises", "Raises allowed", 3, 1, 5),),
        needs=(RIVALS,),
        also_says={Step.SCORE: _showdown},
        brief="Check, match, raise or fold. The best result still in takes the bets.",
        supplies=_CHIPS,
        revision=1,
    ),
    Rule(
        "shared-pot",
        Step.SCORE,
        _pot,
        uses=(Feature.ROUNDS,),
        settings=(number("pot_ante", "Ante", 1, 1, 5, "chips"),),
        needs=(RIVALS,),
        also_says={
            Step.DEAL: lambda w: (
                f"Before each {w.round}, every {w.side} pays {w.count('pot_ante', 'chip')} into "
                "the pot, which lies apart from any other chips."
            )
        },
        brief="All ante. A winner takes half the pot, or wins again for all.",
        supplies=f"{_CHIPS}\na marker for each {{side}}, to claim the pot",
        revision=1,
    ),
    Rule(
        "push-your-luck",
        Step.SCORE,
        _bonus,
        uses=(Feature.ROUNDS,),
        settings=(number("luck_bonus", "Bonus", 1, 1, 5, "chips"),),
        answers={
            "stakes": {
                size: {"luck_bonus": bonus}
                for size, bonus in (("small", 1), ("medium", 2), ("big", 3))
            },
            "timing": {"forced": {"must_ride": True}},
        },
        needs=(RIVALS,),
        also_says={Step.BEFORE_PLAY: _ride},
        brief="Winners get a bonus: see the next hand, then bank it or risk it.",
        supplies=_CHIPS,
        revision=1,
    ),
)
