"""Trains the small networks of speech/recognition/network.py."""

import numpy as np
import torch

from winehost.speech.recognition.network import as_rows

TWINS, HIDDEN = 4, 16  # each twin errs in its own way, so together they are steadier


def rows_of(inputs, names):
    return as_rows([inputs[name] for name in names]).astype(np.float32)


def train(names, rows, outputs, loss, decay, steps=500):
    """Return the parts of a Network. `loss` takes the log odds for all the rows."""
    torch.manual_seed(0)
    rows = torch.tensor(rows)
    mean, spread = rows.mean(0), rows.std(0).clamp(min=0.25)
    scaled = torch.column_stack([(rows - mean) / spread, torch.ones(len(rows))])
    twins = [_twin(scaled, outputs, loss, decay, steps) for _ in range(TWINS)]
    direct = sum(each for each, _, _ in twins) / TWINS
    inner = torch.hstack([each for _, each, _ in twins])
    outer = torch.vstack([each for _, _, each in twins]) / TWINS
    for layer in (direct, inner):  # so that the inputs need no scaling in a game
        layer[:-1] /= spread[:, None]
        layer[-1] -= mean @ layer[:-1]
    return {
        "names": np.array(names),
        "direct": direct.numpy(),
        "inner": inner.numpy(),
        "outer": outer.numpy(),
    }


def _twin(rows, outputs, loss, decay, steps):
    width = rows.shape[1]
    layers = [
        torch.zeros(width, outputs),
        0.1 * torch.randn(width, HIDDEN),
        0.1 * torch.randn(HIDDEN, outputs),
    ]
    direct, inner, outer = (layer.requires_grad_() for layer in layers)
    optimiser = torch.optim.Adam(layers, betas=(0.9, 0.99))
    pace = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.04, steps, pct_start=0.1)
    for _ in range(steps):
        size = direct[:-1].square().sum() + inner[:-1].square().sum() + outer.square().sum() / 4
        optimiser.zero_grad()
        (loss(rows @ direct + (rows @ inner).tanh() @ outer) + decay * size).backward()
        optimiser.step()
        pace.step()
    return [layer.detach() for layer in layers]
