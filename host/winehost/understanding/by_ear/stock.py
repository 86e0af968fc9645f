"""The replies to a prompt in their usual wordings, and which of them are nearest to what was heard."""

from collections.abc import Sequence
from dataclasses import replace

from winehost.speech.recognition.readings import ONLY_BY_THE_KEY, Guess
from winehost.understanding.by_ear import replies
from winehost.understanding.by_ear.catalogue import Catalogue, promise
from winehost.understanding.by_ear.replies import ASKED, RIVAL
from winehost.understanding.meaning import Expected
from winehost.words import lexicon
from winehost.words.text import simplify

_MOST_ASKED, _MOST_UNASKED, _MOST_TWINS = 5, 4, 4
_MOST_WINE_TERMS, _MOST_WINE_TERMS_BESIDE_OPTIONS = 10, 2
_REACH = 0.16  # of likeness: an unasked reply further behind the nearest is not worth its time


class Stock:
    def __init__(self, expected: Expected) -> None:
        answers = expected.answers
        self._is_a_question = bool(answers)
        self.is_open = bool(answers and not answers.options)
        moves = replies.moves(expected.intents, expected.players, self._is_a_question)
        on_the_card = list(replies.answers_on(answers))
        twins = replies.twins(answers) if answers and self.is_open else []
        asked = [*(entry for entry in moves if entry.odds == ASKED), *on_the_card]
        self.terms = [*twins, *on_the_card]
        # A garbled transcript may suggest a frame that was never said, so each is tried without one too.
        self._asked = [Catalogue(asked), Catalogue(entry.bare() for entry in asked)]
        self._twins = Catalogue(twins)
        self._unasked = [
            replies.unasked(expected.intents, expected.players, bool(answers), lexicon.lessons())
        ]
        if answers:
            self._unasked.append(Catalogue(replies.places(answers) if answers.options else ()))
            replies.vocabulary()  # is built now, and not while a guest waits
        self.likely = self._asked[0].plainest(_MOST_ASKED)

    def nearest(self, transcripts: Sequence[str], sounds: str) -> list[Guess]:
        def among(catalogues: Sequence[Catalogue], count: int) -> list[Guess]:
            return [guess for each in catalogues for guess in each.nearest(transcripts, sounds, count)]

        # What was asked for is always tried, or a misheard reply would lose to its neighbour unopposed.
        asked = among([self._twins], _MOST_TWINS) + among(self._asked, _MOST_ASKED)
        unasked = among(self._unasked, _MOST_UNASKED)
        if self.is_open:
            wine_terms = among([replies.vocabulary()], _MOST_WINE_TERMS)
            asked = [_with_its_favour(guess, wine_terms) for guess in asked] + wine_terms
        elif self._is_a_question:
            unasked += among([replies.vocabulary()], _MOST_WINE_TERMS_BESIDE_OPTIONS)
        within_reach = max(map(promise, asked + unasked)) - _REACH
        unasked = sorted(
            (guess for guess in unasked if promise(guess) >= within_reach), key=promise, reverse=True
        )
        return asked + unasked[:_MOST_UNASKED]


def _with_its_favour(guess: Guess, wine_terms: Sequence[Guess]) -> Guess:
    """The card's answers have better odds than other wine terms, and some are tried only for being on it."""
    if guess.odds == ASKED:
        return guess
    found_anyway = any(simplify(guess.text) == simplify(term.text) for term in wine_terms)
    return replace(guess, favour=guess.odds - RIVAL if found_anyway else ONLY_BY_THE_KEY)
