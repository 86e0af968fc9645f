"""What the host hears around its own speech, in rooms that a sound server cannot stage."""

import numpy as np
import pytest
import soxr

from tests.support.room.acoustics import DELAYS, ROOMS, heard_rate, quiet
from tests.support.room.reading import prepare, read_aloud
from tests.support.voices import SteadyGuests
from winehost.quiz.question import Question
from winehost.speech.recognition.recogniser import load_recogniser
from winehost.speech.sound.cues import cue
from winehost.speech.sound.samples import RATE
from winehost.speech.synthesis.voices import HOST, VOICE_RATE
from winehost.turn_taking.ears import Ears
from winehost.understanding.meaning import Accept, Expected

QUESTIONS = [
    Question(None, 1, "Which country makes Tokaji?", "Hungary", ("Portugal", "Slovenia")),
    Question(None, 1, "Which of these lies furthest south?", "Australia", ("Austria", "Germany")),
]


@pytest.fixture(scope="module")
def readings(tmp_path_factory):
    host = SteadyGuests(tmp_path_factory.mktemp("voices"))
    return prepare(lambda text: soxr.resample(host.say(text, HOST), RATE, VOICE_RATE), QUESTIONS)


@pytest.fixture(scope="module")
def recogniser():
    return load_recogniser("whisper")


@pytest.mark.parametrize("name", ["hall", "television", "restless"])
def test_the_host_never_answers_itself(readings, recogniser, name):
    heard, _ = read_aloud(readings, ROOMS[name], Ears(recogniser))
    assert heard == [[], []]


@pytest.mark.parametrize("name", ["headphones", "laptop", "television"])
def test_a_reply_on_the_last_word_and_over_the_cue_is_heard_whole(readings, recogniser, voices, name):
    replies = [heard_rate(voices.sound(f"I'll say {question.answer}")) for question in QUESTIONS]
    heard, _ = read_aloud(readings, ROOMS[name], Ears(recogniser), replies, DELAYS[name])
    assert [[(type(each), each.meaning.text) for each in found] for found in heard] == [
        [(Accept, question.answer)] for question in QUESTIONS
    ]


def test_a_reply_in_mid_question_is_heard_through_the_hosts_own_echo(readings, recogniser, voices):
    """The first question is for the canceller to learn the room by."""
    replies = [quiet(1), heard_rate(voices.sound("I think it's Australia"))]
    heard, _ = read_aloud(readings, ROOMS["laptop"], Ears(recogniser), replies, after=-3)
    assert [[(type(each), each.meaning.text) for each in found] for found in heard] == [
        [],
        [(Accept, "Australia")],
    ]


@pytest.mark.parametrize("name", ["laptop", "hall"])
def test_the_listening_cue_is_not_speech_even_uncancelled(recogniser, name):
    ears = Ears(recogniser)
    ears.expect(Expected(("yes", "no")))
    sound = ROOMS[name](np.concatenate([quiet(1), heard_rate(cue("listen")), quiet(2)]))
    assert ears.feed(sound) + ears.finish() == []
