"""Our changes to Whisper base, which fit it for a few words across a table where others are talking.

Whisper learnt from half a minute of one speaker at a time. `python -m tools.fitting.ears` teaches it short
sounds, rooms, and to write down the nearest voice alone. The changes are of low rank, so they are small, and
they are added to the downloaded model in memory.
"""

import struct
from collections.abc import Mapping
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray

WEIGHTS = "whisper-tuning.npz"
_TYPES = ("float32", "int8", "int16", "int32", "float16")  # in the order of CTranslate2's numbers


def variables(model: BytesIO) -> dict[str, NDArray[Any]]:
    """Return the arrays in a CTranslate2 model.bin. To write to one is to change the model."""

    def number(form: str) -> int:
        return int(struct.unpack(form, model.read(struct.calcsize(form)))[0])

    def text() -> str:
        return model.read(number("<H"))[:-1].decode()

    _version, _kind, _revision = number("<I"), text(), number("<I")
    found = {}
    for _ in range(number("<I")):
        name = text()
        shape = [number("<I") for _ in range(number("<B"))]
        kind, size = _TYPES[number("<B")], number("<I")
        found[name] = np.frombuffer(model.getbuffer()[model.tell() :][:size], kind).reshape(shape)
        model.seek(size, 1)
    model.seek(0)
    return found


def tune(model: BytesIO, changes: Mapping[str, NDArray[Any]]) -> None:
    """Each changed layer gains the product of its `up` and its `down`."""
    held = variables(model)
    for layer in {name.rpartition(" ")[0] for name in changes}:
        weight, scale = held[f"{layer}/weight"], held[f"{layer}/weight_scale"]
        up, down = (changes[f"{layer} {side}"].astype(np.float32) for side in ("up", "down"))
        changed = weight / scale[:, None] + up @ down
        scale[:] = 127 / np.abs(changed).max(axis=1)
        weight[:] = np.rint(changed * scale[:, None])
