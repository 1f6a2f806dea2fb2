"""What the sound process does: open the device, and mix whichever sounds it is sent."""

from collections.abc import Callable, Generator
from queue import SimpleQueue

import miniaudio
import numpy as np

from builder.ui.sound.waves import RATE, Wave, waves

_BUFFER_MS = 30
_LOUDEST = 32_767


def play(next_name: Callable[[], str], ready: Callable[[], object], silent: bool) -> None:
    """Until `next_name` raises. With `silent`, it plays to a device that discards the sound."""
    null = miniaudio.Backend.NULL
    backends = [each for each in miniaudio.get_enabled_backends() if (each == null) == silent]
    backends.sort(key=lambda backend: backend.value)  # Which is miniaudio's order of preference.
    sounds, asked = waves(), SimpleQueue[Wave]()
    stream = mixed(asked)
    next(stream)
    with miniaudio.PlaybackDevice(
        nchannels=1, sample_rate=RATE, buffersize_msec=_BUFFER_MS, backends=backends
    ) as device:
        device.start(stream)
        ready()
        while True:
            asked.put(sounds[next_name()])


def mixed(asked: SimpleQueue[Wave]) -> Generator[bytes, int, None]:
    """It is sent a number of samples, and yields them."""
    playing: list[Wave] = []
    count = yield b""
    while True:
        while not asked.empty():
            playing.append(asked.get())
        samples = np.zeros(count)
        for wave in playing:
            samples[: len(wave)] += wave[:count]
        playing = [wave[count:] for wave in playing if len(wave) > count]
        count = yield (np.tanh(samples) * _LOUDEST).astype(np.int16).tobytes()
