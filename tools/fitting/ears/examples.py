"""Streams as the ears meet them: the spans that they offer, and the guesses at each with their clues."""

import random
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from tools.fitting.ears.scenes import SHARE_OF_TALK, scene
from winehost.data import arrays
from winehost.speech.recognition.boundaries import END_LATE, FRAME, seconds
from winehost.speech.recognition.parakeet import files as parakeet_files
from winehost.speech.recognition.parakeet.model import Parakeet
from winehost.speech.recognition.parakeet.recogniser import ParakeetRecogniser
from winehost.speech.recognition.sound_reader import SoundReader
from winehost.speech.recognition.spans import Spans
from winehost.speech.recognition.whisper import tuning
from winehost.speech.recognition.whisper.files import model_folder
from winehost.speech.recognition.whisper.model import Whisper
from winehost.speech.recognition.whisper.recogniser import READER, WhisperRecogniser
from winehost.turn_taking.candidates import MOMENTS, Candidates
from winehost.understanding.by_ear.hearing import Hearing
from winehost.understanding.meaning import Expected


@dataclass(frozen=True)
class Example:
    """One span, as one set of ears heard it."""

    kind: str
    guesses: list
    clues: dict


@dataclass(frozen=True)
class Heard:
    """What is kept of a scene, so that the networks can be fitted again without the models.

    Each span has a number. It stands in for its readings, which need a fitted network.
    """

    expected: Expected
    waited: float
    examples: dict  # for each set of ears, an example or None for each span
    endings: list
    truths: dict  # of each span


def hear(number):
    """Every scene is heard by the default ears, and every fourth by the best ears too."""
    here = scene(number)
    hearing, ears = Hearing(here.expected), _ears()
    examples = {name: [] for name in (("default", "best") if number % 4 == 0 else ("default",))}
    for name in examples:
        ears[name].expect(replace(hearing.phrases, likely=()))

    def read(sound):
        _whisper().forget()
        for name, found in examples.items():
            transcript, guesses = hearing.guess(ears[name].transcribe(sound))
            evidence = transcript.evidence
            tried = guesses and evidence.worth_trying(guesses)
            found.append(Example(evidence.kind, tried, evidence.clues(tried)) if tried else None)
        return (len(examples["default"]) - 1,)

    candidates = _candidates()
    candidates.spans.begin(here, random.Random(number))
    candidates.expect(read, bool(here.expected.dictation))
    silence = (MOMENTS[-1] + END_LATE + 1) * FRAME
    sound = np.pad(here.stream.sound, (0, silence - len(here.stream.sound) % FRAME))
    endings = [ending for frame in sound.reshape(-1, FRAME) for ending in candidates.add(frame)]
    spans = {reply.readings[0]: span for ending in endings for span, reply in ending.replies.items()}
    truths = {at: candidates.spans.truth(span) for at, span in spans.items()}
    return Heard(here.expected, here.waited, examples, endings, truths)


class _RememberingWhisper(Whisper):
    """Both sets of ears ask it the same about one span."""

    def forget(self):
        self._answers = {}

    def encode(self, sound):
        return self._once("encoding", super().encode, sound) if sound.any() else super().encode(sound)

    def transcribe(self, encoding, most_tokens, style="", beams=1):
        return self._once(("transcript", style), super().transcribe, encoding, most_tokens, style, beams)

    def score(self, encoding, sentences):
        if encoding is self._silence:
            return super().score(encoding, sentences)
        new = [sentence for sentence in sentences if sentence not in self._answers]
        self._answers.update(zip(new, super().score(encoding, new), strict=True))
        return [self._answers[sentence] for sentence in sentences]

    def _once(self, question, work, *arguments):
        if question not in self._answers:
            self._answers[question] = work(*arguments)
        return self._answers[question]


@cache
def _whisper():
    return _RememberingWhisper(model_folder(None), arrays(tuning.WEIGHTS), threads=1)


@cache
def _ears():
    default = WhisperRecogniser(_whisper(), SoundReader(arrays(READER)))
    return {
        "default": default,
        "best": ParakeetRecogniser(Parakeet(parakeet_files.model_folder(), 1), default),
    }


class _SomeSpans(Spans):
    """Most spans are of talk, and each takes time. So only a share of those is offered."""

    def begin(self, scene, chance):
        self.forget()
        self._scene, self._chance, self._first_frame = scene, chance, self.now

    def truth(self, span):
        return self._scene.truth(
            seconds(span.start - self._first_frame), seconds(span.end - self._first_frame)
        )

    def add(self, frame, longest):
        spans = super().add(frame, longest)
        is_talk = not any(self.truth(span).is_scripted for span in spans)
        return [] if spans and is_talk and self._chance.random() > SHARE_OF_TALK else spans


@cache
def _candidates():
    candidates = Candidates()
    candidates.spans = _SomeSpans()
    return candidates
