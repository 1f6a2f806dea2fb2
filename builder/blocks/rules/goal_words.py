"""The goals in words: for each, what a round scores and how the match ends."""

from builder.blocks.wording import Words, listed
from builder.engine.ending import task_quota
from builder.engine.events import counted
from builder.engine.phases.goals import cards_to_outdo
from builder.engine.standings import scale_of


def length(w: Words) -> str:
    if target := w.rules.target_score:
        return f"Play until a total reaches {target} or −{target}."
    return f"Play {w.count('rounds', w.round)}."


def points(w: Words) -> str:
    if w.together:
        return f"Each task that is done scores {counted(w.rules.stake, 'point')}."
    return "Winning a round scores a point, and a wrong call costs one." * w.on_swap


def most(w: Words) -> str:
    if w.together:
        reach = w.rules.rounds * w.rules.stake
        cut = (
            f"The target is cut to {reach}, the most that {w.count('rounds', w.round)} can score. "
        )
        return cut * (w.rules.target_score > reach) + w.quota
    hidden = " Totals stay secret until the end." * w.rules.secret_scores
    return f"{length(w)} The highest total wins; equal totals share the win.{hidden}"


def penalties(w: Words) -> str:
    if w.on_swap:
        return "Losing a round adds a point, and winning one takes a point off."
    return "Penalties count upward, and rewards are taken off."


def prizes(w: Words) -> str:
    rules = w.rules
    if w.together:
        return f"Each task that is done earns a letter of {w.spelt}."
    calls = {}
    if w.on_swap and rules.caller == "partner":
        calls[rules.partner_call_name] = rules.wrong_partner_call_costs
    if w.on_swap and rules.stop_calls and rules.face_up != "all":
        calls[rules.stop_call_name] = rules.wrong_stop_call_costs
    outcomes = {True: "costs a letter, if you have one", False: "only ends the round"}
    costs = "".join(f" A wrong “{name}” {outcomes[costly]}." for name, costly in calls.items())
    return f"Winning a {w.round} earns a letter.{costs}{_unpaid(w)}"


def comeback(w: Words) -> str:
    helped = w.rules.goal == "race" and w.rules.cause("perk_for_last") == w.rules.cause("goal")
    return f"The {w.side} in last place picks a perk: {w.perks}." * helped


def race(w: Words) -> str:
    return w.quota if w.together else f"The first {w.side} to spell {w.spelt} wins."


def letters(w: Words) -> str:
    if w.together:
        return f"Each failed task brings a letter of {w.spelt}."
    return f"A {w.side} that loses a {w.round} takes a letter.{_unpaid(w)}"


def loser(w: Words) -> str:
    return w.quota if w.together else f"Whoever spells {w.spelt} loses, and all others win."


def _unpaid(w: Words) -> str:
    return " A letter that cannot be paid goes to each rival." * w.rules.unpaid_goes_to_rivals


def lives(w: Words) -> str:
    held = w.count("lives", "life", "lives")
    if w.together:
        text = f"The table has {held}, and loses one for each failed task."
        return text * (not w.rules.against_the_clock)
    return (
        f"Each {w.side} has {held}, and losing a {w.round} costs one. "
        f"A {w.side} that is out plays on, but cannot {'call or ' * w.on_swap}win."
    )


def survival(w: Words) -> str:
    if not w.together:
        return f"The last {w.side} with a life left wins."
    if w.rules.against_the_clock:
        needed, _ = task_quota(w.rules, w.rules.rounds)
        return (
            f"The table wins if it does its task {counted(needed, 'time')} within the time limit."
        )
    return f"The table wins if it lasts {w.count('rounds', w.round)}."


def best_of(w: Words) -> str:
    if w.together:
        return w.quota
    return (
        f"Only {w.round}s won count. The first {w.side} to win {w.rules.rounds // 2 + 1} takes the "
        f"match; failing that, whoever has won most after {w.rules.rounds}."
    )


def secret_goals(w: Words) -> str:
    goal = "capture a certain card, or take an exact number of tricks"
    goal = "hold two cards of a certain rank when the round ends" if w.on_swap else goal
    return f"Every player draws a secret goal, worth a stake: {goal}."


def chosen_goals(w: Words) -> str:
    menu = (
        (
            "one card of a rank that you lack, drawn by lot (1 stake)",
            "two of another such rank (3)",
            "all four of a rank drawn from your hand (4)",
        )
        if w.on_swap
        else (
            "exactly your fair share of the tricks, rounded down (2 stakes)",
            "no tricks (4)",
            "one more than twice that share (4)",
            "a high card that you do not hold, drawn by lot (3)",
        )
    )
    verb = "hold when the round ends" if w.on_swap else "take"
    return f"Having seen your cards, secretly choose what you will {verb}: {listed(menu, 'or')}."


def open_goals(w: Words) -> str:
    goal = "capture a certain card, for two stakes"
    if w.on_swap:
        goal = f"hold {cards_to_outdo(w.rules)} cards of a rank when the round ends, for a stake"
    return (
        f"From the dealer's left, each two neighbours draw one goal between them, face up: {goal}. "
        "It pays on top of the usual score."
    )


def only_goals(w: Words) -> str:
    if w.on_swap:
        return "Only goals score, though a wrong call costs a point."
    return "Only goals score."


def doomed(w: Words) -> str:
    harder = "the stock is one middle shorter" if w.on_swap else "one more card must be captured"
    return f"In each {w.round} {harder}. The table loses at its first failure, and it will fail."


def verdict(w: Words) -> str:
    by_rounds = scale_of(w.rules).counts_rounds or w.rules.pot_ante or w.rules.luck_bonus
    if w.together or not (by_rounds or w.rules.winner_takes or w.rules.perk_for_winning):
        return ""
    return "All tied for the best score win the deal, and all tied for the worst lose it."


def time_limit(w: Words) -> str:
    if not w.rules.time_limit_min:
        return ""
    outcome = f"the best {w.side} wins"
    if w.together:
        beaten = w.rules.against_the_clock or w.rules.goal == "doomed"
        outcome = "the table loses" if beaten else "the table wins if it has done most of its tasks"
    ranked = f"; {outcome}" * (w.rules.goal not in ("none", "streak"))
    return f"After {w.count('time_limit_min', 'minute')}, finish the {w.round} and stop{ranked}."
