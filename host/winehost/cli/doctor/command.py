"""`winehost doctor`: checks the libraries, the models and the room. Each fault comes with its cure."""

import argparse
from contextlib import ExitStack, closing
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from winehost.cli.doctor.findings import Findings
from winehost.cli.recogniser_flags import add_recogniser_flags
from winehost.errors import UserError
from winehost.saves.settings import load_settings
from winehost.speech.downloads import models_folder
from winehost.speech.recognition.recogniser import (
    BETTER_EARS,
    DEFAULT,
    Recogniser,
    choose_recogniser,
    load_recogniser,
)
from winehost.speech.synthesis.voices import SYSTEM, choose_voice, has_piper
from winehost.turn_taking.equipment import equipment_line

if TYPE_CHECKING:
    from winehost.speech.synthesis.synthesiser import Synthesiser

LIBRARIES = ("hassil", "rapidfuzz", "soxr", "soundfile", "livekit.rtc")


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_recogniser_flags(parser)
    add("--voice", help="piper, pyttsx3, a Piper voice's name, or pyttsx3:NAME")
    add("--microphone", metavar="NAME", help="try this one instead of the remembered one")
    add("--loudspeaker", metavar="NAME", help="likewise")


def run(flags: argparse.Namespace) -> int:
    """Return 1 if anything is at fault."""
    findings, settings = Findings(), load_settings()
    if _check_libraries(findings):
        from winehost.cli.doctor.room import check_room
        from winehost.speech.inventory import damaged_downloads

        for download in damaged_downloads():
            findings.fault(f"{download.path} is damaged.", 'Fetch it again with "winehost setup".')
        with ExitStack() as stack:
            recogniser = _check_recogniser(
                findings, choose_recogniser(flags.recognizer, flags.model), flags.model
            )
            voice = _check_voice(findings, flags.voice or settings.voice, stack)
            microphone = settings.microphone if flags.microphone is None else flags.microphone
            loudspeaker = settings.loudspeaker if flags.loudspeaker is None else flags.loudspeaker
            check_room(findings, microphone, loudspeaker, settings, voice, recogniser)
    print(f"Faults to mend: {findings.faults}." if findings.faults else "All is ready for the party.")
    return int(findings.faults > 0)


def _check_libraries(findings: Findings) -> bool:
    for name in LIBRARIES:
        try:
            import_module(name)
        except (ImportError, OSError) as error:
            cure = f'Reinstall it with "pip install --force-reinstall {name.split(".")[0]}".'
            findings.fault(f"The library {name} does not load ({error}).", cure)
    if not findings.faults:
        findings.good("The libraries load.")
    return not findings.faults


def _check_recogniser(findings: Findings, name: str, model: str | None) -> Recogniser | None:
    elsewhere = model and Path(model).expanduser().is_dir()
    if not elsewhere and not any((model or "") in each.name for each in models_folder().glob(f"{name}*")):
        flags = f"--recognizer {name}" + (f" --model {model}" if model else "")
        findings.fault(f"The model for {name} is not here.", f'Fetch it with "winehost setup {flags}".')
        return None
    try:
        recogniser = load_recogniser(name, model)
    except UserError as error:
        findings.fault(str(error))
    except (ImportError, OSError) as error:
        findings.fault(f"The recogniser {name} does not load ({error}).", "Reinstall winehost.")
    else:
        findings.good(f"The recogniser, {name}, loads its model.")
        if choose_recogniser(None) == DEFAULT:
            findings.note(BETTER_EARS)
        return recogniser
    return None


def _check_voice(findings: Findings, name: str, stack: ExitStack) -> "Synthesiser | None":
    """Return the chosen voice, or else the system's, so that the room can still be checked."""
    from winehost.speech.synthesis.synthesiser import Synthesiser

    wanted = choose_voice(name)
    if wanted.engine == "piper" and has_piper() and not any(models_folder().glob(f"*/{wanted.name}.onnx")):
        findings.fault(
            f"The voice {wanted.name} is not here.", f'Fetch it with "winehost setup --voice {wanted.name}".'
        )
        wanted = SYSTEM
    voice = stack.enter_context(closing(Synthesiser(wanted)))
    try:
        voice.wait_until_ready()
    except UserError as error:
        findings.fault(str(error))
        return _check_voice(findings, "pyttsx3", stack)
    if not voice.works:
        findings.fault("No voice works.", equipment_line("cure.voice"))
        return None
    if voice.voice != wanted:
        findings.fault(f"The voice {wanted.name} does not work.", equipment_line("cure.piper"))
    findings.good(f"The voice, {voice.voice.name or 'pyttsx3'}, works.")
    return voice
