"""Many sentences, searched by sound for those that a garbled transcript may have been."""

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Indel, LCSseq

from winehost.speech.recognition.readings import Guess
from winehost.words.sounds import usual_sounds
from winehost.words.text import simplify

# Each sound of words.sounds, written as its features, so that p is nearer to b or t than to m or a vowel.
_FEATURES = str.maketrans({
    "a": "VAa", "e": "VEa", "i": "VEi", "o": "VAo", "u": "Vou", "p": "PL", "b": "PLb", "t": "PD", "d": "PDb",
    "k": "PK", "g": "PKb", "f": "PLf", "v": "PLb", "T": "PDf", "s": "ZZs", "S": "ZZS", "C": "PZS", "J": "PZS",
    "m": "NNL", "n": "NND", "l": "Rlo", "r": "Rr", "w": "Rou", "h": "f",
})  # fmt: skip
BARE = "{}."  # the frame that adds no words
MISTAKABLE, _MENDABLE = 0.72, 0.66
_LONGEST_TERM = 4  # words
_WORTH_OF_SOUNDS = 0.4  # beside the transcripts
# In likeness. A rare reply must be nearer than a common one, and a frame must earn its place.
_WORTH_OF_ODDS, _COST_OF_A_FRAME = 0.025, 0.05


@dataclass(frozen=True)
class Entry:
    """Some words, and the frames that they may be said in. Of entries with one `reply`, only one is found."""

    reply: Hashable
    words: str
    frames: Sequence[str]
    odds: float

    def bare(self) -> "Entry":
        return replace(self, frames=[BARE])


def promise(guess: Guess) -> float:
    return guess.nearness + _WORTH_OF_ODDS * guess.odds


class Catalogue:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._sounds: list[str] = []
        self._sources: list[tuple[Entry, str]] = []
        for entry in entries:
            ways = _features(entry.words)
            for frame in entry.frames:
                before, after = _around(frame)
                self._sounds += [before + way + after for way in ways]
                self._sources += [(entry, frame)] * len(ways)
        self._head_starts = np.array([_head_start(entry, frame) for entry, frame in self._sources])

    def nearest(self, transcripts: Sequence[str], heard: str, count: int) -> list[Guess]:
        """Return the nearest sentence for each of so many replies, the nearest first.

        `heard` holds the sounds that were read off the utterance, if any were.
        """
        if not self._sounds:
            return []
        keys = [heard.translate(_FEATURES), *(_features(transcript)[0] for transcript in transcripts)]
        to_the_sounds, *to_each_transcript = self._likenesses(keys)
        alike = (np.mean(to_each_transcript, axis=0) + np.max(to_each_transcript, axis=0)) / 2
        nearness = alike + _WORTH_OF_SOUNDS * (to_the_sounds - alike) if heard else alike
        found: dict[Hashable, Guess] = {}
        for place in np.argsort(-nearness - self._head_starts):
            entry, frame = self._sources[place]
            if entry.reply not in found:
                found[entry.reply] = Guess(
                    _sentence(entry, frame),
                    float(alike[place]),
                    entry.odds,
                    len(simplify(frame)),
                    nearness=float(nearness[place]),
                )
                if len(found) == count:
                    break
        return list(found.values())

    def neighbours(self, words: str, count: int) -> list[str]:
        """Return the words of the entries that are most easily mistaken for these."""
        bare = (guess for guess in self.nearest([words], "", count + 1) if not guess.framing)
        return [guess.text[:-1] for guess in bare if MISTAKABLE <= guess.likeness < 1][:count]

    def mended(self, transcript: str, count: int) -> list[Guess]:
        """Return a sentence as it would be with one entry in the place of the words that are most like it."""
        places = stretches(transcript, min(_LONGEST_TERM, len(transcript.split()) - 1))
        if not places or not self._sounds:
            return []
        likenesses = self._likenesses([_features(transcript[start:end])[0] for start, end in places])
        at_best = likenesses.max(axis=0)
        found: dict[Hashable, Guess] = {}
        for source in np.argsort(-at_best):
            if len(found) == count or at_best[source] < _MENDABLE:
                break
            entry, _ = self._sources[source]
            start, end = places[likenesses[:, source].argmax()]
            before, after = transcript[:start], transcript[end:]
            text = before + entry.words + after
            guess = Guess(
                text, likeness(transcript, text), entry.odds, len(simplify(before + after)), "mended"
            )
            found.setdefault(entry.reply, guess)
        return list(found.values())

    def plainest(self, count: int) -> tuple[str, ...]:
        """Return so many sentences, those with the commonest frames first."""
        sources = sorted(self._sources, key=lambda source: source[0].frames.index(source[1]))
        return tuple(dict.fromkeys(_sentence(*source) for source in sources))[:count]

    def _likenesses(self, keys: Sequence[str]) -> NDArray[np.float32]:
        """Return a row for each key, and a column for each way to say each sentence."""
        return process.cdist(keys, self._sounds, scorer=Indel.normalized_similarity, dtype=np.float32)


def stretches(text: str, most_words: int) -> list[tuple[int, int]]:
    """Return where each run of up to so many words starts and ends."""
    words = list(re.finditer(r"[^\s.,;:!?]+", text))
    return [
        (first.start(), last.end()) for at, first in enumerate(words) for last in words[at : at + most_words]
    ]


def shared_sounds(one: str, other: str) -> int:
    """Count the features of sound that two texts have in the same order."""
    return LCSseq.similarity(_features(one)[0], _features(other)[0])


def likeness(one: str, other: str) -> float:
    return max(Indel.normalized_similarity(_features(one)[0], way) for way in _features(other))


def _head_start(entry: Entry, frame: str) -> float:
    return _WORTH_OF_ODDS * entry.odds - (0 if frame == BARE else _COST_OF_A_FRAME)


def _sentence(entry: Entry, frame: str) -> str:
    sentence = frame.replace("{}", entry.words)
    return sentence[:1].upper() + sentence[1:]


def _features(words: str) -> list[str]:
    return [way.translate(_FEATURES) for way in usual_sounds(words)]


@lru_cache(maxsize=64)
def _around(frame: str) -> tuple[str, str]:
    before, after = frame.split("{}")
    return _features(before)[0], _features(after)[0]
