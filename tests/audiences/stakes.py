"""Who may know what of chips, starting scores and secret totals, for the leak check."""

from tests.audiences.allowed import PUBLIC, SIDES_ANSWER, Allowed, Audiences, side


def _whoever_sees_the_total(past, data):
    return side(past, data) if past.rules.secret_scores else past.seats


AUDIENCES = Audiences(
    facts={
        "stack|took|chip-line": PUBLIC,
        "bet|bets|betting|raises|rounds-raised": PUBLIC,
        "pot|pot-claims": PUBLIC,
        "bonus|riding|lost-bonus": PUBLIC,
        "targeted-by|grudge": PUBLIC,
        "start|record": PUBLIC,
        "drawn-start": Allowed(_whoever_sees_the_total),
    },
    choices={"bet|pot|ride|target": SIDES_ANSWER},
)
