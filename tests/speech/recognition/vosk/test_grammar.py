"""Respelling and mapping back in English, with a short word list standing for a model's."""

import pytest

from winehost.speech.recognition.vosk.grammar import Grammar
from winehost.speech.recognition.vosk.respelling import Respeller
from winehost.words import lexicon

KNOWN = set(
    """a b c d e g o i'll swap with no yes ben ben's rose eighteen fifty five twelve point percent
    ree oh ha pee knee new wah gree shah blee sans air pre ah merlot mer loh""".split()  # noqa: SIM905
)


@pytest.fixture
def respeller():
    return Respeller(KNOWN.__contains__)


def grammar_of(respeller, *sentences):
    return Grammar(sentences, respeller, ("[unk]",))


@pytest.mark.parametrize(
    ("word", "spoken"),
    [
        ("Ben", "ben"),
        ("I’ll", "i'll"),
        ("Rosé", "rose"),
        ("Rioja", "ree oh ha"),
        ("Chablis", "shah blee"),
        ("Sancerre", "sans air"),
        ("Noir", "new wah"),
        ("Priya", "pre ah"),
        ("DOCG", "d o c g"),
    ],
)
def test_a_word_is_put_in_words_that_the_model_knows(respeller, word, spoken):
    assert tuple(spoken.split()) in respeller.ways(word)


def test_a_known_wine_word_is_also_respelled_as_a_sommelier_says_it(respeller):
    assert respeller.ways("Merlot") == (("merlot",), ("mer", "loh"))


def test_a_taught_name_is_respelled_as_taught(respeller, monkeypatch):
    monkeypatch.setattr(lexicon, "_taught", {})
    assert respeller.ways("李") == ()
    lexicon.teach("李", "NEE")
    assert respeller.ways("李") == (("knee",),)


def test_the_whole_vocabulary_reaches_the_model_in_known_words_or_is_reported(respeller):
    grammar = grammar_of(respeller, *lexicon.vocabulary())
    assert {word for phrase in grammar.phrases for word in phrase.split()} <= {*KNOWN, "[unk]"}
    assert "Zweigelt" in grammar.unheard and "Rioja" not in grammar.unheard


@pytest.mark.parametrize(
    ("transcript", "written"),
    [
        ("ree oh ha", "Rioja"),
        ("eighteen fifty five", "1855"),
        ("twelve point five percent", "12.5 %"),
        ("shah blee no ree oh ha", "Chablis no Rioja"),
        ("swap with pre ah", "swap with Priya"),
        ("ree blee ha yes", "[unk] yes"),
        ("[unk] shah blee", "[unk] Chablis"),
        ("no eighteen fifty five", "no eighteen fifty five"),
        ("", ""),
    ],
)
def test_a_transcript_is_turned_back_into_writing(respeller, transcript, written):
    sentences = ("Rioja", "Chablis", "1850", "1855", "12.5 %", "no", "yes", "swap with Priya")
    assert grammar_of(respeller, *sentences).written(transcript) == written


def test_a_respelling_does_not_take_the_place_of_a_word(respeller):
    assert respeller.ways("Yess") == (("yes",),)
    assert grammar_of(respeller, "Yess", "yes").written("yes") == "yes"


def test_a_word_that_cannot_be_heard_leaves_a_gap(respeller):
    grammar = grammar_of(respeller, "swap with 李", "swap with Ben", "🍷")
    assert grammar.unheard == {"李", "🍷"}
    assert "swap with [unk]" in grammar.phrases
    assert grammar.written("swap with [unk]") == "swap with [unk]"


@pytest.mark.parametrize(
    ("heard", "written"),
    [
        ("to", "two"),
        ("too", "two"),
        ("read", "red"),
        ("see", "C"),
        ("i'll say sea", "I'll say C"),
        ("pass two ben", "pass to Ben"),
        ("pass to ben", "pass to Ben"),
    ],
)
def test_a_homophone_counts_as_the_word_that_the_prompt_listens_for(heard, written):
    respeller = Respeller(
        {*KNOWN, "two", "to", "too", "red", "read", "see", "sea", "say", "pass"}.__contains__
    )
    assert grammar_of(respeller, "two", "red", "C", "I'll say", "pass to Ben").written(heard) == written
