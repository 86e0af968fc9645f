"""What Whisper can be asked about a short sound: its transcript, and how likely a given sentence is."""

import os
import re
import struct
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path

import numpy as np
import tokenizers
from ctranslate2 import StorageView, models
from numpy.typing import NDArray

from winehost.speech.recognition.spectrum import HOP, Frames, mel_power
from winehost.speech.recognition.whisper.files import damaged
from winehost.speech.recognition.whisper.tuning import tune
from winehost.speech.sound.samples import RATE, Sound

Encoding = NDArray[np.float32]

STEP = 2 * HOP  # samples in a frame of the encoding
_FILES = ("config.json", "vocabulary.json", "model.bin")
_WINDOW = np.hanning(401)[:-1]
_PEAK = 0.15  # every sound is brought to one level, whatever the microphone's gain
_RANGE = 8  # tens of decibels under the peak that are kept
# Seconds of silence after the speech. Untuned, Whisper mishears and repeats itself with so little.
PADDING, _UNTUNED_PADDING = 0.4, 4.0
_LONGEST = 48  # tokens in a sentence to score
_BATCH = 8  # sentences that are scored at once
_REMEMBERED = 20_000  # sentences whose score on silence is kept


def spectrogram(sound: Sound, seconds: float, bands: int) -> Frames:
    """Return a sound as Whisper takes it, with silence after it to fill so many seconds."""
    count = round(seconds * RATE / HOP)
    power = mel_power(sound * (_PEAK / max(np.abs(sound).max(), 1e-6)), _WINDOW, bands)
    mel = np.full((bands, count), -10, np.float32)
    mel[:, : len(power)] = np.log10(power[:count].T + 1e-10)
    return np.asarray((np.maximum(mel, mel.max() - _RANGE) + 4) / 4)


class Whisper:
    def __init__(self, folder: Path, tuning: Mapping[str, Frames] | None = None, threads: int = 0) -> None:
        try:
            self._model = _load(folder, tuning, threads or min(4, os.cpu_count() or 1))
            self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        except (RuntimeError, ValueError, OSError, MemoryError, LookupError, struct.error) as error:
            raise damaged(folder, str(error).splitlines()[0]) from error
        language = ("en", "transcribe") if self._model.is_multilingual else ()
        self._start = [self._special(name) for name in ("startoftranscript", *language)]
        self._padding = PADDING if tuning else _UNTUNED_PADDING
        self._silence = self.encode(np.zeros(len(_WINDOW), np.float32))
        self._priors: dict[str, float] = {}

    def encode(self, sound: Sound) -> Encoding:
        """Whisper was made for windows of 30 seconds, which are far slower."""
        mel = spectrogram(sound, len(sound) / RATE + self._padding, self._model.n_mels)
        return np.array(self._model.encode(StorageView.from_array(mel[None])))

    def transcribe(
        self, encoding: Encoding, most_tokens: int, style: str = "", beams: int = 1
    ) -> list[tuple[str, float]]:
        """Return a transcript for each beam, with the log of its chance."""
        prompt = [*self._start, self._special("notimestamps")]
        if style:
            prompt[:0] = [self._special("startofprev"), *self._tokens(style)]
        (result,) = self._model.generate(
            StorageView.from_array(encoding),
            [prompt],
            beam_size=beams,
            num_hypotheses=beams,
            max_length=most_tokens + max(most_tokens, len(prompt)),  # at most half of it is generated
            length_penalty=0,
            return_scores=True,
        )
        texts = []
        for tokens in result.sequences_ids:
            # Dictated letters and colours do repeat, but not until they are cut off.
            fewest_words = 3 if style and len(tokens) < most_tokens else 1
            texts.append(_once(self._tokenizer.decode(tokens).strip(), fewest_words))
        return list(zip(texts, result.scores, strict=True))

    def score(self, encoding: Encoding, sentences: Sequence[str]) -> list[float]:
        """Return the log of the chance that Whisper would write each sentence for this sound."""
        scores: list[float] = []
        for start in range(0, len(sentences), _BATCH):
            tokens = [self._tokens(sentence)[:_LONGEST] for sentence in sentences[start : start + _BATCH]]
            copies = np.repeat(encoding, len(tokens), axis=0)
            results = self._model.align(
                StorageView.from_array(copies), self._start, tokens, 2, median_filter_width=1
            )
            scores += [float(np.log(np.array(each.text_token_probs) + 1e-12).sum()) for each in results]
        return scores

    def prior(self, sentences: Sequence[str]) -> list[float]:
        """Score sentences on silence, which shows how much of a score is owed to their being common."""
        if len(self._priors) > _REMEMBERED:
            self._priors.clear()
        new = [sentence for sentence in sentences if sentence not in self._priors]
        self._priors.update(zip(new, self.score(self._silence, new), strict=True))
        return [self._priors[sentence] for sentence in sentences]

    def _tokens(self, text: str) -> list[int]:
        text = " " + text.replace("<|", " ")  # a guest's name must not become one of the special tokens
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _special(self, name: str) -> int | None:
        return self._tokenizer.token_to_id(f"<|{name}|>")


def _load(folder: Path, tuning: Mapping[str, Frames] | None, threads: int) -> models.Whisper:
    if not tuning:
        return models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
    files = {name: BytesIO((folder / name).read_bytes()) for name in _FILES}
    tune(files["model.bin"], tuning)
    return models.Whisper(folder.name, compute_type="int8", intra_threads=threads, files=files)


def _once(text: str, fewest_words: int) -> str:
    """On a short window Whisper may go on to say it all again, until it is cut off."""
    for stop in re.finditer(r"[.,?!]? |-" if fewest_words > 1 else r"[.,?!]? ", text):
        if stop[0] != ". " and len(re.findall(r"\w+", text[: stop.start()])) < fewest_words:
            continue
        first, rest = (re.sub(r"\W", "", part).lower() for part in (text[: stop.start()], text[stop.end() :]))
        if rest and (first * len(rest)).startswith(rest) and (len(rest) >= len(first) or stop[0] == ". "):
            return text[: stop.end() - 1]
    return text
