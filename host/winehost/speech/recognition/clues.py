"""The named clues from which the chance of a guess is worked out. Each has a number for every guess.

Scores are logs of chances. The first guess is the rival: what the recogniser freely heard.
`python -m tools.fitting.ears` must be run if a clue changes.
"""

from collections.abc import Callable, Sequence
from itertools import chain

import numpy as np
from rapidfuzz.distance import Indel

from winehost.speech.recognition.network import Inputs, Numbers
from winehost.speech.recognition.readings import Guess
from winehost.words.numbers import say_numbers
from winehost.words.sounds import usual_sounds
from winehost.words.text import simplify

_WORST = -80  # of a score beside the best: anything lower is as bad
_FAR = 20  # between two scores: any more tells no more
_USUAL_PACE = 9  # letters a second


def about(guesses: Sequence[Guess], seconds: float, wide: bool) -> Inputs:
    """What is known without any one model."""
    letters = _letters(guesses)
    own_letters = np.maximum(letters - [guess.framing for guess in guesses], 2)
    likeness = np.array([guess.likeness for guess in guesses])
    source = np.array([guess.source for guess in guesses])
    unlike_letters = (1 - likeness) * letters
    return {
        "odds": [guess.odds for guess in guesses],
        "likeness": likeness,
        # In "I think it's Toro" the frame is always alike, so whatever is unlike falls on the reply.
        "unlike share of the reply": np.minimum(unlike_letters / own_letters, 2),
        "is written": source == "written",
        "is mended": source == "mended",
        "is talk": source == "talk",
        "is the rival": np.arange(len(guesses)) == 0,
        "rival is talk": source[0] == "talk",
        "contested": [guess.contested for guess in guesses],
        "called": [guess.called for guess in guesses],
        "letters": np.log(letters),
        "letters of the reply": np.log(own_letters),
        "seconds": np.log(seconds),
        "odd pace": np.abs(np.log(letters / seconds / _USUAL_PACE)),
        "any of a thousand": wide,
    }


def from_writing(model: str, guesses: Sequence[Guess], transcript: str, score: float) -> Inputs:
    """How each guess compares with what a model wrote."""
    written = usual_sounds(transcript)[0]
    likeness = np.array([_likeness(guess.text, written) for guess in guesses])
    sounds_the_same = likeness == 1  # "to" is as good as "two"
    doubt = np.log1p(-min(score, 0))
    return {
        f"{model} likeness": likeness,
        f"{model} sounds the same": sounds_the_same,
        f"{model} doubt": doubt,
        f"{model} doubt in these words": doubt * sounds_the_same,
        f"{model} wrote more": np.maximum(np.log((len(transcript) + 1) / _letters(guesses)), 0),
    }


def from_scores(measure: str, guesses: Sequence[Guess], scores: Numbers, best_possible: float) -> Inputs:
    """How far each guess falls short by one measure of the sound: of the best there is, and of the others."""
    short = np.clip(scores - best_possible, _WORST, 0)
    return {
        f"{measure} short": np.log1p(-short),
        f"{measure} short for each letter": np.maximum(short / _letters(guesses), -6),
        f"{measure} behind the first": np.maximum(short - short.max(), -_FAR),
        f"{measure} over the rival": np.clip(scores - scores[0], -_FAR, _FAR),
        f"{measure} rival short": np.log1p(-short[0]),
    }


def from_silence(guesses: Sequence[Guess], gains: Numbers) -> Inputs:
    """How much of each score is owed to the sound, and not to the words being short and common."""
    return {
        "gain": np.clip(gains, -_FAR, 2 * _FAR),
        "gain for its length": gains / np.sqrt(_letters(guesses)),
        "gain behind the first": np.maximum(gains - gains.max(), -_FAR),
        "gain over the rival": np.clip(gains - gains[0], -_FAR, _FAR),
    }


def in_their_best_way(
    guesses: Sequence[Guess],
    ways_of: Callable[[str], Sequence[str]],
    score: Callable[[Sequence[str]], Numbers],
) -> Numbers:
    """Score each guess in whichever way of saying it fits best, as Rioja has a sommelier's and an English."""
    ways = [ways_of(guess.text) for guess in guesses]
    firsts = np.cumsum([0, *map(len, ways[:-1])])
    return np.maximum.reduceat(score([*chain(*ways)]), firsts)


def _likeness(text: str, sounds: str) -> float:
    return max(Indel.normalized_similarity(way, sounds) for way in usual_sounds(text))


def _letters(guesses: Sequence[Guess]) -> Numbers:
    return np.array([max(len(simplify(say_numbers(guess.text))), 1) for guess in guesses], float)
