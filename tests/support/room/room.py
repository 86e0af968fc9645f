"""A virtual room: a private PulseAudio server whose microphone hears what the guests play into it."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from winehost.speech.synthesis.voices import VOICE_RATE

RAW = ["--raw", "--format=float32le", "--channels=1"]
FRAME, RATE = 160, 16_000
LISTEN_PITCH = 1760
LOUD = 0.02
PROVING_THE_ROOM = 3  # seconds of loud speech, after which the host knows that it cannot hear itself


def wait_for(condition, what, seconds=40):
    """Return the condition's first true value. `what` is called to describe a failure."""
    end = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < end, f"waited in vain for {what() if callable(what) else what}"
        time.sleep(0.01)
    return value


class Room:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="room"))  # a socket's path must be short
        (self.folder / "client.conf").write_text("autospawn = no\n")
        self.env = {
            "PULSE_SERVER": f"unix:{self.folder}/socket",
            "PULSE_CLIENTCONFIG": str(self.folder / "client.conf"),
            "PULSE_COOKIE": str(self.folder / "cookie"),
            "XDG_RUNTIME_DIR": str(self.folder),
            "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf"),
        }
        self.set_devices("pcm.default { type pulse }")
        self._processes = []
        self.start()

    def set_devices(self, alsa):
        """Decide which devices PortAudio finds. None of the machine's own is among them."""
        (self.folder / "alsa.conf").write_text(alsa)

    def start(self):
        modules = [
            f"module-native-protocol-unix socket={self.folder}/socket auth-anonymous=1",
            f"module-cli-protocol-unix socket={self.folder}/console",
            "module-null-sink sink_name=speaker norewinds=1",
        ]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        self._spawn([*command, *(f"--load={module}" for module in modules)], HOME=str(self.folder))
        wait_for(lambda: self._pactl("set-default-sink", "speaker").returncode == 0, "the sound server")
        self.plug_microphone()

    def stop(self):
        for process in self._processes:
            process.kill()
            process.wait()
        self._processes = []
        for name in ("socket", "console"):
            (self.folder / name).unlink(missing_ok=True)

    def close(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def plug_microphone(self):
        self._microphone = self.pactl("load-module", "module-null-sink", "sink_name=room", "norewinds=1")
        self.pactl("set-default-source", "room.monitor")
        # Only now, since the server moves any recording of the old default source to the new one.
        self.loudspeaker = self.record("speaker")

    def unplug_microphone(self):
        self.pactl("unload-module", self._microphone)

    def plug_loudspeaker(self, name):
        """Return its recording."""
        self.pactl("load-module", "module-null-sink", f"sink_name={name}", "norewinds=1")
        return self.record(name)

    def recordings(self):
        """Return the numbers of the host's open inputs."""
        streams = json.loads(self.pactl("--format=json", "list", "source-outputs"))
        return [each["index"] for each in streams if each["properties"]["application.name"] != "parec"]

    def end_recordings(self):
        """Cut off the host's input, as a pulled cable does where no server moves it to another source."""
        for number in self.recordings():
            with socket.socket(socket.AF_UNIX) as console:
                console.connect(str(self.folder / "console"))
                console.sendall(f"kill-source-output {number}\n".encode())
                console.shutdown(socket.SHUT_WR)
                console.recv(1000)

    def loop_loudspeaker_into_microphone(self, milliseconds=60):
        route = ["source=speaker.monitor", "sink=room", f"latency_msec={milliseconds}", "adjust_time=0"]
        self.pactl("load-module", "module-loopback", *route)

    def say(self, sound):
        """Play a guest's speech to its end."""
        command = ["pacat", "-d", "room", "--latency-msec=100", f"--rate={VOICE_RATE}", *RAW]
        subprocess.run(command, input=sound.astype("<f4").tobytes(), env=os.environ | self.env, check=True)

    def record(self, sink):
        command = ["parec", "-d", f"{sink}.monitor", "--latency-msec=20", f"--rate={RATE}", *RAW]
        return Recording(self._spawn(command, stdout=subprocess.PIPE).stdout)

    def pactl(self, *words):
        done = self._pactl(*words)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def _pactl(self, *words):
        return subprocess.run(["pactl", *words], env=os.environ | self.env, capture_output=True, text=True)

    def _spawn(self, command, stdout=subprocess.DEVNULL, **env):
        process = subprocess.Popen(
            command, env=os.environ | self.env | env, stdout=stdout, stderr=subprocess.DEVNULL
        )
        self._processes.append(process)
        return process


class Recording:
    """Notes when a sink is loud, and when it plays the listening cue, as a guest's ear would."""

    def __init__(self, pipe):
        self.loud = []  # the time of each loud 10 ms
        self.cues = []
        threading.Thread(target=self._read, args=[pipe], daemon=True).start()

    @property
    def seconds_of_sound(self):
        return len(self.loud) * FRAME / RATE

    def _read(self, pipe):
        tone = np.exp(2j * np.pi * LISTEN_PITCH * np.arange(3 * FRAME) / RATE)
        recent, since_cue = np.zeros(3 * FRAME), 0
        with pipe:
            while len(data := pipe.read(4 * FRAME)) == 4 * FRAME:
                frame = np.frombuffer(data, "<f4")
                recent, since_cue = np.concatenate([recent[FRAME:], frame]), since_cue + 1
                if frame.std() > LOUD:
                    self.loud.append(time.monotonic())
                energy = recent @ recent
                if (
                    energy > 1e-5
                    and since_cue > 20
                    and 2 * abs(recent @ tone) ** 2 / len(tone) > 0.8 * energy
                ):
                    self.cues.append(time.monotonic())
                    since_cue = 0
