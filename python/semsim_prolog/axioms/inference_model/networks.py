"""BERT, RoBERTa and DeBERTa classifiers as ONNX graphs that read one pair, with no padding.

States are [position, width], and inside attention [head, position, width of a head].
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors import safe_open

from semsim_prolog.axioms.inference_model.graph import RUNTIME_DOMAIN, Array, Graph, adapted

_ACTIVATIONS = {
    "gelu": ("Gelu", RUNTIME_DOMAIN),
    "gelu_new": ("FastGelu", RUNTIME_DOMAIN),
    "relu": ("Relu", ""),
    "tanh": ("Tanh", ""),
}


class UnsupportedError(ValueError):
    """The checkpoint is not one that these graphs compute."""


class Bert:
    """The layers that the families share, as BERT names them."""

    body = "bert"
    pooler, pooler_activation, classifier = "bert.pooler.dense", "tanh", "classifier"
    query, key, value = "query", "key", "value"

    def __init__(self, graph: Graph, config: Mapping[str, Any], window: int) -> None:
        self.graph, self.config, self.window = graph, config, window
        for setting, supported in self.assumptions().items():
            if not supported:
                raise UnsupportedError(f"its {setting} is {config.get(setting)!r}")
        self.heads: int = config["num_attention_heads"]
        self.head_width: int = config["hidden_size"] // self.heads
        self.ids = graph.node("Squeeze", graph.input("input_ids"), [0])
        self.length = graph.node("Shape", self.ids)

    def assumptions(self) -> dict[str, bool]:
        """For each setting that would change the computation, whether it is as expected."""
        kind = self.config.get("position_embedding_type", "absolute")
        return {
            "position_embedding_type": kind == "absolute",
            "hidden_act": self.config["hidden_act"] in _ACTIVATIONS,
        }

    def logits(self) -> str:
        graph, count = self.graph, self.config["num_hidden_layers"]
        states = self.embeddings()
        for index in range(count):
            states = self.layer(index, states, last=index == count - 1)
        pooled = graph.exact_linear(states, *graph.affine(self.pooler))
        pooled = self.activated(pooled, self.pooler_activation)
        return graph.exact_linear(pooled, *graph.affine(self.classifier))

    def embeddings(self) -> str:
        graph, name = self.graph, f"{self.body}.embeddings"
        summed = graph.lookup(graph.weight(f"{name}.word_embeddings.weight"), self.ids)
        if self.config.get("position_biased_input", True):
            positions = graph.weight(f"{name}.position_embeddings.weight")[self.first_position() :]
            summed = graph.node("Add", summed, graph.node("Slice", positions, [0], self.length))
        if self.config["type_vocab_size"]:
            sides = graph.node("Squeeze", graph.input("token_type_ids"), [0])
            table = graph.weight(f"{name}.token_type_embeddings.weight")
            summed = graph.node("Add", summed, graph.node("Gather", table, sides))
        return self.normalised(summed, f"{name}.LayerNorm")

    def layer(self, index: int, states: str, *, last: bool) -> str:
        """The classifier reads only the first position, so the last layer computes no other."""
        graph, name = self.graph, f"{self.body}.encoder.layer.{index}"
        wanted = graph.node("Slice", states, [0], [1]) if last else states
        attended = self.attention(f"{name}.attention.self", wanted, states, last=last)
        states = self.output(f"{name}.attention.output", attended, wanted)
        inner = graph.linear(states, *graph.affine(f"{name}.intermediate.dense"))
        inner = self.activated(inner, self.config["hidden_act"])
        return self.output(f"{name}.output", inner, states)

    def attention(self, name: str, wanted: str, states: str, *, last: bool) -> str:
        graph = self.graph
        matrix, bias = graph.affine(f"{name}.{self.query}")
        queries = self.by_head(graph.linear(wanted, matrix * self.scale(), bias * self.scale()))
        keys = self.by_head(graph.linear(states, *graph.affine(f"{name}.{self.key}")))
        values = self.by_head(graph.linear(states, *graph.affine(f"{name}.{self.value}")))
        weights = graph.node("Softmax", self.scores(name, queries, keys, last=last))
        mixed = graph.node("Transpose", graph.node("MatMul", weights, values), perm=[1, 0, 2])
        return graph.node("Reshape", mixed, [0, -1])

    def scores(self, name: str, queries: str, keys: str, *, last: bool) -> str:
        return self.products(queries, keys)

    def scale(self) -> float:
        return 1 / math.sqrt(self.head_width)

    def first_position(self) -> int:
        return 0

    def products(self, left: str, right: str) -> str:
        return self.graph.node("FusedMatMul", left, right, transB=1, domain=RUNTIME_DOMAIN)

    def by_head(self, rows: str) -> str:
        parted = self.graph.node("Reshape", rows, [0, self.heads, self.head_width])
        return self.graph.node("Transpose", parted, perm=[1, 0, 2])

    def output(self, name: str, rows: str, residual: str) -> str:
        projected = self.graph.linear(rows, *self.graph.affine(f"{name}.dense"))
        return self.normalised(self.graph.node("Add", projected, residual), f"{name}.LayerNorm")

    def normalised(self, rows: str, name: str) -> str:
        gain, bias = (self.graph.weight(f"{name}.{part}") for part in ("weight", "bias"))
        epsilon = self.config["layer_norm_eps"]
        return self.graph.node("LayerNormalization", rows, gain, bias, epsilon=epsilon)

    def activated(self, rows: str, function: str) -> str:
        operator, domain = _ACTIVATIONS[function]
        return self.graph.node(operator, rows, domain=domain)


class Roberta(Bert):
    body = "roberta"
    pooler, classifier = "classifier.dense", "classifier.out_proj"

    def first_position(self) -> int:
        return int(self.config["pad_token_id"]) + 1


class _Distances(NamedTuple):
    """The relative-position embeddings that a pair needs, and the row for each two tokens."""

    first: str
    end: str
    by_query: str
    by_key: str


class Deberta(Bert):
    """Versions 2 and 3 (He et al. 2021): attention also uses the tokens' relative positions."""

    body = "deberta"
    pooler, pooler_activation = "pooler.dense", "gelu"
    query, key, value = "query_proj", "key_proj", "value_proj"

    def assumptions(self) -> dict[str, bool]:
        setting, width = self.config.get, self.config["hidden_size"]
        return super().assumptions() | {
            "relative_attention": setting("relative_attention") is True,
            "share_att_key": setting("share_att_key") is True,
            "pos_att_type": all(term in (setting("pos_att_type") or "") for term in ("c2p", "p2c")),
            "norm_rel_ebd": setting("norm_rel_ebd") == "layer_norm",
            "position_buckets": setting("position_buckets", 0) > 0,
            "embedding_size": setting("embedding_size", width) == width,
            "pooler_hidden_act": setting("pooler_hidden_act", "gelu") == "gelu",
        }

    def layer(self, index: int, states: str, *, last: bool) -> str:
        """Version 2 adds a convolution of the embeddings to the first layer's output."""
        graph, name = self.graph, f"{self.body}.encoder.conv"
        output = super().layer(index, states, last=last)
        size = self.config.get("conv_kernel_size", 0)
        if index or not size:
            return output
        convolved = graph.node(
            "Conv",
            graph.node("Unsqueeze", graph.node("Transpose", states), [0]),
            graph.weight(f"{name}.conv.weight"),
            graph.weight(f"{name}.conv.bias"),
            pads=[size // 2] * 2,
            group=self.config.get("conv_groups", 1),
        )
        rows = graph.node("Transpose", graph.node("Squeeze", convolved, [0]))
        rows = self.activated(rows, self.config.get("conv_act", "tanh"))
        return self.normalised(graph.node("Add", output, rows), f"{name}.LayerNorm")

    def scale(self) -> float:
        return 1 / math.sqrt(3 * self.head_width)

    def scores(self, name: str, queries: str, keys: str, *, last: bool) -> str:
        graph = self.graph
        by_query, by_key = self.distances.by_query, self.distances.by_key
        if last:
            by_query = graph.node("Slice", by_query, [0], [1], [1])
            by_key = graph.node("Slice", by_key, [0], [1], [2])
        to_distance = self.products(queries, self.distance_rows(f"{name}.{self.key}", 1))
        from_distance = self.products(
            keys, self.distance_rows(f"{name}.{self.query}", self.scale())
        )
        to_distance = graph.node("GatherElements", to_distance, by_query, axis=2)
        from_distance = graph.node("GatherElements", from_distance, by_key, axis=2)
        from_distance = graph.node("Transpose", from_distance, perm=[0, 2, 1])
        positional = graph.node("Add", to_distance, from_distance)
        return graph.node("Add", self.products(queries, keys), positional)

    def distance_rows(self, projection: str, scale: float) -> str:
        """Relative-position embeddings do not depend on the text, so are projected once."""
        matrix, bias = self.graph.affine(projection)
        table = (self.distance_embeddings @ matrix + bias) * scale
        table = table.reshape(-1, self.heads, self.head_width).transpose(1, 0, 2)
        return self.graph.node("Slice", table, self.distances.first, self.distances.end, [1])

    @cached_property
    def distance_embeddings(self) -> Array:
        weight, name = self.graph.weight, f"{self.body}.encoder"
        table = weight(f"{name}.rel_embeddings.weight")
        centred = table - table.mean(axis=1, keepdims=True)
        spread = np.sqrt(centred.var(axis=1, keepdims=True) + self.config["layer_norm_eps"])
        gain, bias = (weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return np.asarray(centred / spread * gain + bias)

    @cached_property
    def distances(self) -> _Distances:
        graph = self.graph
        square = graph.node("Concat", self.length, self.length, axis=0)
        rows = graph.node("Slice", rows_by_distance(self.config, self.window), [0, 0], square)
        flat = graph.node("Reshape", rows, [-1])
        first = graph.node("ReduceMin", flat)
        end = graph.node("Add", graph.node("ReduceMax", flat), [1])
        by_query = graph.node("Expand", graph.node("Sub", rows, first), [self.heads, 1, 1])
        return _Distances(first, end, by_query, graph.node("Transpose", by_query, perm=[0, 2, 1]))


def rows_by_distance(config: Mapping[str, Any], window: int) -> Array:
    """Near distances have a row each, and far ones share rows on a logarithmic scale."""
    buckets = config["position_buckets"]
    farthest = config.get("max_relative_positions", 0)
    farthest = farthest if farthest > 0 else config["max_position_embeddings"]
    near = buckets // 2
    signed = np.subtract.outer(np.arange(window), np.arange(window))
    size = np.abs(signed)
    growth = np.log(np.maximum(size, near) / near) / math.log((farthest - 1) / near)
    bucket = np.where(size <= near, size, near + np.ceil(growth * (near - 1)))
    return np.asarray(np.clip(buckets + np.sign(signed) * bucket, 0, 2 * buckets - 1), np.int64)


_FAMILIES = {"bert": Bert, "roberta": Roberta, "xlm-roberta": Roberta, "deberta-v2": Deberta}


def write_network(
    weights: Path,
    config: Mapping[str, Any],
    window: int,
    target: Path,
    *,
    quantised: bool,
    adapter: Path | None = None,
) -> None:
    """Write the graph of the safetensors file `weights`, for pairs of up to `window` tokens."""
    family = config.get("model_type")
    if family not in _FAMILIES:
        raise UnsupportedError(f"its model_type is {family!r}, not one of {', '.join(_FAMILIES)}")
    with safe_open(weights, "np") as file:
        graph = Graph(adapted(file.get_tensor, adapter), quantised=quantised)
        graph.save(_FAMILIES[family](graph, config, window).logits(), target)
