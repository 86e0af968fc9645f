"""A sound's power in 80 or so bands, a hundred times a second, which is what the models take."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from winehost.speech.sound.samples import RATE, Sound

HOP = 160

Frames = NDArray[np.float32]  # a row for each moment


def mel_power(sound: Sound, window: NDArray[np.float64], bands: int) -> Frames:
    padded = np.pad(sound, (len(window) // 2, len(window)))
    slices = np.lib.stride_tricks.sliding_window_view(padded, len(window))[::HOP]
    return power_in_bands(slices, window, bands)


def power_in_bands(slices: Frames, window: NDArray[np.float64], bands: int) -> Frames:
    power = np.abs(np.fft.rfft(slices * window)).astype(np.float32) ** 2
    # einsum keeps BLAS out of it, whose idle threads would spin on the cores that the models need.
    return np.asarray(np.einsum("tf,mf->tm", power, _filters(len(window), bands)))


@cache
def _filters(size: int, bands: int) -> Frames:
    """Slaney's triangles, on which both models were trained."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(8) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.linspace(0, RATE / 2, size // 2 + 1)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, c, [0, 2 / (c[2] - c[0]), 0]) for c in corners], np.float32)
