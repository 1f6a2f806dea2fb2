"""What house rules do to hands at the swap table, where a hand always holds four."""

from collections.abc import Iterable, Iterator, Sequence

from builder.engine.decisions import Flow, pick_cards
from builder.engine.phases import trades
from builder.engine.phases.clues import AWAY, Handed
from builder.engine.words import counted, who
from builder.house_rules.firing import Firing
from builder.house_rules.phrase import Phrase
from builder.tables.swap.facts import WAITS_TO_CALL
from builder.tables.swap.round import SwapRound
from builder.tables.swap.sets import SET_SIZE
from builder.tables.swap.tasks import sets_called


def hands_moved(round_: SwapRound, seats: Iterable[int]) -> None:
    """They wait to call, or a player could hand a set to their partner and call it at once."""
    calls_are_made = not (round_.judged or round_.rules.by_lot)
    for seat in seats:
        round_.new_hands |= {seat}
        if calls_are_made and not round_.context.fact(WAITS_TO_CALL, seat):
            round_.context.note(WAITS_TO_CALL, seat, True, "No calls yet")


def draw(firing: Firing, effect: Phrase, seats: Sequence[int]) -> Flow[None]:
    round_: SwapRound = firing.round
    for seat, count in _as_far_as_the_stock_goes(firing, effect, seats):
        stock, cards = round_.stocks[seat], counted(count, "card")
        drawn = tuple(stock[:count])
        names = ", ".join(map(round_.rules.deck.short_name, drawn))
        prompt = firing.named(f"you drew {names}. Put {cards} under the stock, to keep four.")
        both = (*round_.hands[seat], *drawn)
        back = yield from round_.context.ask(
            pick_cards(seat, "give-cards", prompt, both, count, count, incoming=drawn)
        )
        stock[:] = [*stock[count:], *back]
        text = f"{who(seat)} drew {cards}, and put as many under the stock."
        _exchange(firing, seat, [Handed(AWAY, seat, drawn), Handed(seat, AWAY, back)], text)


def discard(firing: Firing, effect: Phrase, seats: Sequence[int]) -> Flow[None]:
    round_: SwapRound = firing.round
    for seat, count in _as_far_as_the_stock_goes(firing, effect, seats):
        stock, cards = round_.stocks[seat], counted(count, "card")
        prompt = firing.named(f"put {cards} under the stock, and draw as many from its top.")
        question = trades.give_up(round_, seat, prompt, count, count, "From the stock")
        given = yield from round_.context.ask(question)
        drawn, stock[:] = stock[:count], [*stock[count:], *given]
        text = f"{who(seat)} put {cards} under the stock, and drew as many."
        _exchange(firing, seat, [Handed(seat, AWAY, given), Handed(AWAY, seat, drawn)], text)


def _as_far_as_the_stock_goes(
    firing: Firing, effect: Phrase, seats: Sequence[int]
) -> Iterator[tuple[int, int]]:
    """Each seat, and how many cards. A set that was put aside for the task stays as it is."""
    round_: SwapRound = firing.round
    firing.show_found()
    for seat in seats:
        count = min(effect.number or 1, SET_SIZE, len(round_.stocks[seat]))
        if not count:
            firing.tell(f"the stock had no card for {who(seat)}.")
        elif seat not in sets_called(round_):
            yield seat, count


def _exchange(firing: Firing, seat: int, moves: list[Handed], text: str) -> None:
    trades.hand_round(firing.round, "draw", moves, firing.named(text))
    firing.round.log_hands()
    firing.round.new_hands |= {seat}
