"""Tunes Whisper to write down the nearest voice in a short sound, and with it trains the sound reader."""

import io
import time

import numpy as np
import tokenizers
import torch
from torch.nn import functional

from tools.fitting.ears.acoustics import Throat, gain, in_a_room
from tools.fitting.ears.cast import cast
from tools.fitting.ears.torch_whisper import TunableReader, TunableWhisper
from tools.fitting.sources import folder, write_whole
from winehost.data import grammar
from winehost.speech.recognition.sound_reader import numbered
from winehost.speech.recognition.whisper.files import model_folder
from winehost.speech.recognition.whisper.model import PADDING, STEP, spectrogram
from winehost.speech.sound.samples import RATE
from winehost.words.sounds import usual_sounds

ROUNDS, CLIPS_IN_A_ROUND = 80, 320
SECONDS_IN_A_BATCH = 30
RATE_OF_WHISPER, RATE_OF_THE_READER = 5e-4, 2e-3
WORTH_OF_SOUNDS = 0.3  # in the loss, beside the words
LONGEST = 4.5 * RATE
START = ("startoftranscript", "en", "transcribe", "notimestamps")


def train():
    """Return the changes to Whisper, and the sound reader's weights."""
    torch.manual_seed(0)
    whisper, reader = TunableWhisper(model_folder(None)), TunableReader()
    tokenizer = tokenizers.Tokenizer.from_file(str(model_folder(None) / "tokenizer.json")).compile()
    both = torch.nn.ModuleList([whisper, reader])
    optimiser = torch.optim.AdamW(
        [{"params": each.parameters()} for each in both], betas=(0.9, 0.98), fused=True
    )
    kept, done = folder() / "work" / "tuning so far.pt", 0
    if kept.exists():
        done, *states = torch.load(kept)
        both.load_state_dict(states[0])
        optimiser.load_state_dict(states[1])
    for number in range(done, ROUNDS):
        chance, losses, began = np.random.default_rng(number), [], time.monotonic()
        pace = min((number + 1) / 3, 1, 1.6 * (1 - number / ROUNDS))
        for group, rate in zip(optimiser.param_groups, (RATE_OF_WHISPER, RATE_OF_THE_READER), strict=True):
            group["lr"] = pace * rate
        for batch in _batches(chance):
            words, sounds = _losses(whisper, reader, tokenizer, batch, chance)
            optimiser.zero_grad()
            (words + WORTH_OF_SOUNDS * sounds).backward()
            for each in both:
                torch.nn.utils.clip_grad_norm_(each.parameters(), 1)
            optimiser.step()
            losses.append((words.item(), sounds.item()))
        torch.save((number + 1, both.state_dict(), optimiser.state_dict()), data := io.BytesIO())
        write_whole(kept, data.getvalue())
        seconds = time.monotonic() - began
        print(
            f"Tuning {number + 1} of {ROUNDS}: {np.mean(losses, axis=0).round(2)}, {seconds:.0f} s",
            flush=True,
        )
    return whisper.changes(), {name: layer.half().numpy() for name, layer in reader.state_dict().items()}


def _batches(chance):
    """Clips of like length go together, so that little time is spent on padding."""
    clips = sorted((clip(chance) for _ in range(CLIPS_IN_A_ROUND)), key=lambda each: len(each[0]))
    batches = [[]]
    for each in clips:
        if (len(batches[-1]) + 1) * (len(each[0]) / RATE + PADDING) > SECONDS_IN_A_BATCH:
            batches.append([])
        batches[-1].append(each)
    return [batches[at] for at in chance.permutation(len(batches))]


def clip(chance):
    """Return a span as the ears would cut it, and its words. Half have softer talk running through them."""
    take = _any_take(chance)
    throat, lead = Throat.any(chance), RATE // 2
    gaps = [np.zeros(round(chance.uniform(0.15, 0.8) * RATE), np.float32) for _ in take.sounds]
    spoken = throat(
        np.concatenate([each for pair in zip(gaps, take.sounds, strict=True) for each in pair][1:])
    )
    sound = np.pad(spoken, (lead, round(chance.uniform(0.08, 0.28) * RATE)))
    if chance.random() < 0.5:
        talk = np.concatenate([Throat.any(chance)(_any_talk(chance).sounds[0]) for _ in range(2)])
        talk = talk.take(np.arange(len(sound)) + chance.integers(len(talk)), mode="wrap")
        sound = sound + talk * gain(-chance.uniform(3.5, 12))
    if chance.random() < 0.015:
        return in_a_room(sound * 0, chance)[lead:], ""
    return in_a_room(sound, chance)[lead - round(chance.uniform(0.05, 0.35) * RATE) :], take.said


def _any_take(chance):
    everyone = cast("tuning")
    while True:
        kind = chance.random()
        take = (
            _any(everyone.lines if kind < 0.58 else everyone.words, chance)
            if kind < 0.62
            else _any_talk(chance)
        )
        seconds = sum(map(len, take.sounds)) / RATE
        # Short sounds are the hardest and the cheapest, and Piper's few voices are soon learnt.
        worth = min(1, 1.3 / seconds) * (0.5 if take.line and "+" not in take.voice else 1)
        if seconds * RATE < LONGEST and chance.random() < worth:
            return take


def _any_talk(chance):
    everyone = cast("tuning")
    return _any(
        _any(everyone.chats if chance.random() < 0.25 else [*everyone.people.values()], chance), chance
    )


def _any(things, chance):
    return things[chance.integers(len(things))]


def _losses(whisper, reader, tokenizer, batch, chance):
    def tokens(text):
        return list(tokenizer.encode(f" {text}", add_special_tokens=False).ids) if text else []

    def special(*names):
        return [tokenizer.token_to_id(f"<|{name}|>") for name in names]

    start = special(*START)
    if chance.random() < 0.06:  # dictation shows Whisper a sample of the style
        style = _any([*grammar("hearing.yaml")["styles"].values()], chance)
        start = special("startofprev") + tokens(style) + start
    seconds = max(len(sound) for sound, _ in batch) / RATE + PADDING
    # Few lengths, since PyTorch prepares anew for each.
    mel = np.array([spectrogram(sound, np.ceil(seconds * 5 - 0.5) / 5, 80) for sound, _ in batch])
    encoding = whisper.encode(torch.tensor(mel))

    rows = [torch.tensor(start + tokens(said) + special("endoftext")) for _, said in batch]
    written = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-1)
    wanted = written[:, len(start) :]
    states = whisper.decode(written[:, :-1].clamp(min=0), encoding)[:, len(start) - 1 :]
    words = functional.cross_entropy(whisper.odds_of_tokens(states[wanted >= 0]), wanted[wanted >= 0])

    lengths = torch.tensor([len(sound) // STEP for sound, _ in batch])
    labels = [numbered(usual_sounds(said)[0]) for _, said in batch]
    sounds = functional.ctc_loss(
        reader(encoding, lengths).transpose(0, 1),
        torch.tensor([sound for label in labels for sound in label]),
        lengths,
        torch.tensor([len(label) for label in labels]),
        reduction="sum",
        zero_infinity=True,
    )
    return words, sounds / sum(len(label) + 1 for label in labels)
