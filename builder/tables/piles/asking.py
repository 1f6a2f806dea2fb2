"""A person's move at the piles table: its words, its buttons, and the cards to touch."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from builder.blocks.looks import PLAIN
from builder.engine.cards import Card
from builder.engine.decisions import Decision
from builder.engine.turns import USES
from builder.engine.words import counted, listed, sentences, who, with_article
from builder.engine.zones import Zone
from builder.tables import prompts
from builder.tables.frame import ENTER, PieceUse, Prompt, PromptButton
from builder.tables.piles import notation
from builder.tables.piles.board import PilesView
from builder.tables.piles.notation import cards_in
from builder.tables.piles.state import Step
from builder.tables.piles.words import PilesWords
from builder.tables.prompts import OPTION_KEYS, option_id

_ANY = "any card"
_MOST_NAMED = 3
_KEYS = {
    notation.DRAW: "D",
    notation.TAKE_TOP: "K",
    notation.TAKE_PILE: "A",
    notation.PASS: "E",
    notation.BELIEVE: "L",
    notation.CHALLENGE: "C",
}
_KEYS_OF_VERBS = {
    notation.PLAY: ENTER,
    notation.SHED: ENTER,
    notation.MELD: "M",
    notation.BLUFF: "F",
}


def prompt_for(view: PilesView, decision: Decision, zones: Sequence[Zone]) -> Prompt:
    """A card that can go only one way is played by a touch. Where a card may go several ways, a
    touch selects it, and the buttons are those for the selection."""
    rules, step, uses = view.rules, decision.about["step"], decision.about.get(USES, ())
    by_cards = _by_cards(view, [move for move in decision.options if move not in uses])
    of_cards = {move for moves in by_cards.values() for move in moves}
    others = tuple(move for move in decision.options if move not in of_cards)
    labels = {move: _label(view, step, move) for move in decision.options if move not in uses}
    plain = replace(
        decision, prompt=_text(view, decision), options=others, labels={**labels, **decision.labels}
    )
    prompt = prompts.prompt_for(plain, prompts.option_buttons(plain, _KEYS, rules.deck))
    for button, move in zip(prompt["buttons"], others, strict=True):
        button["primary"] = len(decision.options) == 1
        if move.startswith(notation.NAME):
            button["suit"] = move.split(" ")[1]
    melds = bool(rules.meld_size) and step is Step.PLAY
    selects = melds or any(moves[1:] for moves in by_cards.values())
    if selects:
        buttons = (b for cards, moves in by_cards.items() for b in _buttons(cards, moves, labels))
        prompt["buttons"][:0] = buttons
        prompt["select"] = {"most": len(view.hand) if melds else 1, "unfit": _unfit(view, step)}
    hand = next(zone for zone in zones if zone.role == "hand" and zone.owner == view.seat)
    pieces = prompt["pieces"] = {}
    for piece in hand.pieces:
        card = str(piece.face)
        if melds or (selects and (card,) in by_cards):
            pieces[piece.id] = PieceUse(use="select")
            if (card,) not in by_cards and (why := _why_not_played(view, decision, card)):
                pieces[piece.id]["unfit"] = why
        elif (card,) in by_cards:
            pieces[piece.id] = PieceUse(use="pick", option=option_id(by_cards[card,][0]))
        else:
            is_dimmed = step in (Step.PLAY, Step.OWED)
            why = _why_not(view, decision, card)
            pieces[piece.id] = PieceUse(use="none", dimmed=is_dimmed, why_not=why)
    for piece in (piece for zone in zones for piece in zone.pieces if piece.option in others):
        pieces[piece.id] = PieceUse(use="pick", option=option_id(piece.option))
    return prompt


def _cards_for(view: PilesView, move: str) -> list[tuple[Card, ...]]:
    """Each selection that stands for this move. A rank is asked for with any card of it."""
    if move.startswith(notation.ASK):
        held = view.rules.deck.of_kind(move.split(" ")[2], dict.fromkeys(view.hand))
        return [(card,) for card in held]
    return [tuple(sorted(cards))] if (cards := cards_in(move)) else []


def _by_cards(view: PilesView, moves: Sequence[str]) -> dict[tuple[Card, ...], list[str]]:
    found = defaultdict[tuple[Card, ...], list[str]](list)
    for move in moves:
        for cards in _cards_for(view, move):
            found[cards].append(move)
    return dict(found)


def _buttons(
    cards: Sequence[Card], moves: Sequence[str], labels: dict[str, str]
) -> list[PromptButton]:
    keys, buttons = iter(OPTION_KEYS[:9]), []
    for move in moves:
        verb, first, *_ = move.split(" ")
        key = ENTER if len(moves) == 1 else _KEYS_OF_VERBS.get(verb) or next(keys, "")
        button = PromptButton(label=labels[move], key=key, option=option_id(move))
        button.update({"for_cards": list(cards), "primary": key == ENTER})
        if verb == notation.ASK:
            button.update({"seats": [int(first)], "pose_seat": int(first), "pose": "rest"})
        buttons.append(button)
    return buttons


def _label(view: PilesView, step: Step, move: str) -> str:
    rules, board, deck = view.rules, view.table, view.rules.deck
    verb, *words = move.split(" ")
    match verb:
        case notation.DRAW:
            return f"Draw {board.owed}" if step is Step.OWED else "Draw a card"
        case notation.TAKE_TOP:
            return f"Take the {deck.short_name(board.top)}"
        case notation.TAKE_PILE:
            return f"Take the pile ({len(board.pile)})"
        case notation.PASS:
            return "Pass" if rules.matches else "End the turn"
        case notation.PLAY:
            return "Play it" if rules.matches else "Discard it"
        case notation.MELD:
            return f"Lay down this {'set' if rules.melding.is_set(tuple(words)) else 'run'}"
        case notation.ADD:
            meld = board.melds[int(words[0])]
            if rules.melding.is_set(meld):
                plain = next(card for card in meld if card not in rules.wild_cards)
                return f"Add it to the {rules.several_of(deck.rank_of[plain])}"
            return f"Add it to {deck.short_name(meld[0])}…{deck.short_name(meld[-1])}"
        case notation.ASK:
            return f"Ask {who(int(words[0]))} for {rules.several_of(words[1])}"
        case notation.NAME:
            return deck.plural(words[0])
    return {
        notation.BLUFF: "Play it face down",
        notation.SHED: "Set it aside",
        notation.BELIEVE: "Let it pass",
        notation.CHALLENGE: "Challenge",
    }[verb]


def wanted(view: PilesView, held: Sequence[Card] = ()) -> str:
    """What may be played now, such as "a heart or a seven". It names the `held` cards that fit
    anywhere for want of a suit or a rank."""
    rules, board, deck = view.rules, view.table, view.rules.deck
    top = board.top
    free = rules.matching.unsorted - rules.wild_cards
    special = [f"the {deck.name(card)}" for card in dict.fromkeys(held) if card in free]
    if len(special) > _MOST_NAMED:
        special = [f"a special card such as {special[0]}"]
    if rules.matches == "rows":
        return ", or ".join(["a card that begins a row, or goes at an end of one", *special])
    if len(board.fitting(rules)) == len(deck.cards) and not board.suit:
        return _ANY
    suit, rank = board.suit or deck.suit_of[top], deck.rank_of[top]
    of_suit, of_rank = suit and with_article(deck.singular(suit)), with_article(rules.one_of(rank))
    if board.suit or (rules.matches == "suit" and suit):
        kinds = [of_suit]
    elif rules.matches == "next" and top in rules.heights:
        ranks, at = rules.rising_ranks, rules.heights[top]
        near = dict.fromkeys((ranks[at - 1], ranks[(at + 1) % len(ranks)]))
        kinds = [with_article(rules.one_of(each)) for each in near]
    elif rules.matches == "higher" and top in rules.heights:
        kinds = [of_rank, *["a higher card"] * (rank != rules.rising_ranks[-1])]
    else:
        has_rank = top in rules.heights or not suit or rules.matches == "rank"
        kinds = [of_suit * (rules.matches == "suit-or-rank"), of_rank * has_rank]
    return listed([*filter(None, kinds), *["a wild card"] * bool(rules.wild_cards), *special], "or")


def _text(view: PilesView, decision: Decision) -> str:
    rules, board, options = view.rules, view.table, decision.options
    can_play = any(move.startswith(notation.PLAY) for move in options)
    match decision.about["step"]:
        case Step.DOUBT:
            assert board.doubted is not None
            return (
                f"{who(board.doubted)} claimed to play {wanted(view)}. If you challenge, whoever "
                f"is wrong draws {rules.bluff_penalty}."
            )
        case Step.OWED:
            return f"Draw {counted(board.owed, 'card')}{', or pass them on' * can_play}."
        case Step.DRAW:
            return "Draw from the stock" + ", or take from the pile" * bool(options[1:]) + "."
        case Step.ASK:
            rivals = {move.split(" ")[1] for move in options if move.startswith(notation.ASK)}
            then = ", and then whom to ask" * (len(rivals) > 1)
            return f"Pick a card of the rank that you want{then}."
        case Step.SUIT:
            return "Name the suit that must follow."
        case Step.LIMIT:
            return f"You may keep only {rules.hand_limit}. Set a card aside."
    last = "Select one card to discard, which ends your turn." * rules.discards
    bluffs = any(move.startswith(notation.BLUFF) for move in options)
    if rules.matches and can_play:
        held = [c for move in options if move.startswith(notation.PLAY) for c in cards_in(move)]
        cards = wanted(view, held)
        or_bluff = ", face up or down" if cards == _ANY else " face up, or any card face down"
        last = f"Play {cards}{or_bluff * bluffs}."
    elif rules.matches:
        last = f"Nothing fits: you need {wanted(view)}."
    if rules.discards and not rules.meld_size:
        last = "Discard a card."
    return sentences(
        "Select cards to lay down." * bool(rules.meld_size),
        last,
        "Any card may go face down." * (bluffs and not can_play),
    )


def _unfit(view: PilesView, step: Step) -> str:
    rules = view.rules
    if not (rules.meld_size and step is Step.PLAY):
        return ""
    kinds = ["of one rank"] * rules.melding.sets + ["in a row in one suit"] * rules.melding.runs
    wild = ", of which only one may be wild" * bool(rules.wild_cards)
    return f"A meld is {rules.meld_size} or more cards {listed(kinds, 'or')}{wild}."


def _why_not_played(view: PilesView, decision: Decision, card: Card) -> str:
    if card in decision.about["bans"]:
        return str(decision.about["bans"][card])
    if card == decision.about["taken"]:
        return "You have just taken that card, so you may not put it back."
    if not view.rules.matches:
        return ""
    return f"The {view.rules.deck.name(card)} does not fit. You need {wanted(view)}."


def _why_not(view: PilesView, decision: Decision, card: Card) -> str:
    match decision.about["step"]:
        case Step.PLAY:
            return _why_not_played(view, decision, card) or PilesWords(view.rules, PLAIN).a_turn
        case Step.OWED:
            return "Only a card like the one that was played passes the draw on."
    return _text(view, decision)
