"""The real `winehost` process in a virtual room, and guests who talk to it.

Guests wait for the listening cue from the loudspeaker. They follow the host's words in print, which stands
in for their ears, since everything that is spoken is printed.
"""

import os
import re
import subprocess
import sys
import threading
from pathlib import Path

from tests.support.room.room import wait_for

BRISK = ("--speed", "2.5")
BRISKEST = (*BRISK, "--voice", "pyttsx3")
MOST_EXCHANGES = 60
NOT_TAKEN = re.compile(r"Did you say|Is .* your final answer\?|Sorry|You can say|Still with you")


class Party:
    def __init__(self, room, voices, *flags, env=None, keyboard=False):
        self.room = room
        self.voices = voices
        self.lines = []
        self._cues = len(room.loudspeaker.cues), room.loudspeaker
        self._read_to = 0
        self.keys, stdin = os.openpty() if keyboard else (None, subprocess.PIPE)
        self.process = subprocess.Popen(
            [sys.executable, "-m", "winehost", *flags],
            env=os.environ | room.env | {"WINEHOST_HOME": str(room.folder / "home")} | (env or {}),
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            start_new_session=True,
        )
        if keyboard:
            os.close(stdin)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def transcript(self):
        return "\n".join(self.lines)

    @property
    def over(self):
        return not self._reader.is_alive()

    def workers(self):
        """Return the module of each living process that the host started, by its id."""
        found = {}
        for folder in Path("/proc").glob("[0-9]*"):
            try:
                if os.getsid(int(folder.name)) == self.process.pid != int(folder.name):
                    found[int(folder.name)] = (folder / "cmdline").read_text().rstrip("\0").split(".")[-1]
            except OSError:
                continue
        return {pid: module for pid, module in found.items() if module}

    def wait_for(self, condition, what, seconds=40):
        return wait_for(condition, lambda: f"{what}, after:\n{self.transcript}", seconds)

    def expect(self, pattern):
        """Wait for the host to begin a line, later than the last one expected."""

        def find():
            return next(
                (
                    at + 1
                    for at in range(self._read_to, len(self.lines))
                    if re.search(pattern, self.lines[at])
                ),
                0,
            )

        self._read_to = self.wait_for(find, repr(pattern))

    def wait_for_cue(self):
        """Or for the host to end."""
        self.wait_for(lambda: self._new_cue() or self.over, "the listening cue")
        self.forget_cues()

    def forget_cues(self):
        self._cues = len(self.room.loudspeaker.cues), self.room.loudspeaker

    def say(self, text, guest=0):
        self.room.say(self.voices.sound(text, guest))

    def type(self, text):
        self.process.stdin.write(f"{text}\n")
        self.process.stdin.flush()

    def press(self, key):
        os.write(self.keys, key.encode())

    def reply(self, text):
        """Say something, and return what the host says next, up to its cue. It must be taken at once."""
        start = len(self.lines)
        self.say(text)
        self.wait_for(lambda: len(self.lines) > start or self.over, f"an answer to {text!r}")
        self.wait_for_cue()
        said = [line for line in self.lines[start:] if not line.startswith("Heard: ")]
        assert not (said and NOT_TAKEN.match(said[0])), f"{text!r} was not taken in:\n{self.transcript}"
        return "\n".join(said)

    def play(self, answer):
        """Give each prompt to `answer`, and say what it returns, until the host ends."""
        self.wait_for_cue()
        said = self.transcript
        for _ in range(MOST_EXCHANGES):
            if self.over:
                assert self.process.wait() == 0, self.transcript
                return
            text = answer(said)
            assert text, f"no guest knows what to say to:\n{self.transcript}"
            said = self.reply(text)
        raise AssertionError(f"the evening goes round in circles:\n{self.transcript}")

    def close(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        if self.keys is None:
            self.process.stdin.close()
        else:
            os.close(self.keys)

    def _new_cue(self):
        count, recording = self._cues
        return len(self.room.loudspeaker.cues) > (count if recording is self.room.loudspeaker else 0)

    def _read(self):
        with self.process.stdout as pipe:
            for line in pipe:
                self.lines.append(line.rstrip("\n"))
