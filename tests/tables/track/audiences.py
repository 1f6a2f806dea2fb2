"""Who may know what at the track, for the leak check."""

from tests.audiences.allowed import OWN_ANSWER, PUBLIC, Audiences

AUDIENCES = Audiences(
    events={"start|roll|step|land|hit|pass|bust|spend": PUBLIC},
    choices={"move|which-piece": OWN_ANSWER},
)
