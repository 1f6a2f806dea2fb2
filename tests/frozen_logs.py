"""Short logs that every later release must open: of each game, preset, rule block and answer,
and with house rules and decks.

`python -m tests.frozen_logs` writes those that are missing, and never changes one that exists.
"""

import gzip
import json
from dataclasses import replace
from pathlib import Path

from builder.catalog import GAMES
from builder.document import CardRow, HouseRule
from builder.engine import log
from builder.games import SETTINGS, compile_design
from builder.games.declared import RULES, first_game_at
from builder.games.logs import present_revisions, record_of
from builder.games.matches import play_match
from tests.scripted import design, with_companions

FOLDER = Path(__file__).parent / "engine/frozen/logs"
_IN_EACH_VERSION = (
    "swap/different-powers",
    "swap/events-and-shocks",
    "swap/set-your-own-goal",
    "tricks/declaring-combinations",
    "tricks/hidden-personal-goal",
    "tricks/secret-scores",
)
"""Besides the first game of each table, these are frozen again in each version of the format."""
_HOUSE_RULES = {
    "kemps": (
        "When a player calls, whoever holds a spade takes a letter.",
        "Jokers are wild.",
        "Once a round, a player may swap hands with their partner.",
    ),
    "king": (
        "When a player wins a trick, they gain 1 coin.",
        "Each coin is worth 5 points.",
        "A player may not lead a club unless they hold no diamonds.",
    ),
    "crazy-eights": (
        "When a player plays a two, the next player draws 2 cards and misses a turn.",
        "When a player plays an ace, play reverses.",
    ),
    "pig": (
        "When a player rolls 6, they take another turn.",
        "When a player rolls 2, a player they choose loses 3 points.",
    ),
}
_ANIMALS = tuple(
    CardRow(suit=suit, rank=str(rank))
    for suit in ("lions", "owls", "foxes", "bears")
    for rank in range(1, 11)
)
_DECKS = {"kemps": (*_ANIMALS, CardRow("Black Cat", copies=2)), "king": _ANIMALS}
_SEEDS_TRIED = 12
_MOST_ROUNDS = (2, 4, 12)


def wanted():
    """By path: the design, and the block that must be seen at work in its log."""
    found = {f"games/{game}": (design(game), None) for game in GAMES}
    for preset in SETTINGS["preset"].choices:
        found[f"presets/{preset}"] = (design("king", preset=preset), None)
    for table, declared in RULES.items():
        for block, rule in declared.items():
            plain = with_companions(block, table)
            found[f"{table}/{block}"] = (plain, block)
            for question, effects in rule.answers.items():
                for answer in effects:
                    answered = replace(plain, answers={block: {question: answer}})
                    if compile_design(answered).rules != compile_design(plain).rules:
                        found[f"{table}/{block}.{question}.{answer}"] = (answered, block)
    for game, sentences in _HOUSE_RULES.items():
        rules = tuple(HouseRule(text, plays=True) for text in sentences)
        found[f"house-rules/{game}"] = (replace(design(game), house_rules=rules), "house-rule-1")
    for game, deck in _DECKS.items():
        found[f"decks/{game}"] = (replace(design(game), deck=deck), None)
    for name in (*_IN_EACH_VERSION, *(f"games/{first_game_at(table)}" for table in RULES)):
        found[f"version-{log.VERSION}/{name.replace('/', '.')}"] = found[name]
    return {FOLDER / f"{name}{_revised(*each)}.jsonl.gz": each for name, each in found.items()}


def _revised(made, block):
    """Each revision of a rule is frozen, beside those before it."""
    revisions = compile_design(made).rules.revisions
    own = sum(revisions.get(name, 0) for name in ("match", "table", "perks", block))
    return f".revised-{own}" if own else ""


def is_of_present_rules(lines):
    rules = record_of(lines).rules
    return rules.revisions == present_revisions(rules)


def lines_in(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def _best_match(made, block):
    """Of the shortest matches in which the block acts, the one where it does the most."""

    def variety(match):
        caused = (event for event in match.events if block in event.blocks)
        return len({(e.type, e.data.get("kind"), e.data.get("fact")) for e in caused})

    rules = compile_design(made).rules
    # A traitor is voted on only in a match that is finished.
    for rounds in (rules.max_rounds,) if rules.traitor else _MOST_ROUNDS:
        short = replace(rules, max_rounds=rounds)
        matches = [
            play_match(short, ["casual"] * rules.players, index=index)
            for index in range(_SEEDS_TRIED)
        ]
        best = max(matches, key=lambda match: (variety(match), -len(match.events)))
        if block is None or variety(best):
            return best
    raise AssertionError(f"{block} never acts")


if __name__ == "__main__":
    for path, (made, block) in wanted().items():
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            text = log.as_text(log.lines_of(_best_match(made, block)))
            path.write_bytes(gzip.compress(text.encode(), mtime=0))
