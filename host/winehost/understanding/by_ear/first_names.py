"""Dictated names, weighed against the common first names that they sound like: "Chivon" is Siobhan."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from winehost.speech.recognition.readings import Guess, Reading
from winehost.understanding.by_ear.catalogue import BARE, Catalogue, Entry
from winehost.words import lexicon
from winehost.words.text import normalise, simplify

_MOST_TRIED = 8
_NEAR = 0.78  # in likeness
_WORTH_OF_LIKENESS = 12  # as log odds: among names that fit the sound, the nearest spelling wins
_ODDS, _ODDS_OF_THE_RAREST = -1.0, -2.5
_BELIEVED = 0.5


def with_common_names(
    text: str, names: Sequence[str], weigh: Callable[[Sequence[Guess]], list[Reading]]
) -> str:
    """Return a transcript in which each unheard-of name is replaced, if a common one fits the sound."""
    for name in names:
        if normalise(name) in lexicon.first_names() or not (place := re.search(re.escape(name), text)):
            continue
        before, after = text[: place.start()], text[place.end() :]
        guesses = [
            replace(near, text=before + near.text[:-1] + after, framing=len(simplify(before + after)))
            for near in common_names().nearest([name], "", _MOST_TRIED)
            if near.likeness >= _NEAR
        ]
        worth = {guess.text: math.exp(_WORTH_OF_LIKENESS * guess.likeness) for guess in guesses}
        fits = {each.text: each.confidence for each in weigh(guesses) if each.text in worth}
        if sum(fits.values()) >= _BELIEVED:
            text = max((fits[each] * worth[each], each) for each in fits)[1]
    return text


@cache
def common_names() -> Catalogue:
    names = [name for name, *_ in lexicon.first_names().values()]
    step = (_ODDS_OF_THE_RAREST - _ODDS) / len(names)
    return Catalogue(Entry(name, name, [BARE], _ODDS + step * place) for place, name in enumerate(names))
