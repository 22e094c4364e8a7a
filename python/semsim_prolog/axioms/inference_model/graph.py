"""Writing an ONNX graph node by node, from a checkpoint's weights."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

Array: TypeAlias = NDArray[Any]
# The name of a node's output, or a constant. A list holds integers, such as a shape.
Operand: TypeAlias = str | Array | list[int]

RUNTIME_DOMAIN = "com.microsoft"
_OPSET, _FILE_VERSION = 17, 8
# Processors without VNNI add two products in 16 bits, which overflows past 255 * 64 * 2.
_LARGEST_WEIGHT = 64


def adapted(weight: Callable[[str], Array], adapter: Path | None) -> Callable[[str], Array]:
    """An adapter has what to add to a tensor under its name, or as NAME.up times NAME.down."""
    stored = load_file(adapter) if adapter else {}
    changes = {name: each.astype(np.float32) for name, each in stored.items()}

    def tensor(name: str) -> Array:
        own = weight(name).astype(np.float32)
        if f"{name}.up" in changes:
            return np.asarray(own + changes[f"{name}.up"] @ changes[f"{name}.down"])
        return own + changes[name] if name in changes else own

    return tensor


class Graph:
    """`weight` gives a checkpoint's tensor by name."""

    def __init__(self, weight: Callable[[str], Array], *, quantised: bool) -> None:
        self.weight = weight
        self._quantised = quantised
        self._model = helper.make_model(
            helper.make_graph([], "inference", [], []),
            opset_imports=[helper.make_opsetid("", _OPSET), helper.make_opsetid(RUNTIME_DOMAIN, 1)],
            ir_version=_FILE_VERSION,
        )

    def input(self, name: str) -> str:
        """Declare an input: one row of integers."""
        row = helper.make_tensor_value_info(name, TensorProto.INT64, [1, "length"])
        self._model.graph.input.append(row)
        return name

    def node(self, operator: str, *operands: Operand, **attributes: Any) -> str:
        name = f"{operator}{len(self._model.graph.node)}"
        inputs = [self._named(operand) for operand in operands]
        self._model.graph.node.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def affine(self, layer: str) -> tuple[Array, Array]:
        """A linear layer's matrix, with a column for each output, and its bias."""
        return self.weight(f"{layer}.weight").T, self.weight(f"{layer}.bias")

    def exact_linear(self, rows: str, matrix: Array, bias: Array) -> str:
        return self.node("Add", self.node("MatMul", rows, matrix), bias)

    def linear(self, rows: str, matrix: Array, bias: Array) -> str:
        """A linear layer. If quantised, weights are scaled by column and `rows` at run time."""
        if not self._quantised:
            return self.exact_linear(rows, matrix, bias)
        scale = np.maximum(np.abs(matrix).max(axis=0), 1e-12) / _LARGEST_WEIGHT
        whole = np.rint(matrix / scale).astype(np.int8)
        no_offset = ""
        return self.node(
            "DynamicQuantizeMatMul", rows, whole, scale, no_offset, bias, domain=RUNTIME_DOMAIN
        )

    def lookup(self, table: Array, rows: str) -> str:
        """Rows of a large table, which is stored at half precision beside 8-bit weights."""
        stored = table.astype(np.float16) if self._quantised else table
        return self.node("Cast", self.node("Gather", stored, rows), to=TensorProto.FLOAT)

    def save(self, logits: str, path: Path) -> None:
        graph = self._model.graph
        graph.node.append(helper.make_node("Identity", [logits], ["logits"]))
        graph.output.append(helper.make_tensor_value_info("logits", TensorProto.FLOAT, None))
        onnx.save_model(self._model, path, save_as_external_data=True, location=f"{path.name}_data")
        # onnx lets only their owner read the weights, which would break a shared cache.
        for weights in path.parent.glob(f"{path.name}_data"):  # a tiny model has none
            shutil.copymode(path, weights)

    def _named(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        array = np.array(operand, np.int64) if isinstance(operand, list) else operand
        name = f"constant{len(self._model.graph.initializer)}"
        self._model.graph.initializer.append(numpy_helper.from_array(array, name))
        return name
