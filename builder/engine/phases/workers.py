"""Worker placement: each player has one worker, and the spaces are perks."""

from collections.abc import Sequence

from builder.engine.decisions import Flow, pick_tile
from builder.engine.facts import Fact, Known
from builder.engine.phases.pauses import pause
from builder.engine.phases.perks import perks_known, perks_of, take, use
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.words import counted, who
from builder.engine.zones import Tile

QUEUE = "queue"
"""The space that is always there, and holds any number."""

SPACES = Fact[list[str]]("spaces", Known.TO_ALL)
PLACING_ORDER = Fact[list[int]]("placing-order", Known.TO_ALL)
WORKER = Fact[str]("worker", Known.TO_ALL)
"""The space on which a seat's worker stands."""
QUEUED = Fact[list[int]]("queued", Known.TO_ALL, lasting=True)
"""Those who place first in the next round, in order."""


def spaces_in(rules: Rules) -> int:
    return min(rules.perks_on_offer, len(perks_of(rules)))


def workers_to_a_space(rules: Rules) -> int:
    """A shared space holds two, or as many as it takes for everyone to find one."""
    return max(2, -(-rules.players // spaces_in(rules))) if rules.perks_are_shared else 1


def space_tile(rules: Rules, space: str) -> Tile:
    if space == QUEUE:
        text = f"No perk now, but you place first in the next {rules.table.round_noun}."
        return Tile("Queue", text, "hourglass", "Any number")
    return perks_known(rules)[space].tile(counted(workers_to_a_space(rules), "worker"))


def place_workers(round_: Round) -> Flow[None]:
    context, rules = round_.context, round_.context.rules
    spaces = context.lots("perks on offer", perks_of(rules), spaces_in(rules))
    order, room = _placing_order(round_), workers_to_a_space(rules)
    context.note(SPACES, None, spaces)
    context.note(PLACING_ORDER, None, order, text=f"First to place: {who(order[0])}.")
    placed: dict[int, str] = {}
    for seat in order:
        free = [space for space in spaces if list(placed.values()).count(space) < room]
        if free:
            placed[seat] = yield from _ask(round_, seat, free, order[len(placed) + 1 :])
            title = space_tile(rules, placed[seat]).title
            did = "chose to join the Queue" if placed[seat] == QUEUE else f"put a worker on {title}"
        else:
            placed[seat], did = QUEUE, "found every space full, and joined the Queue"
        context.note(WORKER, seat, placed[seat], text=f"{who(seat)} {did}.")
        if placed[seat] != QUEUE:
            take(round_, seat, placed[seat], "")
    context.note(QUEUED, None, [seat for seat in order if placed[seat] == QUEUE])
    yield from pause(round_)
    for seat in order:
        if placed[seat] != QUEUE:
            yield from use(round_, seat, placed[seat])


def _ask(round_: Round, seat: int, free: list[str], after: Sequence[int]) -> Flow[str]:
    rules = round_.context.rules
    blocks = "A full space is" if rules.perks_are_shared else "That space is then"
    prompt = f"Place your worker, and take that perk for this {rules.table.round_noun}."
    if after:
        others = who(*after) if len(after) < 4 else f"the {len(after)} who place after you"
        prompt += f" {blocks} closed to {others}."
    tiles = {space: space_tile(rules, space) for space in (*free, QUEUE)}
    space: str = yield from round_.context.ask(pick_tile(seat, "space", prompt, tiles))
    return space


def _placing_order(round_: Round) -> list[int]:
    """The queue, then the worst score first, then from the dealer's left."""
    standings, queued = round_.standings, round_.context.fact(QUEUED, None, list[int]())
    rest = [seat for seat in round_.seats if seat not in queued]
    if not round_.rules.secret_scores:
        rest.sort(key=lambda seat: standings.scale.favour * standings.scores[seat])
    return [*queued, *rest]
