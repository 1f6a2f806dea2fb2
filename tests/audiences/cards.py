"""Who may know what of cards that change hands or are shown, for the leak check."""

import re

from tests.audiences import house_rules
from tests.audiences.allowed import (
    OWN_ANSWER,
    PUBLIC,
    Allowed,
    Audiences,
    answered,
    asked_for,
    cards_under,
    everyone,
    seats_named,
    side,
)


def _showing(past):
    """The event that led to cards being shown."""
    aside = ("dealt", "hand")
    earlier = (e for e in reversed(past.round) if e.type not in aside)
    return next(e.data for e in earlier if e.type != "note" or e.data["text"])


def shown_to(past, data):
    cause = _showing(past)
    if cause.get("kind") == "show":
        return side(past, data)
    if re.search("peeked at the cards of|exchanged hands with", cause.get("text", "")):
        return set(seats_named(cause)) - {data["seat"]}
    return set()


def shown_cards(past, data):
    if _showing(past).get("kind") == "show":
        return {past.latest("choice", kind="show", seat=data["seat"])["answer"]}
    return set(past.latest("hand", seat=data["seat"])["cards"])


def _face_up(past):
    rules = past.rules
    dummy = (past.latest("round-start")["dealer"] + rules.players // 2) % rules.players
    return {"all": past.seats, "dummy": {dummy}, "none": set()}[rules.face_up]


def _sees_move(past, data, giver, taker, cards):
    why, last = data["value"][0], past.latest("choice")
    in_the_open = {
        "draft": past.rules.draft in ("open", "snake"),
        "spare": set(cards) <= answered(past, "keep-spare"),
        "discards": set(cards) <= answered(past, "take-discards", "discard-openly"),
        "laid": set(cards) <= answered(past, "offer-card", "reply", "last-card"),
        "show": set(cards) <= house_rules.may_show(past),
        "ask": taker == last.get("seat"),
        "trade": last.get("kind") in ("deal-with", "last-card", "last-stakes", "accept"),
    }
    if set(cards) == {"??"} or in_the_open.get(why) or {giver, taker} & _face_up(past):
        return past.seats
    if why == "peek":
        return {giver, last["seat"]}
    return {giver, taker} | (shown_to(past, {"seat": giver}) if why == "show" else set())


def _sees_moves(past, data):
    seers = (_sees_move(past, data, *move[:3]) for move in data["value"][1])
    meant_for = past.seats if data["seat"] is None else {data["seat"]}
    return meant_for.intersection(*seers)


def _on_display(past, data):
    """Those that have been turned up so far, in an open draft."""
    shuffled = past.latest("chance", what="draft").get("outcome", "").split()
    return set(shuffled[: len(shuffled) - data["value"][0] + past.rules.players + 2])


def _spare_hand(past, data):
    if past.latest("choice", kind="spare").get("answer") != "yes":
        return set()
    dealt = past.latest("round")
    stock = dealt["stocks"][dealt["dealer"]] if "stocks" in dealt else dealt["stock"]
    return set(dealt.get("spare") or stock[:4])


def _open_discards(past, data):
    dealt = past.latest("round")
    first = 4 * (past.rules.spare_hand and "spare" not in dealt)
    stock = dealt["stocks"][dealt["dealer"]] if "stocks" in dealt else dealt["stock"]
    return set(stock[first : first + 4]) | answered(past, "discard-openly")


def _highest_asked_for(past, data):
    _, seat, suit, _ = data["value"]
    deck, hand = past.rules.deck, past.latest("hand", seat=seat)["cards"]
    held = [card for card in deck.by_suit(hand) if deck.suit_of[card] == suit]
    return set(held[-1:]) | asked_for(past, data)


def _in_the_bargain(past, data):
    return answered(past, "offer-card", "reply", "last-card") | asked_for(past, data)


AUDIENCES = Audiences(
    facts={
        "mends|passing|questions-due": PUBLIC,
        r"answered-\d+": Allowed(everyone, _highest_asked_for, tells_of_hands=True),
        "bargain": Allowed(everyone, _in_the_bargain),
        "drafting": Allowed(everyone, _on_display),
        r"moved-\d+": Allowed(_sees_moves, cards_under("value")),
        "open-discards": Allowed(everyone, _open_discards),
        "shown": Allowed(shown_to, shown_cards),
        "spare-hand": Allowed(everyone, _spare_hand),
    },
    choices={
        "ask-for|ask-whom|draft|give-card|give-cards|keep-spare|mend": OWN_ANSWER,
        "question|rival|show|spare|take-discards|discard-openly": OWN_ANSWER,
        "want|offer-card|reply|price|want-instead|deal-with|last-card|last-stakes": OWN_ANSWER,
        "accept": OWN_ANSWER,
    },
    lines={r".* asked .* for .*": Allowed(everyone, asked_for, tells_of_hands=True)},
)
