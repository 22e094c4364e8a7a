"""The benchmark corpora: a checksummed registry, readers and downloads."""

from semsim_prolog.corpora.readers import LabelledPair
from semsim_prolog.corpora.registry import CORPORA, SOURCES, Corpus, corpora_named
from semsim_prolog.corpora.storage import corpus_file, load_pairs

__all__ = [
    "CORPORA",
    "SOURCES",
    "Corpus",
    "LabelledPair",
    "corpora_named",
    "corpus_file",
    "load_pairs",
]
