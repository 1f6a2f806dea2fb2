"""Driving a phase that has pauses in it."""

from tests.scripted import drive


def played(flow, *answers):
    """As `drive`, but a pause just passes."""
    return drive(_without_pauses(flow), *answers)


def _without_pauses(flow):
    move = None
    try:
        while True:
            wait = flow.send(move)
            move = (yield wait) if wait.decisions else None
    except StopIteration:
        return
