"""The wording by which English rules give away their blocks.

Patterns are matched against one sentence at a time, in lower case, with digits for numbers,
"not" spelt out, and no hyphens between words. No cue is a game's name.
"""

# ruff: noqa: E501 (a pattern is easier to read on one line)

import re
from dataclasses import dataclass

_DENIED = re.compile(
    r"\b(?:no|not|never|without|nobody|neither|nor|instead of)\b(?: [\w']+){0,4} $"
)


@dataclass(frozen=True)
class Cue:
    block: str
    says: str
    """Must be in the sentence, and not just after a denial."""
    also: str = ""
    """Must be anywhere in the same sentence."""
    never: str = ""
    needs: str = ""
    """A block that an earlier cue must have found."""
    not_with: tuple[str, ...] = ()

    def fits(self, sentence: str) -> bool:
        said = re.search(rf"\b(?:{self.says})", sentence)
        if not said or _DENIED.search(sentence[: said.start()]):
            return False
        vetoed = self.never and re.search(rf"\b(?:{self.never})", sentence)
        return not vetoed and bool(re.search(rf"\b(?:{self.also})", sentence))


_WINS = r"wins?\b|winners?\b|winning|victor|champion|takes? the (?:game|match)|\bwon\b"
_LOSES = r"loses?\b|losers?\b|lost\b|is out\b"
_PARTNER = r"partner|team ?mate|ally\b|team|pair"
_WORD = r"spell|spelt|(?:all|every|the last|the final|\d+|4th|fourth|fifth) (?:\w+ )?letters?|(?:whole|full|complete\w*|finish\w*) (?:the |their |its )?word|[a-z](?:-[a-z]){2,}"
_SCORE = r"(?:\w+ )?(?:score|total|points|tally|chips)"
_SIGNAL = r"signal|gestur|signs?\b|cues?\b|wink|tip off"
_ROUND = r"(?:round|deal|hand)"
_CONTRACTS = r"(?:contract|rule|goal|objective|aim|scoring|penalt|task|target)"

# Within a one-block group, the earlier cue wins.
CUES = (
    Cue(
        "trick-taking", r"trick tak|follow(?:s|ing)? (?:the )?suit|suit (?:that was )?led|led suit"
    ),
    Cue(
        "trick-taking",
        r"(?:wins?|tak(?:es?|ing)|captur\w+|each|every|per|last \d) (?:\w+ ){0,2}tricks?\b",
    ),
    Cue(
        "set-collection",
        r"[34][ -]of a kind|quartet|quads?\b|collect\w* (?:\w+ ){0,2}sets?\b|sets? of [34]",
    ),
    Cue(
        "set-collection",
        r"[34] (?:matching|identical|equal)|[34] (?:cards )?(?:of|with|that share|sharing) (?:the same|1|a single|equal|a) (?:rank|value|number)|all 4 (?:cards )?of|4 (?:cards )?alike",
    ),
    Cue("change-the-rules", r"contracts\b", r"round|deal|hand|each|rule|play"),
    Cue(
        "change-the-rules",
        rf"(?:each|every) {_ROUND}\b.{{0,40}}(?:own|different|new|another|special|its) (?:\w+ )?{_CONTRACTS}|(?:different|new) {_CONTRACTS}.{{0,30}}(?:each|every) {_ROUND}",
    ),
    Cue(
        "change-the-rules",
        rf"{_CONTRACTS}\w* (?:\w+ )?(?:chang|differ|var[yi]|shift)|(?:each|every) {_ROUND}\b.{{0,30}}differently",
        _ROUND,
    ),
    Cue(
        "change-the-rules",
        rf"(?:second|third|fourth|fifth) {_ROUND}\b|{_ROUND} [2-6]\b",
        r"avoid|costs?\b|penal|minus|lose|\bno\b",
        needs="trick-taking",
    ),
    Cue(
        "calling-a-contract",
        r"(?:bids?|predicts?|declares?|says?|guess\w*) (?:\w+ ){0,2}(?:how many|number of) tricks",
    ),
    Cue("bidding", r"auction|highest bid"),
    Cue(
        "trump-suit",
        r"trumps?\b",
        r"turn\w* (?:\w+ ){0,3}(?:up|over)|always|are trumps",
        not_with=("change-the-rules",),
    ),
    Cue("passing-cards", r"pass\w* (?:\w+ )?\d cards?"),
    Cue("drafting", r"draft|(?:pick|keep|choose)s? (?:1|a) card and pass"),
    Cue("wild-cards", r"wild ?cards?|(?:are|is) wild"),
    Cue("melding", r"meld"),
    Cue("betting-on-your-hand", r"folds?\b", r"raise|bet"),
    Cue("roll-and-move", r"(?:roll|throw)", r"(?:die|dice)\b.*\bmove|move\w*\b.*\b(?:die|dice)\b"),
    Cue("tile-placement", r"(?:place|lay)s? (?:\w+ ){1,2}tiles?\b"),
    Cue("one-loser", _WORD, _LOSES, never=rf"{_WINS}|(?:loses?|lost) (?:a|1) letter"),
    Cue("race-to-finish", _WORD, _WINS, never=r"loses? the (?:game|match)"),
    Cue("fewest-points", rf"(?:lowest|fewest|least|smallest) {_SCORE}", _WINS),
    Cue(
        "most-points",
        rf"(?:highest|most|best|top|greatest|largest|biggest|higher|more) {_SCORE}|scor\w+ (?:the )?(?:most|highest)|(?:score|total) is (?:the )?(?:highest|greatest|largest)",
        rf"{_WINS}|objective|goal|aim|object\b",
    ),
    Cue(
        "last-standing",
        r"last (?:player|1|team|person) (?:\w+ )?(?:left|standing|remaining|in)\b",
        _WINS,
    ),
    Cue(
        "race-to-finish",
        r"first (?:\w+ ){0,2}(?:to|who|that)\b",
        _WINS,
        never=r"trick|wins? the round",
    ),
    Cue("fully-cooperative", r"co ?operative|(?:win|lose) together|all (?:win|lose)\b"),
    Cue(
        "team-vs-team",
        r"(?:in|into|as|form|forms|make) (?:\w+ )?(?:pairs|teams|partnerships|couples)|teams of|\d (?:teams|pairs|partnerships)|partnership|pair (?:up|off)",
    ),
    Cue("team-vs-team", r"(?:your|their|a) (?:partner|team ?mate)|partners\b", never=r"no partner"),
    Cue(
        "direct-confrontation",
        r"for (?:them|him|her|your)sel|no (?:teams|partners)|plays? (?:alone|individually)|on (?:their|your) own",
    ),
    Cue(
        "one-knows-cannot-say",
        rf"(?:secret|silent|private|hidden|covert|discreet|subtle|non ?verbal|wordless)\w* (?:\w+ )?(?:{_SIGNAL}|code)",
    ),
    Cue("one-knows-cannot-say", _SIGNAL, _PARTNER, needs="team-vs-team"),
    Cue("hidden-identity", r"(?:secret|hidden) (?:role|identit)"),
    Cue(
        "hidden-hands",
        r"(?:hands?|cards) (?:\w+ ){0,2}(?:hidden|secret|private)|(?:look\w* at|see\w*) (?:their|your|his|her) (?:own )?(?:hand|cards)",
    ),
    Cue(
        "no-turns",
        r"(?:no|not|never|without|nobody|no 1) (?:\w+ ){0,3}turns?\b|real time|free for all|(?:whoever|who) (?:\w+ ){1,4}first (?:gets|keeps|takes)",
        never=r"out of turn|turn (?:\w+ ){0,2}(?:over|up)|your turn",
    ),
    Cue(
        "no-turns",
        r"(?:grab|snatch|swap)",
        r"at once|same time|simultaneous|any (?:time|moment)|as fast as|whenever",
    ),
    Cue(
        "everyone-at-once",
        r"(?:every(?:one|body)|all|players)\b.{0,50}(?:at once|at the same (?:time|moment)|simultaneous)|counts? ?down|3\W+2\W+1|count of 3",
    ),
    Cue(
        "take-turns",
        r"tak(?:e|es|ing) (?:it in )?turns|in turn\b|on (?:your|their|each) turn|play (?:\w+ ){0,2}(?:clockwise|to the left)|play (?:begins|starts) with",
        not_with=("no-turns",),
    ),
    Cue("timed-turns", r"(?:timer|time limit|\d+ seconds)", r"turn"),
)

# What rules seldom spell out: a block, the blocks that imply it, and those that rule it out.
_TRICKS = frozenset({"trick-taking"})
FOLLOWS: dict[str, tuple[frozenset[str], frozenset[str]]] = {
    "direct-confrontation": (_TRICKS, frozenset({"team-vs-team", "fully-cooperative"})),
    "skill-with-luck-tempering": (_TRICKS, frozenset()),
    "hidden-hands": (_TRICKS, frozenset()),
    "take-turns": (_TRICKS, frozenset({"no-turns"})),
}

_PEOPLE = r"(?:players|people|persons|friends)"
_COUNT = r"\b(?P<least>\d\d?)(?: ?(?:to|-|–|or) ?(?P<most>\d\d?))?"
PLAYER_COUNTS = (
    rf"^(?:number of |no\. of )?players: *{_COUNT}",
    rf"(?:for|needs?|takes|requires?|gather|round up|by|with|are|seat) (?:\w+ )?{_COUNT} {_PEOPLE}",
    rf"{_COUNT}[ -](?:{_PEOPLE}|player\b|can play|play\b)",
    rf"(?:game for|table of|group of) {_COUNT}\b",
)
