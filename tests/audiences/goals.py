"""Who may know what of personal goals, for the leak check."""

from tests.audiences.allowed import OWN_ANSWER, Allowed, Audiences, cards_under


def goal_cards(past, data):
    goals = [e.data["value"] for e in past.round if e.data.get("fact") == "goal"]
    return past.cards_in(goals) if past.play_is_over else set()


AUDIENCES = Audiences(
    facts={
        "goal": Allowed(
            lambda past, data: (
                past.seats if past.rules.personal_goals == "open" else {data["seat"]}
            ),
            cards_under("value"),
        ),
    },
    choices={"goal": OWN_ANSWER},
    lines={
        r".* (met|missed) the goal: .*": Allowed(
            lambda past, data: past.seats if past.play_is_over else set(), goal_cards, True
        ),
    },
)
