"""A seat's aims in a deal, and the cards that it has seen, as a row of numbers for the kernel."""

from collections.abc import Sequence

from builder.bots import knowledge
from builder.bots.traitor import is_traitor
from builder.house_rules.facts import COUNTERS, HOUSE_POT
from builder.tables.tricks.bids import is_nil
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.bots.traitor import caution
from builder.tables.tricks.deal_rules import SET_KINDS, prediction_pays
from builder.tables.tricks.facts import BURIED, DECLARED, DOUBLE, HANDS_MOVED, PREDICTED, TASK
from builder.tables.tricks.kernel import MOST_SEATS, suit_of
from builder.tables.tricks.personal_goals import GOAL
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.signals import signalled

Aim = list[int]
SEED, JUDGEMENT = 0, 1
"""How far it may misjudge a card, in hundredths of an average trick; or AT_RANDOM."""
SIGN = 2
"""+1 where points are wanted, −1 where they are not, and 0 where they do not count."""
ALLIES, FOES, SECRET_SIDES = 3, 4, 5
"""Masks of seats: its own side, and those with whom it has a double. Then the cards
whose holders are secret partners, if there are such."""
TARGET, TARGET_VALUE = 6, 7
"""The exact number of tricks that it is after, if TARGET_VALUE is not 0."""
SET_KIND, SET_VALUE, RUN_VALUE, REGION_VALUE, TRICK_BONUS = range(8, 13)
"""What captured cards may pay at the end, and roughly what that adds to each trick."""
OUT, DUTY_VALUE = 13, 14
"""The cards known to be out of play; and the value of each duty that is done."""
TEAMWORK, IS_TRAITOR, CAUTION = 15, 16, 17
"""Whether only the table's task counts, and whether the seat wants it to fail. Then a
traitor's `caution`."""
BID, RIVALS_BID, BID_VALUE, OVERTRICK_VALUE, NILS = range(18, 23)
"""Under bids of "at least", if BID_VALUE is not 0. The last is a mask of those who bid nil."""
LAPSES = 23
"""Of a hundred cards, how many it plays without thinking."""
DUTY, HOLDS, LACKS, ONE_OF, _SECOND, _THIRD, AIM_SIZE = range(24, 25 + 6 * MOST_SEATS, MOST_SEATS)
"""Per seat: the cards that it should capture, those that it is known to hold, and to lack."""
ONE_OF_EACH = (ONE_OF, _SECOND, _THIRD)
"""Per seat, in as many of these rows as it takes: cards of which it was dealt at least one."""

AT_RANDOM = -1
CASUAL_JUDGEMENT = 60
_DUTY_STAKES = 2
"""What a seat with points of its own to play for would give for a part of the task."""
_NO_PART_IN_AN_AIM = (COUNTERS.name, HOUSE_POT.name)


def points_sign(rules: TrickRules) -> int:
    if rules.sides == "together" or rules.only_goals_score:
        return 0
    return rules.point_sign


def trick_bonus(rules: TrickRules) -> int:
    """Roughly what sets, runs and regions add to each trick."""
    by_stakes = rules.stake * (rules.set_stakes + 2 * rules.region_stakes) // 6
    return points_sign(rules) * (by_stakes + rules.run_points)


def is_plain(view: TrickView) -> bool:
    """Whether the rules alone give the seat's aim, with nothing said or shown in this deal."""
    board = view.board
    is_said = board.facts and any(name not in _NO_PART_IN_AN_AIM for name, _ in board.facts)
    return not (is_said or view.private.facts or board.hands or view.table.turned)


def aim_of(view: TrickView, seat: int, seed: int = 0, judgement: int = 0) -> Aim:
    """For another seat than the view's own, it is what that seat can be seen to want."""
    rules, aim = view.rules, [0] * AIM_SIZE
    sign = points_sign(rules)
    aim[SEED], aim[JUDGEMENT], aim[SIGN] = seed, judgement, sign
    aim[ALLIES] = sum(1 << ally for ally in view.side_of(seat))
    aim[SECRET_SIDES] = rules.black_queens * rules.secret_partners
    aim[SET_KIND], aim[SET_VALUE] = SET_KINDS[rules.set_kind], rules.set_worth
    aim[RUN_VALUE], aim[REGION_VALUE] = rules.run_points, rules.region_stakes * rules.stake
    aim[TRICK_BONUS] = trick_bonus(rules)
    if not is_plain(view):
        if view.fact(PREDICTED, seat) is not None:
            aim_at_tricks(aim, rules, seat, predictions_in(view))
        _add_task(aim, view, seat)
        _add_goals(aim, view, seat)
        _add_foes(aim, view, seat)
        _add_cards_seen(aim, view, seat)
    return aim


def predictions_in(view: TrickView, unsaid: int = 0) -> list[int]:
    return [view.fact(PREDICTED, seat, unsaid) for seat in range(view.rules.players)]


def aim_at_tricks(aim: Aim, rules: TrickRules, seat: int, said: Sequence[int]) -> None:
    """`said` has every seat's prediction."""
    own = said[seat]
    if not rules.sides_bid:
        aim[TARGET] = own
        aim[TARGET_VALUE] = aim[SIGN] * prediction_pays(rules, own)
        return
    aim[BID] = sum(said[each] for each in rules.standing_side_of(seat))
    aim[RIVALS_BID], aim[BID_VALUE] = sum(said) - aim[BID], aim[SIGN] * rules.bid_points
    a_bag = rules.bag_points // rules.bag_limit if rules.bag_limit else 0
    aim[OVERTRICK_VALUE] = aim[SIGN] * (rules.overtrick_points - a_bag * 2 // 3)
    aim[NILS] = sum(1 << each for each, bid in enumerate(said) if is_nil(rules, bid))
    if is_nil(rules, own):
        aim[TARGET], aim[TARGET_VALUE] = 0, aim[SIGN] * 2 * rules.nil_points


def _add_task(aim: Aim, view: TrickView, seat: int) -> None:
    rules, places = view.rules, view.rules.places
    for owner, card in view.fact(TASK) or ():
        aim[DUTY + owner] |= places.bit[card]
        aim[DUTY_VALUE], aim[TEAMWORK] = rules.stake * _DUTY_STAKES, rules.sides == "together"
        # A player takes a task because it holds that card, or a higher one.
        _add_one_of(aim, owner, suit_of(places.of[card]) & -places.bit[card])
    if is_traitor(view, seat):
        aim[IS_TRAITOR], aim[CAUTION] = 1, caution(view, seat)


def _add_one_of(aim: Aim, seat: int, cards: int) -> None:
    if free := [row for row in ONE_OF_EACH if not aim[row + seat]]:
        aim[free[0] + seat] = cards


def _add_goals(aim: Aim, view: TrickView, seat: int) -> None:
    rules = view.rules
    if not aim[TEAMWORK] and (goal := view.fact(GOAL, seat)):
        value = goal.stakes * rules.stake
        if goal.kind == "tricks":
            aim[TARGET], aim[TARGET_VALUE] = goal.number, value
        else:
            aim[DUTY + seat] |= rules.places.bit[goal.what]
            aim[DUTY_VALUE] = value


def _add_foes(aim: Aim, view: TrickView, seat: int) -> None:
    own = view.side_of(seat)
    for doubler in range(view.rules.players):
        if double := view.fact(DOUBLE, doubler):
            for one, other in ((doubler, double.rival), (double.rival, doubler)):
                if one in own:
                    aim[FOES] |= sum(1 << foe for foe in view.side_of(other))


def _add_cards_seen(aim: Aim, view: TrickView, seat: int) -> None:
    table, places = view.table, view.rules.places
    aim[OUT] = places.mask_of(view.fact(BURIED, seat, ()))
    if table.turned and table.turned_from is None and not view.rules.drawing:
        aim[OUT] |= places.bit[table.turned]
    for other in view.rules.seats_from(seat)[1:]:
        seen = {*view.board.hands.get(other, ())}
        if view.fact(HANDS_MOVED) is None:
            seen.update(view.fact(DECLARED, other, ()))
            seen.update([table.turned] if table.turned and table.turned_from == other else ())
        # What was played since is counted as gone, whenever this row is made.
        aim[HOLDS + other] = places.mask_of(seen)
        # What another seat was shown or told, this view may not know.
        if seat == view.seat:
            _add_what_was_told(aim, view, other)


def _add_what_was_told(aim: Aim, view: TrickView, other: int) -> None:
    mask_of = view.rules.places.mask_of
    held, lacked = signalled(view, other) if view.fact(HANDS_MOVED) is None else (0, 0)
    aim[HOLDS + other] |= held | mask_of(knowledge.known_to_hold(view, other))
    aim[LACKS + other] = lacked | mask_of(knowledge.known_to_lack(view, other))
    for cards in knowledge.holds_one_of_each(view, other):
        _add_one_of(aim, other, mask_of(cards))
