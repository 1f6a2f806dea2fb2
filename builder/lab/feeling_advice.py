"""What holds a feeling back in this design, and what tends to raise it at this table."""

from functools import lru_cache
from typing import NamedTuple

from builder.blocks import Standing
from builder.catalog import BLOCKS
from builder.document import Design
from builder.engine.words import listed
from builder.games import compile_design
from builder.games.declared import RULES
from builder.lab.feelings import CANNOT_TELL, INDICATORS
from builder.lab.metrics import metric
from builder.lab.results import Results

_MOST_BLOCKS = 3
_MORE, _LESS = True, False


class _Advice(NamedTuple):
    fault: str
    """With a place for the figure."""
    cure: str
    blocks: str = ""


_CATCH_UP = "catch-up-help choose-your-target shared-pot doubling-the-stakes landing-sends-back"
_CHOICES = "drafting passing-cards hand-management keep-and-reroll chance-with-mitigation"
_LUCK = "events-and-shocks push-your-luck wild-cards"
_NO_CHOICE = _Advice(
    "a decision has only {} choices", "Give players more to choose among", _CHOICES
)
_OVER_RANDOM, _OVER_HASTY = "sensible play's edge over random moves", "care's edge over haste"
_REWARD = "Make a good move count for more", f"{_CHOICES} best-of-several-games"
_MORE_LUCK = "Let luck decide more", _LUCK
# fmt: off
_ADVICE = {
    ("settled", _MORE): _Advice(
        "the winner is ahead for good {} of the way through",
        "Make late rounds count for more, or help whoever is behind", _CATCH_UP),
    ("comebacks", _MORE): _Advice(
        "only {} of winners come from behind", "Help whoever is behind", _CATCH_UP),
    ("upsets", _MORE): _Advice(
        "whoever is last wins only {} of rounds", "Help whoever is behind", _CATCH_UP),
    ("upsets", _LESS): _Advice(
        "whoever is last still wins {} of rounds", "Let a lead build on itself",
        "grow-stronger feedback-loop"),
    ("lead_changes", _MORE): _Advice(
        "the lead changes {} times a match", "Play more rounds, or give them bigger swings",
        _CATCH_UP),
    ("draws", _LESS): _Advice("{} of matches are draws", "Give it more room, or a tie-break"),
    ("choices", _MORE): _NO_CHOICE,
    ("sense", _MORE): _Advice(f"{_OVER_RANDOM} is only {{}}", *_REWARD),
    ("skill", _MORE): _Advice(f"{_OVER_HASTY} is only {{}}", *_REWARD),
    ("sense", _LESS): _Advice(f"{_OVER_RANDOM} is {{}}", *_MORE_LUCK),
    ("skill", _LESS): _Advice(f"{_OVER_HASTY} is {{}}", *_MORE_LUCK),
    ("shuffles", _MORE): _Advice(
        "chance comes into it {} times a match", "Bring in cards or dice", _LUCK),
    ("hurried", _MORE): _Advice(
        "only {} of moves are against the clock", "Put players under time pressure",
        "no-turns timed-turns"),
    ("hurried", _LESS): _Advice(
        "{} of moves are against the clock", "Give players time", "take-turns"),
    ("idle_seconds", _LESS): _Advice(
        "a player waits {} between moves", "Seat fewer, or let them move at once",
        "everyone-at-once no-turns"),
    ("minutes_median", _LESS): _Advice("a match takes {}", "Play to a nearer goal"),
    ("minutes_median", _MORE): _Advice("a match takes only {}", "Give plans time to unfold"),
    ("partner_effect", _MORE): _Advice(
        "a careless partner costs {} of a side's wins", "Make partners rely on each other",
        "team-vs-team fully-cooperative one-knows-cannot-say"),
    ("secrets", _MORE): _Advice(
        "{} of rounds have a secret", "Give players something to hide",
        "bluffing one-knows-cannot-say hidden-personal-goal hidden-identity"),
    ("caught", _MORE): _Advice(
        "someone is caught or fooled in only {} of rounds",
        "Give rivals the time and a reason to act on a suspicion", "bluffing traitor"),
    ("setbacks", _MORE): _Advice(
        "only {} of rounds or turns hurt anyone", "Add something to avoid",
        "landing-sends-back push-your-luck"),
    ("own_gambles", _MORE): _Advice(
        "a side takes a risk {} of the time", "Offer a risk that is worth taking",
        "doubling-the-stakes push-your-luck betting-on-your-hand"),
}
# fmt: on


@lru_cache(maxsize=256)
def _is_idle(block: str, game: str, beside: tuple[str, ...]) -> bool:
    design = Design(blocks=beside, game=game).with_block(block)
    return compile_design(design).wires[block].standing is Standing.IDLE


def advice_on(feeling: str, results: Results) -> str:
    """Empty if bots cannot judge it."""
    if results.feelings.get(feeling, CANNOT_TELL) == CANNOT_TELL:
        return ""
    if (ramp := INDICATORS[feeling].weakest(results.metrics)) is None:
        return "Nothing that bots can measure holds it back here."
    fault, cure, blocks = _ADVICE[ramp.metric, ramp.full > ramp.none]
    compiled, figure = results.compiled, results.metrics.get(ramp.metric)
    here = (
        fault.format(metric(ramp.metric).amount(figure.value)) if figure else "nobody has a partner"
    )
    unused = RULES[compiled.rules.table.id].keys() - compiled.wires.keys()
    placed = tuple(compiled.wires)
    free = [b for b in blocks.split() if b in unused and not _is_idle(b, compiled.game, placed)]
    names = listed((f"“{BLOCKS[block].name}”" for block in free[:_MOST_BLOCKS]), "or")
    return f"Here, {here}. {cure}{f': try {names}' if free else ''}."
