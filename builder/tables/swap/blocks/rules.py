"""Blocks that shape play at the swap table: the middle, and who takes from it."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Rule
from builder.blocks.setting import number
from builder.engine.words import sentences
from builder.tables.swap.blocks.needs import CHOICES
from builder.tables.swap.blocks.words import SwapWords


def _budget(w: SwapWords) -> str:
    return sentences(
        f"Each player starts each round with {w.count('swap_budget', 'swap token')}, in full view, "
        "and spends one on each swap.",
        "Taking two cards at once costs only one." if w.rules.cards_per_take > 1 else "",
        "A search of the discard pile costs none." if w.rules.rummage else "",
        "With none left you can only pass, though you may still call. Tokens cannot be given away, "
        "or saved for another round.",
    )


def _pile(w: SwapWords) -> str:
    turn = " It does not use up your move." if w.rules.clock != "real-time" else ""
    return (
        "Once in a round, at a moment when you could swap, you may stop play and search "
        f"{'your' if w.rules.own_middles else 'the'} discard pile. Take up to two cards from it "
        "and show them to everyone, then put as many from your hand into it, face down. Taking "
        "none still uses up your search. All timers wait, and nobody may call, until you "
        f"finish.{turn}"
    )


def _turning_up(w: SwapWords) -> str:
    waits = {
        "real-time": "You may take a card as soon as it is up, or wait to see the rest.",
        "turns": "Whoever has the turn may take a card as soon as it is up, or wait for the rest.",
    }
    return sentences(
        "Each middle is dealt face down. Turn its cards up one at a time, from left to right and "
        f"{w.count('turn_up_s', 'second')} apart.",
        "" if w.rules.by_lot else waits.get(w.rules.clock, ""),
        "" if w.rules.by_lot else "Nobody can pass, and its time does not run, until all are up.",
    )


def _drift(w: SwapWords) -> str:
    return (
        f"Every {w.count('drift_s', 'second')} that a middle lies face up, the world takes a turn: "
        "the card that has lain there longest, the leftmost of equals, goes to the discard pile, "
        "and the stock's top card takes its place. That is a change, so everyone must pass again. "
        "The count starts afresh with each middle, and stops when the stock is empty."
    )


RULES = (
    Rule(
        "shared-cards",
        Step.DEAL,
        lambda w: (
            f"After the deal, take the bottom card of {'one' if w.rules.own_middles else 'the'} "
            "stock and lay it face up to one side. It is a fifth card in every hand at once, so "
            "any four of your five can be your set. Nobody can take it, and it stays all round."
        ),
        brief="One face-up card counts as a fifth card in every hand.",
        sets={"shared_card": True},
    ),
    Rule(
        "hand-management",
        Step.PLAY,
        _budget,
        brief=lambda w: f"You have only {w.count('swap_budget', 'swap')} in each round.",
        settings=(number("swap_budget", "Swaps a round", 4, 1, 20),),
        answers={
            "hand-size": {
                size: {"swap_budget": swaps}
                for size, swaps in (("tight", 3), ("medium", 4), ("wide", 6))
            }
        },
    ),
    Rule(
        "taking-the-pile",
        Step.PLAY,
        _pile,
        brief="Once a round, swap for up to two discards, and show them.",
        sets={"rummage": True},
        needs=(CHOICES,),
        revision=1,
    ),
    Rule(
        "map-revealed-as-you-go",
        Step.PLAY,
        _turning_up,
        brief=lambda w: (
            f"The middle turns up card by card, {w.count('turn_up_s', 'second')} apart."
        ),
        settings=(number("turn_up_s", "Between cards", 2, 1, 10, "s"),),
    ),
    Rule(
        "world-takes-a-turn",
        Step.PLAY,
        _drift,
        brief=lambda w: (
            f"Every {w.count('drift_s', 'second')}, the middle's oldest card is replaced."
        ),
        settings=(number("drift_s", "Between changes", 6, 2, 20, "s"),),
        needs=(CHOICES,),
    ),
    Rule(
        "indirect-via-board",
        Step.SET_UP,
        "Everyone plays for themselves, with no partner and no stop calls. You can hinder a rival "
        "only through the middle: take a card that they want, or keep back one that they need.",
        brief="Play alone, with no stop calls: compete only for the middle.",
        sets={"sides": "alone", "stop_calls": False},
        read_before="fully-cooperative",
    ),
    Rule(
        "solo-in-parallel",
        Step.SET_UP,
        "Everyone plays for themselves, with a deck, a middle and a discard pile of their own, "
        "which nobody else may touch. There are no stop calls. It is a race: pass to see new cards "
        "sooner, but your stock is dealt only once.",
        brief="Race alone, each with your own deck and middle. No stop calls.",
        sets={"sides": "alone", "own_middles": True, "stop_calls": False},
        read_before="fully-cooperative",
    ),
)
