"""Whether a transcript denies a reply, or lists several, as "not Portugal" and "Spain or Portugal" do."""

import re
from collections.abc import Callable, Mapping

from winehost.data import grammar
from winehost.speech.recognition.readings import Guess
from winehost.understanding.by_ear.catalogue import shared_sounds
from winehost.words.text import simplify

# In likeness. Whisper seldom invents a "not", so that gets less benefit of the doubt.
_NEAR, _NEAR_BESIDE_NOT, _REACH = 0.8, 0.66, 0.08
_PART_OF_IT = 0.3  # of a negation's sounds


def undenied(guesses: list[Guess], transcript: str, term_of: Callable[[str], str]) -> list[Guess]:
    """Drop the guesses that a transcript's negation rules out. `term_of` finds a guess's answer, if any."""
    if not negations_in(transcript):
        return guesses
    terms = {guess: term_of(guess.text) for guess in guesses if not negations_in(guess.text)}
    denied = _denied(transcript, terms) if terms else set()
    return [guess for guess in guesses if guess not in denied]


def negations() -> set[str]:
    return set(grammar("judging.yaml")["negations"].split())


def negations_in(text: str) -> set[str]:
    return negations() & set(re.sub("^(or|but) ", "", simplify(text)).split())


def _denied(transcript: str, terms: Mapping[Guess, str]) -> set[Guess]:
    said, found = simplify(transcript), negations_in(transcript)
    if any(f" {simplify(term)} " in f" {said} " for term in terms.values() if term):
        return set(terms)  # "not Portugal" gives no other option either
    near, reach = (_NEAR_BESIDE_NOT, 0) if "not" in found else (_NEAR, _REACH)
    ends_on_a_negation = said.split()[-1] in found
    garbled = {guess for guess, term in terms.items() if _is_garbled(said, found, guess.text, term)}
    denied = {guess for guess in terms.keys() - garbled if guess.likeness >= near or ends_on_a_negation}
    nearest = max(guess.likeness for guess in terms)
    near_enough = min(max(nearest - reach, _NEAR), nearest)
    is_a_garbled_word = any(guess.likeness >= near_enough for guess in garbled)
    # After "not Porch a gal", dropping Portugal alone would leave a guest with Austria.
    return set(terms) if denied and not is_a_garbled_word else denied


def _is_garbled(said: str, found: set[str], guess: str, term: str) -> bool:
    """A misheard wine word may hold a negation: "never skew shah" needs its "never" to be Nova Scotia."""
    frame = set(simplify(guess).split()) - set(simplify(term).split())
    words = [word for word in said.split() if word not in frame]
    rest = [word for word in words if word not in found]
    gain = shared_sounds(" ".join(words), term) - shared_sounds(" ".join(rest), term)
    return gain >= _PART_OF_IT * sum(shared_sounds(word, word) for word in found)
