"""Whisper base in PyTorch, from the very file that the ears load, with the changes that are to be learnt."""

from io import BytesIO

import torch
from torch import nn
from torch.nn import functional

from winehost.speech.recognition.sound_reader import REACH, SOUNDS
from winehost.speech.recognition.whisper.tuning import variables

LAYERS, HEADS, WIDTH = 6, 8, 512
RANK, READER_WIDTH = 24, 160
HALF = torch.bfloat16


class TunableWhisper(nn.Module):
    """The encoder learns, and so does the way that the decoder attends to it. Its English is left alone."""

    def __init__(self, folder):
        super().__init__()
        stored = variables(BytesIO((folder / "model.bin").read_bytes()))
        self.fixed = {name: torch.tensor(array).float() for name, array in stored.items()}
        self.up, self.down = nn.ParameterDict(), nn.ParameterDict()
        for layer in [
            name.removesuffix("/weight_scale") for name in stored if name.endswith("/weight_scale")
        ]:
            weight, scale = self.fixed[f"{layer}/weight"], self.fixed[f"{layer}/weight_scale"]
            self.fixed[f"{layer}/weight"] = (weight / scale.reshape(-1, *[1] * (weight.dim() - 1))).to(HALF)
            if layer.startswith("encoder/layer_") or "/attention/" in layer:
                self.up[layer] = torch.zeros(len(weight), RANK)
                self.down[layer] = torch.randn(RANK, weight.shape[1]) / weight.shape[1] ** 0.5

    def changes(self):
        sides = {"up": self.up, "down": self.down}
        return {
            f"{layer} {side}": sides[side][layer].detach().half().numpy()
            for side in sides
            for layer in self.up
        }

    def encode(self, mel):
        for layer, stride in (("encoder/conv1", 1), ("encoder/conv2", 2)):
            weight, bias = self.fixed[f"{layer}/weight"], self.fixed[f"{layer}/bias"]
            mel = functional.gelu(functional.conv1d(mel.to(HALF), weight, bias.to(HALF), stride, 1))
        states = self._placed("encoder", mel.transpose(1, 2))
        for number in range(LAYERS):
            states = self._attend_to_itself(f"encoder/layer_{number}/self_attention", states, causal=False)
            states = self._think(f"encoder/layer_{number}/ffn", states)
        return self._normed("encoder", states)

    def decode(self, tokens, encoding):
        states = self._placed("decoder", self.fixed["decoder/embeddings/weight"][tokens])
        for number in range(LAYERS):
            states = self._attend_to_itself(f"decoder/layer_{number}/self_attention", states, causal=True)
            part = f"decoder/layer_{number}/attention"
            asked = self._linear(f"{part}/linear_0", self._normed(part, states))
            found = _attention(asked, *self._linear(f"{part}/linear_1", encoding).chunk(2, -1), causal=False)
            states = self._think(
                f"decoder/layer_{number}/ffn", states + self._linear(f"{part}/linear_2", found)
            )
        return self._normed("decoder", states)

    def odds_of_tokens(self, states):
        return functional.linear(states, self.fixed["decoder/embeddings/weight"]).float()

    def _placed(self, side, states):
        return states + self.fixed[f"{side}/position_encodings/encodings"][: states.shape[1]]

    def _attend_to_itself(self, part, states, causal):
        asked, keys, values = self._linear(f"{part}/linear_0", self._normed(part, states)).chunk(3, -1)
        return states + self._linear(f"{part}/linear_1", _attention(asked, keys, values, causal))

    def _think(self, part, states):
        inner = functional.gelu(self._linear(f"{part}/linear_0", self._normed(part, states)))
        return states + self._linear(f"{part}/linear_1", inner)

    def _normed(self, part, states):
        gamma, beta = (self.fixed[f"{part}/layer_norm/{name}"] for name in ("gamma", "beta"))
        return functional.layer_norm(states, (WIDTH,), gamma, beta).to(HALF)

    def _linear(self, layer, states):
        result = functional.linear(
            states, self.fixed[f"{layer}/weight"], self.fixed[f"{layer}/bias"].to(HALF)
        )
        if layer not in self.up:
            return result
        narrow = functional.linear(states, self.down[layer].to(HALF))
        return result + functional.linear(narrow, self.up[layer].to(HALF))


class TunableReader(nn.Module):
    """The network of speech/recognition/sound_reader.py."""

    def __init__(self):
        super().__init__()
        self.narrow = nn.Linear(WIDTH, READER_WIDTH)
        self.around = nn.Conv1d(READER_WIDTH, READER_WIDTH, 2 * REACH + 1, padding=REACH)
        self.sounds = nn.Linear(READER_WIDTH, len(SOUNDS))

    def forward(self, encoding, lengths):
        real = (torch.arange(encoding.shape[1]) < lengths[:, None])[..., None]
        narrow = functional.dropout(self.narrow(encoding.float()).relu(), 0.1) * real
        around = self.around(narrow.transpose(1, 2)).transpose(1, 2).relu()
        return self.sounds(around).log_softmax(-1)


def _attention(asked, keys, values, causal):
    # In full precision, which is the quicker on a processor.
    heads = (each.unflatten(-1, (HEADS, -1)).transpose(1, 2).float() for each in (asked, keys, values))
    found = functional.scaled_dot_product_attention(*heads, is_causal=causal)
    return found.transpose(1, 2).flatten(2).to(HALF)
