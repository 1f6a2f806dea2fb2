"""Who may know what of personal goals, for the leak check."""

from tests.audiences.allowed import OWN_ANSWER, Allowed, Audiences, cards_under


def goal_cards(past, data):
    goals = [e.data["value"] for e in past.round if e.data.get("fact") == "goal"]
    return past.cards_in(goals) if past.play_is_over else set()


def _holders(past, data):
    is_open = past.rules.personal_goals == "open" or past.play_is_over
    return past.seats if is_open else {data["seat"]}


AUDIENCES = Audiences(
    facts={
        "goal": Allowed(_holders, cards_under("value")),
        "goal-met": Allowed(
            lambda past, data: past.seats if past.play_is_over else set(), goal_cards, True
        ),
    },
    choices={"goal": OWN_ANSWER},
)
