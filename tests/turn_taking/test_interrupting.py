"""Talking over the host, and the talk key, against the real program."""

import time

from tests.support.room.party import BRISKEST
from tests.support.room.room import PROVING_THE_ROOM

GAME = ("morte", "--players", "Anna,Ben,Priya", "--seed", "1")


def test_stop_cuts_the_host_short(start, room):
    party = start(*GAME, "--speed", "1.5")
    party.expect("In Vino Morte")
    for _ in range(4):  # minutes of talk
        party.type("rules")
        party.type("serving tips")
    party.expect("Everyone gets a glass")
    cues = len(room.loudspeaker.cues)
    party.wait_for(lambda: room.loudspeaker.seconds_of_sound > PROVING_THE_ROOM, "the host to talk")
    party.say("Stop talking")
    party.expect("(?i)Heard: stop")
    party.wait_for(lambda: len(room.loudspeaker.cues) > cues, "the host to fall silent", seconds=5)
    assert len([line for line in party.lines if line.startswith("Heard: ")]) == 1, party.transcript


def test_push_to_talk_listens_only_between_two_presses(start, room):
    party = start(*GAME, "--push-to-talk", "--voice", "pyttsx3", "--speed", "0.5", keyboard=True)
    party.expect("In Vino Morte")
    party.press("x\x7f")
    party.wait_for(lambda: "or swap?" in party.transcript, "a key to cut the host short", seconds=8)
    party.say("I will drink it")
    assert not room.loudspeaker.cues

    party.press(" ")
    party.wait_for_cue()
    party.say("Swap with Priya", guest=1)
    time.sleep(1)
    assert "Heard" not in party.transcript
    party.press(" ")
    party.expect("Ben (swaps glasses with|takes) Priya")
    assert "drinks." not in party.transcript


def test_mute_has_no_voice_and_listens_by_the_key(start, room):
    party = start(*GAME, "--mute", *BRISKEST, keyboard=True)
    party.expect("(?i)drink or swap")
    assert list(party.workers().values()) == ["sound_card_worker"]
    time.sleep(1.5)  # or the sound of pouring would hide the cue
    party.press("\n")
    party.wait_for_cue()
    party.say("I will drink it")
    party.press("\n")
    party.expect("Ben.*(drinks|lifts|sip)")
    assert room.loudspeaker.seconds_of_sound < 1.5  # cues alone
