"""Likeness: whether a rules text, taken as a whole, describes a bundled game.

A cue needs one telling phrase. A trait needs only a few common word stems in one sentence, which
proves little alone, so a game is recognised only when most of its traits are there together.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass

from builder.document.cues import mentions
from builder.document.sentences import Sentences

_ENOUGH = 0.6

Support = dict[str, str | None]
"""Each block with its best sentence, or with None if the text only implies it."""


@dataclass(frozen=True)
class Trait:
    weight: int
    """Below zero for what the game does not have."""
    wordings: tuple[tuple[str, ...], ...]
    """Best first. A sentence has a wording if it has one stem from each of its lists."""
    block: str

    def sentence_in(self, sentences: Sentences) -> str | None:
        for wording in self.wordings:
            for plain, said in sentences.items():
                if all(mentions(stems, plain) for stems in wording):
                    return said
        return None


@dataclass(frozen=True)
class GameProfile:
    marks: tuple[Trait, ...]
    """What sets the game apart from its relatives. All must be there."""
    traits: tuple[Trait, ...]
    unlike: tuple[str, ...]
    """Blocks that make it another game, if the text states one."""
    departures: tuple[str, ...]
    """Wordings that make it a relative of the game: the same blocks, with other rules."""

    def support_in(self, sentences: Sentences, stated: Collection[str]) -> Support:
        """The game's blocks, or none for another game."""
        if any(block in stated for block in self.unlike):
            return {}
        traits = (*self.marks, *self.traits)
        shown = {each: said for each in traits if (said := each.sentence_in(sentences))}
        share = sum(each.weight for each in shown) / sum(max(t.weight, 0) for t in traits)
        if share < _ENOUGH or not all(mark in shown for mark in self.marks):
            return {}
        return {each.block: shown.get(each) for each in traits if each.block}


def trait(weight: int, *wordings: tuple[str, ...], block: str = "") -> Trait:
    return Trait(weight, wordings, block)


_WIN = r"win(?:s|ner|ning)?\b|won\b|victor|champion|triumph|prevail|(?:match|game) goes"

_FOUR = r"4\b(?! or more)|quartet|quad|foursome"
_ALIKE = r"same|match|ident|alike|equal|kind|rank|value|denomination|famil|sets?\b|quartet|quad"
_RANKS = r"aces|kings|queens|jacks|tens|nines|eights|sevens|sixes|fives|fours|threes|\d+s\b"
_PARTNER = (
    r"partner|team|pair|\w*mate\b|friend|all(?:y|ies)\b|budd|duo|couple|doubles|sides?\b"
    r"|(?:in|into|as) (?:twos|2s)\b"
    r"|companion|accomplice|confederate|colleague|collaborat|crew|squad|pal\b|2 (?:of you|and 2)"
)
_SIGN = (
    r"sign|gestur|cue|wink|nod\b|code|hint|tip|indicat|movement|motion|scratch|cough|blink|tug"
    r"|twitch|tap\b|(?:a|the|your) tell\b|mim[ei]|body language|communicat"
)
_SECRET = (
    r"secre|silen|privat|hid|covert|discre|subtl|sneak|sly|quiet|whisper|agree|arrang|invent"
    r"|devis|ma[kd]e up|beforehand|without|unnoticed|unseen"
)
_MIDDLE = (
    r"middle|cent(?:re|er|ral)|table|board|pool|shared|commun[ai]|common|row\b|face up|market"
    r"|kitty|spread|spare|open cards|floor"
)
_SWAP = r"sw[ao]p|exchang|trad|switch|chang|grab|snatch|replac|put\w* back|pounc|help yoursel"
_HASTE = (
    r"fast|quick|rapid|speed|rush|dash|scrambl|frantic|frenz|chao|hurr|free|whenever|at will|pounc"
    r"|lung|any (?:time|moment|order)|real time|first come"
)
_NONE = r"no\b|not\b|nobody|never|without|none|forget"
_TOGETHER = r"at once|same (?:time|moment|instant)|simultan|concurren|together|unison"
_START = r"count|go\b|ready|flip|reveal|expos|uncover|begin|start|turn\w* (?:\w+ ){0,3}(?:over|up)"
_CALL = r"call|shout|yell|cr(?:y|ie)|announc|declar|claim|says?\b|holler|scream|exclaim"
_DRAWING = trait(
    -3,
    (r"draws?\b(?! (?:\d )?(?:new|fresh))", r"stock|pile|discard|or draw"),
    (r"(?:die|dice|tiles?)\b",),
)

_SWAPPING = GameProfile(
    marks=(
        trait(
            2,
            (_FOUR, _ALIKE),
            (_FOUR, _RANKS),
            (r"same|match", r"(?:every|each|all) suit"),
            (r"all\b", r"cards|hand", r"same(?! time)|match|alike|1 (?:number|rank|value)"),
            block="set-collection",
        ),
        trait(2, (_PARTNER,), block="team-vs-team"),
        trait(
            2,
            (_SIGN, _SECRET),
            (_SIGN, _PARTNER),
            (_SECRET, _PARTNER),
            (_SIGN,),
            block="one-knows-cannot-say",
        ),
    ),
    traits=(
        trait(
            1,
            (_NONE, r"turns?\b|order|wait|sequence|priority"),
            (_HASTE,),
            (_TOGETHER,),
            block="no-turns",
        ),
        trait(
            1,
            (_TOGETHER,),
            (_START, rf"every|all\b|whole|dealer|{_MIDDLE}"),
            (r"every|all\b", _SWAP),
            block="everyone-at-once",
        ),
        trait(0, (r"letter|spel|word\b", _WIN), (_WIN,), (r"letter",), block="race-to-finish"),
        trait(2, (r"letter|spel",)),
        trait(1, (_MIDDLE, rf"{_FOUR}|{_SWAP}")),
        trait(1, (_SWAP,)),
        trait(1, (_CALL,)),
        _DRAWING,
    ),
    unlike=("trick-taking", "take-turns", "passing-cards", "melding", "drafting"),
    departures=(
        r"\b(?:[235-9]|1\d) cards (?:each|apiece|to (?:each|every))",
        r"\b(?:gets?|dealt|holds?|everyone|each player|hands? of) (?:[5-9]|1\d) cards",
        r"\b(?:get|collect|gather|for)\w* [35][ -]of a kind",
        r"\b(?:no|without) (?:secret )?(?:teams|partners|signals|signs)\b(?! (?:that|may|can))",
    ),
)

_TRICK = r"trick|lifts?\b"
_FOLLOW = r"follow|same|match|answer|respond|must|ha(?:ve|s|d) to|oblig|requir|that suit"
_DEALS = r"round|deal(?!er)|hand|game|stage|phase|part(?!ner)|contract|half"
_PENALTY = (
    r"avoid|dodg|duck|penal|negativ|minus|los[et]|losing|cost|fine[ds]|forfeit|punish|deduct|bad\b"
    r"|subtract|dock|debit|harm|no\b|not\b|[-−–]\d"
)
_REWARD = r"positiv|reward|plus\b|earn|gain|pa(?:y|id)|good\b|bonus|worth|credit|\+\d|as many"
_SCORE = r"scor|total|point|tally|aggregat|sum\b|chips|balance|credit|result"
_MOST = r"most|high|best|top|great|larg|big|more\b|ahead|lead|rich|superior|furthest"
_QUEENS = r"queen|lad(?:y|ies)|dames|girls|wom[ae]n"
_MEN = r"jack|knave|valet|men\b|boys|gentlemen|male|kings"
_ENDING = r"(?:last|final|closing|concluding|ending)"

_OTHER_POINTS = r"(?!(?:0|20|25|30|50|90|160|180|200|240|260|325|1300)\b)\d+\b"
"""Any number but King's scores and their totals."""

_CHANGING_TRICKS = GameProfile(
    marks=(
        trait(
            2,
            (_DEALS, r"(?:differ|chang|var[yi])(?!\w* dealer)|(?:own|new) (?:rule|aim|goal)"),
            (r"contracts",),
            (r"6\b", _DEALS, rf"{_PENALTY}|{_REWARD}"),
            (r"hearts?\b", _QUEENS, _MEN, _PENALTY),
            (rf"{_ENDING} (?:2|pair|couple)|2 {_ENDING}|penultimate",),
            (r"6 (?:\w+ )?(?:round|deal|hand|game)|first 6",),
            block="change-the-rules",
        ),
    ),
    traits=(
        trait(
            2,
            (_TRICK, r"win|tak|captur"),
            (r"suit|colou?r|led\b", _FOLLOW),
            (_TRICK,),
            block="trick-taking",
        ),
        trait(
            1, (_MOST, _WIN, _SCORE), (_MOST, _SCORE), (_MOST, _WIN), (_SCORE,), block="most-points"
        ),
        trait(1, (_PENALTY, rf"{_TRICK}|captur|heart|{_QUEENS}")),
        trait(1, (_REWARD, rf"{_TRICK}|{_DEALS}"), (r"trump",)),
        trait(1, (r"heart",)),
        trait(1, (_QUEENS,)),
        _DRAWING,
    ),
    unlike=("team-vs-team", "fewest-points", "calling-a-contract", "bidding", "passing-cards"),
    departures=(
        rf"(?<![\w ])[-−–+]{_OTHER_POINTS}|(?<!\d) [-−–+]{_OTHER_POINTS}",
        rf"\b(?:costs?|scores?|loses?|worth|minus|plus|pays?|earns?) {_OTHER_POINTS}",
        rf"\b{_OTHER_POINTS} (?:penalty )?points?\b",
        rf"\b(?:tricks?|hearts?|queens?|jacks?|kings?):? \(?{_OTHER_POINTS}(?:[,.;)]| each|$)",
        r"\b(?:[3589]|1[1-9]|[2-9]\d|twenty|thirty) (?:deals|rounds|hands)\b",
        r"\b(?:24|28|32|36|40|48)[ -]card",
        r"\b(?:choos|pick|select)\w* (?:the|a|which|any) contract",
        r"\bdomino|\beach contract (?:once|twice)",
    ),
)


@dataclass(frozen=True)
class TextLikeness:
    support: Support
    """The blocks of the game that the text resembles."""
    close: bool
    """Whether it resembles one, and states nothing that is untrue of that game."""


def likeness_of(sentences: Sentences, stated: Collection[str]) -> TextLikeness:
    for profile in (_SWAPPING, _CHANGING_TRICKS):
        if support := profile.support_in(sentences, stated):
            departs = any(re.search(d, plain) for d in profile.departures for plain in sentences)
            return TextLikeness(support, not departs)
    return TextLikeness({}, close=False)
