"""The window's end of the sound process.

In a process of its own, a device that is slow, missing or noisy on stderr cannot trouble the
window, and the window's painting cannot make a sound stutter.
"""

import multiprocessing
import os
from multiprocessing.process import BaseProcess
from typing import Any


class Speaker:
    """The device is tried once. Without one, or until it is open, sounds are dropped."""

    def __init__(self, silent: bool = False) -> None:
        self._silent = silent
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._ready = False

    def open(self) -> None:
        if self._process is not None:
            return
        context = multiprocessing.get_context("spawn")
        self._process = BaseProcess()
        try:
            self._pipe, theirs = context.Pipe()
            self._process = context.Process(target=_run, args=(theirs, self._silent), daemon=True)
            with theirs:
                self._process.start()
        except OSError:
            self.close()

    def play(self, name: str) -> bool:
        """Whether it was passed on to a device."""
        if self._pipe is None:
            return False
        try:
            self._ready = self._ready or (self._pipe.poll() and self._pipe.recv())
            if self._ready:
                self._pipe.send(name)
        except (OSError, EOFError):
            self.close()
        return self._ready

    def close(self) -> None:
        if self._pipe is not None:
            self._pipe.close()
        if self._process is not None and self._process.is_alive():
            self._process.terminate()
        self._pipe, self._ready = None, False


def _run(pipe: Any, silent: bool) -> None:
    """Whatever goes wrong here, the process only ends, and says nothing."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    from builder.ui.sound import device

    device.play(pipe.recv, lambda: pipe.send(True), silent)
