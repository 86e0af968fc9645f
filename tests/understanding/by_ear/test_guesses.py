"""Which answers are tried against the sound, for a given transcript."""

import pytest

from winehost.speech.recognition.recogniser import Transcript
from winehost.understanding.by_ear.hearing import Hearing
from winehost.understanding.meaning import Accept, Answers, Expected, Reply
from winehost.understanding.policy import decide

OPTIONS = ("Franciacorta", "Nova Scotia", "Victoria", "Portugal", "Pinot Noir")
AT_CHOICE = Expected(("dont_know",), ("Anna", "Ben"), Answers(OPTIONS, "Portugal"))
AT_OPEN = Expected(("dont_know",), ("Anna", "Ben"), Answers(key="Portugal"))


def tried(transcript, expected):
    _, guesses = Hearing(expected).guess(Transcript(None, (transcript,)))
    replies = (decide(Reply.said(guess.text), expected) for guess in guesses)
    return {each.meaning.text for each in replies if isinstance(each, Accept) and each.meaning.text}


@pytest.mark.parametrize("expected", [AT_CHOICE, AT_OPEN], ids=["choice", "open"])
@pytest.mark.parametrize(
    "said",
    [
        "It's not Portugal.",
        "Never Victoria.",
        "It isn't Portugal.",
        "Portugal or",
        "It's portable or Victoria.",
    ],
)
def test_a_denied_answer_lets_no_other_stand_in_for_it(said, expected):
    assert tried(said, expected) == set()


def test_a_far_guess_does_not_explain_a_negation_away():
    countries = Expected(answers=Answers(("Austria", "Australia", "Portugal"), "Portugal"))
    assert tried("It's portable or", countries) == set()


@pytest.mark.parametrize(
    ("garbled", "option"),
    [
        ("Pinou or", "Pinot Noir"),
        ("I'll say French or Corte.", "Franciacorta"),
        ("I'll say never skew shah.", "Nova Scotia"),
    ],
)
def test_a_negation_inside_a_garbled_word_denies_nothing(garbled, option):
    assert option in tried(garbled, AT_CHOICE)


def test_a_frame_alone_gets_guesses_only_where_more_was_heard_than_written():
    def guessed(sounds):
        _, guesses = Hearing(AT_CHOICE).guess(Transcript(None, ("final answer",), sounds))
        return [guess.text for guess in guesses]

    assert guessed("finalanswer") == ["final answer"]
    assert "Final answer, Victoria." in guessed("finalanswerviktoria")
