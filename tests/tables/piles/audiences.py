"""Who may know what at the piles table, for the leak check."""

from builder.house_rules.played import all_rules
from tests.audiences.allowed import PUBLIC, Allowed, Audiences, cards_under, everyone, owner


def _named_in(past, move):
    return {word for word in move.split(" ")[1:] if word in past.rules.deck.cards}


def _last_answer(past, data):
    answer = past.latest("choice", seat=data["seat"])["answer"]
    return _named_in(past, answer) if isinstance(answer, str) else set(answer)


def _lying_face_up(past, data):
    laid = (e.data for e in past.round if e.type in ("upcard", "play", "meld", "add"))
    return past.cards_in([[each.get("card"), each.get("cards")] for each in laid])


def _of_the_rank_asked_for(past, data):
    move = past.latest("choice", kind="move")["answer"]
    return set(past.rules.deck.of_kind(move.split(" ")[2]))


def _played_face_down(past, data):
    return _named_in(past, past.latest("choice", seat=data["other"], kind="move")["answer"])


def _a_whole_book(past, data):
    ranks = {past.rules.deck.rank_of[card] for card in data["cards"]}
    is_whole = len(ranks) == 1 and len(data["cards"]) == past.rules.book_size
    return set(past.rules.deck.of_kind(*ranks)) if is_whole else set()


def _named_by_a_rule_on_draws(past, data):
    rules = (rule for rule in all_rules(past.rules) if rule.id in past.credited)
    return {card for rule in rules for card in rule.cards(rule.sentence.moment.cards)}


AUDIENCES = Audiences(
    events={
        "believe|bluff|drew|hands-moved|owed|pass|reshuffle|stop|suit": PUBLIC,
        "add": Allowed(everyone, lambda p, data: _last_answer(p, data) | _lying_face_up(p, data)),
        "again": Allowed(everyone, _of_the_rank_asked_for, tells_of_hands=True),
        "ask|give": Allowed(everyone, _of_the_rank_asked_for, tells_of_hands=True),
        "book": Allowed(everyone, _a_whole_book, tells_of_hands=True),
        "challenge": Allowed(everyone, _played_face_down),
        "discard|meld|play": Allowed(everyone, _last_answer),
        "reveal": Allowed(everyone, cards_under("hands")),
        "pick-up": Allowed(everyone, _lying_face_up),
        "upcard": Allowed(everyone, cards_under("card")),
    },
    choices={"move": Allowed(owner, lambda past, data: past.cards_in(data["answer"].split(" ")))},
    lines={
        r".+: \{\d+\} drew the (?!event).+": Allowed(
            everyone, _named_by_a_rule_on_draws, tells_of_hands=True
        )
    },
)
