"""From a model's files as published to a folder that ONNX Runtime can run."""

from __future__ import annotations

import json
import shutil
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from safetensors import SafetensorError

from semsim_prolog.errors import ModelError

LABELS = ("entailment", "neutral", "contradiction")
CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"
NETWORK = "model.onnx"
OWN_WEIGHTS = "its own ONNX file"
_OWN_NETWORKS = (NETWORK, f"onnx/{NETWORK}")
_CARD = "card.json"
# Attention's cost grows with the square of the length.
_WIDEST_WINDOW = 512
_LABEL_BY_OPENING = {
    "entail": "entailment",
    "contradict": "contradiction",
    "neutral": "neutral",
    # A model with two answers never says that a pair is a contradiction.
    "not": "neutral",
    "non": "neutral",
}


class Card(NamedTuple):
    """`labels` gives the meaning of each output, and `window` the most tokens read at once.

    `weights` is "8-bit", "32-bit" or `OWN_WEIGHTS`.
    """

    origin: str
    labels: list[str]
    window: int
    weights: str


def read_card(folder: Path) -> Card:
    return Card(**json.loads((folder / _CARD).read_bytes()))


def needed_files(present: Collection[str], origin: str) -> list[str]:
    """Which of a model's files to take. Its own ONNX file is preferred to its safetensors."""
    own = next((file for file in _OWN_NETWORKS if file in present), None)
    needed = [CONFIG, TOKENIZER, own or WEIGHTS]
    if missing := [file for file in needed if file not in present]:
        raise ModelError(
            f"{origin} has no {' and no '.join(missing)}. An inference model needs {CONFIG}, "
            f"{TOKENIZER}, and {WEIGHTS} or {NETWORK}."
        )
    external_weights = (file for file in present if own and file != own and file.startswith(own))
    return [*needed, *sorted(external_weights)]


def files_in(folder: Path) -> list[str]:
    paths = (*folder.glob("*"), *folder.glob("onnx/*"))
    return [path.relative_to(folder).as_posix() for path in paths if path.is_file()]


def convert(
    source: Path, target: Path, origin: str, *, quantised: bool, adapter: Path | None = None
) -> None:
    """Fill the folder `target` from the model in `source`, which messages call `origin`."""
    from semsim_prolog.axioms.inference_model.networks import UnsupportedError, write_network

    files = needed_files(files_in(source), origin)
    try:
        config = json.loads((source / CONFIG).read_bytes())
        built = "8-bit" if quantised else "32-bit"
        weights = built if WEIGHTS in files else OWN_WEIGHTS
        card = Card(origin, _labels(config, origin), _window(config), weights)
        if WEIGHTS in files:
            plan = source / WEIGHTS, config, card.window, target / NETWORK
            write_network(*plan, quantised=quantised, adapter=adapter)
    except UnsupportedError as error:
        raise ModelError(
            f"{origin} cannot be converted: {error}. Export it to ONNX, and name a folder that "
            f"holds the {NETWORK}."
        ) from error
    except SafetensorError as error:
        raise ModelError(f"The {WEIGHTS} of {origin} cannot be used: {error}.") from error
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ModelError(f"The {CONFIG} of {origin} is damaged or incomplete: {error}.") from error
    for file in set(files) - {CONFIG, WEIGHTS}:
        shutil.copyfile(source / file, target / Path(file).name)
    (target / _CARD).write_text(json.dumps(card._asdict()), encoding="ascii")


def _labels(config: Mapping[str, Any], origin: str) -> list[str]:
    named = config.get("id2label", {})
    names = [named[index] for index in sorted(named, key=int)]
    labels = [
        label
        for name in names
        for opening, label in _LABEL_BY_OPENING.items()
        if name.lower().startswith(opening)
    ]
    if len(labels) != len(names) or "entailment" not in labels or len(set(labels)) < 2:
        raise ModelError(
            f"{origin} is not an inference model: id2label in its {CONFIG} has "
            f"{', '.join(names) or 'no labels'}, and should have {', '.join(LABELS)}."
        )
    return labels


def _window(config: Mapping[str, Any]) -> int:
    positions: int = config.get("max_position_embeddings", _WIDEST_WINDOW)
    if "roberta" in config.get("model_type", ""):
        positions -= config["pad_token_id"] + 1  # RoBERTa's positions start after this ID
    return min(positions, _WIDEST_WINDOW)
