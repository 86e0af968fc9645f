"""Which of the ears' findings reach the evening. The ears here take any burst of sound for a set reply."""

import numpy as np
import pytest

from winehost.evening.messages import Expecting, Spoken, Tick
from winehost.speech.recognition.readings import Reading
from winehost.speech.sound.echo.guard import Captured
from winehost.speech.sound.echo.likeness import FRAME
from winehost.speech.sound.samples import RATE
from winehost.turn_taking.listening import Listening
from winehost.turn_taking.programme import Attention, Programme
from winehost.understanding.meaning import Accept, AskAgain, Confirm, Expected, Ignore, Meaning, Reply
from winehost.understanding.policy import decide

AT_TURN = Expected(("drink",))
DRINK, STOP = Accept("drink", Meaning("drink")), Accept("stop", Meaning("stop"))
UNSURE, TALK = Confirm("drink", Meaning("drink")), Ignore("this is lovely cheese", maybe_for_the_host=True)


class SetEars:
    too_loud = False

    def __init__(self, replies):
        self.replies, self.speaking, self._pause = list(replies), False, 0

    def expect(self, expected):
        self.speaking = False

    def note_the_question(self):
        pass

    def feed(self, sound):
        self.speaking, self._pause = self.speaking or sound.any(), 0 if sound.any() else self._pause + 1
        return self.finish() if self._pause > 30 else []

    def finish(self):
        spoke, self.speaking = self.speaking, False
        if not spoke:
            return []
        wanted = self.replies.pop(0)
        return [
            Reply((Reading(wanted.heard, 0.6 if wanted is UNSURE else 1),), ago=self._pause * FRAME / RATE)
        ]


def listen(host, guest, *replies, cancelled=True, push_to_talk=False):
    """Each letter is 0.2 s. The host announces (n), breathes (b), asks (a), waits (.) or has the key (k)."""
    programme, arrivals = Programme(), []
    programme.prompt = prompt = Expecting(7, AT_TURN)
    listener = Listening(SetEars(replies), programme, arrivals.append, push_to_talk)
    for doing, sound in zip(host, guest.ljust(len(host)), strict=True):
        stage = {"n": "announcing", "b": "breathing", "a": "asking"}.get(doing, "waiting")
        frame = np.resize(np.float32([0.1, -0.1]), FRAME) * (sound == "#")
        for _ in range(10):
            captured = Captured(frame, doing in "na", cancelled, dead=False)
            listener.hear(captured, Attention(prompt, stage, doing == "k"))
    return arrivals


def spoken(*args, **options):
    """Return what the policy makes of each reply, but for what it drops as said over the host."""
    heard = [decide(each.reply, AT_TURN) for each in listen(*args, **options) if isinstance(each, Spoken)]
    return [each for each in heard if not (isinstance(each, Ignore) and not each.maybe_for_the_host)]


@pytest.mark.parametrize(
    ("guest", "counted"),
    [
        ("  ###", [STOP]),
        ("       ###", [STOP, DRINK]),
        ("          ####", [STOP, DRINK, UNSURE, TALK]),
        ("              ##", [STOP, DRINK, UNSURE, TALK]),
    ],
    ids=["over an announcement", "over the question", "from the last word on", "after it"],
)
def test_what_counts_depends_on_when_it_was_said(guest, counted):
    heard = [
        found
        for reply in (STOP, DRINK, UNSURE, TALK)
        for found in spoken("nnnnnaaaaaa..........", guest, reply)
    ]
    assert heard == counted


@pytest.mark.parametrize("cancelled", [True, False])
def test_in_the_breath_after_a_verdict_only_an_objection_counts(cancelled):
    overrule, host = Accept("overrule", Meaning("overrule")), "nnnbbbbbbbbnnnaaa..."
    heard = [spoken(host, "     ##", reply, cancelled=cancelled) for reply in (overrule, DRINK, TALK)]
    assert heard == [[overrule], [], []]
    assert spoken(host, "##", overrule, cancelled=cancelled) == []  # it may be the host's own word


def test_where_the_echo_is_not_cancelled_nothing_is_heard_until_the_host_has_finished():
    assert spoken("aaaaaa.......", " ###", DRINK, cancelled=False) == []
    assert spoken("aaaaaa.......", "      ##", DRINK, cancelled=False) == [DRINK]


def test_ticks_count_from_the_end_of_the_question_and_from_the_last_speech():
    ticks = [
        each for each in listen("aaaaaaaaaa" + "." * 21, " " * 10 + "##", TALK) if isinstance(each, Tick)
    ]
    assert [round(each.waited) for each in ticks] == [1, 2, 3, 4]
    assert [round(each.quiet) for each in ticks] == [0, 1, 2, 3]


def test_the_talk_key_takes_the_last_thing_said_and_never_ignores():
    held = "..kkkkkkkkkkkkkk..."
    assert spoken(held, "   ##     ##", DRINK, STOP, push_to_talk=True) == [STOP]
    assert spoken(held, "   ##     ##", DRINK, TALK, push_to_talk=True) == [DRINK]
    assert spoken(held, "              ###", TALK, push_to_talk=True) == [AskAgain(TALK.heard)]
    assert spoken(held, "##", DRINK, push_to_talk=True) == []
