"""Start-up, reply time and memory of the real program in a virtual room.

python -m tools.benchmarks.reply_time [--replies 40] [more flags for winehost]

A reply's time runs from the guest's last loud sound at the microphone to the host's first loud spoken sound
at the loudspeaker. The cues are turned down too far to count, but the words wait for them as ever.
"""

import argparse
import random
import re
import time
from contextlib import closing
from pathlib import Path

import numpy as np

from tests.support.room.guests import Voices
from tests.support.room.replies import Table
from tests.support.room.room import Room
from tools.benchmarks.patient_party import PatientParty

GAMES = (
    ("wines", "--players", "Anna,Ben,Priya", "--boxes", "4"),
    ("morte", "--players", "Anna,Ben,Priya,Tom,Clara,David"),
)
THINKING = 0.6  # seconds from the cue to the reply


def megabytes(pids, field="VmRSS"):
    sizes = (re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text()) for pid in pids)
    return sum(int(size[1]) for size in sizes if size) * 1024 / 1e6


class TimedParty(PatientParty):
    def __init__(self, room, voices, *flags):
        self.microphone = room.record("room")
        self.times, self.peak = [], 0
        began = time.monotonic()
        super().__init__(room, voices, *flags, "--cue-volume", "0.04")
        self.start = self.wait_for(lambda: room.loudspeaker.loud, "the first word")[0] - began

    def speak(self, text, tries):
        self.voices.sound(text, tries)
        self.peak = max(self.peak, megabytes([self.process.pid, *self.workers()], "VmHWM"))
        time.sleep(THINKING)
        spoken = len(self.room.loudspeaker.loud)
        self.say(text, tries)
        given_up = time.monotonic() + 4
        while len(self.room.loudspeaker.loud) == spoken and time.monotonic() < given_up:
            time.sleep(0.02)
        answered = self.room.loudspeaker.loud[spoken : spoken + 1]
        self.times.append((answered[0] - self.microphone.loud[-1] if answered else None, text))
        return True


def play(voices, seed, replies, flags):
    table, dice = Table(), random.Random(seed)
    game = (*GAMES[seed % 2], "--seed", str(seed), *flags)
    with closing(Room()) as room, closing(TimedParty(room, voices, *game)) as party:

        def answer(said):
            reply = table(said)
            if reply == "Easy, please":
                return dice.choice(["Easy", "Medium", "Medium, please", "Hard"])
            confers = "but " in said or "final answer" in said
            return reply if confers else reply.removeprefix("Final answer, ")

        party.play_until(answer, lambda: len(party.times) >= replies)
        return party


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replies", type=int, default=40)
    parser.add_argument("--each", action="store_true", help="print every reply's time")
    flags, more = parser.parse_known_args()
    parties, times = [], []
    with closing(Voices()) as voices:
        while len(times) < flags.replies:
            parties.append(play(voices, len(parties), min(flags.replies - len(times), 24), more))
            times += parties[-1].times
            for seconds, text in parties[-1].times if flags.each else ():
                print(f"{seconds or float('nan'):5.2f} s  {text}", flush=True)
    answered = [seconds for seconds, _ in times if seconds is not None]
    median, slow = np.percentile(answered, [50, 95])
    print(f"reply: median {median:.2f} s, 95th percentile {slow:.2f} s, over {len(answered)} replies")
    print(f"not answered within 4 s: {len(times) - len(answered)}")
    print("launch to first word, with the ears ready:", ", ".join(f"{each.start:.1f} s" for each in parties))
    print(f"peak memory, workers included: {max(each.peak for each in parties):.0f} MB")


if __name__ == "__main__":
    main()
