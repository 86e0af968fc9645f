"""Synthetic guests' voices, for the virtual room."""

import tempfile
from functools import lru_cache

import soxr

from tests.support.voices import VOICES, SteadyGuests
from winehost.speech.sound.samples import RATE
from winehost.speech.synthesis.voices import VOICE_RATE


class Voices:
    def __init__(self):
        self._folder = tempfile.TemporaryDirectory()
        self._guests = SteadyGuests(self._folder.name)
        self._said = lru_cache(maxsize=64)(self._say)

    def sound(self, text, guest=0):
        return self._said(text, VOICES[guest % len(VOICES)])

    def close(self):
        self._folder.cleanup()

    def _say(self, text, voice):
        return soxr.resample(self._guests.say(f"{text}.", voice), RATE, VOICE_RATE)
