"""What can be worked out from a view: the terms in force, why a card is illegal, the scores."""

from typing import NamedTuple

from builder.bots.knowledge import known_to_hold
from builder.engine.cards import Card
from builder.tables.tricks import kernel
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.deal_rules import DealTerms, new_state, terms_of
from builder.tables.tricks.facts import DECLARED
from builder.tables.tricks.kernel import State
from builder.tables.tricks.schedule import Schedule, usual_deals


class SheetRow(NamedTuple):
    number: int
    contract: Contract | None
    """None while it is still to be chosen."""
    changes: list[int] | None
    """Per seat. None for a deal that is not over, or whose scores are secret."""
    totals: list[int] | None


def contract_in(view: TrickView) -> Contract | None:
    """None until this deal's contract is settled."""
    id_ = view.table.contract
    return view.rules.contract_with(id_) if id_ else None


def terms_in(view: TrickView) -> DealTerms:
    contract = view.rules.contract_with(view.table.contract)
    return terms_of(view.rules, contract, view.table.trump, view.board.round_number)


def state_in(view: TrickView) -> State:
    terms, state = terms_in(view), new_state(0)
    for seat, card in view.table.plays:
        kernel.play(terms.play_rules, terms.prices, state, seat, view.rules.places.of[card])
    return state


def cards_placed(view: TrickView, seat: int) -> int:
    """The cards that the view knows a seat to hold, or to have played, as a mask."""
    played = (card for by, card in view.table.plays if by == seat)
    cards = known_to_hold(view, seat).union(played, view.fact(DECLARED, seat, ()))
    return view.rules.places.mask_of(cards)


def why_illegal(view: TrickView, card: Card) -> str:
    """Why the seat, on its turn, may not play this card of its hand. Empty if it may,
    or if only a house rule bans it."""
    deck, places = view.rules.deck, view.rules.places
    play_rules, state, hand = terms_in(view).play_rules, state_in(view), places.mask_of(view.hand)
    left = [
        kernel.allowed_after(play_rules, state, hand, step + 1) for step in range(kernel.BEAT + 1)
    ]
    broken = next((step for step, cards in enumerate(left) if not cards & places.bit[card]), None)
    contract, trick = view.rules.contract_with(view.table.contract), view.table.trick
    suit = deck.plural(deck.suit_of[trick[0].card if trick else card])
    match broken:
        case kernel.SUIT if trick:
            return f"You must follow suit: {suit} were led."
        case kernel.SUIT if not state[kernel.DONE] and hand & play_rules.opening:
            return f"You must lead the {deck.name(places.cards_in(left[0])[0])}."
        case kernel.SUIT:
            until = ", until one has been played" if contract.ban_lifts else ""
            return f"You may not lead {suit} while you hold another suit{until}."
        case kernel.FORCED:
            among = left[kernel.FORCED] if trick else hand & kernel.suit_of(places.of[card])
            forced = " or the ".join(map(deck.name, places.cards_in(among & play_rules.forced)))
            if not trick:
                return f"If you lead {suit}, it must be the {forced}."
            return f"You must play the {forced} at the first chance."
        case kernel.SHED if play_rules.spared and not state[kernel.DONE]:
            return "No penalty card may go on the first trick, while you have another to play."
        case kernel.SHED:
            must = "play a trump" if contract.when_void == "trump" else "shed a penalty card"
            return f"You cannot follow suit, so you must {must}."
        case kernel.BEAT:
            return f"You can beat the {deck.name(places.card_at[state[kernel.BEST]])}, so you must."
    return ""


def score_sheet(view: TrickView) -> list[SheetRow]:
    """A row for each deal that has been played or is planned."""
    rules, board = view.rules, view.board
    planned = rules.rounds or usual_deals(rules.contracts, rules.hand_sizes, rules.players)
    length = board.round_number if board.result else max(planned, board.round_number)
    schedule = Schedule(rules)
    rows = [
        SheetRow(number, rules.contract_with(end["terms"]), end["changes"], end["scores"])
        for number, end in enumerate(board.history, 1)
    ]
    for number in range(len(rows) + 1, length + 1):
        contract = None if rules.terms_chooser else schedule.planned(number)
        if number == board.round_number:
            contract = contract_in(view) or contract
        rows.append(SheetRow(number, contract, None, None))
    return rows
