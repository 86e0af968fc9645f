"""The best ears: Parakeet hears each span beside Whisper, and the two opinions are weighed together."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from winehost.errors import UserError
from winehost.speech.recognition import clues
from winehost.speech.recognition.network import Inputs
from winehost.speech.recognition.parakeet.files import model_folder
from winehost.speech.recognition.parakeet.model import Parakeet, Pieces
from winehost.speech.recognition.readings import Guess, Reading
from winehost.speech.recognition.recogniser import Phrases, Transcript
from winehost.speech.recognition.spectrum import Frames
from winehost.speech.recognition.whisper import recogniser as whisper
from winehost.speech.sound.samples import Sound
from winehost.words import lexicon
from winehost.words.numbers import say_numbers
from winehost.words.text import simplify


def fetch(model: str | None) -> None:
    _refuse(model)
    model_folder()
    whisper.fetch(None)


def load(model: str | None) -> "ParakeetRecogniser":
    _refuse(model)
    return ParakeetRecogniser(Parakeet(model_folder()), whisper.load(None))


def _refuse(model: str | None) -> None:
    if model:
        raise UserError("Parakeet has only one model. Leave out --model, or choose another --recognizer.")


@dataclass(frozen=True)
class ParakeetOpinion:
    pieces: Pieces
    chances: Frames
    text: str
    score: float

    def clues(self, guesses: Sequence[Guess]) -> Inputs:
        score = partial(self.pieces.score, self.chances)
        scores = clues.in_their_best_way(guesses, _spellings, score)
        writing = clues.from_writing("parakeet", guesses, self.text, self.score)
        return writing | clues.from_scores("letters", guesses, scores, score([_letters(self.text)])[0])


class ParakeetRecogniser:
    def __init__(self, parakeet: Parakeet, beside: whisper.WhisperRecogniser) -> None:
        self._parakeet = parakeet
        self._whisper = beside
        self._phrases = Phrases(())

    def expect(self, phrases: Phrases) -> None:
        self._phrases = phrases
        self._whisper.expect(phrases)

    def transcribe(self, sound: Sound) -> Transcript:
        whispers = self._whisper.transcribe(sound)
        # Dictation needs the capitals and commas that only Whisper writes.
        if self._phrases.style or not whispers.texts:
            return whispers
        chances, pieces = self._parakeet.listen(sound), self._parakeet.pieces
        opinion = ParakeetOpinion(pieces, chances, *pieces.likeliest(chances))
        evidence = replace(whispers.evidence, kind="best", opinions=(*whispers.evidence.opinions, opinion))
        first, *others = whispers.texts
        return Transcript(evidence, tuple(filter(None, (first, opinion.text, *others))), whispers.sounds)

    def weigh(self, transcript: Transcript, guesses: Sequence[Guess]) -> list[Reading]:
        return list(transcript.evidence.readings(guesses))


@lru_cache(maxsize=4096)
def _spellings(text: str) -> tuple[str, ...]:
    """Parakeet spells a word that it does not know as it sounds, so the lexicon's respelling is tried too."""
    pieces = lexicon.pieces(text)
    respelled = "".join(each.pronunciation.plain if each.pronunciation else each.text for each in pieces)
    return tuple(dict.fromkeys((_letters(text), _letters(respelled))))


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", simplify(say_numbers(text)))
