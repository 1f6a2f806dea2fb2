"""A design's own text: what its prose says about its game, whatever that is played on."""

import re

from builder.catalog import GAMES
from builder.document.design import Design
from builder.document.sentences import LONGEST_TEXT, plainly

ANY_NUMBER = 999
"""The most players of a game for so many "or more"."""


def own_text(design: Design) -> str:
    texts = (design.intro, *(section.text for section in design.sections), design.narrative)
    return "\n".join(texts)[:LONGEST_TEXT]


def is_from_a_bundled_game(design: Design) -> bool:
    """A game that was bundled later must not claim files that only share its name."""
    source, games = design.fact("From") or "", (game for game in GAMES.values() if game.stands_in)
    return any(re.match(rf"{game.name}(?:,|$)", source) for game in games)


def is_from_another_game(design: Design) -> bool:
    return bool(design.fact("From")) and not is_from_a_bundled_game(design)


def stated_players(design: Design) -> range | None:
    """The counts that its Players fact allows, if that gives any."""
    fact = plainly((design.fact("Players") or "")[:LONGEST_TEXT])
    counts = re.search(r"\d{1,3}(?:(?:,? ?(?:to|or|[-–—]) ?|, )\d{1,3}(?!\d| teams))*", fact)
    if not counts:
        return None
    numbers = [int(number) for number in re.findall(r"\d+", counts[0])]
    open_ended = re.match(r"\+|(?: players)? (?:or more|and up)", fact[counts.end() :])
    return range(min(numbers), (ANY_NUMBER if open_ended else max(numbers)) + 1)
