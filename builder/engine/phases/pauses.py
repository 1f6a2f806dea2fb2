"""Pauses, in which the table takes in what has just been laid on it."""

from builder.engine.context import Asking
from builder.engine.decisions import Flow
from builder.engine.round import Round

PAUSE_MS, LOOK_MS = 900, 1800


def pause(round_: Round) -> Flow[None]:
    yield Asking({}, round_.context.now + PAUSE_MS)


def time_to_look(round_: Round) -> Flow[None]:
    """A longer one, so that the next question does not clear away cards that were just shown."""
    yield Asking({}, round_.context.now + LOOK_MS)
