"""The spans that are offered for a stream, by the real network."""

import numpy as np
import pytest

from tests.support.voices import SteadyGuests, silence
from winehost.speech.recognition.boundaries import FRAME, frames, seconds
from winehost.speech.recognition.spans import Spans
from winehost.speech.sound.samples import RATE

STORY = (
    "We drove down to the coast on Friday and the traffic was dreadful all the way so we stopped for lunch"
)


@pytest.fixture(scope="module")
def say(tmp_path_factory):
    return SteadyGuests(tmp_path_factory.mktemp("voices")).say


def offered(*sounds):
    """Return where each span starts and ends, in seconds."""
    spans, sound = Spans(), np.concatenate([*sounds, silence(0.6)])
    whole = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    found = [span for frame in whole for span in spans.add(frame, frames(5.5))]
    return [(seconds(span.start), seconds(span.end)) for span in found]


def near(start, sound):
    return pytest.approx((start, start + len(sound) / RATE), abs=0.2)


@pytest.mark.parametrize("gap", [0.4, 1.5, 5])
def test_an_earlier_remark_clips_nothing_off_a_reply(say, gap):
    earlier, reply = say("Yes, that's right.", "john"), say("An easy one please.", "ljspeech")
    assert near(1 + len(earlier) / RATE + gap, reply) in offered(silence(1), earlier, silence(gap), reply)


def test_a_reply_is_cut_out_of_softer_talk_that_never_stops(say):
    talk, reply = say(STORY, "john") / 4, say("I will drink it.", "ljspeech")
    talk[2 * RATE :][: len(reply)] += reply
    assert near(2, reply) in offered(talk)


def test_a_guest_who_pauses_is_offered_both_whole_and_from_the_pause(say):
    first, second = say("I think it's not,", "ljspeech"), say("Portugal.", "ljspeech")
    found = offered(silence(1), first, silence(0.6), second)
    assert near(1.6 + len(first) / RATE, second) in found
    assert near(1, np.concatenate([first, silence(0.6), second])) in found


def test_silence_and_hiss_give_no_span():
    hiss = np.random.default_rng(0).normal(0, 0.02, 4 * RATE).astype(np.float32)
    assert offered(silence(1), hiss, silence(2)) == []
