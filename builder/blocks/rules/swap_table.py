"""What the swap table always does, and what Kemps and Kent each bring to it."""

from typing import Any

from builder.blocks.compiled import Step
from builder.blocks.declaration import SWAP, GameDefaults, Options, TableRule
from builder.blocks.rules.goals import MATCH_SETTINGS
from builder.blocks.setting import Setting, choice, number, switch
from builder.blocks.wording import Words
from builder.engine.swap.table import MOST_PLAYERS_ON_ONE_DECK, USUAL_ROUNDS


def _settings(most_players: int) -> tuple[Setting, ...]:
    return (
        choice("players", "Players", {n: str(n) for n in range(4, most_players + 1, 2)}),
        number("cards_per_take", "Cards taken at once", 1, 1, 2),
        number("idle_pass_s", "Doing nothing is a pass after", 4, 1, 30, "s"),
        number("clear_after_s", "Clear the middle anyway after", 30, 5, 120, "s"),
        switch("deck_travels", "The deck moves right after each middle"),
        switch("cut_for_dealer", "The highest card deals first"),
        switch("draw_for_teams", "Teams are drawn from red and black cards"),
        switch("double_call", "House rule: the double call", help="Both partners hold a set."),
        switch("keep_signals", "Partners signal, whatever the blocks", help="Needs teams."),
        *MATCH_SETTINGS,
        number("bot_reaction_ms", "Bots' reaction time", 900, 200, 3000, "ms"),
        number("bot_attention_percent", "Bots' attention to faces", 60, 5, 100, "%"),
    )


def _derive(options: dict[str, Any]) -> Options:
    partners = options["sides"] in ("teams", "together")
    team_size, players = options.get("team_size", 2), options["players"]
    name = options["word"].title()
    derived = {
        "rounds": options.get("rounds") or USUAL_ROUNDS,
        "team_size": team_size if players % team_size == 0 and players > team_size else 2,
        "partner_call_name": options["partner_call_look"] or name,
        "stop_call_name": options["stop_call_look"] or f"{options['stop_word']} {name}",
    }
    if options["keep_signals"] and partners and "caller" not in options:
        derived |= {"caller": "partner", "signals": True}
    return derived


DEFAULTS = {
    "kemps": GameDefaults(
        {"table": "swap", "word": "KEMPS", "stop_word": "Stop"}, _settings(8), _derive
    ),
    "kent": GameDefaults(
        {
            "table": "swap",
            "word": "KENT",
            "stop_word": "No",
            "drawn_name": "Real deal",
            "cards_per_take": 2,
            "deck_travels": True,
            "cut_for_dealer": True,
            "draw_for_teams": True,
            "deal_anticlockwise": True,
        },
        _settings(12),
        _derive,
    ),
}


def _first_dealer(w: Words) -> str:
    rules = w.rules
    teams = (
        f"To draw teams, {'the players' if rules.players == 4 else 'four players at a time'} "
        "draw from two red and two black cards, and the same colours pair up. "
    ) * (rules.draw_for_teams and rules.sides == "teams")
    if rules.cut_for_dealer:
        return f"{teams}Everyone draws a card, and the highest deals first; ties draw again."
    return f"{teams}Choose the first dealer by lot."


def _deal(w: Words) -> str:
    rules = w.rules
    if rules.own_middles:
        return "Each player shuffles their own deck, takes four cards, and lays a middle of four."
    decks = "the deck" if rules.players <= MOST_PLAYERS_ON_ONE_DECK else "two decks together"
    way = "anticlockwise" if rules.deal_anticlockwise else "clockwise"
    face = "down" if rules.countdown or rules.turn_up_s else "up"
    return (
        f"Shuffle {decks}. Deal four cards to each player, {way}, and four face {face} "
        "to the middle. The rest is the stock."
        + " Keep your cards hidden."
        * (rules.face_up == "none" and not rules.cause("face_up"))
    )


def _swapping(w: Words) -> str:
    swap = "a card from the middle, and put one from your hand in its place"
    if w.rules.cards_per_take > 1:
        swap = "one card or two from the middle, and put as many from your hand in their place"
    return f"To swap, take {swap}. A hand always holds four, and the middle always shows four."


def _clearing(w: Words) -> str:
    rules = w.rules
    clearer = "whoever has the deck" if rules.deck_travels else "the dealer"
    text = (
        "Say “pass” when you want nothing from the middle. Once everyone has passed since it last "
        f"changed, or after {rules.clear_after_s} seconds in any case, "
        f"{'its owner' if rules.own_middles else clearer} sets it aside and deals four new cards."
    )
    travels = rules.deck_travels and not rules.own_middles
    return text + " After every deal of a middle, the deck moves one seat to the right." * travels


def _own_call(w: Words) -> str:
    rules = w.rules
    if rules.caller != "own" or rules.by_lot:
        return ""
    waits = rules.stop_calls and not w.together and rules.face_up != "all"
    return (
        f"When you hold {w.a_set}, {'wait until the next middle is dealt, then ' * waits}"
        f"call “{rules.partner_call_name}”. {_victory(w).capitalize()}."
    )


def _victory(w: Words) -> str:
    if w.together:
        return "the table has done its task"
    winner = "you win" if w.side == "player" else "your team wins"
    return f"{winner} the round and all others lose it"


def _partner_call(w: Words) -> str:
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
    double = f" Call “Double {name}” if you both hold one: it is right only then, and counts twice."
    return text + double * rules.double_call


def _stop_call(w: Words) -> str:
    rules = w.rules
    if not rules.stop_calls or w.together or rules.face_up == "all" or rules.by_lot:
        return ""
    naming = f" and name the {w.side}" * (len(rules.standing_sides()) > 2)
    return f"If you think that a rival holds {w.a_set}, call “{rules.stop_call_name}”{naming}. " + (
        "If you are right, you win the round and they lose it; if not, you lose it."
        if w.side == "player"
        else "If you are right, your team wins the round and theirs loses it; "
        "if not, your team loses it."
    )


def _round_end(w: Words) -> str:
    if w.rules.by_lot:
        return ""
    drawn = f" (“{w.rules.drawn_name}”)" * (w.rules.drawn_name != "Drawn")
    outcome = "the task has failed" if w.together else f"the round is drawn{drawn}"
    return (
        "A call ends the round, and all hands are shown. When the stock cannot give four new cards "
        "and nobody wants the middle, there are three last seconds to call; "
        f"then {outcome}."
    )


def _free_call(w: Words) -> str:
    if w.together or w.rules.by_lot or w.rules.goal not in ("race", "best-of"):
        return ""
    return f"If a wrong call cost a {w.side} nothing, it may not make that call in the next round."


def _next_dealer(w: Words) -> str:
    if w.rules.deck_travels and not w.rules.own_middles:
        return "Whoever has the deck deals the next round."
    return "The player on the dealer's left deals the next round."


TABLE_RULES = (
    TableRule(SWAP, Step.SET_UP, _first_dealer, closes_step=True),
    TableRule(SWAP, Step.DEAL, _deal),
    TableRule(SWAP, Step.PLAY, _swapping),
    TableRule(SWAP, Step.PLAY, _clearing, closes_step=True),
    TableRule(SWAP, Step.CALL, _partner_call, closes_step=True),
    TableRule(SWAP, Step.CALL, _own_call, closes_step=True),
    TableRule(SWAP, Step.CALL, _stop_call, closes_step=True),
    TableRule(SWAP, Step.CALL, _round_end, closes_step=True),
    TableRule(SWAP, Step.SCORE, _free_call, closes_step=True),
    TableRule(SWAP, Step.SCORE, _next_dealer, closes_step=True),
)
