"""What a voice goes through on its way to the ears: a throat, a room with its noise, and a microphone."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import soxr

from tests.support.voices import music, reverberate
from tools.fitting.ears.takes import read
from tools.fitting.sources import files, kept
from winehost.speech.sound.samples import RATE


@dataclass(frozen=True)
class Throat:
    """Makes one voice into many: larger or smaller, and with uneven treble and bass."""

    size: float
    decibels: np.ndarray  # from bass to treble
    top: float  # the share of the band that is left: many recordings have no top

    @classmethod
    def any(cls, chance):
        top = chance.uniform(0.45, 0.75) if chance.random() < 0.2 else 1
        return cls(float(np.exp(chance.normal(0, 0.06))), chance.normal(0, 3, 7), top)

    def __call__(self, sound):
        """Return the sound at the level of a usual voice, which is 1."""
        sound = soxr.resample(sound.astype(np.float32), round(RATE * self.size, -2), RATE)
        spectrum = np.fft.rfft(sound, 2 ** len(sound).bit_length())
        pitch = np.linspace(0, 1, len(spectrum))
        decibels = np.interp(pitch**0.5, np.linspace(0, 1, 7), self.decibels) - 60 * (pitch > self.top)
        sound = np.fft.irfft(spectrum * gain(decibels).astype(np.float32))[: len(sound)]
        power = powers(np.pad(sound, (0, 320)))
        return sound / np.sqrt(power[power > power.max() / 100].mean())


def gain(decibels):
    return 10 ** (decibels / 20)


def powers(sound, step=320):
    return (sound[: len(sound) // step * step].reshape(-1, step) ** 2).mean(axis=1)


def in_a_room(sound, chance, quietest_noise=35, loudest_noise=8):
    """Return voices of level 1 as the microphone gets them, with noise so many decibels under them."""
    if chance.random() < 0.7:
        wet = _reverberant(sound, chance)
        sound = wet * sound.std() / (wet.std() + 1e-9)
    if chance.random() < 0.85:
        sound = sound + _noise(len(sound), chance) * gain(-chance.uniform(loudest_noise, quietest_noise))
    return (sound * chance.uniform(0.05, 0.9) / (np.abs(sound).max() + 1e-9)).astype(np.float32)


def _reverberant(sound, chance):
    if chance.random() < 0.2:
        return reverberate(sound, chance.uniform(0.2, 0.7), chance)
    impulse = _rooms()[chance.integers(len(_rooms()))].copy()
    impulse[:80] *= gain(chance.uniform(-3, 9))  # the direct sound, which is louder near the guest
    size = 2 ** (len(sound) + len(impulse)).bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(impulse, size))[: len(sound)]


def _noise(length, chance):
    noises = _noises()
    noise = noises[chance.integers(len(noises))]
    return noise.take(np.arange(length) + chance.integers(len(noise)), mode="wrap")


@cache
def _rooms():
    impulses = kept("rooms", lambda: [read(path) for path in files("rooms").values()])
    return [each[max(np.abs(each).argmax() - 40, 0) :][: RATE * 3 // 4] for each in impulses]


@cache
def _noises():
    return kept("noises", lambda: [_make_noise(np.random.default_rng(number)) for number in range(48)])


def _make_noise(chance, length=20 * RATE):
    """Mostly a crowd further off, with the hum of a room and the clink of glasses, and sometimes music."""
    readers = list(files("readers").values())
    talkers = [read(readers[at]) for at in chance.integers(len(readers), size=chance.integers(5, 14))]
    crowd = sum(np.resize(np.roll(each, chance.integers(len(each))), length) / each.std() for each in talkers)
    spectrum = np.fft.rfft(chance.normal(size=length))
    hum = np.fft.irfft(spectrum / (np.arange(len(spectrum)) + 2000) ** chance.uniform(0, 1.2))
    clinks, moments = np.zeros(length), np.arange(RATE // 4) / RATE
    for at in chance.integers(length - len(moments), size=15):
        ring = np.sin(2 * np.pi * chance.uniform(600, 5000) * moments) * np.exp(
            -chance.uniform(12, 80) * moments
        )
        clinks[at : at + len(ring)] += chance.random() * ring
    tune = np.resize(soxr.resample(music(20), round(RATE * chance.uniform(0.7, 1.4)), RATE), length)
    parts = (reverberate(crowd, chance.uniform(0.3, 1), chance), hum, clinks, tune)
    shares = (
        chance.random() < 0.8,
        chance.uniform(0.05, 0.8),
        chance.uniform(0, 0.4),
        chance.random() < 0.12,
    )
    noise = Throat.any(chance)(
        sum(share * part / part.std() for share, part in zip(shares, parts, strict=True))
    )
    return (noise / noise.std()).astype(np.float32)
