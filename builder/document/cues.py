"""Cues: the wordings in English rules that suggest each block.

Patterns are matched from the start of a word, against one sentence at a time: in lower case, with
digits for numbers, "not" spelt out, and no hyphens between words. No cue is a game's name:
names are in `known_games`.
"""

import re
from dataclasses import dataclass

_DENIAL = re.compile(
    r"\b(?:no|not|never|without|nobody|neither|nor)\b(?: (?!and|but|so )[\w']+){0,3} $"
)


@dataclass(frozen=True)
class Cue:
    block: str
    says: str
    """Must be in the sentence, and not just after a denial."""
    also: str = ""
    """Must be anywhere in the same sentence."""
    never: str = ""
    elsewhere: tuple[str, ...] = ()
    """Each must be somewhere in the text."""
    needs: str = ""
    """A block that an earlier cue must have found."""
    not_with: tuple[str, ...] = ()

    def fits(self, sentence: str) -> bool:
        if not mentions(self.also, sentence) or (self.never and mentions(self.never, sentence)):
            return False
        said = re.finditer(rf"\b(?:{self.says})", sentence)
        return any(not _DENIAL.search(sentence[: each.start()]) for each in said)


def mentions(pattern: str, text: str) -> bool:
    return re.search(rf"\b(?:{pattern})", text) is not None


def _any(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def _gap(most: int) -> str:
    """A space, and up to so many words."""
    return rf" (?:[\w']+,? ){{0,{most}}}"


_TRICKS, _SETS, _TEAMS = "trick-taking", "set-collection", "team-vs-team"

_WINS = r"(?:wins?\b|winn|won\b|victor|champion|takes? (?:it|the (?:game|match))|triumph|prevail)"
_LOSES = _any(
    r"(?:loses?|lost)\b(?! (?:a|1|nothing|the round|their turn)\b)",
    r"losers?|(?:is|are) (?:out|eliminated|knocked out|beaten|defeated)\b",
)
_WORD = _any(
    r"spel[lt]",
    r"(?:all|every|last|final|[3-9]|4th|5th|fourth|fifth) (?:\w+ )?letters?",
    rf"(?:whole|full|entire|complet\w+|finish\w*){_gap(1)}word",
    r"[a-z](?:-[a-z]){2,}",
    r"(?:its|their|your) word",
)
_SCORE = r"(?:scor|total|points|tally|chips|sum\b|balance)"
_MOST = r"(?:highest|most|best|top|greatest|largest|biggest|higher|more|ahead|the lead)"
_LEAST = r"(?:lowest|fewest|least|smallest)"
_SIGNAL = r"(?:signal|gestur|signs?\b|cues?\b|wink|nod\b|tip off|codes?\b|body language|a tell\b)"
_SECRET = r"(?:secre|silent|privat|hidden|covert|discreet|subtl|sneak|wordless|agree|arranged)"
_MATE = r"(?:partners?|team ?mates?|teams?|ally|allies|budd(?:y|ies)|duos?|couples|twosomes?)\b"
_ROUND = r"(?:round|deal|hand)"
_AIM = r"(?:contract|rule|goal|objective|aim|scor|penalt|task|target|mission|condition|challenge)"
_CHANGES = r"(?:chang|differ|var[yi]|shift|switch|own\b|new\b|separate|special|another|particular)"
_NEW_AIM = rf"{_CHANGES}.{{0,30}}\b{_AIM}|{_AIM}.{{0,40}}\b{_CHANGES}|changing|different"
_RANK = r"(?:rank|value|number|denomination|face|kind)"
_TAKES = r"(?:grab|snatch|swap|exchang|trad|tak|pick|reach|div|switch)"
_TOGETHER = _any(
    r"at once|same (?:time|moment|instant)|simultaneous|in unison",
    r"(?:all|centre|center|middle) together",
)

# The first cue that fits gives a block its sentence, and wins a one-block group.
CUES = (
    Cue(_TRICKS, r"trick tak|follow\w* (?:the )?suit|suit (?:that was )?led|led suit"),
    Cue(_TRICKS, rf"(?:wins?|tak\w+|captur\w+|avoid\w*|each|every|per|in|13){_gap(2)}tricks?\b"),
    Cue(_SETS, r"[34][ -]of a kind|quartet|quads?\b", r"goal|aim|object|try|collect|gather|want"),
    Cue(_SETS, rf"[34][ -]of a kind|quartet|quads?\b|collect\w*{_gap(2)}sets?\b|sets? of [34]"),
    Cue(
        _SETS,
        rf"(?:same|1|single|equal|matching) {_RANK}|identical|alike|matching cards|all match",
        r"4\b",
        not_with=(_TRICKS,),
    ),
    Cue(
        _SETS,
        r"all 4 (?:of|cards of|suits of)|4 of (?:the same|1)\b|4 (?:cards )?that match",
        not_with=(_TRICKS,),
    ),
    Cue(_SETS, r"4 (?:all )?the same|(?:complete|full|whole) (?:rank|set)", not_with=(_TRICKS,)),
    Cue("change-the-rules", r"contracts\b", rf"{_ROUND}|each|rule|play|some|negative|positive"),
    Cue(
        "change-the-rules",
        rf"(?:each|every|next){_gap(4)}{_ROUND}|{_ROUND}(?:s\b.*\beach| to (?:the next|{_ROUND}))",
        _NEW_AIM,
        never=r"dealer changes|(?:different|new) dealer",
    ),
    Cue(
        "change-the-rules",
        r"queens|(?:last|final) (?:2|pair)",
        elsewhere=(r"hearts", r"queens|ladies", _ROUND),
        needs=_TRICKS,
    ),
    Cue(
        "change-the-rules",
        _any(
            rf"(?:last|final|remaining|other|then(?: come)?) \d (?:\w+ )?{_ROUND}s",
            rf"(?:negative|penalty) {_ROUND}s",
            r"2 (?:halves|phases|parts|stages)",
        ),
        needs=_TRICKS,
    ),
    Cue(
        "calling-a-contract",
        rf"(?:bid|predict|declar|guess|say)\w*{_gap(2)}(?:how many|number of) tri",
    ),
    Cue("bidding", r"auction|highest bid"),
    Cue("trump-suit", r"trumps?\b", rf"turn\w*{_gap(3)}(?:up|over)|always|are trumps"),
    Cue("passing-cards", rf"pass\w*{_gap(1)}\d (?:of \w+ )?cards?"),
    Cue(
        "passing-cards",
        rf"(?:pass\w*|hands?|slides?){_gap(2)}cards?{_gap(2)}to \w+ (?:left|right|neighbo)",
        never=r"deal[st]?\b|deck|pack\b|stock",
    ),
    Cue("drafting", r"draft|(?:pick|keep|choose)s? (?:1|a) card and pass"),
    Cue("wild-cards", r"wild ?cards?|(?:are|is) wild"),
    Cue("melding", r"meld"),
    Cue("betting-on-your-hand", r"folds?\b", r"raise|bet\b|bets\b"),
    Cue("roll-and-move", r"roll|throw", r"(?:die|dice)\b.*\bmove|move.*\b(?:die|dice)\b"),
    Cue("tile-placement", rf"(?:place|lay)s?{_gap(2)}tiles?\b"),
    Cue("one-loser", rf"{_WORD}(?:(?!{_WINS}).){{0,60}}\b{_LOSES}", never=rf"{_WINS}.*\b{_WORD}"),
    Cue("one-loser", rf"(?:losers?|losing \w+) (?:is|are)\b.*\b{_WORD}"),
    Cue("race-to-finish", _WORD, _WINS),
    Cue("fewest-points", rf"{_LEAST}{_gap(3)}{_SCORE}", _WINS, never=r"penalt|negative|minus"),
    Cue(
        "most-points",
        rf"{_MOST}{_gap(3)}{_SCORE}|{_SCORE}\w*{_gap(3)}{_MOST}",
        rf"{_WINS}|objective|goal|aim|object\b",
    ),
    Cue("last-standing", rf"last (?:player|1|team){_gap(1)}(?:left|standing|remaining)", _WINS),
    Cue("race-to-finish", rf"first{_gap(2)}(?:to|who|that)\b", _WINS, never=r"trick|the round"),
    Cue("race-to-finish", r"first (?:reach|get|scor|has)\w* (?:to )?\d", _WINS, never=r"trick"),
    Cue("race-to-finish", _WORD, r"first|race", needs=_SETS),
    Cue("race-to-finish", rf"(?:earn|gain|scor|award|win)\w*{_gap(3)}letter", needs=_SETS),
    Cue(
        "race-to-finish", r"letter", r"your|own|side|team", never=r"other|oppon|rival", needs=_SETS
    ),
    Cue("fewest-points", rf"{_LEAST}{_gap(3)}{_SCORE}", _WINS, not_with=("change-the-rules",)),
    Cue(
        "most-points",
        rf"{_MOST}|{_SCORE}",
        rf"{_WINS}|points",
        never=r"trick|points loses",
        needs=_TRICKS,
    ),
    Cue("fully-cooperative", r"co ?operative|(?:win|lose) together|all (?:win|lose)\b"),
    Cue(
        "direct-confrontation",
        r"for (?:them|him|her|your)sel|no (?:teams|partner)|individually|(?:plays?|playing) alone",
        not_with=(_SETS,),
    ),
    Cue(_TEAMS, rf"(?:in|into|as|form\w*){_gap(1)}(?:pairs|teams|partnerships|2s)|teams of"),
    Cue(
        _TEAMS, rf"{_MATE}|partnership|pair (?:up|off)|(?:each|every|your) pair|2 (?:against|vs?) 2"
    ),
    Cue(_TEAMS, r"2 sides|(?:each|your) side", needs=_SETS),
    Cue("one-knows-cannot-say", _SIGNAL, _SECRET, not_with=(_TRICKS,)),
    Cue("one-knows-cannot-say", _SIGNAL, needs=_TEAMS, not_with=(_TRICKS,)),
    Cue(
        "one-knows-cannot-say",
        r"without (?:speak|talk|say|words|a word)|secret|silent|non ?verbal|unnoticed|unseen",
        rf"tell|let|show|know|alert|{_MATE}",
        needs=_TEAMS,
    ),
    Cue("hidden-identity", r"(?:secret|hidden) (?:role|identit)"),
    Cue("hidden-hands", rf"(?:hands?|cards){_gap(2)}(?:hidden|secret|private)"),
    Cue("hidden-hands", r"(?:look\w* at|see\w*) (?:their|your|his|her) (?:own )?(?:hand|cards)"),
    Cue(
        "no-turns",
        rf"(?:no|not|never|without|nobody){_gap(3)}(?:turns?\b|order of play|fixed order)",
        never=rf"out of turn|turn{_gap(2)}(?:over|up)\b",
        not_with=(_TRICKS,),
    ),
    Cue("no-turns", r"real time|free for all|scramble|rush|not wait|without waiting", needs=_SETS),
    Cue("no-turns", r"touch|grab|snatch|reach(?!\w* \d)", r"first|quicke|faste", needs=_SETS),
    Cue(
        "no-turns",
        _TAKES,
        rf"{_TOGETHER}|any (?:time|moment)|as (?:fast|quickly) as|whenever",
        needs=_SETS,
    ),
    Cue("everyone-at-once", rf"(?:every|all\b|player).{{0,70}}{_TOGETHER}|simultaneous"),
    Cue(
        "everyone-at-once",
        r"counts? ?down|3\W+2\W+1|count\w* \w+ 3\b|(?:on|steady,?|set,|says?|shout\w*) go\b",
    ),
    Cue(
        "take-turns",
        r"tak\w+ (?:it in )?turns|in turn\b|on \w+ turn\b|play (?:begins|starts) with",
        not_with=("no-turns",),
    ),
    Cue("take-turns", r"clockwise|round the table|leads\b", needs=_TRICKS),
    Cue("timed-turns", r"timer|time limit|\d+ seconds", r"turn"),
)

# What rules for tricks seldom spell out. In a one-block group, a block that was said wins.
IMPLIED_BY_TRICKS = (
    "direct-confrontation",
    "skill-with-luck-tempering",
    "hidden-hands",
    "take-turns",
)

_PEOPLE = r"(?:players|people|persons|participants|individuals|of (?:us|you)\b)"
_COUNT = r"\b(?P<least>\d\d?)(?:,? ?(?:to|-|–|or|and|,) ?(?P<most>\d\d?)){0,9}"
# "One player deals" and "if two players tie" count only some of the players.
_SEVERAL = rf"(?!1 (?:player|person|of)){_COUNT}"
_NOT_SOME = r"(?<!\bif )(?<!\bwhen )(?<!\bother )(?<!\bthe )(?<!\bany )"
PLAYER_COUNTS = (
    rf"^(?:number of )?{_PEOPLE}: *{_COUNT}",
    rf"\b(?:for|needs?|takes|requires?|gather|round up|by|with|seat){_gap(1)}{_SEVERAL} {_PEOPLE}",
    rf"{_NOT_SOME}{_SEVERAL}[ -](?:{_PEOPLE}|player\b|can play|play\b)",
    rf"(?:game for|table of|group of|{_PEOPLE},? (?:from|between)) {_COUNT}\b",
)

POINTS_TO_WIN = rf"\bfirst{_gap(3)}(?P<points>[1-9]|1[0-2]) points?\b"
POINTS_TO_END = (
    rf"\b(?:stop|end|until|over)\w*{_gap(5)}(?:has|reach\w*|pass\w*|to|at) "
    r"(?P<points>[1-9]\d\d?)(?: points|[,.;]|$| or more)"
)
WRONG_CALL_COSTS = rf"\bwrong (?:call|1){_gap(1)}(?:loses|costs){_gap(2)}point"
