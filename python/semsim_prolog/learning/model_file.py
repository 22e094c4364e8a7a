"""The file that holds any method's learned parameters. It is JSON, so loading runs no code."""

import json
import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from semsim_prolog.errors import ModelError
from semsim_prolog.runtime.files import atomic_path
from semsim_prolog.runtime.nesting import nests_deeper_than

FORMAT = "semsim-prolog-model"
FORMAT_VERSION = 2
MAX_DEPTH = 32
TOP_SCORE = 5.0

_REMEDY = "Restore the file, or make a new one with `semsim-prolog train`."


@dataclass(frozen=True, slots=True)
class Model:
    """A method's parameters, which predict from 0 to 5, and what they were learned from.

    `scale` is the range of the gold scores. Users see scores, and `threshold`, on that scale.
    """

    method: str
    parameters: Mapping[str, Any]
    feature_names: tuple[str, ...]
    scale: tuple[float, float] = (0.0, TOP_SCORE)
    training: Mapping[str, Any] = field(default_factory=dict)
    threshold: float | None = None
    file_name: str = field(default="The model", compare=False)
    format_version: int = FORMAT_VERSION

    def on_scale(self, score: float) -> float:
        """A score from 0 to 5, moved to the scale of the gold scores."""
        low, high = self.scale
        return low + (high - low) * (float(score) / TOP_SCORE)

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Wrap a method's reading of `parameters`, so that bad ones are reported as damage."""
        try:
            yield
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise _damaged(self.file_name, f"its parameters do not fit {self.method}") from error


def write_model(model: Model, path: Path) -> None:
    document = {
        "format": FORMAT,
        "format_version": model.format_version,
        "method": model.method,
        "scale": model.scale,
        "threshold": model.threshold,
        "training": model.training,
        "feature_names": model.feature_names,
        "parameters": model.parameters,
    }
    # One field per line keeps the file small and its header readable.
    fields = (
        f'"{name}": {json.dumps(value, separators=(",", ":"), allow_nan=False)}'
        for name, value in document.items()
    )
    with atomic_path(path) as partial:
        partial.write_bytes(("{\n" + ",\n".join(fields) + "\n}\n").encode())


def parse_model(name: str, content: bytes) -> Model:
    """Read a model file's bytes. `name` is for messages."""
    # Look for the format's name first, since parsing a large unrelated file could take gigabytes.
    # NULs are removed in case it is UTF-16.
    may_be_model = FORMAT.encode() in content.replace(b"\0", b"")
    document = _document(name, content) if may_be_model else None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ModelError(f"{name} is not a semsim-prolog model. {_REMEDY}")
    version = document.get("format_version")
    if type(version) is not int or version < 1:
        raise _damaged(name, "it has no valid format_version")
    if version > FORMAT_VERSION:
        raise ModelError(
            f"{name} has format version {version}, and this release reads up to "
            f"{FORMAT_VERSION}. Upgrade semsim-prolog."
        )
    threshold = document.get("threshold")
    validity = {
        "method": isinstance(document.get("method"), str),
        "parameters": isinstance(document.get("parameters"), dict),
        "feature_names": _is_list_of_text(document.get("feature_names")),
        "scale": _is_scale(document.get("scale")),
        "training": isinstance(document.get("training"), dict),
        "threshold": threshold is None or _is_number(threshold),
    }
    for key, valid in validity.items():
        if not valid:
            raise _damaged(name, f"its field {key!r} is missing or invalid")
    low, high = document["scale"]
    return Model(
        document["method"],
        document["parameters"],
        tuple(document["feature_names"]),
        (float(low), float(high)),
        document["training"],
        threshold,
        name,
        version,
    )


def _document(name: str, content: bytes) -> Any:
    try:
        document = json.loads(content, parse_constant=_finite, parse_float=_finite)
    except RecursionError:
        raise _damaged(name, "it is nested too deeply") from None
    except ValueError as error:
        raise _damaged(name, f"it is not valid JSON ({error})") from error
    if nests_deeper_than(MAX_DEPTH, document):
        raise _damaged(name, "it is nested too deeply")
    return document


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(f"{text[:20]} is not a finite number")
    return number


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e100


def _is_scale(value: object) -> bool:
    is_pair = isinstance(value, list) and len(value) == 2 and all(map(_is_number, value))
    return is_pair and isinstance(value, list) and float(value[0]) < float(value[1])


def _is_list_of_text(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _damaged(name: str, cause: str) -> ModelError:
    return ModelError(f"{name} is damaged: {cause}. {_REMEDY}")
