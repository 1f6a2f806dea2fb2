"""The games that are known by their text or their title, and the settings that come nearest."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from builder.catalog import GAMES
from builder.document.cues import IMPLIED_BY_TRICKS
from builder.document.likeness import Trait, trait
from builder.document.sentences import Sentences, plainly


@dataclass(frozen=True)
class KnownGame:
    name: str
    game: str
    """The bundled game that it is played on."""
    blocks: tuple[str, ...]
    """What is suggested for a text of which only the title can be read."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    other_names: tuple[str, ...] = ()
    marks: tuple[Trait, ...] = ()
    """A text that has them all is this game. The first gives the sentence to quote."""
    never: tuple[Trait, ...] = ()
    unlike: tuple[str, ...] = ()
    """Blocks that make it another game."""

    @property
    def titles(self) -> str:
        return "|".join(map(plainly, (self.name, *self.other_names)))

    def sentence_in(self, sentences: Sentences) -> str | None:
        shown = [mark.sentence_in(sentences) for mark in self.marks]
        if not (shown and all(shown)) or any(each.sentence_in(sentences) for each in self.never):
            return None
        return shown[0]


_COSTS = (
    r"avoid|dodg|penal|costs?\b|fewest|as few|minus|los(?:e|es|ing)\b|against you|not (?:to )?take"
)
_HEARTS_COST = trait(
    1, (r"hearts?\b", _COSTS), (r"(?:each|every|per|a) heart\b", r"1 point|1 chip")
)
_QUEEN_COSTS = trait(1, (r"queen of spades|spade queen", r"13\b|thirteen"))
_OTHER_SCORING = (
    trait(1, (r"contract|queens|jacks|(?:last|final) 2 tricks",)),
    trait(1, (r"(?:each|every|per) trick", r"(?:scores?|costs?|earns?|worth) [-−+]?\d")),
)
_NOT_HEARTS = ("change-the-rules", "calling-a-contract", "bidding", "trump-suit", "team-vs-team")
_TRICKS = ("trick-taking", "most-points", *IMPLIED_BY_TRICKS)
_QUEEN_OF_SPADES = {
    "id": "hearts",
    "name": "Hearts",
    "cards": {"H": -1, "QS": -13},
    "no_lead": "H",
    "ban_lifts": True,
}

# The first that fits is taken, so a game comes before those that it is a special case of.
KNOWN_GAMES = (
    KnownGame(
        "Turkish King",
        "king",
        (*_TRICKS, "change-the-rules"),
        {"preset": "turkish-king"},
        other_names=("Rıfkı", "Rifki"),
        marks=(trait(1, (r"320\b", r"king")), trait(1, (r"100\b", r"queen"))),
    ),
    KnownGame(
        "Hearts",
        "king",
        tuple(sorted(GAMES["hearts"].blocks)),
        {key: value for key, value in GAMES["hearts"].settings.items() if key != "target_score"},
        marks=(
            _QUEEN_COSTS,
            _HEARTS_COST,
            trait(1, (r"moon|all of them|every heart and", r"26\b")),
        ),
        never=_OTHER_SCORING,
        unlike=_NOT_HEARTS,
    ),
    KnownGame(
        "Black Lady",
        "king",
        _TRICKS,
        {"preset": "hearts", "contracts": [_QUEEN_OF_SPADES]},
        marks=(_QUEEN_COSTS, _HEARTS_COST),
        never=_OTHER_SCORING,
        unlike=_NOT_HEARTS,
    ),
    KnownGame(
        "Hearts",
        "king",
        _TRICKS,
        {"preset": "hearts"},
        marks=(_HEARTS_COST,),
        never=_OTHER_SCORING,
        unlike=_NOT_HEARTS,
    ),
    KnownGame(
        "Oh Hell",
        "king",
        (*_TRICKS, "trump-suit", "calling-a-contract"),
        {"preset": "oh-hell"},
        other_names=("Oh Pshaw", "Nomination Whist"),
        marks=(
            trait(1, (r"exact", r"bid|predict|said|says?\b|declar|guess", r"scor|point")),
            trait(1, (r"how many|number of", r"tricks")),
        ),
        unlike=("change-the-rules", "bidding", "team-vs-team"),
    ),
    *(KnownGame(game.name, game.id, tuple(sorted(game.blocks))) for game in GAMES.values()),
)


def recognised(
    title: str, sentences: Sentences, blocks: Collection[str], game: str
) -> tuple[KnownGame, str] | None:
    """A known game that is played on `game`, and the words that show it. Text beats title."""
    candidates = [
        known
        for known in KNOWN_GAMES
        if known.game == game and not any(block in blocks for block in known.unlike)
    ]
    for known in candidates:
        if sentence := known.sentence_in(sentences):
            return known, sentence
    name = plainly(title).strip(" .!")
    return next(((known, title) for known in candidates if re.fullmatch(known.titles, name)), None)


def named_in(headings: Iterable[str], games: Collection[str]) -> tuple[KnownGame, str] | None:
    """Of the known games that are played on `games`, the first that a heading mentions."""
    for heading in headings:
        for known in (known for known in KNOWN_GAMES if known.game in games):
            if re.search(rf"\b(?:{known.titles})\b(?! of\b)", plainly(heading)):
                return known, heading
    return None
