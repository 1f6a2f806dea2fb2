"""The blocks that say which cards make a set, and their words for any deck."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Rule
from builder.blocks.rules.needs import RIVALS
from builder.blocks.wild import SOME_ARE_WILD, WILD
from builder.engine.cards import RANKS
from builder.engine.deck import Deck
from builder.engine.faces import JOKERS, number_in
from builder.engine.words import capitalised, listed, sentences
from builder.tables.swap.blocks.needs import CHOICES, needing_of_the_deck, needing_targets
from builder.tables.swap.blocks.words import SwapWords
from builder.tables.swap.sets import SET_SIZE, TARGET_NAMES, high_ranks, targets_in

_MOST_RANKS_LISTED = 15


def _set_in_words(kind: str, deck: Deck) -> str:
    ranks = deck.ordered_ranks
    if kind == "matching":
        return "four cards of one rank" if ranks else "four copies of one card"
    if kind == "running":
        first = max(0, min(3, len(ranks) - SET_SIZE))
        example = "-".join(map(deck.sign, ranks[first : first + SET_SIZE]))
        return f"four ranks in a row, such as {example}, in any suits"
    suits = "each card of a different suit" if kind == "diverse" else "all of the same suit"
    return f"four ranks in a row, {suits}"


def _order_of_ranks(deck: Deck) -> str:
    ranks = deck.ordered_ranks
    if ranks == tuple(RANKS):
        return "Aces are high, and a run does not go round from ace to two."
    if not ranks:
        return ""
    numbers, signs = list(map(number_in, ranks)), list(map(deck.sign, ranks))
    counts_up = numbers == [(numbers[0] or 0) + step for step in range(len(ranks))]
    order = f"in this order: {', '.join(signs)}"
    if counts_up or len(ranks) > _MOST_RANKS_LISTED:
        order = f"from {signs[0]} to {signs[-1]}"
    return f"The ranks rise {order}. A run does not go round from the highest to the lowest."


def _odd_cards(w: SwapWords, kinds: list[str]) -> str:
    """What becomes of cards that lack a rank or a suit, and are not wild."""
    deck = w.rules.deck
    faces = [deck.face[card] for card in deck.cards if card not in w.rules.wild_cards]
    said = []
    if deck.ordered_ranks and not all(face.rank for face in faces):
        uses = ["matches only its own copies"] * ("matching" in kinds)
        uses += ["is in no run"] * (kinds != ["matching"])
        said.append(f"A card with no rank {listed(uses)}.")
    if {"diverse", "suited"}.intersection(kinds) and any(f.rank and not f.suit for f in faces):
        said.append("A card with no suit is in no run where suits matter.")
    return sentences(*said)


def _target(w: SwapWords) -> str:
    rules, deck = w.rules, w.rules.deck
    if w.rules.set_varies:
        kinds = targets_in(rules)
        return sentences(
            "Everyone tries to collect the round's set: keep its target card face up, as a "
            "reminder.",
            _order_of_ranks(deck),
            _odd_cards(w, kinds),
        ) + "".join(f"\n- {TARGET_NAMES[k].capitalize()}: {_set_in_words(k, deck)}." for k in kinds)
    return sentences(
        f"Everyone tries to collect {w.a_set}: {_set_in_words(rules.target, deck)}.",
        "" if rules.target == "matching" else _order_of_ranks(deck),
        _odd_cards(w, [rules.target]),
        "The card that counts in every hand may be one of the four." if rules.shared_card else "",
    )


def _pattern(w: SwapWords) -> str:
    if w.rules.set_varies:
        return "The pattern, a run in one suit, is the set proposed for the first round."
    return (
        "Both rank and suit must fit the pattern: only a run in one suit is a set, and four of a "
        "kind is worth nothing. You may build it from either end or fill a gap, and hold it in any "
        "order."
    )


def _cycle(w: SwapWords) -> str:
    kinds = targets_in(w.rules)
    first = kinds.index(w.rules.target)
    order = ", then ".join(TARGET_NAMES[kind] for kind in kinds[first:] + kinds[:first])
    if w.rules.terms_chooser:
        return "The set to collect changes from round to round."
    return (
        f"The set to collect changes each round, even if nobody won: {order}, and round again. "
        "It is announced before the deal, and no other set counts in that round."
    )


def _cycle_briefly(w: SwapWords) -> str:
    kinds = targets_in(w.rules)
    if len(kinds) == len(TARGET_NAMES):
        return "Each round has another set: four of a kind, or one of three runs."
    return f"Each round has another set: {listed((TARGET_NAMES[kind] for kind in kinds), 'or')}."


def _which_are_wild(w: SwapWords) -> str:
    wild = w.rules.wild_cards
    names = w.rules.deck.described(wild) if wild else "the chosen cards"
    is_one = len(wild) == 1 and names.startswith("the ")
    return f"{capitalised(names)} {'is wild: it' if is_one else 'are wild: each'} stands for"


def _wild(w: SwapWords) -> str:
    rules = w.rules
    count = sum(card in rules.wild_cards for card in rules.deck.every_copy)
    four = "twos" if rules.only_twos_are_wild else "wild cards"
    several = "A set may have any number of them" + f", and four {four} are a set" * (
        count >= SET_SIZE
    )
    return sentences(
        "Add two jokers to the deck." if rules.deck.face.get(JOKERS.id) is JOKERS else "",
        f"{_which_are_wild(w)} whichever card your set lacks, of any rank and suit, even one that "
        "another player holds.",
        "It is" if count == 1 else f"{several}. They are",
        "dealt and swapped like other cards.",
    )


def _high_cards(w: SwapWords) -> str:
    names = [w.look.dress(w.rules.deck.plural(rank)) for rank in high_ranks(w.rules.deck)]
    return listed(names) if names else "those of the four highest ranks"


def _high_sets(w: SwapWords) -> str:
    wild = "Wild cards may fill it, but a set of nothing else is not high."
    if w.rules.only_twos_are_wild:
        wild = "Wild twos may fill it, but four twos are not high."
    return sentences(
        f"The high cards are {_high_cards(w)}. If the set that decides a round has only high "
        "cards, the round counts twice.",
        "That includes a set caught by a stop call." if w.has_stop_calls else "",
        wild if w.rules.wild_cards else "",
        "A call that finds no set is never doubled this way." if w.mistakes else "",
    )


def _high_sets_briefly(w: SwapWords) -> str:
    is_usual = high_ranks(w.rules.deck) == tuple("JQKA")
    high = "court cards or aces" if is_usual else "the four highest ranks"
    return f"A set of {high} makes the round count twice."


_CHANGING = Rule(
    "change-the-rules",
    Step.DEAL,
    _cycle,
    brief=_cycle_briefly,
    sets={"changing_terms": True},
    opens_step=True,
    read_before="try-a-rule",
)
_PATTERN = Rule(
    "pattern-building",
    Step.PLAY,
    _pattern,
    brief="The pattern is four ranks in a row, all in one suit.",
    sets={"target": "suited"},
)
RULES = (
    needing_targets(_CHANGING),
    Rule(
        "set-collection",
        Step.PLAY,
        _target,
        brief="Collect {a_set}.",
        sets={"table": "swap"},
        answers={"set-type": {kind: {"target": kind} for kind in ("running", "diverse")}},
        default_for=("table",),
        opens_step=True,
    ),
    needing_of_the_deck(
        _PATTERN,
        lambda rules: "suited" in rules.set_cards.possible,
        "It needs four ranks in a row in one suit, and this deck has none.",
    ),
    Rule(
        "wild-cards",
        Step.PLAY,
        _wild,
        brief=lambda w: f"{_which_are_wild(w)} any card.",
        sets={"wild_twos": True},
        settings=(WILD,),
        needs=(SOME_ARE_WILD,),
    ),
)
HIGH_CARDS = needing_of_the_deck(
    Rule(
        "scoring-cards",
        Step.SCORE,
        _high_sets,
        brief=_high_sets_briefly,
        title="High cards",
        sets={"court_sets_double": True},
        needs=(RIVALS, CHOICES),
        revision=1,
    ),
    lambda rules: len(rules.deck.ordered_ranks) > SET_SIZE,
    "Its high cards are the four highest ranks, so it needs a deck with at least five.",
)
