"""What the swap table always does, in words."""

from collections.abc import Callable

from builder.blocks.compiled import Step
from builder.blocks.declaration import TableSentence, Text
from builder.engine import moments
from builder.engine.moments import phases_in_force
from builder.engine.words import sentences
from builder.tables.swap.blocks.words import SwapWords
from builder.tables.swap.tasks import task_calls

_RULING = "this version's ruling"


def _first_dealer(w: SwapWords) -> str:
    rules = w.rules
    teams = ""
    if rules.draw_for_teams and rules.sides == "teams":
        teams = (
            f"To draw teams, {'the players' if rules.players == 4 else 'four players at a time'} "
            "draw from two red and two black cards, and the same colours pair up."
        )
    if rules.cut_for_dealer:
        return sentences(
            teams, "Everyone draws a card, and the highest deals first; ties draw again."
        )
    return sentences(teams, "Choose the first dealer by lot.")


def _deal(w: SwapWords) -> str:
    rules, phases = w.rules, phases_in_force(w.rules)
    waits = moments.DEALT in phases or moments.PLAY_STARTS in phases
    when = "Only when all that comes before play is over," if waits else "Then"
    face = "down" if rules.countdown or rules.turn_up_s else "up"
    if rules.own_middles:
        return (
            "Each player shuffles their own deck at least twice and takes four cards. The rest is "
            f"their stock. {when} each lays four from it face {face}, as their middle."
        )
    decks = "the deck" if rules.deck.copies == 1 else "two decks together"
    way = "anticlockwise" if rules.deal_anticlockwise else "clockwise"
    no_block_says_so = rules.face_up == "none" and not rules.cause("face_up")
    return sentences(
        f"Shuffle {decks} at least twice, and deal four cards to each player, {way}. The rest is "
        f"the stock. {when} deal four from it face {face}, as the middle.",
        "Keep your cards hidden." if no_block_says_so else "",
    )


def _swapping(w: SwapWords) -> str:
    swap = "a card from the middle, and put one from your hand in its place"
    if w.rules.cards_per_take > 1:
        swap = "one card or two from the middle, and put as many from your hand in their place"
    return f"To swap, take {swap}. A hand always holds four, and the middle always has four."


def _clearing(w: SwapWords) -> str:
    rules = w.rules
    travels = rules.deck_travels and not rules.own_middles
    moving = (
        "After every deal of a middle, the deck moves one seat to the right." if travels else ""
    )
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
    waits = rules.stop_calls and not w.together and rules.face_up != "all"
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
    winner = "you win" if w.side == "player" else "your team wins"
    return f"{winner} the round and all others lose it"


def _partner_call(w: SwapWords) -> str:
    rules = w.rules
    if rules.caller != "partner" or rules.by_lot:
        return ""
    mate = "your partner" if rules.team_size == 2 else "a teammate"
    mate = "the player opposite" if w.together else mate
    name, defeat = rules.partner_call_name, "it has failed" if w.together else "your team loses it"
    if task_calls(rules) > 1:
        defeat = "the task has failed"
    text = (
        f"If you think that {mate} holds {w.a_set}, call “{name}”. "
        f"If you are right, {_victory(w)}; if not, {defeat}. Your own hand does not count."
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
    if not rules.stop_calls or w.together or rules.face_up == "all" or rules.by_lot:
        return ""
    naming = f" and name the {w.side} ({_RULING})" if len(rules.standing_sides()) > 2 else ""
    also = f"{rules.other_stop_names} means the same. " if rules.other_stop_names else ""
    call = f"If you think that a rival holds {w.a_set}, call “{rules.stop_call_name}”{naming}. "
    return (
        call
        + also
        + (
            "If you are right, you win the round and they lose it; if not, you lose it."
            if w.side == "player"
            else "If you are right, your team wins the round and theirs loses it; "
            "if not, your team loses it."
        )
    )


def _round_end(w: SwapWords) -> str:
    if w.rules.by_lot:
        return ""
    drawn = f" (“{w.rules.drawn_name}”)" if w.rules.drawn_name != "Drawn" else ""
    outcome = "the task has failed" if w.together else f"the round is drawn{drawn}"
    return (
        f"{_what_ends_it(w)} ends the round, and all hands are shown. When a middle should be "
        "cleared and the stock cannot give four new cards, count three last seconds in which to "
        f"call; then {outcome}."
        + (" With several stocks, that is when the last runs out." if w.rules.own_middles else "")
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
    if w.together or w.rules.by_lot or w.rules.goal not in ("race", "best-of"):
        return ""
    return (
        f"If a {w.side}'s wrong call changed no score, it may not make that call in the next "
        f"round. That is {_RULING}, so that nobody can spoil every round for free."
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
    TableSentence(Step.SET_UP, _first_dealer, closes_step=True),
    TableSentence(Step.DEAL, _deal, brief="Four cards each, and four to the middle."),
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
        brief=_briefly(_free_call, "A wrong call that cost nothing is barred next round."),
    ),
    TableSentence(Step.SCORE, _next_dealer, closes_step=True),
)
