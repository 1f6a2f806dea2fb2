"""Each sound as samples, made from filtered noise and fading tones."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Wave = NDArray[np.float64]

_RISE_S, _FALL_S = 0.003, 0.02
"""Every part starts and ends at nothing, so that it makes no click."""


def waves() -> dict[str, Wave]:
    card = _together((0, _rustle(0.09, 700, 4200)), (0, 0.5 * _tone(170, 0.06)))
    knock = _together((0, _rustle(0.035, 900, 2800)), (0, _tone(620, 0.04)))
    clink = _together((0, _tone(2300, 0.06)), (0, 0.6 * _tone(3450, 0.04)))
    win = ((0.11 * step, _bell(pitch, 0.7)) for step, pitch in enumerate((523, 659, 784, 1047)))
    made = {
        "card": (0.14, card),
        "deal": (0.10, _together(*((0.07 * n, _rustle(0.06, 900, 5000)) for n in range(6)))),
        "throw": (0.14, _together(*((at, (1 - at * 2) * knock) for at in (0, 0.13, 0.23, 0.3)))),
        "chips": (0.08, _together((0, clink), (0.055, 0.7 * clink))),
        "call": (0.22, _together((0, _bell(660, 0.3)), (0.09, _bell(990, 0.45)))),
        "tick": (0.10, _tone(1100, 0.06)),
        "win": (0.20, _together(*win)),
        "end": (0.14, _together((0, _bell(523, 0.5)), (0.18, _bell(392, 0.7)))),
    }
    return {name: peak * wave / np.abs(wave).max() for name, (peak, wave) in made.items()}


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _faded(wave: Wave) -> Wave:
    times = _times(len(wave) / RATE)
    edges = np.minimum(1, times / _RISE_S) * np.minimum(1, times[::-1] / _FALL_S)
    faded: Wave = wave / np.abs(wave).max() * edges * np.exp(-4 * times / times[-1])
    return faded


def _tone(pitch: float, seconds: float) -> Wave:
    return _faded(np.sin(2 * np.pi * pitch * _times(seconds)))


def _bell(pitch: float, seconds: float) -> Wave:
    return _together((0, _tone(pitch, seconds)), (0, 0.3 * _tone(2 * pitch, seconds / 2)))


def _rustle(seconds: float, lowest: float, highest: float) -> Wave:
    count = len(_times(seconds))
    spectrum = np.fft.rfft(np.random.default_rng(count).standard_normal(count))
    pitches = np.fft.rfftfreq(count, 1 / RATE)
    return _faded(np.fft.irfft(spectrum * ((pitches > lowest) & (pitches < highest)), count))


def _together(*parts: tuple[float, Wave]) -> Wave:
    """Each part comes with the second at which it starts."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    whole = np.zeros(max(first + len(wave) for first, wave in placed))
    for first, wave in placed:
        whole[first : first + len(wave)] += wave
    return whole
