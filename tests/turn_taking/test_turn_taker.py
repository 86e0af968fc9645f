"""The voice's order of speaking and listening, through real streams."""

import time

import pytest

from tests.support.room.room import PROVING_THE_ROOM, wait_for
from tests.support.room.stage import Stage, options_of
from winehost.evening import messages as m
from winehost.quiz.bank import bank
from winehost.saves.settings import Settings
from winehost.speech.recognition.recogniser import load_recogniser
from winehost.speech.synthesis.voices import SYSTEM, choose_voice
from winehost.understanding.meaning import Accept, Expected

LONG = "Here is a sentence that takes a good while to say. " * 30
OPTIONS = ("Bordeaux", "Tempranillo", "Champagne")


@pytest.fixture(scope="module")
def recogniser():
    return load_recogniser("whisper")


@pytest.fixture
def stage(room, recogniser, monkeypatch):
    stages = []
    for name, value in room.env.items():
        monkeypatch.setenv(name, value)

    def stage(voice=SYSTEM, **settings):
        stages.append(Stage(recogniser, voice, Settings(**settings)))
        return stages[-1]

    yield stage
    for each in stages:
        each.voice.close(finish=False)


def test_each_message_is_passed_on_in_order_and_only_as_its_moment_comes(stage, room):
    host = stage(speed=2)
    first, event = m.Say("Ben raises the glass, and takes a very long sip."), m.Shown(None)
    second = m.Say("Poison!", cue="poison")
    host.send(first, event, second)
    waiting = host.ask("Which?", OPTIONS)
    host.wait_until_told(m.MicrophoneOpen(True))
    assert host.told[:3] == [first, event, second]
    assert host.told[-2:] == [waiting, m.MicrophoneOpen(True)]
    assert len([at for at in room.loudspeaker.loud if at < host.wait_until_told(event) + 0.3]) > 50
    assert host.wait_until_told(event) - host.wait_until_told(first) > 0.8
    assert wait_for(lambda: room.loudspeaker.cues, "the cue")[0] > host.wait_until_told(waiting)
    assert host.replies_until_tick(1) == []


def test_a_reply_drops_the_question_but_not_the_announcements_and_hush_drops_all(stage, room):
    host = stage(speed=2)
    announcement, question = m.Say("This much is still to be said aloud."), m.Say(LONG, asking=True)
    host.send(announcement, question)
    host.wait(Expected(("drink",)))
    host.send(m.Heard("drink", by_ear=False))
    host.wait_until_told(m.Heard("drink", by_ear=False))
    assert question in host.told
    assert 0.4 < room.loudspeaker.seconds_of_sound < 3

    host.send(m.Say(LONG), unsaid := m.Say(f"And more. {LONG}"))
    host.wait_until_told(m.Say(LONG))
    host.send(m.Hush(), last := m.Say("Paused."))
    host.voice.close(finish=True)
    assert host.told[-3:] == [unsaid, m.Hush(), last]
    assert room.loudspeaker.seconds_of_sound < 8
    assert room.loudspeaker.loud[-1] > host.wait_until_told(last)
    assert m.MicrophoneOpen(True) not in host.told


def test_volumes_and_lead_in_follow_the_settings(stage, room):
    host = stage(speed=2, cue_volume=0.0, lead_in=1.0)
    began = time.monotonic()
    host.send(
        m.Say("", cue="crown"), m.Adjusted(Settings(speed=2, cue_volume=1.0)), cue := m.Say("", cue="key")
    )
    assert host.wait_until_told(cue) - began >= 1
    host.voice.close(finish=True)
    assert 0 < room.loudspeaker.seconds_of_sound < 0.1


def test_a_guest_answers_while_the_host_is_still_reading(stage, room, voices):
    """The host is on headphones. test_own_voice.py adds its echo, in time that no busy machine can shift."""
    host, reply = stage(choose_voice("piper"), speed=1.3), voices.sound("I think it's Tempranillo")
    waiting = host.ask(LONG, OPTIONS)
    wait_for(lambda: room.loudspeaker.seconds_of_sound > PROVING_THE_ROOM, "the host to read")
    room.say(reply)
    heard = wait_for(host.replies, "the reply")
    time.sleep(3)
    assert [(type(each), each.meaning.text) for each in heard + host.replies()] == [(Accept, "Tempranillo")]
    assert waiting not in host.told


def test_with_the_loudspeaker_in_the_microphone_the_host_never_answers_itself(stage, room):
    room.loop_loudspeaker_into_microphone()
    microphone = room.record("room")
    host = stage(choose_voice("piper"), speed=1.5)
    for question in [each for each in bank() if not each.is_open][:3]:
        host.ask(question.text, options_of(question))
        assert host.replies_until_tick(1.9) == []
    assert microphone.seconds_of_sound > 4


@pytest.mark.parametrize("milliseconds", [60, 700], ids=["cancelled", "too late to cancel"])
def test_no_cue_is_taken_for_a_guest(stage, room, milliseconds):
    room.loop_loudspeaker_into_microphone(milliseconds)
    host = stage(speed=1.5)
    host.send(m.Say("Good evening, I am your host, and this is my voice."))
    for name in ("wrong", "poison", "crown"):
        host.send(m.Say("", cue=name))
        host.wait(Expected(("yes", "no")))
        assert host.replies_until_tick(0.9) == []


def test_an_audience_that_fails_ends_the_evening_with_its_error(stage, monkeypatch):
    def tell(self, message):
        raise BrokenPipeError

    monkeypatch.setattr(Stage, "tell", tell)
    host = stage()
    host.send(m.Say("Hello."))
    assert host.inbox.get(timeout=30) == m.Closed()
    with pytest.raises(BrokenPipeError):
        host.voice.close(finish=True)
