"""The default inference model in PyTorch, with a low-rank adapter (Hu et al. 2022) to train.

It computes what `Deberta` in axioms/inference_model/networks.py does. For speed on a processor,
it reads only the distances that a batch has, and only the first position of the last layer.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from semsim_prolog.axioms.inference_model.networks import rows_by_distance

_RANK, _GAIN = 16, 2.0
_FIRST_ADAPTED = 4
_LAYER = "deberta.encoder.layer"


class AdaptedNetwork:
    """`trained` has the adapter's tensors, under the names that `adapted` in graph.py reads."""

    def __init__(self, weights: Mapping[str, Tensor], config: Mapping[str, Any]) -> None:
        self._weights, self._config = weights, config
        self.trained: dict[str, Tensor] = {}
        for name, weight in weights.items():
            is_upper = name.startswith(_LAYER) and int(name.split(".")[3]) >= _FIRST_ADAPTED
            if not (is_upper or name.startswith(("pooler", "classifier"))):
                continue
            if weight.ndim == 1 or len(weight) < _RANK:
                self.trained[name] = torch.zeros_like(weight)
            else:
                rows, columns = weight.shape
                self.trained[f"{name}.up"] = torch.zeros(rows, _RANK)
                self.trained[f"{name}.down"] = torch.randn(_RANK, columns) / math.sqrt(3 * columns)
        for tensor in self.trained.values():
            tensor.requires_grad_()
        table = weights["deberta.encoder.rel_embeddings.weight"]
        self._distances = self._normalised(table, "deberta.encoder.LayerNorm")

    def adapter(self) -> dict[str, Tensor]:
        return {
            name: (tensor.detach() * (_GAIN if name.endswith(".up") else 1)).half()
            for name, tensor in self.trained.items()
        }

    def logits(self, ids: Tensor) -> Tensor:
        """For a batch that is padded with zeros."""
        states = self._weights["deberta.embeddings.word_embeddings.weight"][ids]
        states = self._normalised(states, "deberta.embeddings.LayerNorm")
        padding = torch.zeros(ids.shape).masked_fill(ids == 0, -1e4)[:, None, None, :]
        rows = rows_by_distance(self._config, ids.shape[1])
        # From the farthest key on the left to the farthest on the right.
        distances = self._distances[[*rows[:0:-1, 0], *rows[0]]]
        count = self._config["num_hidden_layers"]
        for index in range(count):
            name = f"{_LAYER}.{index}"
            wanted = states[:, :1] if index == count - 1 else states
            mixed = self._attention(f"{name}.attention.self", wanted, states, distances, padding)
            states = self._output(f"{name}.attention.output", mixed, wanted)
            inner = functional.gelu(self._linear(states, f"{name}.intermediate.dense"))
            states = self._output(f"{name}.output", inner, states)
        pooled = functional.gelu(self._linear(states[:, 0], "pooler.dense"))
        return self._linear(pooled, "classifier")

    def _attention(
        self, name: str, wanted: Tensor, states: Tensor, distances: Tensor, padding: Tensor
    ) -> Tensor:
        def projected(rows: Tensor, part: str) -> Tensor:
            whole = self._linear(rows, f"{name}.{part}_proj")
            return whole.unflatten(-1, (self._config["num_attention_heads"], -1)).transpose(-3, -2)

        queries, keys = projected(wanted, "query"), projected(states, "key")
        scale, length = 1 / math.sqrt(3 * keys.shape[-1]), keys.shape[-2]
        to_distance = queries @ projected(distances, "key").mT
        from_distance = _by_position(keys @ projected(distances.flip(0), "query").mT, length).mT
        positional = _by_position(to_distance, length) + from_distance[:, :, : wanted.shape[1]]
        scores = torch.add(padding, queries @ keys.mT + positional, alpha=scale)
        return (scores.softmax(-1) @ projected(states, "value")).transpose(1, 2).flatten(2)

    def _output(self, name: str, rows: Tensor, residual: Tensor) -> Tensor:
        return self._normalised(self._linear(rows, f"{name}.dense") + residual, f"{name}.LayerNorm")

    def _linear(self, rows: Tensor, name: str) -> Tensor:
        flat = rows.flatten(0, -2)
        found = functional.linear(flat, self._own(f"{name}.weight"), self._own(f"{name}.bias"))
        if (down := self.trained.get(f"{name}.weight.down")) is not None:
            found = found.addmm_(flat @ down.T, self.trained[f"{name}.weight.up"].T, alpha=_GAIN)
        return found.unflatten(0, rows.shape[:-1])

    def _normalised(self, rows: Tensor, name: str) -> Tensor:
        gain, bias = self._own(f"{name}.weight"), self._own(f"{name}.bias")
        return functional.layer_norm(rows, gain.shape, gain, bias, self._config["layer_norm_eps"])

    def _own(self, name: str) -> Tensor:
        weight = self._weights[name]
        return weight + self.trained[name] if name in self.trained else weight


def _by_position(by_distance: Tensor, length: int) -> Tensor:
    """Shift each row by its number, so that a column is another token and not a distance."""
    if by_distance.shape[-2] == 1:
        return by_distance[..., length - 1 :]
    flat = by_distance.flatten(-2)[..., length - 1 : -1]
    return flat.unflatten(-1, (length, 2 * length - 2))[..., :length]
