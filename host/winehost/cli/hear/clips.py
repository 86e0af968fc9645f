"""A case's clip: read as one channel at the ears' rate, and listened to as a game would."""

from pathlib import Path

import numpy as np
import soundfile
import soxr

from winehost.errors import UserError
from winehost.evening.silence import Silence
from winehost.files import title
from winehost.speech.recognition.boundaries import FRAME
from winehost.speech.sound.samples import RATE, Sound
from winehost.turn_taking.ears import Ears
from winehost.understanding.meaning import Expected, Ignore, Reply, Understanding
from winehost.understanding.policy import decide

MOST_MINUTES = 5
LOWEST_RATE, HIGHEST_RATE = 4000, 384_000
_BLOCK = 16_384  # frames, so that many channels never fill the memory


def read_clip(path: Path, place: str) -> Sound:
    try:
        with path.open("rb") as file, soundfile.SoundFile(file) as clip:
            return _read(clip, f"{place}: {title(path)}")
    except (soundfile.SoundFileError, OSError, TypeError) as error:
        cause = str(getattr(error, "error_string", error)).rstrip(".")
        raise UserError(f"{place}: {title(path)} cannot be read as sound: {cause}.") from None


def listen(ears: Ears, sound: Sound, expected: Expected) -> list[tuple[float, Understanding]]:
    """Return all that the host would do about a clip, each with the second at which it decides."""
    acts: list[tuple[float, Understanding]] = []
    silence, spoken_at = Silence(), 0.0

    def take(replies: list[Reply], now: float) -> None:
        for reply in replies:
            acts.append((now, act := decide(reply, expected)))
            if isinstance(act, Ignore):
                silence.passes_over(act, expected.needs_final)
            else:
                silence.broken()

    for start in range(0, len(sound), FRAME):
        now = min(start + FRAME, len(sound)) / RATE
        take(ears.feed(sound[start : start + FRAME]), now)
        if ears.speaking:
            spoken_at = now
        if owed := silence.owes(now - spoken_at):
            acts.append((now, owed))
    take(ears.finish(), len(sound) / RATE)
    return acts


def _read(clip: soundfile.SoundFile, name: str) -> Sound:
    rate = clip.samplerate
    if not LOWEST_RATE <= rate <= HIGHEST_RATE:
        raise UserError(
            f"{name} is sampled at {rate:,} Hz: the limits are {LOWEST_RATE:,} and {HIGHEST_RATE:,}."
        )
    blocks, frames = [np.zeros(0, np.float32)], 0
    # A header can be wrong about the length, so the frames are counted as they come.
    while len(block := clip.read(_BLOCK, dtype="float32", always_2d=True)):
        if (frames := frames + len(block)) > MOST_MINUTES * 60 * rate:
            raise UserError(f"{name} is too long: the limit is {MOST_MINUTES} minutes.")
        blocks.append(np.nan_to_num(block, posinf=0, neginf=0).mean(axis=1))
    sound: Sound = np.concatenate(blocks)
    return sound if rate == RATE else np.asarray(soxr.resample(sound, rate, RATE), np.float32)
