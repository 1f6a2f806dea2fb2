"""Who may know what at the grid, for the leak check."""

from tests.audiences.allowed import OWN_ANSWER, PUBLIC, Audiences

AUDIENCES = Audiences(
    events={"set-up|place|step|flip|capture|crown|colours|pass|out|count|end": PUBLIC},
    choices={"move": OWN_ANSWER},
)
