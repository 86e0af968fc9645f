from itertools import groupby, product

import numpy as np
import pytest

from tests.support.voices import SteadyGuests, in_room
from winehost.data import arrays
from winehost.speech.recognition.sound_reader import SOUNDS, HeardSounds, SoundReader
from winehost.speech.recognition.whisper import tuning
from winehost.speech.recognition.whisper.files import model_folder
from winehost.speech.recognition.whisper.model import STEP, Whisper
from winehost.speech.recognition.whisper.recogniser import READER
from winehost.words.sounds import sounds
from winehost.words.text import simplify

WINES = ("Viognier", "Roussanne", "Sancerre", "Gewürztraminer", "Nebbiolo", "Rioja", "Chablis", "Pinotage")


def test_a_score_adds_up_every_timing_of_its_key():
    chances = np.random.default_rng(0).uniform(0.1, 1, (5, 3)).astype(np.float32)
    totals = {}
    for path in product(range(3), repeat=5):
        key = "".join(SOUNDS[place] for place, _ in groupby(path) if place)
        totals[key] = totals.get(key, 0) + np.prod(chances[range(5), path] / chances.max(axis=1))
    keys = ["", "a", "ae", "aa", "eae", "aeaea"]
    assert HeardSounds(chances).score(keys) == pytest.approx(np.log([totals[key] for key in keys]), abs=1e-5)


def test_a_key_too_long_for_the_sound_scores_low_and_foreign_letters_are_skipped():
    heard = HeardSounds(np.ones((2, len(SOUNDS)), np.float32))
    too_long, plain, foreign = heard.score(["merlo", "me", "m李e"])
    assert -1000 < too_long < -100
    assert plain == foreign


def test_wines_are_told_apart_by_sound_alone_in_a_voice_that_was_not_taught(tmp_path):
    whisper = Whisper(model_folder(None), arrays(tuning.WEIGHTS))
    reader, guests = SoundReader(arrays(READER)), SteadyGuests(tmp_path)
    keys = [sounds(simplify(wine))[0] for wine in WINES]
    chosen = []
    for wine in WINES:
        sound = in_room(guests.say(f"{wine}.", "kristin"), 0, None, None, None)
        heard = reader.read(whisper.encode(sound)[0, : len(sound) // STEP])
        chosen.append(WINES[heard.score(keys).argmax()])
    assert tuple(chosen) == WINES
