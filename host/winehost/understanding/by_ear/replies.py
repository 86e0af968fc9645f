"""The replies that may be given at a prompt, as a catalogue takes them, and how often each is said."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from winehost.understanding.by_ear.catalogue import BARE, Catalogue, Entry
from winehost.understanding.by_ear.sentences import sentences
from winehost.understanding.meaning import Answers, Expected
from winehost.understanding.phrases import listed, templates
from winehost.understanding.policy import cost
from winehost.understanding.slots.options import place_wordings
from winehost.understanding.understand import understand
from winehost.words import lexicon
from winehost.words.numbers import say_numbers
from winehost.words.text import simplify

# The log of how often each kind of reply is given, beside one that the host asked for.
ASKED = 0.0
KEY = -0.5
RIVAL = -3.5
_ON_THE_CARD = -2.0  # one of the question's own wrong answers
_SHORT_CUT = -1.0  # an option's letter or number, and the commands that cannot wait
_SELDOM = -2.5  # a rarer wording of one, or another move at a question
_COMMAND = -2.0
_GRAVE = -3.0

_MOST_TWINS = 3


def odds_of(intent: str, intents: tuple[str, ...], at_a_question: bool) -> float:
    if intent in listed("urgent"):
        return _SHORT_CUT
    if intent not in intents:
        return _GRAVE if cost(intent, Expected()) == "grave" else _COMMAND
    return _SELDOM if at_a_question and intent not in ("yes", "no") else ASKED


def answers_on(answers: Answers | None) -> Iterator[Entry]:
    if not answers:
        return
    for term in answers.terms:
        if_open = KEY if answers.giving(term).right else _ON_THE_CARD
        odds = ASKED if answers.options else if_open
        # "The Tagus" is as often "Tagus".
        article = re.match(r"(The|An?) (?=.{3})", term)
        ways = [article[0].lower() + term[article.end() :], term[article.end() :]] if article else [term]
        for words in ways:
            yield Entry(words, words, listed("answer_frames"), odds)


def twins(answers: Answers) -> list[Entry]:
    """The key's better odds must not carry a wrong answer that sounds like it, so these share them."""
    key = answers.key
    on_the_card = Catalogue(Entry(term, term, [BARE], RIVAL) for term in answers.rivals)
    near = [
        *on_the_card.neighbours(key, _MOST_TWINS),
        *_numbers().neighbours(key, _MOST_TWINS),
        *(term for term in vocabulary().neighbours(key, _MOST_TWINS) if could_rival(term, key)),
    ]
    return [Entry(twin, twin, listed("answer_frames"), KEY) for twin in dict.fromkeys(near)]


def could_rival(words: str, key: str) -> bool:
    """Where a name is wanted, nobody offers a common noun: "barrel" is a misheard Barolo, and no answer."""
    kinds = _kinds()
    is_a_name = kinds.get(simplify(key), "term") != "term"
    return not is_a_name or kinds.get(simplify(words), "term") != "term"


@cache
def _kinds() -> dict[str, str]:
    return {simplify(term): kind for term, kind in lexicon.vocabulary().items()}


def places(answers: Answers) -> Iterator[Entry]:
    ways = place_wordings(answers.options)
    for number, option in enumerate(answers.options, 1):
        # Where the options are numbers themselves, "two" is not the second.
        word = say_numbers(str(number))
        if understand(word, Expected(answers=answers))[0].meaning.text == option:
            ways |= {word: option, f"number {word}": option}
    for said, option in ways.items():
        reply, odds = (said, _SHORT_CUT) if simplify(said) in listed("usual") else (option, _SELDOM)
        yield Entry(reply, said, [BARE, "I'll say {}.", "{}, final answer."], odds)


@lru_cache(maxsize=16)
def moves(intents: tuple[str, ...], players: tuple[str, ...], at_a_question: bool) -> list[Entry]:
    entries = []
    for said, meaning in sentences(Expected(intents, players)).items():
        if len(said) == 1 and not meaning.player:
            continue  # "y" and "n" are for the keyboard
        wordings = (templates(meaning.intent)[0], *listed("usual"))
        usual = said.lower() in (wording.replace("{player}", meaning.player).lower() for wording in wordings)
        odds = odds_of(meaning.intent, intents, at_a_question)
        if not usual:
            odds = min(odds - 1, _SELDOM)
        is_a_verb = meaning.intent in intents and said.partition(" ")[0] in listed("verbs")
        frames = [BARE, *listed("verb_frames")] if is_a_verb else [BARE]
        # "Easy" and "one" sound nothing alike, so each is tried.
        reply = said if usual and " " not in said else meaning
        entries.append(Entry(reply, re.sub(r"\bi\b", "I", said), frames, odds))
    return entries


@lru_cache(maxsize=16)
def unasked(
    intents: tuple[str, ...], players: tuple[str, ...], at_a_question: bool, lessons: int
) -> Catalogue:
    return Catalogue(entry for entry in moves(intents, players, at_a_question) if entry.odds != ASKED)


@cache
def vocabulary() -> Catalogue:
    return Catalogue(Entry(term, term, listed("answer_frames"), RIVAL) for term in lexicon.vocabulary())


@cache
def _numbers() -> Catalogue:
    return Catalogue(Entry(number, str(number), [BARE], RIVAL) for number in range(101))
