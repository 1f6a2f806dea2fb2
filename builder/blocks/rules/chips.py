"""Blocks that are played with chips: bets, a pot, and a bonus to risk."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import STAKES, Feature, Rule, TableSentence
from builder.blocks.rules.needs import RIVALS
from builder.blocks.setting import number
from builder.blocks.wording import Words
from builder.engine.phases import luck
from builder.engine.phases.bets import folders_sit_out, winning_counts
from builder.engine.phases.chips import chips_to_a_stake, has_stacks
from builder.engine.words import sentences, signed

_CHIPS = "a bank of counters or coins, as chips"


def _what_a_chip_is(w: Words) -> str:
    if not w.rules.has_chips:
        return ""
    teams = "A team pays and wins chips as one, and any member may speak for it."
    if has_stacks(w.rules):
        start = f"Each {w.side} starts with {chips_to_a_stake(w.rules)} chips, kept in the open."
        rule = f"{start} If you must pay more than you have, borrow the rest from the bank."
    else:
        won = w.goal.scale.favour * w.rules.stake
        rule = (
            f"A chip stands for {w.goal.scale.amount(w.rules.stake)}. Nobody keeps a stack: chips "
            f"come from the bank, and go back to it once won. Note {signed(-won)} for each chip "
            f"that you put in, and {signed(won)} for each that you win."
        )
    return sentences(rule, teams if w.side == "team" else "")


def _each(w: Words) -> str:
    plays_on = w.goal.eliminates and len(w.rules.standing_sides()) > 2
    return f"each {w.side}{' with a life left' if plays_on else ''}"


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
        f"While you have {2 * rate} chips or more, "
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
    rules = w.rules
    if not rules.table.scores_points:
        return f"Winning the {w.round} is best, losing it is worst, and doing neither lies between."
    more = "more" if rules.point_sign * w.goal.point_value > 0 else "fewer"
    points = f"{more} points for the {w.round}"
    if rules.sides == "dealer-alone":
        points += " (from the margin)"
    return f"To do better is to have {points}, leaving out chips and other payments."


def _folding(w: Words) -> str:
    if folders_sit_out(w.rules):
        return (
            "You may still swap, but have no other part in the round: you are asked nothing more, "
            "cannot call or be stop-called, and neither win nor lose it, whatever another rule "
            "says. If all your rivals fold, take the bets at once: the hands are shown, and the "
            f"{w.round} counts as played, with no winner or loser."
        )
    barred = f"You can lose the {w.round} but cannot win it, and nobody wins it in your place."
    return sentences(
        "You still play and score.",
        barred if winning_counts(w.rules) else "",
        "If all your rivals fold, take the bets at once.",
    )


def _betting(w: Words) -> str:
    first = "the team on the dealer's left" if w.side == "team" else "the dealer's left"
    return (
        f"With the hands seen, {_each(w)} bets 1 chip. Then speak in turn from {first}, "
        "lap after lap, until all who have not folded have spoken and have bet the same:\n"
        "- Check, if nobody has bet more than you: stay in, and add nothing.\n"
        "- Match: bring your bet up to the highest.\n"
        f"- Raise: match, and add 1 chip. The whole table has {w.count('raises', 'raise')} "
        f"a {w.round}.\n"
        "- Fold, if somebody has bet more than you: leave your chips in, and bet no more. "
        f"{_folding(w)}"
    )


def _showdown(w: Words) -> str:
    return (
        f"Of those who did not fold, whoever did best takes all the bets. {_results(w)} "
        "Those who are level share them. Odd chips go one each to them, from the dealer's left."
    )


def _ante(w: Words) -> str:
    return (
        f"Before the cards are dealt, {_each(w)} pays {w.count('pot_ante', 'chip')} into the pot, "
        "which lies apart from any other chips."
    )


def _pot(w: Words) -> str:
    last = "A pot that is left when the match ends goes to nobody."
    several = len(w.rules.standing_sides()) > 2
    if (length := w.goal.length) is not None:
        takers = "its winners share" if several else "its winner takes"
        last = (
            f"In {w.round} {length} there is no choice: {takers} the whole pot, or "
            "everyone shares it if nobody wins, with odd chips one each from the dealer's left."
        )
        if w.rules.goal == "best-of" or w.rules.time_limit_min:
            last += " If the match ends sooner, the pot goes to nobody."
    return (
        f"If you are the only {w.side} to win the {w.round}, choose: take half the pot, rounded "
        "up, or take nothing and put your marker on it. If your marker is there already, take the "
        "whole pot instead, and all markers come off. With no winner"
        f"{', or several' if several else ''}, the pot and the markers stay. {last}"
    )


def _bonus(w: Words) -> str:
    rules = w.rules
    concedes = rules.doubling and not rules.table.scores_points and len(rules.standing_sides()) > 2
    left = " or ".join(["folded"] * bool(rules.raises) + ["conceded a double"] * concedes)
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
        f"Whoever {left} is behind all who did not." if left else "",
        f"Then the bank adds {w.count('luck_bonus', 'chip')} to the bonus of whoever won the "
        f"{w.round}. Keep a bonus in a pile of its own: it is not yours until it is banked. "
        "One of "
        f"{luck.bonus_limit(rules)} chips or more is banked at once.",
        end,
    )


def _ride(w: Words) -> str:
    forced = f"A bonus of just {w.count('luck_bonus', 'chip')} must ride."
    return sentences(
        f"With the hands seen, and in turn from the dealer's left, whoever has a bonus "
        f"from an earlier {w.round} chooses: bank all of it, and so win those chips, or "
        f"let all of it ride on this {w.round}.",
        forced if w.rules.must_ride else "",
    )


WHAT_A_CHIP_IS = TableSentence(Step.SET_UP, _what_a_chip_is, closes_step=True, brief=_chip_in_brief)
EXCHANGE = TableSentence(
    Step.SCORE, _exchange, title="Settle with the bank", phase=STAKES, brief=_exchange_in_brief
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
        title="The bets",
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
        also_says={Step.DEAL: _ante},
        title="The pot",
        opens_step=True,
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
        title="The bonus",
        brief="Winners get a bonus: see the next hand, then bank it or risk it.",
        supplies=_CHIPS,
        revision=1,
    ),
)
