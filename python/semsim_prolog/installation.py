"""The parts that `setup` builds and `doctor` checks."""

import platform
from collections.abc import Callable
from functools import partial
from importlib import metadata
from typing import NamedTuple

from semsim_prolog.axioms import facts_table
from semsim_prolog.axioms.inference_model import store as inference_store
from semsim_prolog.errors import SetupError
from semsim_prolog.lexicon import (
    encoder,
    frequencies,
    vector_compiler,
    word_classes,
    wordnet_compiler,
)
from semsim_prolog.parsing import embeddings, vector_rows
from semsim_prolog.prover import wordnet_facts
from semsim_prolog.runtime import nltk_data, pipeline, swipl
from semsim_prolog.runtime.cache import cache_dir, locked
from semsim_prolog.runtime.nltk_data import WORDNET
from semsim_prolog.runtime.progress import Progress
from semsim_prolog.semantics.values import unit_sizes


class Part(NamedTuple):
    """`check` says what is installed and where, or raises `SetupError` with the remedy."""

    name: str
    check: Callable[[], str]
    install: Callable[[Progress], None]


class Finding(NamedTuple):
    """`detail` describes a working part, or says how to mend one that is not."""

    name: str
    ok: bool
    detail: str


def inference_model_part(name: str | None = None) -> Part:
    check, install = inference_store.check, inference_store.install
    return Part("Inference model", partial(check, name), partial(install, name=name))


# A part may rely on those before it.
PARTS = (
    Part("SWI-Prolog", swipl.check, swipl.install),
    Part("Word classes", word_classes.check, word_classes.install),
    Part("spaCy pipeline", pipeline.check, pipeline.install),
    Part("Pipeline index", vector_rows.check, vector_rows.install),
    Part("WordNet", partial(nltk_data.check, WORDNET), partial(nltk_data.install, WORDNET)),
    Part("WordNet index", wordnet_compiler.check, wordnet_compiler.install),
    Part("WordNet for Prolog", wordnet_facts.check, wordnet_facts.install),
    Part("Word frequencies", frequencies.check, frequencies.install),
    Part("Pipeline embeddings", embeddings.check, embeddings.install),
    Part("Units", unit_sizes.check, unit_sizes.install),
    Part("Word vectors", vector_compiler.check, vector_compiler.install),
    Part("Word facts", facts_table.check, facts_table.install),
    *([Part("Sentence encoder", encoder.check, encoder.install)] if encoder.is_available() else []),
    *([inference_model_part()] if inference_store.is_available() else []),
)

# The package that each optional extra adds.
EXTRAS = {
    "hybrid": "onnxruntime",
    "assisted": "onnx",
    "cluster": "distributed",
    "documents": "pypdfium2",
    "serve": "uvicorn",
}


def surroundings() -> dict[str, str]:
    return {
        "version": metadata.version("semsim-prolog"),
        "python": platform.python_version(),
        "platform": f"{platform.system()} {platform.machine()}",
        "cache": str(cache_dir()),
    }


def examine_extra(name: str) -> Finding:
    try:
        return Finding(name, True, f"{EXTRAS[name]} {metadata.version(EXTRAS[name])}")
    except metadata.PackageNotFoundError:
        return Finding(name, False, f'Optional. In the clone, run `pip install ".[{name}]"`.')


def examine(part: Part) -> Finding:
    try:
        return Finding(part.name, True, part.check())
    except SetupError as error:
        return Finding(part.name, False, str(error))


def ensure(part: Part, progress: Progress) -> Finding:
    """Install `part` unless it works already, in which case the cache may be read-only."""
    if (finding := examine(part)).ok:
        return finding
    with locked("setup", on_wait=lambda: progress("waiting for another set-up", 0, 0)):
        if (finding := examine(part)).ok:
            return finding
        part.install(progress)
    return Finding(part.name, True, part.check())
