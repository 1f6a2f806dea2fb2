"""The tips of a first deal. They come from the rules in force, so they suit any contract."""

from builder.engine.decisions import Decision
from builder.engine.goals import goal_of
from builder.engine.words import capitalised, sentences
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.deal_rules import is_predicted
from builder.tables.tricks.reading import contract_in, score_sheet
from builder.tables.tricks.words import only_twos_are_wild, scoring_of, wild_noun


def tip(view: TrickView, decision: Decision) -> str:
    """Three to begin with, one when you first cannot follow suit, and one at the end."""
    if decision.kind == "trump":
        return _on_trumps(view)
    if decision.kind != "play":
        return ""
    table = view.table
    if table.trick and _is_first_void(view):
        return _on_a_void(view)
    opening = (_on_a_trick, _on_the_aim, _on_help)
    if len(table.winners) < len(opening):
        return opening[len(table.winners)](view)
    return _on_the_match(view) if len(view.hand) == 2 else ""


def _wants_tricks(view: TrickView) -> bool | None:
    """None where it is not that simple."""
    rules, contract = view.rules, contract_in(view)
    if not (contract and rules.contract_scores) or is_predicted(rules, contract):
        return None
    return contract.is_penalty == (rules.point_sign < 0)


def _on_trumps(view: TrickView) -> str:
    wanted = _wants_tricks(view)
    if wanted is None or view.rules.pie_rule:
        return "Trumps win tricks. Touch a tile to choose them."
    advice = "tricks, so choose a long suit" if wanted else "none, so choose your shortest suit"
    return f"Trumps win tricks. Here you want {advice}."


def _on_a_trick(view: TrickView) -> str:
    table, rules = view.table, view.rules
    wild = [f"wild {wild_noun(rules)}"] * bool(rules.wild_cards)
    stronger = " or a ".join(["trump"] * bool(table.trump) + wild)
    unless = f", unless a {stronger} is played" if stronger else ""
    if not table.trick:
        return f"Lead a card. The others must follow its suit, and the highest wins{unless}."
    led = capitalised(rules.deck.plural(_suit_led(view)))
    return f"{led} were led: play one if you can. The highest wins the trick{unless}."


def _on_the_aim(view: TrickView) -> str:
    contract, wanted = contract_in(view), _wants_tricks(view)
    if contract is None or wanted is None:
        return "Whoever wins a trick captures its cards, and leads to the next."
    advice = (
        "Win with the lowest card that will do."
        if wanted
        else "Play the highest card that will still lose."
    )
    return f"This deal's contract: {scoring_of(contract, view.rules)}. {advice}"


def _on_help(view: TrickView) -> str:
    return "A dimmed card cannot be played: pick it to see why. Hint suggests a card."


def _suit_led(view: TrickView) -> str:
    return view.rules.deck.suit_of[view.table.trick[0].card]


def _is_first_void(view: TrickView) -> bool:
    plays, players, deck = view.table.plays, view.rules.players, view.rules.deck
    led = (deck.suit_of[plays[place - place % players].card] for place in range(len(plays)))
    was_void = any(
        play.seat == view.seat and deck.suit_of[play.card] != suit
        for play, suit in zip(plays, led, strict=True)
    )
    return not (was_void or deck.of_kind(_suit_led(view), view.hand))


def _on_a_void(view: TrickView) -> str:
    rules, led, trump = view.rules, _suit_led(view), view.table.trump
    wild = ["a two" if only_twos_are_wild(rules) else "a wild card"] * bool(rules.wild_cards)
    winners = ["a trump"] * (trump not in (None, led)) + wild
    return sentences(
        f"You have no {rules.deck.plural(led)}, so play any card that is lit.",
        f"Only {' or '.join(winners)} can win." if winners else "It cannot win the trick.",
        "Throw away a dangerous one." if _wants_tricks(view) is False else "",
    )


def _on_the_match(view: TrickView) -> str:
    rows, now = score_sheet(view), contract_in(view)
    coming = rows[1].contract if rows[1:] and view.rules.contract_scores else None
    change = f"The next deal has a new contract: “{coming.name}”." if coming else ""
    return sentences(change if coming != now else "", goal_of(view.rules).reminder)
