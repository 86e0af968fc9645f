"""A small fitted network whose inputs have names. `python -m tools.fitting.ears` fits each."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from winehost.data import arrays

WEIGHTS = "weighing.npz"

Numbers = NDArray[np.float64]
Inputs = dict[str, ArrayLike]  # for each name, a number for every row, or one for them all


@dataclass(frozen=True)
class Network:
    """The inputs reach the outputs directly, and through one hidden layer."""

    names: NDArray[np.str_]
    direct: Numbers
    inner: Numbers
    outer: Numbers

    def log_odds(self, inputs: Inputs) -> Numbers:
        rows = as_rows([*(inputs[name] for name in self.names.tolist()), 1])
        return np.asarray(rows @ self.direct + np.tanh(rows @ self.inner) @ self.outer)


def as_rows(columns: list[ArrayLike]) -> Numbers:
    return np.column_stack(np.broadcast_arrays(*columns)).astype(float)


@cache
def network(name: str) -> Network:
    kept: Mapping[str, Any] = arrays(WEIGHTS)
    return Network(*(kept[f"{name} {part.name}"] for part in fields(Network)))
