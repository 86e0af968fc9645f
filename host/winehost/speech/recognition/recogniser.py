"""The one interface that recognisers meet, and how one is fetched and loaded by its name."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Protocol

from winehost.speech.downloads import models_folder
from winehost.speech.recognition.readings import Guess, Reading
from winehost.speech.sound.samples import Sound
from winehost.speech.visual_cpp import needing_visual_cpp

DEFAULT, BEST = "whisper", "parakeet"
BETTER_EARS = (
    "`winehost setup --best` fetches better ears, which understand more in noise and in long sentences. "
    "They are a download of 2.4 GB, of which 0.6 GB is kept."
)


@dataclass(frozen=True)
class Phrases:
    """What may be said now."""

    # Every reply, command, rival and hedge, for a recogniser that decodes within a grammar.
    sentences: tuple[str, ...]
    hints: tuple[str, ...] = ()  # the options and the guests' names, which are no secret
    likely: tuple[str, ...] = ()  # guesses that are worth preparing for
    wide: bool = False  # the reply may be any of a thousand
    style: str = ""  # at dictation, a sample of how to write it down
    sample_names: frozenset[str] = frozenset()  # simplified words that are in the style for show only


@dataclass(frozen=True)
class Transcript:
    """What a recogniser freely heard in one span."""

    evidence: Any  # its own, to be handed back to it
    texts: tuple[str, ...] = ()  # as freely written, best first; a grammar's decoder has none
    sounds: str = ""
    unprompted: "Transcript | None" = None  # another, where the first may only recite the style


class Recogniser(Protocol):
    """Used from one thread at a time."""

    def expect(self, phrases: Phrases) -> None:
        """Listen for these from now on. The host is still talking, so there is time to prepare."""

    def transcribe(self, sound: Sound) -> Transcript:
        """Return what is freely heard in a span."""

    def weigh(self, transcript: Transcript, guesses: Sequence[Guess]) -> list[Reading]:
        """Return what the span may have said, best first, with confidences that sum to 1 at most."""


def choose_recogniser(name: str | None, model: str | None = None) -> str:
    """Return the one that is named, or else the best that is here. A model by itself is one of Whisper's."""
    return name or (BEST if not model and (models_folder() / BEST).is_dir() else DEFAULT)


def fetch_recogniser(name: str, model: str | None = None) -> None:
    """Download a recogniser's model, unless it is here already. No model means the recogniser's default."""
    with needing_visual_cpp():
        import_module(f"winehost.speech.recognition.{name}.recogniser").fetch(model)


def load_recogniser(name: str | None, model: str | None = None) -> Recogniser:
    """Return a recogniser that is ready to listen, fetching its model first if need be."""
    # OpenMP's idle threads otherwise spin for long, on the cores that the voice and the sound card need.
    os.environ.setdefault("GOMP_SPINCOUNT", "5000")
    name = choose_recogniser(name, model)
    with needing_visual_cpp():
        recogniser: Recogniser = import_module(f"winehost.speech.recognition.{name}.recogniser").load(model)
    return recogniser
