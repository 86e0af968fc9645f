"""The doctor's checks of the room: devices, noise, echo, one spoken word, and the same over talk."""

import queue
import threading
from collections.abc import Iterator
from contextlib import closing, suppress

import numpy as np

from winehost.cli.doctor.findings import Findings
from winehost.saves.settings import Settings
from winehost.speech.recognition.recogniser import Recogniser
from winehost.speech.sound.cues import cue
from winehost.speech.sound.echo.guard import Captured
from winehost.speech.sound.messages import Open, State
from winehost.speech.sound.sound_card import SoundCard
from winehost.speech.synthesis.synthesiser import Synthesiser
from winehost.turn_taking.ears import Ears
from winehost.turn_taking.equipment import equipment_line
from winehost.understanding.meaning import HOST_NAME, Accept, Answers, Confirm, Expected, Understanding
from winehost.understanding.policy import decide

WORD = "Chardonnay"
RIVALS = ("Tempranillo", "Riesling")
SPEECH = (
    "This is a test of the loudspeaker. Please keep quiet while I talk, so that I can hear my own echo, "
    "and learn whether guests may speak over me in this room."
)
# Decibels below the loudest that the microphone can give
NOISY, FAINT, CLIPPING = -35, -45, -0.1


class Bench:
    """The sound card, used one step at a time."""

    def __init__(self, wanted: Open, volume: float, voice: Synthesiser | None) -> None:
        self._changed = threading.Condition()
        self._frames: queue.SimpleQueue[Captured] = queue.SimpleQueue()
        self._volume = volume
        self._voice = voice
        self.card = SoundCard(wanted, self._changed, self._frames.put)

    def say(self, text: str) -> bool:
        """Return whether it was said aloud."""
        print(text, flush=True)
        if not (self._voice and self.card.speaks):
            return False
        self.card.speak(self._voice.say(text) * self._volume)
        with self._changed:
            self._changed.wait_for(lambda: not self.card.talking)
        return True

    def listen(self, seconds: float) -> Iterator[Captured]:
        """Yield frames from now on, without the host's speech. A microphone that stalls yields too few."""
        with suppress(queue.Empty):
            while True:
                self._frames.get_nowait()
        with suppress(queue.Empty):
            for _ in range(round(seconds * 50)):
                if not (frame := self._frames.get(timeout=4)).host_audible:
                    yield frame


def check_room(
    findings: Findings,
    microphone: str,
    loudspeaker: str,
    settings: Settings,
    voice: Synthesiser | None,
    recogniser: Recogniser | None,
) -> None:
    bench = Bench(Open(microphone, loudspeaker), settings.volume, voice)
    with closing(bench.card) as card:
        status = card.wait_until_ready()
        if not status.portaudio:
            findings.fault("PortAudio does not load, so there is no sound.", equipment_line("cure.portaudio"))
            return
        _check_device(findings, "microphone", microphone, status.microphone)
        _check_device(findings, "loudspeaker", loudspeaker, status.loudspeaker)
        if not card.hears:
            bench.say("This is a test of the loudspeaker.")
            return
        noise = list(bench.listen(2))
        if not noise:
            findings.fault("The microphone opens, but sends nothing.", "Plug it in again, or choose another.")
            return
        _check_noise(findings, noise)
        if bench.say(SPEECH):
            _check_echo(findings, list(bench.listen(1.5)), card)
        if recogniser:
            ears = Ears(recogniser)
            if _check_word(findings, bench, ears):
                _check_name(findings, bench, ears, settings.host_name or HOST_NAME)
        elif all(frame.dead for frame in noise):
            findings.fault("The microphone gives nothing but zeros.", equipment_line("cure.silent"))


def _check_device(findings: Findings, device: str, name: str, state: State) -> None:
    choose = f'See "winehost devices", and choose one with --{device}.'
    if state == "missing":
        findings.fault(f"No {device} opens.", f"Plug one in, and check that the sound server runs. {choose}")
    elif state == "substitute":
        findings.fault(f"No {device} called {name!r} opens, so the default one stands in.", choose)
    else:
        findings.good(f"The {device} opens.")


def _check_noise(findings: Findings, frames: list[Captured]) -> None:
    noise = float(np.median([_decibels(frame.sound.std()) for frame in frames]))
    if all(frame.dead for frame in frames):
        findings.note("The microphone gives exact zeros in silence: it is muted, or it has a noise gate.")
    elif noise > NOISY:
        cure = "Turn the music down, bring the microphone nearer the guests, or use --push-to-talk."
        findings.fault(f"The room is noisy, at {-noise:.0f} decibels below full scale.", cure)
    else:
        findings.good(f"The room is quiet enough, at {-noise:.0f} decibels below full scale.")


def _check_echo(findings: Findings, after: list[Captured], card: SoundCard) -> None:
    delay = card.status.echo_delay if card.status else None
    if delay is None:
        findings.note(
            "The microphone did not hear the loudspeaker. That is right for headphones. "
            "If you heard nothing either, turn the volume up, or choose another with --loudspeaker."
        )
    elif after and after[-1].cancelled:
        findings.good(
            f"The echo comes after {delay * 1000:.0f} ms and is cancelled, so guests may talk over the host."
        )
    else:
        findings.note(
            f"The echo comes after {delay * 1000:.0f} ms and is not cancelled, so guests must wait for the "
            "chime. A lower volume, a wired loudspeaker, or more distance from the microphone may cure that."
        )


def _ask_for_the_word(
    bench: Bench, ears: Ears, request: str, host_name: str, seconds: float
) -> tuple[list[Captured], list[Understanding]]:
    expected = Expected(answers=Answers((WORD, *RIVALS)), host_name=host_name)
    ears.expect(expected)
    bench.say(request)
    bench.card.chime(cue("listen"), transparent=True)
    frames: list[Captured] = []
    heard: list[Understanding] = []
    for frame in bench.listen(seconds):
        frames.append(frame)
        heard += (decide(reply, expected) for reply in ears.feed(frame.sound))
        if any(map(_is_the_word, heard)):
            break
    return frames, heard + [decide(reply, expected) for reply in ears.finish()]


def _check_word(findings: Findings, bench: Bench, ears: Ears) -> bool:
    """Return whether it was understood."""
    request = f"After the chime, from where the guests will sit, say: {WORD}."
    frames, heard = _ask_for_the_word(bench, ears, request, HOST_NAME, seconds=8)
    if all(frame.dead for frame in frames):
        findings.fault("The microphone gives nothing but zeros.", equipment_line("cure.silent"))
        return False
    level = max(_decibels(frame.sound.std()) for frame in frames)
    if max(_decibels(np.abs(frame.sound).max()) for frame in frames) > CLIPPING:
        findings.fault("The microphone is overloaded.", "Turn its level down in the sound settings.")
    elif level < FAINT:
        findings.fault(
            "The microphone is faint.", "Turn its level up in the sound settings, or move it nearer."
        )
    elif heard:
        findings.good(f"The microphone's level is right, at {-level:.0f} decibels below full scale.")
    if any(map(_is_the_word, heard)):
        findings.good(f"{WORD} was understood.")
    else:
        what = f"I heard {heard[-1].heard!r}, not {WORD}." if heard else "I heard nobody speak."
        findings.fault(
            what, "Speak after the chime, nearer the microphone, or choose another with --microphone."
        )
    return any(map(_is_the_word, heard))


def _check_name(findings: Findings, bench: Bench, ears: Ears, name: str) -> None:
    request = f"Now have others talk, or play a radio. After the chime, say over it: {name}, {WORD}."
    _, heard = _ask_for_the_word(bench, ears, request, name, seconds=10)
    if any(map(_is_the_word, heard)):
        findings.good(f'"{name}, {WORD}" was understood.')
    elif not heard:
        findings.note("Nobody spoke, so my name was not tried over talk.")
    else:
        cure = "Bring the microphone nearer, try another name with --host-name, or use --push-to-talk."
        findings.fault(f'I did not pick "{name}, {WORD}" out of the talk.', cure)


def _is_the_word(heard: Understanding) -> bool:
    return isinstance(heard, Accept | Confirm) and heard.meaning.text == WORD


def _decibels(level: float | np.floating) -> float:
    return float(20 * np.log10(level + 1e-6))
