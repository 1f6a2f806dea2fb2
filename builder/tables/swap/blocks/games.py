"""Kemps and Kent: their blocks, their settings, and what each brings to the table."""

from typing import Any

from builder.blocks.declaration import BundledGame, Options
from builder.blocks.looks import Look
from builder.blocks.rules.goals import MATCH_SETTINGS
from builder.blocks.setting import Setting, choice, number, switch

_SIGNALLING = "set-collection team-vs-team one-knows-cannot-say no-turns"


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


def _derive(options: dict[str, Any], look: Look) -> Options:
    partners = options["sides"] in ("teams", "together")
    name = options["word"].title()
    derived = {
        "partner_call_name": look.partner_call or name,
        "stop_call_name": look.stop_call or f"{options['stop_word']} {name}",
    }
    if options["keep_signals"] and partners and "caller" not in options:
        derived |= {"caller": "partner", "signals": True}
    return derived


GAMES = {
    "kemps": BundledGame(
        "Kemps",
        f"{_SIGNALLING} one-loser",
        {"word": "KEMPS", "stop_word": "Stop"},
        _settings(8),
        _derive,
        stands_in=True,
    ),
    "kent": BundledGame(
        "Kent",
        f"{_SIGNALLING} race-to-finish everyone-at-once",
        {
            "word": "KENT",
            "stop_word": "No",
            "other_stop_names": "“Cut” or “Stop”",
            "drawn_name": "Real deal",
            "cards_per_take": 2,
            "deck_travels": True,
            "cut_for_dealer": True,
            "draw_for_teams": True,
            "deal_anticlockwise": True,
        },
        _settings(12),
        _derive,
        stands_in=True,
    ),
}
