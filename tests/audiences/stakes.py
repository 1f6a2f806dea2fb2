"""Who may know what of bets, pots and bonuses, for the leak check."""

from tests.audiences.allowed import PUBLIC, SIDES_ANSWER, Audiences

AUDIENCES = Audiences(
    facts={"bet|pot|riding": PUBLIC},
    choices={"bet|ride|target": SIDES_ANSWER},
)
