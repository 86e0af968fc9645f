"""Vosk as a recogniser: it decodes within a grammar that is built for each prompt."""

import json
import math
import sys
from collections import defaultdict
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import numpy as np

from winehost.errors import UserError
from winehost.speech.recognition.readings import UNKNOWN, Guess, Reading
from winehost.speech.recognition.recogniser import Phrases, Transcript
from winehost.speech.recognition.vosk.files import model_folder
from winehost.speech.recognition.vosk.grammar import Grammar, words_of
from winehost.speech.recognition.vosk.respelling import Respeller
from winehost.speech.sound.samples import RATE, Sound
from winehost.words.text import printable

_ALTERNATIVES = 8
_UNKNOWN_WORDS = (UNKNOWN, "<unk>", "<UNK>")  # models differ


def fetch(model: str | None) -> None:
    _library()
    model_folder(model)


def load(model: str | None) -> "VoskRecogniser":
    return VoskRecogniser(_library().Model(str(model_folder(model))))


def _library() -> Any:
    try:
        vosk = import_module("vosk")
    except (ImportError, OSError) as error:
        raise UserError(
            f"Vosk cannot be loaded: {error}. On ARM Linux it needs the package libatomic1. "
            "Whisper works without it: --recognizer whisper."
        ) from error
    vosk.SetLogLevel(-2)  # or it prints each grammar, answers included
    return vosk


class VoskRecogniser:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._respeller = Respeller(self._knows)
        self._unknown = tuple(filter(self._knows, _UNKNOWN_WORDS))[:1]
        self._named: set[str] = set()
        self._counted: set[str] = set()
        self._grammar: Grammar | None = None
        self._decoder: Any = None

    def expect(self, phrases: Phrases) -> None:
        # Vosk can crash when a decoder's grammar is changed or is empty, so each prompt gets a new decoder.
        self._grammar = self._decoder = None
        if not phrases.sentences:
            self._decoder = _library().KaldiRecognizer(self._model, RATE)
        else:
            self._grammar = Grammar(phrases.sentences, self._respeller, self._unknown)
            self._tell(self._grammar.unheard, phrases.hints)
            if not self._grammar.phrases:
                return
            listed = json.dumps(self._grammar.phrases, ensure_ascii=False)
            self._decoder = _library().KaldiRecognizer(self._model, RATE, listed)
        self._decoder.SetMaxAlternatives(_ALTERNATIVES)

    def transcribe(self, sound: Sound) -> Transcript:
        return Transcript(self._decode(sound))

    def weigh(self, transcript: Transcript, guesses: Sequence[Guess]) -> list[Reading]:
        """The grammar has already done the weighing."""
        return list(transcript.evidence)

    def _decode(self, sound: Sound) -> list[Reading]:
        if self._decoder is None or not len(sound):
            return []
        self._decoder.AcceptWaveform((np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes())
        alternatives = json.loads(self._decoder.FinalResult()).get("alternatives", [])
        # An alternative's "confidence" is a log likelihood with no fixed scale.
        best = max((each.get("confidence", 0) for each in alternatives), default=0)
        shares: dict[str, float] = defaultdict(float)
        for each in alternatives:
            shares[self._written(each.get("text", ""))] += math.exp(each.get("confidence", 0) - best)
        total = sum(shares.values())
        likeliest_first = sorted(filter(None, shares), key=lambda text: -shares[text])
        return [
            Reading(text, shares[text] / total, freely_heard=place == 0)
            for place, text in enumerate(likeliest_first)
        ]

    def _knows(self, word: str) -> bool:
        return bool(word.isprintable() and self._model.vosk_model_find_word(word) > 0)

    def _written(self, transcript: str) -> str:
        if self._grammar:
            return self._grammar.written(transcript)
        return " ".join(UNKNOWN if word in _UNKNOWN_WORDS else word for word in transcript.split())

    def _tell(self, unheard: set[str], hints: tuple[str, ...]) -> None:
        """Say once what cannot be heard. Only words that the host has offered are named, never an answer."""
        offered = unheard & {word for hint in hints for word in words_of(hint)}
        if named := sorted(offered - self._named):
            _warn(f"This Vosk model cannot hear {printable(', '.join(named))}. Type such a reply instead.")
        if others := len(unheard - offered - self._counted):
            _warn(f"This Vosk model cannot hear {others} of the words expected now. Type what it misses.")
        self._named |= offered
        self._counted |= unheard


def _warn(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
