"""Clean speech whose words are known: real people, and the script and real talk in synthetic voices."""

import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np
import soundfile
import soxr

from tools.fitting.conversations import conversations
from tools.fitting.ears import script, speakers
from tools.fitting.sources import files
from winehost.speech.recognition.parakeet.files import model_folder
from winehost.speech.recognition.parakeet.model import Parakeet
from winehost.speech.sound.samples import RATE

# Kokoro is the more varied, and seven times as slow.
KOKORO_LINES, KOKORO_CHATS = 0.24, 0.07
REMARKS_IN_A_CHAT = 10
DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_STEP = RATE // 100


@dataclass(frozen=True)
class Take:
    """What one speaker says at one go."""

    voice: str
    parts: tuple[str, ...]  # with a pause between any two
    sounds: tuple[np.ndarray, ...]  # of the parts
    line: script.Line | None = None
    gap: float = 0.5  # seconds since the remark before, in a chat

    @property
    def said(self):
        return " ".join(self.parts)


def scripted(purpose, number):
    chance, line = random.Random(f"{purpose} voice {number}"), script.line(purpose, number)
    pick = speakers.kokoro_voice if chance.random() < KOKORO_LINES else speakers.piper_voice
    voice = pick(purpose, chance)
    sounds = tuple(speakers.say(part, voice, number).astype(np.float16) for part in line.parts)
    return Take(voice, line.parts, sounds, line)


def chat(purpose, number):
    """Return a stretch of a real conversation, with a voice for each speaker."""
    chance = random.Random(f"{purpose} chat {number}")
    remarks = chance.choice(conversations(purpose))
    start = chance.randrange(len(remarks) - REMARKS_IN_A_CHAT)
    pick = speakers.kokoro_voice if chance.random() < KOKORO_CHATS else speakers.piper_voice
    voices, takes = {}, []
    for remark in remarks[start : start + REMARKS_IN_A_CHAT]:
        voice = voices.setdefault(remark.who, pick(purpose, chance))
        sound = speakers.say(remark.words, voice, number).astype(np.float16)
        takes.append(Take(f"{voice} as {remark.who} {number}", (remark.words,), (sound,), gap=remark.gap))
    return takes


def purpose_of(voice):
    """Two real people in three are for tuning Whisper, and the rest for the streams."""
    return "tuning" if crc32(voice.encode()) % 3 else "streams"


def reader(name):
    """Return a reader's phrases. Nobody has written them down, so Parakeet does, from the clean sound."""
    takes = []
    for sound in between_pauses(read(files("readers")[name])):
        chances = _parakeet().listen(np.pad(sound, RATE // 5))
        said, _ = _parakeet().pieces.likeliest(chances)
        if said and len(sound) < 5 * RATE:
            takes.append(_recorded(f"reader {Path(name).stem.partition('-')[0]}", said, sound))
    return takes


def learners():
    ages, texts = (
        dict(
            row.split(maxsplit=1)
            for half in ("train", "test")
            for row in files("learners")[f"{half}/{name}"].read_text("utf-8").splitlines()
        )
        for name in ("spk2age", "text")
    )
    return [
        _recorded(f"learner {path.parent.name}", texts[path.stem].lower(), _trimmed(read(path)))
        for path in files("learners").values()
        if path.stem in texts and int(ages[path.parent.name.removeprefix("SPEAKER")]) >= 14
    ]


def single_words():
    wake_words = [
        _recorded(f"caller {path.stem}", path.parent.name, _trimmed(read(path)))
        for path in list(files("wake_words").values())[::6]
    ]
    digits = [
        _recorded(f"counter {path.stem.split('_')[1]}", DIGITS[int(path.stem[0])], _trimmed(read(path)))
        for path in files("digits").values()
    ]
    return wake_words + digits


def read(path):
    sound, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return soxr.resample(sound[:, 0], rate, RATE)


def between_pauses(sound):
    spoken = spoken_moments(sound)
    runs = np.split(spoken, np.flatnonzero(np.diff(spoken) > 16) + 1)
    return [sound[max(run[0] - 4, 0) * _STEP : (run[-1] + 5) * _STEP] for run in runs if len(run) > 15]


def _trimmed(sound):
    runs = np.split(spoken := spoken_moments(sound), np.flatnonzero(np.diff(spoken) > 16) + 1)
    runs = [run for run in runs if len(run) > 8] or runs  # a click is no speech
    return sound[max(runs[0][0] - 4, 0) * _STEP : (runs[-1][-1] + 5) * _STEP]


def spoken_moments(sound):
    """Return the hundredths of a second that hold speech."""
    level = 10 * np.log10((sound[: len(sound) // _STEP * _STEP].reshape(-1, _STEP) ** 2).mean(axis=1) + 1e-10)
    floor = min(np.quantile(level, 0.05) + 8, level.max() - 20)
    return np.flatnonzero(level > max(level.max() - 30, floor))


def _recorded(voice, words, sound):
    sentence = " ".join("I" + word[1:] if word.partition("'")[0] == "i" else word for word in words.split())
    return Take(voice, (f"{sentence[0].upper()}{sentence[1:]}.",), (sound.astype(np.float16),))


@cache
def _parakeet():
    return Parakeet(model_folder(), threads=1)
