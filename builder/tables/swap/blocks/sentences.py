"""What the swap table always does, in words."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import TableSentence
from builder.engine.words import sentences
from builder.tables.swap.blocks.words import SwapWords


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
    rules = w.rules
    if rules.own_middles:
        return "Each player shuffles their own deck, takes four cards, and lays a middle of four."
    decks = "the deck" if rules.deck.copies == 1 else "two decks together"
    way = "anticlockwise" if rules.deal_anticlockwise else "clockwise"
    face = "down" if rules.countdown or rules.turn_up_s else "up"
    no_block_says_so = rules.face_up == "none" and not rules.cause("face_up")
    return sentences(
        f"Shuffle {decks}. Deal four cards to each player, {way}, and four face {face} "
        "to the middle. The rest is the stock.",
        "Keep your cards hidden." if no_block_says_so else "",
    )


def _swapping(w: SwapWords) -> str:
    swap = "a card from the middle, and put one from your hand in its place"
    if w.rules.cards_per_take > 1:
        swap = "one card or two from the middle, and put as many from your hand in their place"
    return f"To swap, take {swap}. A hand always holds four, and the middle always shows four."


def _clearing(w: SwapWords) -> str:
    rules = w.rules
    clearer = "whoever has the deck" if rules.deck_travels else "the dealer"
    text = (
        "Say “pass” when you want nothing from the middle. Once everyone has passed since it last "
        f"changed, or after {rules.clear_after_s} seconds in any case, "
        f"{'its owner' if rules.own_middles else clearer} sets it aside and deals four new cards."
    )
    if rules.deck_travels and not rules.own_middles:
        text += " After every deal of a middle, the deck moves one seat to the right."
    return text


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
        return "the table has done its task"
    winner = "you win" if w.side == "player" else "your team wins"
    return f"{winner} the round and all others lose it"


def _partner_call(w: SwapWords) -> str:
    rules = w.rules
    if rules.caller != "partner" or rules.by_lot:
        return ""
    mate = "your partner" if rules.team_size == 2 else "a teammate"
    mate = "the player opposite" if w.together else mate
    name, defeat = rules.partner_call_name, "it has failed" if w.together else "your team loses it"
    text = (
        f"If you think that {mate} holds {w.a_set}, call “{name}”. "
        f"If you are right, {_victory(w)}; if not, {defeat}. Your own hand does not count."
    )
    if not rules.signals and rules.face_up != "all":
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
    naming = f" and name the {w.side}" if len(rules.standing_sides()) > 2 else ""
    return f"If you think that a rival holds {w.a_set}, call “{rules.stop_call_name}”{naming}. " + (
        "If you are right, you win the round and they lose it; if not, you lose it."
        if w.side == "player"
        else "If you are right, your team wins the round and theirs loses it; "
        "if not, your team loses it."
    )


def _round_end(w: SwapWords) -> str:
    if w.rules.by_lot:
        return ""
    drawn = f" (“{w.rules.drawn_name}”)" if w.rules.drawn_name != "Drawn" else ""
    outcome = "the task has failed" if w.together else f"the round is drawn{drawn}"
    return (
        "A call ends the round, and all hands are shown. When the stock cannot give four new cards "
        "and nobody wants the middle, there are three last seconds to call; "
        f"then {outcome}."
    )


def _free_call(w: SwapWords) -> str:
    if w.together or w.rules.by_lot or w.rules.goal not in ("race", "best-of"):
        return ""
    return f"If a wrong call cost a {w.side} nothing, it may not make that call in the next round."


def _next_dealer(w: SwapWords) -> str:
    if w.rules.deck_travels and not w.rules.own_middles:
        return "Whoever has the deck deals the next round."
    return "The player on the dealer's left deals the next round."


SENTENCES = (
    TableSentence(Step.SET_UP, _first_dealer, closes_step=True),
    TableSentence(Step.DEAL, _deal),
    TableSentence(Step.PLAY, _swapping),
    TableSentence(Step.PLAY, _clearing, closes_step=True),
    TableSentence(Step.CALL, _partner_call, closes_step=True),
    TableSentence(Step.CALL, _own_call, closes_step=True),
    TableSentence(Step.CALL, _stop_call, closes_step=True),
    TableSentence(Step.CALL, _round_end, closes_step=True),
    TableSentence(Step.SCORE, _free_call, closes_step=True),
    TableSentence(Step.SCORE, _next_dealer, closes_step=True),
)
