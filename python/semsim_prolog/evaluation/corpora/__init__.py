"""The benchmark corpora: a checksummed registry, readers and downloads."""

from semsim_prolog.evaluation.corpora.loading import load_pairs
from semsim_prolog.evaluation.corpora.readers import LabelledPair
from semsim_prolog.evaluation.corpora.registry import CORPORA, SOURCES, Corpus, corpora_named
from semsim_prolog.evaluation.corpora.storage import corpus_file

__all__ = [
    "CORPORA",
    "SOURCES",
    "Corpus",
    "LabelledPair",
    "corpora_named",
    "corpus_file",
    "load_pairs",
]
