"""Whole streams of a table's sound, with who said what and when: replies alone, in a lull and over talk."""

from dataclasses import dataclass, replace

import numpy as np

from tools.fitting.ears.acoustics import Throat, gain, in_a_room
from tools.fitting.ears.cast import cast
from tools.fitting.ears.takes import Take, between_pauses, spoken_moments
from winehost.speech.sound.samples import RATE

# Each way that a line may come, with how often it does.
SCENES = {"alone": 0.24, "clipped": 0.12, "lull": 0.32, "over": 0.25, "repeated": 0.07}


@dataclass(frozen=True)
class Said:
    """A take in its place. Times are seconds."""

    take: Take
    start: float
    sound: np.ndarray  # at the level of a usual voice
    decibels: float  # over that level
    speaker: object

    @property
    def end(self):
        return self.start + len(self.sound) / RATE

    def pieces(self):
        """Return where it starts and ends, and where it does so round each pause."""
        spoken = spoken_moments(self.sound)
        runs = np.split(spoken, np.flatnonzero(np.diff(spoken) > 22) + 1)
        return [(self.start + run[0] / 100, self.start + (run[-1] + 1) / 100) for run in runs if len(run) > 6]


@dataclass(frozen=True)
class Stream:
    sound: np.ndarray
    said: list


def round_a_line(take, purpose, chance):
    scene = chance.choice(list(SCENES), p=list(SCENES.values()))
    throat, level = Throat.any(chance), chance.normal(0, 1.5)

    def line_at(start, louder=0):
        return Said(take, start, throat(_with_pauses(take, chance)), level + louder, "guest")

    if scene == "clipped":  # as a talk key or a recording cuts it
        line = line_at(chance.uniform(0, 0.6))
        return _mixed([line], line.end + chance.uniform(0.02, 0.5), chance, loudest_noise=7)
    if scene == "alone":
        line = line_at(chance.uniform(0.3, 4))
        return _mixed([line], line.end + chance.uniform(0.8, 2), chance, loudest_noise=7)
    if scene == "over":
        line = line_at(chance.uniform(1.5, 4.5))
        under = talk(0, line.end + 1.8, purpose, chance, busy=True)
        softer = chance.uniform(3.5, 10)
        return _mixed(
            [line, *(replace(each, decibels=each.decibels - softer) for each in under)],
            line.end + 1.8,
            chance,
        )
    before = talk(0, chance.uniform(1.5, 4), purpose, chance) if chance.random() < 0.9 else []
    lines = [line_at(max((each.end for each in before), default=1) + chance.uniform(0.2, 1.2))]
    if scene == "repeated":
        after = talk(lines[0].end - chance.uniform(-0.5, 1), lines[0].end + 1.5, purpose, chance)
        again = max(each.end for each in (*after, *lines)) + chance.uniform(-0.3, 1.2)
        before, lines = before + after, [*lines, line_at(again, louder=chance.uniform(0, 4))]
    resumes = lines[-1].end + chance.uniform(0.2, 1.3)
    after = talk(resumes, resumes + 1, purpose, chance) if chance.random() < 0.85 else []
    return _mixed([*before, *lines, *after], lines[-1].end + 2, chance)


def of_talk_alone(seconds, purpose, chance):
    """Like any recording of a table, it may open and close in mid-word."""
    return _mixed(talk(-chance.uniform(0, 1.5), seconds, purpose, chance), seconds, chance)


def talk(start, until, purpose, chance, busy=False):
    """Return remarks from one time until another: a real conversation in synthetic voices, or real voices."""
    remarks = _chat(purpose, chance) if chance.random() < 0.5 else _real_voices(purpose, chance)
    throats, said = {}, []
    for take in remarks:
        throat, level = throats.setdefault(take.voice, (Throat.any(chance), chance.normal(0, 2.5)))
        gap = np.clip(take.gap, chance.uniform(-0.3, 0.2), 0.4 if busy else 2.5)
        at = said[-1].end + gap if said else start
        if said and at >= until:
            break
        said.append(Said(take, at, throat(take.sounds[0]), level + chance.normal(0, 1.5), take.voice))
    return said


def _chat(purpose, chance):
    while True:
        chat = cast(purpose).chats[chance.integers(len(cast(purpose).chats))]
        yield from chat[chance.integers(len(chat)) :]


def _real_voices(purpose, chance):
    """People who read aloud finish their sentences. So some are cut to scraps, as in real talk."""
    everyone = list(cast(purpose).people.values())
    table = [everyone[at] for at in chance.integers(len(everyone), size=3)]
    speaker = table[0]
    while True:
        speaker = speaker if chance.random() < 0.4 else table[chance.integers(len(table))]
        take = speaker[chance.integers(len(speaker))]
        if chance.random() < 0.45:
            take = _scrap(take, chance)
        yield replace(take, gap=chance.exponential(0.6) - 0.1)


def _scrap(take, chance):
    phrases = between_pauses(take.sounds[0].astype(np.float32)) or take.sounds
    phrase, length = phrases[chance.integers(len(phrases))], round(chance.uniform(0.25, 0.9) * RATE)
    start = chance.integers(max(len(phrase) - length, 1))
    sound = phrase[start : start + length]
    fade = np.minimum(np.arange(1, len(sound) + 1) / (RATE // 25), 1)
    return replace(take, parts=(), sounds=(sound * fade * fade[::-1],))


def _with_pauses(take, chance):
    """Whoever corrects themselves, or runs on from a "yes", does so sooner than one who stops to think."""
    thinks = take.line and take.parts[0].endswith(",") and take.line.expected.intents != ("yes", "no")
    pauses = [np.zeros(round(chance.uniform(0.1, 1.05 if thinks else 0.55) * RATE)) for _ in take.sounds]
    return np.concatenate([part for pair in zip(pauses, take.sounds, strict=True) for part in pair][1:])


def _mixed(said, seconds, chance, loudest_noise=14):
    sound = np.zeros(round(seconds * RATE), np.float32)
    for each in said:
        start = round(each.start * RATE)
        part = each.sound[max(-start, 0) :][: max(len(sound) - max(start, 0), 0)]
        sound[max(start, 0) :][: len(part)] += part * gain(each.decibels)
    return Stream(in_a_room(sound, chance, loudest_noise=loudest_noise), said)
