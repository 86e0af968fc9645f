"""Reads the sounds of `words.sounds` off Whisper's inner states, with no idea of which words are common.

A recogniser turns a rare wine word into a common one. This small network cannot, so it is a second
opinion. It is trained with CTC: each moment gets a chance for every sound, and for no new sound.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from winehost.speech.recognition.spectrum import Frames

SOUNDS = "-aeioupbtdkgfvTsSCJmnlrwh"  # the first is no new sound
REACH = 2  # frames that are looked at on either side


class HeardSounds:
    def __init__(self, chances: Frames) -> None:
        # Each frame's likeliest sound counts as 1, so that a long utterance does not underflow.
        self._chances = chances.astype(float) / chances.max(axis=1, keepdims=True)
        self.likeliest = "".join(SOUNDS[place] for place, _ in groupby(chances.argmax(axis=1)) if place)

    def score(self, keys: Sequence[str]) -> NDArray[np.float64]:
        """Return the log of each key's chance over all its timings, plus the same constant for each."""
        labels = [numbered(key) for key in keys]
        states = np.zeros((len(keys), 2 * max(map(len, labels)) + 3), int)
        for row, label in zip(states, labels, strict=True):
            row[1 : 2 * len(label) : 2] = label
        may_skip = (states[:, 2:] != 0) & (states[:, 2:] != states[:, :-2])
        reached = np.zeros(states.shape)
        reached[:, 0] = 1
        for frame in self._chances[:, states]:
            before = reached.copy()
            reached[:, 1:] += before[:, :-1]
            reached[:, 2:] += before[:, :-2] * may_skip
            reached *= frame
        rows, ends = np.arange(len(keys)), 2 * np.array([len(label) for label in labels])
        return np.asarray(np.log(reached[rows, ends] + reached[rows, ends - 1] * (ends > 0) + 1e-100))


class SoundReader:
    def __init__(self, weights: Mapping[str, Frames]) -> None:
        self._weights = {name: layer.astype(np.float32) for name, layer in weights.items()}

    def read(self, frames: Frames) -> HeardSounds:
        narrow = np.pad(np.maximum(self._layer("narrow", frames), 0), ((REACH, REACH), (0, 0)))
        around = np.lib.stride_tricks.sliding_window_view(narrow, 2 * REACH + 1, axis=0)
        odds = self._layer("sounds", np.maximum(self._layer("around", around.reshape(len(frames), -1)), 0))
        return HeardSounds(np.exp(odds - odds.max(axis=1, keepdims=True)))

    def _layer(self, name: str, frames: Frames) -> Frames:
        # einsum keeps BLAS out of it, whose idle threads would spin on the cores that the models need.
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return np.asarray(np.einsum("tf,of->to", frames, weight.reshape(len(weight), -1)) + bias)


def numbered(key: str) -> list[int]:
    return [place for sound in key if (place := SOUNDS.find(sound)) > 0]
