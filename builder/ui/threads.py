"""Starts threads on which Python's garbage collector never runs.

It runs on whichever thread allocates. Destroying a Qt object on any thread but the window's
can deadlock with the window, so while these threads live, the window's thread collects.
"""

import gc
from threading import Thread

from PySide6.QtCore import QCoreApplication, QTimer

_COLLECT_EVERY_MS = 100

_running: list[Thread] = []


def start(thread: Thread) -> None:
    if not _running:
        gc.disable()
        _collect_soon()
    _running.append(thread)
    thread.start()


def join(thread: Thread) -> None:
    thread.join()
    _forget_finished()


def _forget_finished() -> None:
    _running[:] = filter(Thread.is_alive, _running)
    if not _running:
        gc.enable()


def _collect_soon() -> None:
    if app := QCoreApplication.instance():
        QTimer.singleShot(_COLLECT_EVERY_MS, app, _collect)


def _collect() -> None:
    _forget_finished()
    if _running:
        gc.collect(1)  # Young objects only: a full collection would make a live game stutter.
        _collect_soon()
