"""Synthetic guests to fit on: Kokoro's voices, of many countries, and Piper's three."""

import hashlib
import io
import json
import random
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download

from tests.support.voices import Guests
from tools.fitting.sources import SOURCES, files, folder, write_whole
from winehost.speech.sound.samples import RATE
from winehost.speech.synthesis.piper_engine import PiperEngine
from winehost.speech.synthesis.voices import choose_voice, fetch_voice

KOKORO_RATE = 24_000
# The streams are mostly of voices that Whisper was not tuned on, as no real guest's was.
PIPERS = {"tuning": ("ljspeech", "john"), "streams": ("bryce", "bryce", "ljspeech", "john")}


def piper_voice(purpose, chance):
    return chance.choice(PIPERS[purpose])


def kokoro_voice(purpose, chance):
    """Return a blend of two voices, mostly English ones, so that few guests sound alike."""
    names = [Path(name).stem for name in files("kokoro_voices")]
    own = names[::3] if purpose == "streams" else [name for name in names if name not in names[::3]]
    cast = own + [name for name in own if name[0] in "ab"] * 2
    return "+".join(chance.sample(cast, 2))


def say(text, voice, number):
    """Return the text in this voice. One guest in four reads wine words as English."""
    chance = random.Random(f"{text} {number}")
    speed, naive = chance.uniform(0.85, 1.25), chance.random() < 0.25
    path = folder() / "said" / f"{hashlib.sha256(f'{text} {voice} {number}'.encode()).hexdigest()[:20]}.flac"
    if not path.exists():
        flac = io.BytesIO()
        soundfile.write(flac, _Speakers().say(text, voice, speed, naive=naive), RATE, format="flac")
        write_whole(path, flac.getvalue())
    return soundfile.read(path, dtype="float32")[0]


class _Speakers(Guests):
    def _speak(self, voice, clause, speed):
        if "+" in voice:
            sound, rate = _kokoro().say_as(voice.split("+"), clause, speed)
        else:
            sound, rate = _piper(voice).say(clause, speed)
        spoken = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 100)
        return sound[spoken[0] : spoken[-1]], rate


class _Kokoro(PiperEngine):
    """Takes its phonemes from Piper, so that wine words are said as the lexicon has them."""

    def __init__(self):
        super().__init__(str(fetch_voice(choose_voice("john").name)))
        source = SOURCES["kokoro_voices"]
        model, tokens = (
            hf_hub_download(source["model"], name, revision=source["model_commit"], token=False)
            for name in ("onnx/model.onnx", "tokenizer.json")
        )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(model, options)
        self._numbers = json.loads(Path(tokens).read_text("utf-8"))["model"]["vocab"]
        self._styles = {path.stem: path for path in files("kokoro_voices").values()}

    def say_as(self, voices, clause, speed):
        self._voice.config.espeak_voice = "en-gb-x-rp" if voices[0][0] in "bh" else "en-us"
        numbers = [self._numbers[each] for each in self._pronounce(clause) if each in self._numbers]
        first, second = (
            np.fromfile(self._styles[voice], np.float32).reshape(-1, 1, 256)[len(numbers)] for voice in voices
        )
        style = 0.75 * first + 0.25 * second
        inputs = {"input_ids": [[0, *numbers, 0]], "style": style, "speed": np.float32([speed])}
        return self._model.run(None, inputs)[0].ravel(), KOKORO_RATE


_kokoro = cache(_Kokoro)


@cache
def _piper(voice):
    return PiperEngine(str(fetch_voice(choose_voice(voice).name)))
