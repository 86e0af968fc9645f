"""Trains the network of speech/recognition/boundaries.py, on streams in which every boundary is known."""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from tools.fitting.ears import streams
from tools.fitting.ears.acoustics import in_a_room
from tools.fitting.ears.cast import cast, in_batches
from winehost.speech.recognition import boundaries
from winehost.speech.recognition.boundaries import BANDS, END_LATE, FRAME, START_LATE, STRIDES, Marks, frames
from winehost.speech.sound.samples import RATE

STREAMS, EPOCHS, BATCH, WIDTH = 9000, 14, 32, 96
HIDDEN_BY = 1  # decibels: a boundary is not marked under a voice that is so much louder
SPEAKING, ENDED, BEGAN, GOES_ON = range(len(Marks._fields))


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.first = nn.Linear(BANDS + 1, WIDTH)
        self.layers = nn.ModuleList(nn.Conv1d(WIDTH, WIDTH, 3, dilation=stride) for stride in STRIDES)
        self.last = nn.Linear(WIDTH, len(Marks._fields))

    def forward(self, inputs):
        state = self.first(inputs).transpose(1, 2)
        for stride, layer in zip(STRIDES, self.layers, strict=True):
            state = state + layer(functional.pad(state, (2 * stride, 0))).relu()
        return self.last(state.transpose(1, 2))


def train(each):
    lessons = sorted(in_batches("boundaries", lesson, range(STREAMS), each, 250), key=lambda one: len(one[0]))
    batches = [_padded(lessons[at : at + BATCH]) for at in range(0, len(lessons), BATCH)]
    torch.manual_seed(0)
    network = Network()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    pace = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, EPOCHS * len(batches), pct_start=0.1)
    for epoch in range(EPOCHS):
        losses = []
        for at in torch.randperm(len(batches)):
            inputs, marks, worth = (part.float() for part in batches[at])
            with torch.autocast("cpu", torch.bfloat16):
                log_odds = network(inputs + 0.1 * torch.randn(len(inputs), 1, BANDS + 1))
            errors = functional.binary_cross_entropy_with_logits(
                log_odds.float(), marks, worth, reduction="none"
            )
            optimiser.zero_grad()
            (errors.sum() / 5000).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
            pace.step()
            losses.append((errors.detach().sum((0, 1)) / worth.sum((0, 1))).numpy())
        print(f"Boundaries {epoch + 1} of {EPOCHS}: {np.mean(losses, axis=0).round(3)}", flush=True)
    return {name: layer.half().numpy() for name, layer in network.state_dict().items()}


def lesson(number):
    """Return a stream's inputs, its marks, and how much each mark counts."""
    chance, everyone = np.random.default_rng([1, number]), cast("tuning")
    kind = chance.random()
    if kind < 0.02:
        stream = streams.Stream(in_a_room(np.zeros(6 * RATE), chance), [])
    elif kind < 0.2:
        stream = streams.of_talk_alone(12, "tuning", chance)
    else:
        person = list(everyone.people.values())[chance.integers(len(everyone.people))]
        takes = everyone.lines if kind < 0.65 else everyone.words if kind < 0.75 else person
        stream = streams.round_a_line(takes[chance.integers(len(takes))], "tuning", chance)
    # Silence follows, as when the talk key is released.
    sound = np.pad(stream.sound, (0, 16 * FRAME - len(stream.sound) % FRAME))
    return [each.astype(np.float16) for each in (_inputs(sound), *_marks(stream, len(sound) // FRAME))]


def _inputs(sound):
    bands, level = boundaries.decibels(sound)
    fading = boundaries.FADING * np.arange(len(level))
    loudest = np.maximum(np.maximum.accumulate(level + fading) - fading, boundaries.QUIETEST)
    faded = np.maximum(np.append(boundaries.QUIETEST, loudest[:-1]) - boundaries.FADING, boundaries.QUIETEST)
    return boundaries.inputs(bands, loudest, loudest - faded)


def _marks(stream, count):
    marks, worth = np.zeros((2, count + 2 * START_LATE, len(Marks._fields)))
    worth[:count] = 0.3, 1, 1, 0
    length = len(stream.sound) / RATE
    pieces = sorted(
        (
            (max(start, 0), min(end, length), said)
            for said in stream.said
            for start, end in said.pieces()
            if end > 0.1 and start < length - 0.1
        ),
        key=lambda piece: piece[0],
    )

    def is_in_front(at, said):
        return not any(a < at < b and other.decibels > said.decibels + HIDDEN_BY for a, b, other in pieces)

    for start, end, said in pieces:
        first, last = frames(start), frames(end)
        marks[first + 1 : last + 2, SPEAKING] = 1
        if is_in_front(end, said):
            marks[last + END_LATE - 1 :][:4, ENDED] = 1
        if is_in_front(start, said):
            marks[first + START_LATE - 1 :][:3, BEGAN] = 0.7, 1, 0.7
            before = [other for _, b, other in pieces if start - 1.5 < b <= start and is_in_front(b, other)]
            marks[first + START_LATE - 2 :][:8, GOES_ON] = bool(before) and before[-1].speaker == said.speaker
            worth[first + START_LATE - 2 :][:8, GOES_ON] = 0.5
    return marks[:count], worth[:count]


def _padded(lessons):
    parts = zip(*lessons, strict=True)
    padded = (nn.utils.rnn.pad_sequence([*map(torch.tensor, part)], batch_first=True) for part in parts)
    # Few lengths, since PyTorch prepares anew for each.
    return [functional.pad(part, (0, 0, 0, -part.shape[1] % 32)) for part in padded]
