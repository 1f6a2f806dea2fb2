"""The tricks table's own phases, and their places among the shared ones."""

from builder.engine import moments
from builder.engine.cards import card_name
from builder.engine.decisions import NO_SEAT, Flow, yes_or_no
from builder.engine.moments import Phase, Phases, replacing
from builder.engine.phases import SHARED_PHASES, perks, tasks, trades
from builder.engine.phases.bets import pick_side
from builder.engine.words import counted, who
from builder.tables.tricks.facts import DOUBLE, DUTY, NAMES_TRUMP, TASK, Double, Duty
from builder.tables.tricks.perks import double_distance
from builder.tables.tricks.personal_goals import GOAL_CARDS, high_cards_in_play
from builder.tables.tricks.round import TrickRound


def redraw(round_: TrickRound) -> Flow[None]:
    """There is often no stock, so the discards go round."""
    context, most = round_.context, round_.rules.cards_redrawn
    prompt = f"Give up to {counted(most, 'card')}, and draw as many from the shuffled discards."
    given = yield from context.ask_all(
        trades.give_up(round_, seat, prompt, 0, most) for seat in round_.seats
    )
    pile = context.shuffled("discards", [card for seat in round_.seats for card in given[seat]])
    context.announce(f"{counted(len(pile), 'discard')} went round again.")
    for seat in round_.seats:
        hand = round_.hands[seat]
        for card in given[seat]:
            hand[hand.index(card)] = pile.pop()
    round_.show_hands()


def auction_the_trump(round_: TrickRound) -> Flow[None]:
    winner = yield from perks.auction(round_, "trump", "name the trump")
    if winner is not None:
        text = f"{who(winner)} won the naming of trump."
        round_.context.note(NAMES_TRUMP, None, winner, text=text)


def set_task(round_: TrickRound) -> None:
    context, size = round_.context, round_.rules.task_size + tasks.added_difficulty(round_)
    cards = context.lots("task", high_cards_in_play(round_), size)
    seats = context.lots("task", round_.seats, round_.rules.players)
    duties = [Duty(seats[place % len(seats)], card) for place, card in enumerate(cards)]
    context.note(TASK, None, duties)
    for seat, card in duties:
        duty = f"capture the {card_name(card)}"
        context.note(DUTY.about(card), seat, card, duty, f"Task for {who(seat)}: {duty}.")


def judge_task(round_: TrickRound) -> None:
    duties, captured = round_.context.fact(TASK) or (), round_.captured
    missed = [card for seat, card in duties if card not in captured[seat]]
    spoilers = [seat for seat in round_.seats for card in missed if card in captured[seat]]
    tasks.record_task(round_, not missed, spoilers)


def double_rivals(round_: TrickRound) -> Flow[None]:
    context, doubles, side_of = round_.context, list[Double](), round_.standings.side_of
    for side in round_.sides_in_turn():
        taken = {double.doubler for double in doubles if double.rival in side}
        rivals = [
            other[0]
            for other in round_.sides_in_turn()
            if other[0] not in context.views.onlooker.side_of(side[0]) and other[0] not in taken
        ]
        question = pick_side(round_, "double-rival", "Double a rival?", rivals, "No double")
        rival = (yield from context.ask_side(side, question)) if rivals else NO_SEAT
        if rival == NO_SEAT:
            continue
        context.announce(f"{who(*side)} doubled {who(*side_of(rival))}.")
        question = yes_or_no(0, "redouble", f"{who(side[0])} doubled you.", "Redouble", "Play on")
        again = yield from context.side_agrees(side_of(rival), question)
        doubles.append(Double(side[0], rival, 2 if again else 1))
        label = f"{'redoubled by' if again else 'doubled'} {who(rival)}"
        text = f"{who(rival)} redoubled." if again else ""
        context.note(DOUBLE, side[0], doubles[-1], label, text)


def settle_doubles(round_: TrickRound) -> None:
    before = list(round_.points)
    for seat in round_.seats:
        if double := round_.context.fact(DOUBLE, seat):
            rival = double.rival
            difference = double.factor * (before[seat] - before[rival])
            for one, other, amount in ((seat, rival, difference), (rival, seat, -difference)):
                for member in round_.standings.side_of(one):
                    round_.add_points(member, amount, f"Settled the double with {who(other)}")
            round_.context.announce(f"{who(seat)} settled {difference:+} with {who(rival)}.")


PHASES: Phases = {
    **SHARED_PHASES,
    moments.DEALT: replacing(
        SHARED_PHASES[moments.DEALT],
        Phase("cards_redrawn", redraw),
        Phase("auction", auction_the_trump),
    ),
    moments.PLAY_STARTS: (
        Phase("common_task", set_task),
        Phase("personal_goals", GOAL_CARDS.hand_out),
        *SHARED_PHASES[moments.PLAY_STARTS],
        Phase("doubling", double_rivals),
    ),
    moments.PLAY_ENDS: (
        Phase("common_task", judge_task),
        Phase("personal_goals", GOAL_CARDS.score),
        Phase("has_perks", double_distance),
    ),
    moments.POINTS_SHARED: (Phase("doubling", settle_doubles),),
}
