"""The methods by name. Listing them imports none of them."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

from semsim_prolog.errors import InputError

if TYPE_CHECKING:
    from semsim_prolog.methods.protocol import Method, Settings

DEFAULT_METHOD = "graded"

# Each module has `build(name, settings) -> Method`.
METHODS = {
    "graded": "graded",
    "hybrid": "hybrid",
    "assisted": "assisted",
    "classic": "papers.classic.method",
    "lft-basic": "papers.lft",
    "lft-semrels": "papers.lft",
    "lft-full": "papers.lft",
    "frames-jaccard": "papers.frames.method",
    "frames-sumo": "papers.frames.method",
    "frames-overlap": "papers.frames.method",
}


def load_method(settings: Settings) -> Method:
    """The method that `settings` asks for, with its model, glossary and rules."""
    name = settings.method or _method_of_model(settings) or DEFAULT_METHOD
    if name not in METHODS:
        raise InputError(f"There is no method {name!r}. Choose from: {', '.join(METHODS)}.")
    if settings.inference_model is not None and name != "assisted":
        raise InputError(f"{name} uses no inference model. Add --method assisted.")
    module = importlib.import_module(f"semsim_prolog.methods.{METHODS[name]}")
    method: Method = module.build(name, settings)
    return method


def _method_of_model(settings: Settings) -> str | None:
    if settings.model is None:
        return None
    from semsim_prolog.learning.model_file import parse_model

    return parse_model(settings.model.name, settings.model.content).method
