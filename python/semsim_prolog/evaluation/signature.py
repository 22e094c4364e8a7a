"""What a set of results depends on, so that two runs can be told apart."""

import hashlib
from importlib.metadata import version
from platform import python_version

from semsim_prolog.corpora import CORPORA, Corpus, corpus_file
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.parses import language_hash
from semsim_prolog.runtime.cache import sha256_of
from semsim_prolog.runtime.pipeline import pipeline_path
from semsim_prolog.runtime.swipl import find_swipl
from semsim_prolog.tasks.train.metrics import RESAMPLES, SEED


def signature(context: Context) -> dict[str, str]:
    """Versions, settings and a short hash of each corpus that was read."""
    packages = ("semsim-prolog", "spacy", "scikit-learn", "numpy")
    return {
        **{package: version(package) for package in packages},
        "python": python_version(),
        "swipl": find_swipl().version,
        "pipeline": pipeline_path().name,
        "language": language_hash(),
        "bootstrap": f"{RESAMPLES},seed={SEED}",
        **context.settings_used,
        **{name: _data_hash(corpus) for name, corpus in CORPORA.items() if name in context.used},
    }


def short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:8]


def _data_hash(corpus: Corpus) -> str:
    files = sorted({file for split in corpus.splits.values() for file in split.files})
    hashes = (
        corpus.source.files[file].sha256
        if corpus.source
        else sha256_of(corpus_file(corpus.name, file))
        for file in files
    )
    return short_hash("".join(hashes).encode())
