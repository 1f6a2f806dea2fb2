"""What the swap table always does, in words."""

from collections.abc import Callable

from builder.blocks.compiled import Step
from builder.blocks.declaration import TableSentence, Text
from builder.engine.words import sentences
from builder.tables.swap.blocks.words import SwapWords
from builder.tables.swap.seating import cuts_for_dealer, draws_red_and_black
from builder.tables.swap.tasks import task_calls
from builder.tables.swap.worth import bars_calls


def _drawing_teams(w: SwapWords) -> str:
    rules = w.rules
    if not rules.draw_for_teams or rules.sides != "teams":
        return ""
    if not draws_red_and_black(rules):
        return "Choose the teams by lot."
    who = "the players" if rules.players == 4 else "four players at a time"
    return sentences(
        f"To find the teams, {who} draw from two red and two black cards: like colours pair up.",
        "The two players left over are the last team." if rules.players % 4 else "",
    )


def _first_dealer(w: SwapWords) -> str:
    if cuts_for_dealer(w.rules):
        deck = w.rules.deck
        ranked = " with a rank" * (deck.ranks != deck.ordered_ranks)
        return f"Everyone draws a card{ranked}, and the highest deals first; ties draw again."
    return "Choose the first dealer by lot."


def _deal(w: SwapWords) -> str:
    rules = w.rules
    if rules.own_middles:
        return (
            "Each player shuffles their own deck at least twice and takes four cards. The rest is "
            "their stock."
        )
    decks = "the deck" if rules.deck.copies == 1 else "two decks together"
    way = "anticlockwise" if rules.deal_anticlockwise else "clockwise"
    no_block_says_so = rules.face_up == "none" and not rules.cause("face_up")
    return sentences(
        f"Shuffle {decks} at least twice, and deal four cards to each player, {way}. The rest is "
        "the stock.",
        "Keep your cards hidden." if no_block_says_so else "",
    )


def _dealt_run(w: SwapWords) -> str:
    if w.rules.target == "matching" and not w.rules.set_varies:
        return ""
    run = (
        "the round's set is a run and you are dealt it"
        if w.rules.set_varies
        else "you are dealt a set"
    )
    return f"If {run}, put your hand under the stock and take four new cards."


def _swapping(w: SwapWords) -> str:
    rules = w.rules
    face = "down" if rules.countdown or rules.turn_up_s else "up"
    start = f"the dealer lays four cards from the stock face {face}, as the middle"
    if rules.own_middles:
        start = f"each player lays four cards from their stock face {face}, as their middle"
    swap = "a card from the middle, and put one from your hand in its place"
    if rules.cards_per_take > 1:
        swap = "one card or two from the middle, and put as many from your hand in their place"
    return (
        f"To begin, {start}. A set that you hold by then counts as just made."
        f"\nTo swap, take {swap}. A hand always holds four, and the middle always has four."
    )


def _clearing(w: SwapWords) -> str:
    rules = w.rules
    travels = rules.deck_travels and not rules.own_middles
    moving = "Whoever deals a middle, even the first, then passes the deck to their right."
    moving = moving if travels else ""
    if rules.by_lot:
        return moving
    limit = f"after {rules.clear_after_s} seconds in any case (use a timer, or count)"
    if rules.clock == "real-time" and 0 < rules.decision_limit_s < rules.clear_after_s:
        limit = "when its time is up"
    if rules.own_middles:
        return (
            f"When you want nothing from your middle, or {limit}, put it face down on your discard "
            "pile and deal yourself four new cards."
        )
    return sentences(
        "Say “pass” when you want nothing from the middle. Once everyone has passed since it last "
        f"changed, or {limit}, {'whoever has the deck' if travels else 'the dealer'} puts it face "
        "down on the discard pile and deals four new cards.",
        moving,
    )


def _clearing_briefly(w: SwapWords) -> str:
    if w.rules.by_lot:
        return ""
    return f"When {'you pass' if w.rules.own_middles else 'all pass'}, deal a new middle."


def _own_call(w: SwapWords) -> str:
    rules = w.rules
    if rules.caller != "own" or rules.by_lot:
        return ""
    waits = rules.allows_stop_calls
    first = "wait until the next middle is dealt, then " if waits else ""
    return sentences(
        f"When you hold {w.a_set}, {first}call “{rules.partner_call_name}”.",
        "The face-up hand need not wait." if waits and rules.face_up == "dummy" else "",
        f"{_victory(w).capitalize()}.",
    )


def _victory(w: SwapWords) -> str:
    if w.together:
        several = task_calls(w.rules) > 1
        return "the set counts towards the task" if several else "the table has done its task"
    return f"{w.you('win')} the round and all others lose it"


def _defeat(w: SwapWords) -> str:
    return "the task has failed" if w.together else f"{w.you('lose')} it, and nobody wins"


def _partner_call(w: SwapWords) -> str:
    rules = w.rules
    if rules.caller != "partner" or rules.by_lot:
        return ""
    mate = "your partner" if rules.team_size == 2 else "a teammate"
    mate = "the player opposite" if w.together else mate
    name = rules.partner_call_name
    text = (
        f"If you think that {mate} holds {w.a_set}, call “{name}”. "
        f"If you are right, {_victory(w)}; if not, {_defeat(w)}. Your own hand does not count."
    )
    if not rules.signals and rules.face_up != "all" and not rules.cause("signals"):
        text += " Nobody may talk about their cards or signal: you must read their swaps."
    if rules.double_call:
        text += (
            f" Call “Double {name}” if you both hold one: it is right only then, and counts twice."
        )
    return text


def _stop_call(w: SwapWords) -> str:
    rules = w.rules
    if not w.has_stop_calls:
        return ""
    several = len(rules.standing_sides()) > 2
    return sentences(
        f"If you think that a rival holds {w.a_set}, call “{rules.stop_call_name}”"
        + (f" and name the {w.side}." if several else "."),
        f"{rules.other_stop_names} means the same." if rules.other_stop_names else "",
        f"If you are right, {w.you('win')} the round and "
        f"{'theirs loses' if w.round_side else 'they lose'} it; if not, {_defeat(w)}.",
        "(The traditional game asks for no name, but then a blind guess would pay.)" * several,
    )


def _round_end(w: SwapWords) -> str:
    if w.rules.by_lot:
        return ""
    name = f" That is called a “{w.rules.drawn_name}”." * (w.rules.drawn_name != "Drawn")
    outcome = "the task has failed." if w.together else f"nobody wins or loses.{name}"
    last = "no stock can" if w.rules.own_middles else "the stock cannot"
    return (
        f"{_what_ends_it(w)} ends the round, and all hands are shown. When a middle should be "
        f"cleared and {last} give four new cards, count three last seconds in which to call; then "
        f"{outcome}"
    )


def _what_ends_it(w: SwapWords) -> str:
    if task_calls(w.rules) > 1:
        wrong = "A wrong call" + " that is backed" * w.rules.seconded_calls
        last = "call that completes the task"
        return f"{wrong}, or the right {last}," if w.rules.caller == "partner" else f"The {last}"
    if w.rules.seconded_calls:
        return "A call that is backed"
    return "A slap or a call" if w.rules.caller == "slap" else "A call"


def _free_call(w: SwapWords) -> str:
    can_be_wrong = w.has_stop_calls or w.rules.caller in ("partner", "claim")
    if w.rules.by_lot or not (can_be_wrong and bars_calls(w.rules)):
        return ""
    return (
        f"If a {w.side} made a wrong call and no total changed, that {w.side} may not make the "
        "same call in the next round. (The traditional game lacks this rule. It stops anyone "
        "spoiling every round for free.)"
    )


def _next_dealer(w: SwapWords) -> str:
    if w.rules.deck_travels and not w.rules.own_middles:
        return "Whoever has the deck deals the next round."
    return "The player on the dealer's left deals the next round."


def _briefly(full: Callable[[SwapWords], str], brief: str) -> Text:
    """Left off the card wherever the full sentence is left out of the rulebook."""
    return lambda w: w.say(brief) if full(w) else ""


_PARTNER_BRIEF = "“{partner_call_name}”: your partner has a set. Right wins, wrong loses."
_STOP_BRIEF = "“{stop_call_name}”: a rival has a set. Right wins, wrong loses."
SENTENCES = (
    TableSentence(Step.SET_UP, _drawing_teams),
    TableSentence(Step.SET_UP, _first_dealer, closes_step=True),
    TableSentence(Step.DEAL, _deal, brief="Four cards each, and four to the middle."),
    TableSentence(Step.DEAL, _dealt_run, closes_step=True, brief=""),
    TableSentence(Step.PLAY, _swapping, brief="Swap cards one for one with the middle."),
    TableSentence(Step.PLAY, _clearing, closes_step=True, brief=_clearing_briefly),
    TableSentence(
        Step.CALL, _partner_call, closes_step=True, brief=_briefly(_partner_call, _PARTNER_BRIEF)
    ),
    TableSentence(Step.CALL, _own_call, closes_step=True),
    TableSentence(Step.CALL, _stop_call, closes_step=True, brief=_briefly(_stop_call, _STOP_BRIEF)),
    TableSentence(
        Step.CALL,
        _round_end,
        closes_step=True,
        brief=_briefly(_round_end, "If the stock runs out with no call, nobody wins."),
    ),
    TableSentence(
        Step.SCORE,
        _free_call,
        closes_step=True,
        title="Wrong calls",
        brief=_briefly(_free_call, "A wrong call that cost nothing is barred next round."),
    ),
    TableSentence(Step.SCORE, _next_dealer, closes_step=True, title="The next dealer"),
)
