"""Whisper as a recogniser: it transcribes a span, and then scores the guesses against the same sound."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from winehost.data import arrays
from winehost.speech.recognition import clues
from winehost.speech.recognition.confidence import Evidence
from winehost.speech.recognition.network import Inputs
from winehost.speech.recognition.readings import Guess, Reading
from winehost.speech.recognition.recogniser import Phrases, Transcript
from winehost.speech.recognition.sound_reader import SoundReader
from winehost.speech.recognition.whisper import tuning
from winehost.speech.recognition.whisper.files import DEFAULT, model_folder
from winehost.speech.recognition.whisper.model import STEP, Encoding, Whisper
from winehost.speech.sound.samples import RATE, Sound
from winehost.words.text import simplify

READER = "whisper-sounds.npz"
_BEAMS = 3
_LIKING = 0.8  # how much of a sentence's score on silence is Whisper's liking for its words


def fetch(model: str | None) -> None:
    model_folder(model)


def load(model: str | None, threads: int = 0) -> "WhisperRecogniser":
    if model not in (None, DEFAULT):
        return WhisperRecogniser(Whisper(model_folder(model), None, threads), None)
    whisper = Whisper(model_folder(model), arrays(tuning.WEIGHTS), threads)
    return WhisperRecogniser(whisper, SoundReader(arrays(READER)))


@dataclass(frozen=True)
class WhisperOpinion:
    whisper: Whisper
    encoding: Encoding
    text: str
    score: float

    def clues(self, guesses: Sequence[Guess]) -> Inputs:
        sentences = [guess.text for guess in guesses]
        scores = np.array(self.whisper.score(self.encoding, sentences))
        gains = scores - _LIKING * np.array(self.whisper.prior(sentences))
        return (
            clues.from_writing("whisper", guesses, self.text, self.score)
            | clues.from_scores("whisper", guesses, scores, 0)
            | clues.from_silence(guesses, gains)
        )


class WhisperRecogniser:
    def __init__(self, whisper: Whisper, reader: SoundReader | None) -> None:
        """Only the tuned model has a reader of its sounds."""
        self._whisper = whisper
        self._reader = reader
        self._phrases = Phrases(())

    def expect(self, phrases: Phrases) -> None:
        self._phrases = phrases
        self._whisper.prior(phrases.likely)

    def transcribe(self, sound: Sound) -> Transcript:
        phrases, seconds, encoding = self._phrases, len(sound) / RATE, self._whisper.encode(sound)
        sounds = self._reader.read(encoding[0, : len(sound) // STEP]) if self._reader else None

        def in_the_style(style: str) -> Transcript:
            found = self._whisper.transcribe(encoding, round(6 + 6 * seconds), style, _BEAMS)
            opinion = WhisperOpinion(self._whisper, encoding, *found[0])
            return Transcript(
                Evidence("default" if sounds else "untuned", seconds, phrases.wide, (opinion,), sounds),
                tuple(text for text, _ in found if simplify(text)) if simplify(opinion.text) else (),
                sounds.likeliest if sounds else "",
            )

        transcript = in_the_style(phrases.style)
        if transcript.texts and phrases.sample_names.intersection(simplify(transcript.texts[0]).split()):
            return replace(transcript, unprompted=in_the_style(""))
        return transcript

    def weigh(self, transcript: Transcript, guesses: Sequence[Guess]) -> list[Reading]:
        return list(transcript.evidence.readings(guesses))
