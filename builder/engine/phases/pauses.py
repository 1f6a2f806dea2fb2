"""A pause, in which the table takes in what has just been laid on it."""

from builder.engine.context import Asking
from builder.engine.decisions import Flow
from builder.engine.round import Round

PAUSE_MS = 900


def pause(round_: Round) -> Flow[None]:
    yield Asking({}, round_.context.now + PAUSE_MS)
