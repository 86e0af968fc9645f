"""Where the nearest voice begins and ends, frame by frame, also while softer voices run on under it.

A small network listens to the last four seconds. It is surer of a moment once it has heard what follows,
so it tells of each kind of boundary a few frames late. `python -m tools.fitting.ears` fits it.
"""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from winehost.speech.recognition.spectrum import Frames, power_in_bands
from winehost.speech.sound.samples import RATE, Sound

WEIGHTS = "boundaries.npz"
FRAME = 512  # samples, as Silero takes them
BANDS = 80
STRIDES = (1, 2, 4, 8, 16, 32, 1)  # each layer looks at three frames, so far apart
END_LATE, START_LATE = 5, 10  # frames
QUIETEST = -50.0  # decibels: in a silent room, every sound is measured against this
FADING = 0.016  # decibels a frame by which the loudest sound so far is forgotten

_WINDOW = np.hanning(FRAME)


def frames(seconds: float) -> int:
    return round(seconds * RATE / FRAME)


def seconds(count: int) -> float:
    return count * FRAME / RATE


class Marks(NamedTuple):
    """The chance of each thing."""

    speaking: float  # somebody at the table is speaking now
    ended: float  # the nearest voice stopped END_LATE frames ago
    began: float  # a voice came to the front START_LATE frames ago
    goes_on: float  # if one did, it is the voice that spoke last


def decibels(sound: Sound) -> tuple[Frames, Frames]:
    """Return each frame's level in every band, and in all together."""
    power = power_in_bands(sound.reshape(-1, FRAME), _WINDOW, BANDS)
    return 10 * np.log10(power + 1e-12), 10 * np.log10(power.sum(axis=1) + 1e-12)


def inputs(bands: Frames, loudest: Frames, rise: Frames) -> Frames:
    """The bands are given beside the loudest sound so far, so that the microphone's gain does not matter."""
    beside = np.maximum(bands - loudest[:, None], -85) / 20 + 2
    return np.column_stack([beside, np.minimum(rise, 30) / 10]).astype(np.float32)


class Boundaries:
    def __init__(self, weights: Mapping[str, Frames]) -> None:
        self._weights = {name: layer.astype(np.float32) for name, layer in weights.items()}
        self.forget()

    def forget(self) -> None:
        nothing = np.zeros(len(self._weights["first.bias"]), np.float32)
        self._past = [deque([nothing] * (2 * stride + 1), 2 * stride + 1) for stride in STRIDES]
        self._loudest = np.array([QUIETEST], np.float32)

    def add(self, frame: Sound) -> tuple[Marks, float]:
        """Return what this frame shows, and its level in decibels."""
        bands, level = decibels(frame)
        faded = np.maximum(self._loudest - FADING, QUIETEST)
        self._loudest = np.maximum(faded, level)
        state = self._layer("first", inputs(bands, self._loudest, self._loudest - faded)[0])
        for number, (stride, past) in enumerate(zip(STRIDES, self._past, strict=True)):
            past.append(state)
            three = np.column_stack([past[0], past[stride], state]).ravel()
            state = state + np.maximum(self._layer(f"layers.{number}", three), 0)
        chances = 1 / (1 + np.exp(-self._layer("last", state).clip(-30, 30)))
        return Marks(*chances.tolist()), float(level[0])

    def _layer(self, name: str, state: Frames) -> Frames:
        # einsum keeps BLAS out of it, whose idle threads would spin on the cores that the models need.
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return np.asarray(np.einsum("of,f->o", weight.reshape(len(weight), -1), state) + bias)
