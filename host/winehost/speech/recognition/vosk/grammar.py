"""A prompt's sentences in words that a Vosk model knows, and a transcript in those words turned back."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from winehost.data import grammar
from winehost.speech.recognition.readings import UNKNOWN
from winehost.speech.recognition.vosk.respelling import MOST_WAYS, Respeller, Spoken
from winehost.words.numbers import say_numbers

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


@lru_cache(maxsize=8192)
def words_of(sentence: str) -> tuple[str, ...]:
    """Return the words that are said for a sentence. One that has none, such as an emoji, is one word."""
    spoken = say_numbers(unicodedata.normalize("NFC", sentence)).replace("&", " and ")
    return tuple(_WORD.findall(spoken) or sentence.split())


@cache
def _homophones() -> dict[str, str]:
    """Map each word that has homophones to the first of them."""
    groups = [group.split() for group in grammar("vosk.yaml")["homophones"]]
    return {word: group[0] for group in groups for word in group}


def _as_it_sounds(words: Spoken) -> Spoken:
    return tuple(_homophones().get(word, word) for word in words)


class Grammar:
    """`phrases` go to Vosk. `unheard` are the words that the model lacks and that cannot be respelled."""

    def __init__(self, sentences: Iterable[str], respeller: Respeller, unknown: Spoken) -> None:
        """`unknown` holds the model's word for unknown speech, if it has one."""
        said = {sentence: words_of(sentence) for sentence in sentences}
        decoys = [word for word in grammar("vosk.yaml")["decoys"].split() if respeller.knows(word)]
        ways = {word: respeller.ways(word) for word in sorted({*decoys}.union(*said.values()))}
        self.unheard = {word for word in ways if not ways[word]}
        self._longest = max((len(way) for word in ways for way in ways[word]), default=0)
        self._words: dict[Spoken, str] = {}
        self._sentences: dict[Spoken, str] = {}
        self._sentences_by_sound: dict[Spoken, str] = {}
        phrases = {unknown, *((word,) for word in decoys)}
        # Where two sound the same, the model's own word comes first, then a word's best respelling.
        own = {word for word in ways if (word.lower(),) in ways[word]}
        ordered = sorted(said, key=lambda sentence: not own.issuperset(said[sentence]))
        for turn in range(MOST_WAYS):
            for word in sorted(ways, key=lambda word: word not in own):
                if turn < len(ways[word]):
                    self._words.setdefault(ways[word][turn], word)
            for sentence in ordered:
                # A word that cannot be heard leaves a gap, or "Pinot Noir" would be forced into "Pinot Gris".
                choices = [ways[word] or (unknown,) for word in said[sentence]]
                spoken = sum((each[min(turn, len(each) - 1)] for each in choices), ())
                phrases.add(spoken)
                if spoken and self.unheard.isdisjoint(said[sentence]):
                    self._sentences.setdefault(spoken, sentence)
                    self._sentences_by_sound.setdefault(_as_it_sounds(spoken), sentence)
        self.phrases = sorted(" ".join(phrase) for phrase in phrases if phrase)

    def written(self, transcript: str) -> str:
        """Turn a transcript back into writing. Vosk recombines phrases, so a stray syllable is unknown."""
        heard = tuple(transcript.split())
        # Words that sound alike share their chance by their counts in the grammar, so "two" comes as "to".
        if sentence := self._sentences.get(heard) or self._sentences_by_sound.get(_as_it_sounds(heard)):
            return sentence
        # The same goes for the reply after a frame: "I'll say see".
        last = self._sentences_by_sound.get(_as_it_sounds(heard[-1:]))
        if last and heard[-1] in _homophones():
            return f"{self._in_words(heard[:-1])} {last}"
        return self._in_words(heard)

    def _in_words(self, heard: Spoken) -> str:
        # For each start of the transcript, the fewest unknown words, then the fewest words.
        best: list[tuple[int, int, list[str]]] = [(0, 0, [])]
        for end in range(1, len(heard) + 1):
            unknown, count, words = best[-1]
            ways = [(unknown + 1, count + 1, words if words[-1:] == [UNKNOWN] else [*words, UNKNOWN])]
            for start in range(max(0, end - self._longest), end):
                if word := self._words.get(heard[start:end]):
                    unknown, count, words = best[start]
                    ways.append((unknown, count + 1, [*words, word]))
            best.append(min(ways))
        return " ".join(best[-1][2])
