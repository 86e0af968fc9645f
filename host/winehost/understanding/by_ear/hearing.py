"""One prompt as the ears meet it: the phrases to listen for, and the readings of a span."""

from dataclasses import replace
from functools import partial

from winehost.data import grammar
from winehost.speech.recognition.readings import Guess
from winehost.speech.recognition.recogniser import Phrases, Recogniser, Transcript
from winehost.speech.sound.samples import Sound
from winehost.understanding.by_ear.denial import negations
from winehost.understanding.by_ear.first_names import common_names, with_common_names
from winehost.understanding.by_ear.guesses import Guesses
from winehost.understanding.by_ear.sentences import sentences
from winehost.understanding.dictation import letter_names
from winehost.understanding.meaning import Expected, Readings
from winehost.understanding.model import model
from winehost.understanding.phrases import listed
from winehost.understanding.understand import understand
from winehost.understanding.wordings import wordings
from winehost.words import lexicon
from winehost.words.text import printable, simplify


class Hearing:
    def __init__(self, expected: Expected) -> None:
        self._expected = expected
        self._guesses = Guesses(expected)
        options = expected.answers.options if expected.answers else ()
        style = grammar("hearing.yaml")["styles"].get(expected.dictation, "")
        sample_names = frozenset(simplify(style).split()) - model().known
        self.phrases = Phrases(
            _grammar(expected),
            hints=(*options, *expected.players),
            likely=self._guesses.likely,
            wide=self._guesses.is_open,
            style=style,
            sample_names=sample_names if expected.dictation == "names" else frozenset(),
        )
        understand("I think it is a flibble", expected)  # builds its indexes now, and not while a guest waits
        if expected.dictation == "names":
            common_names()

    def read(self, recogniser: Recogniser, sound: Sound) -> Readings:
        transcript, guesses = self.guess(recogniser.transcribe(sound))
        readings = tuple(recogniser.weigh(transcript, guesses))
        if self._expected.dictation != "names" or len(guesses) != 1:
            return readings
        (dictated,) = readings
        names = understand(printable(dictated.text), self._expected)[0].meaning.words
        text = with_common_names(dictated.text, names, partial(recogniser.weigh, transcript))
        return (replace(dictated, text=text),)

    def guess(self, transcript: Transcript) -> tuple[Transcript, list[Guess]]:
        """Return the transcript that is to be weighed, and what its span may have said."""
        unprompted = transcript.unprompted
        if unprompted and unprompted.texts and self._guesses.is_a_reply(unprompted.texts[0]):
            transcript = unprompted
        return transcript, self._guesses(transcript.texts, transcript.sounds) if transcript.texts else []


def _grammar(expected: Expected) -> tuple[str, ...]:
    if expected.dictation == "names":
        return ()
    said = {*sentences(expected), *wordings(listed("around")), *negations(), expected.host_name}
    if expected.answers:
        said.update(lexicon.vocabulary())
    if expected.dictation == "letters":
        said.update(map(" ".join, letter_names()))
    if expected.dictation == "colours":
        said.update(("red", "white", "rosé"))
    return tuple(sorted(said))
