"""Who may know what at the dice table, for the leak check."""

from tests.audiences.allowed import OWN_ANSWER, PUBLIC, Audiences

AUDIENCES = Audiences(
    events={"start|roll|pool|take|bank|bust|total": PUBLIC}, choices={"throw": OWN_ANSWER}
)
