"""The expert's choice: Monte Carlo tree search that also proves wins and losses.

A new node starts from the evaluator's opinion, and is then judged by games played out at random.
The budget counts work, never time, so the same seed gives the same move. It is always compiled.
"""

from math import log, sqrt

from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel import play
from builder.tables.grid.kernel.evaluator import appraise, note_result, worth_of
from builder.tables.grid.kernel.layout import CERTAIN, MOVES, ODDS, Numbers
from builder.tables.grid.kernel.picking import at_random, copy_into, shortlist

MOVE, SIDE, PARENT, CHILDREN, END, VISITS, TOTAL, OPINION, PROVEN = range(9)
"""A node: its move and who made it; where its children begin and end; its visits, and what they
and the evaluator found for that side, in thousandths; and the sides that are sure to win."""
NODE = 9
_THOUSANDTH = CERTAIN // 1000
_OPINION_VISITS = 4
_EXPLORATION = 200.0
_TRUST = 0.6
"""The share of a move's promise that comes from the evaluator, however often it is visited."""
_WIDEST = 16
_VISITS_TO_GROW = 2
_ROOM_FOR_LUCK, _NEAR_THE_END, _MOVES_OF_PIECES = 50, 14, 12


def choose(
    game: Numbers,
    root: Numbers,
    work: Numbers,
    pos: Numbers,
    after: Numbers,
    tree: Numbers,
    budget: int,
) -> int:
    """`pos` and `after` are room for two more positions. A move made costs 1 of the budget."""
    tree[PARENT], tree[SIDE], tree[VISITS], tree[TOTAL], tree[PROVEN] = -1, 0, 0, 0, 0
    free, spent = _grow(game, root, work, after, tree, 0, NODE)
    while spent < budget and not tree[PROVEN] and tree[END] - tree[CHILDREN] > NODE:
        copy_into(root, pos)
        node = 0
        while tree[node + END] and not tree[node + PROVEN]:
            node = _most_promising(game, tree, node)
            play.make(game, pos, work, tree[node + MOVE])
            spent += 1
        has_room = free + _WIDEST * NODE <= len(tree)
        if not tree[node + PROVEN] and tree[node + VISITS] >= _VISITS_TO_GROW and has_room:
            free, cost = _grow(game, pos, work, after, tree, node, free)
            spent += cost
        if tree[node + PROVEN]:
            for side in range(game[at.COLOURS]):
                work[ODDS + side] = worth_of(game, tree[node + PROVEN], side)
        else:
            spent += _play_out(game, pos, work)
        _report(game, work, tree, node)
    return tree[_best_child(game, tree) + MOVE]


def _grow(
    game: Numbers, pos: Numbers, work: Numbers, after: Numbers, tree: Numbers, node: int, free: int
) -> tuple[int, int]:
    """Gives the node the evaluator's favourite children. Returns their end, and the cost."""
    end, first = shortlist(game, pos, work, MOVES), free
    side = at.side_of(game, pos, pos[at.MOVER])
    for place in range(MOVES, end):
        copy_into(pos, after)
        play.make(game, after, work, work[place])
        proven, child = appraise(game, after, work), free
        opinion = work[ODDS + side] // _THOUSANDTH
        if free - first == _WIDEST * NODE:
            child = _least_liked(tree, first, free)
            if opinion <= tree[child + OPINION]:
                continue
        else:
            free += NODE
        tree[child + MOVE], tree[child + SIDE], tree[child + PARENT] = work[place], side, node
        tree[child + END], tree[child + VISITS], tree[child + TOTAL] = 0, 0, 0
        tree[child + OPINION], tree[child + PROVEN] = opinion, proven
    tree[node + CHILDREN], tree[node + END] = first, free
    _prove(game, tree, node)
    return free, (end - MOVES) * _cost_of_appraising(game)


def _cost_of_appraising(game: Numbers) -> int:
    return 2 + game[at.SIZE] // 12


def _least_liked(tree: Numbers, first: int, end: int) -> int:
    least = first
    for child in range(first, end, NODE):
        if tree[child + OPINION] < tree[least + OPINION]:
            least = child
    return least


def _most_promising(game: Numbers, tree: Numbers, node: int) -> int:
    best, best_promise = tree[node + CHILDREN], -1.0
    exploration = _EXPLORATION * sqrt(log(tree[node + VISITS] + 2.0))
    for child in range(tree[node + CHILDREN], tree[node + END], NODE):
        if tree[child + PROVEN]:
            promise = worth_of(game, tree[child + PROVEN], tree[child + SIDE]) / _THOUSANDTH
        else:
            total = tree[child + TOTAL] + _OPINION_VISITS * tree[child + OPINION]
            mean = total / (tree[child + VISITS] + _OPINION_VISITS)
            promise = mean + _TRUST * (tree[child + OPINION] - mean)
            promise += exploration / sqrt(tree[child + VISITS] + 1.0)
        if promise > best_promise:
            best, best_promise = child, promise
    return best


def _play_out(game: Numbers, pos: Numbers, work: Numbers) -> int:
    """Fills ODDS, and returns the cost. The evaluator judges a game that goes on too long."""
    most = _moves_to_play_out(game, pos)
    cost = 4 if game[at.CAN_MOVE] or game[at.MUST_FLIP] or game[at.GROUPS] else 1
    for made in range(most):
        move = at_random(game, pos, work)
        if at.kind_of(move) == at.PASS and play.winners_of(game, pos, work):
            break
        play.make(game, pos, work, move)
        if pos[at.WINNERS]:
            note_result(game, pos, work, pos[at.WINNERS])
            return made * cost
    appraise(game, pos, work)
    return most * cost + _cost_of_appraising(game)


def _moves_to_play_out(game: Numbers, pos: Numbers) -> int:
    """None where random play says less than the evaluator: of lines on a large open board, and of
    pieces that turn, until the end is near."""
    empty = 0
    for cell in range(game[at.SIZE]):
        empty += not pos[at.CELLS + cell]
    if game[at.LINE] and empty > _ROOM_FOR_LUCK and not game[at.GRAVITY]:
        return 0
    if game[at.FLIPS] and game[at.COUNTS] and empty > _NEAR_THE_END:
        return 0
    return _MOVES_OF_PIECES if game[at.CAN_MOVE] else 2 * game[at.SIZE]


def _report(game: Numbers, work: Numbers, tree: Numbers, node: int) -> None:
    """Takes ODDS, and any proof, up to the root."""
    while node >= 0:
        tree[node + VISITS] += 1
        tree[node + TOTAL] += work[ODDS + tree[node + SIDE]] // _THOUSANDTH
        if tree[node + PROVEN] and node:
            _prove(game, tree, tree[node + PARENT])
        if tree[node + END] and game[at.COLOURS] == 2:
            _revise_opinion(game, tree, node)
        node = tree[node + PARENT]


def _revise_opinion(game: Numbers, tree: Numbers, node: int) -> None:
    """Between two sides, a move is as good as the best reply leaves it."""
    best, replier = 0, tree[tree[node + CHILDREN] + SIDE]
    for child in range(tree[node + CHILDREN], tree[node + END], NODE):
        best = max(best, tree[child + OPINION])
    tree[node + OPINION] = best if replier == tree[node + SIDE] else 1000 - best


def _prove(game: Numbers, tree: Numbers, node: int) -> None:
    """A node is settled by one sure win for its mover, or once all its children are."""
    best, best_worth, all_known = 0, -1, True
    for child in range(tree[node + CHILDREN], tree[node + END], NODE):
        worth = worth_of(game, tree[child + PROVEN], tree[child + SIDE])
        if not tree[child + PROVEN]:
            all_known = False
        elif worth > best_worth:
            best, best_worth = tree[child + PROVEN], worth
    if all_known or best_worth == CERTAIN:
        tree[node + PROVEN] = best


def _best_child(game: Numbers, tree: Numbers) -> int:
    """A sure win; else the most visited, unless it is sure to lose or a sure draw looks better."""
    best, best_rank = tree[CHILDREN], -1
    for child in range(tree[CHILDREN], tree[END], NODE):
        rank = 2 + tree[child + VISITS]
        if tree[child + PROVEN]:
            worth = worth_of(game, tree[child + PROVEN], tree[child + SIDE])
            rank = 1 << 30 if worth == CERTAIN else rank if worth else 0
        rank = rank * 2048 + min(1000, tree[child + VISITS]) + tree[child + OPINION]
        if rank > best_rank:
            best, best_rank = child, rank
    return best
