"""From a corpus's name to its pairs."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress

from semsim_prolog.errors import CorpusError, SetupError
from semsim_prolog.evaluation.corpora.readers import READERS, LabelledPair, read_rte_xml
from semsim_prolog.evaluation.corpora.registry import CORPORA
from semsim_prolog.evaluation.corpora.storage import corpus_file
from semsim_prolog.runtime.nltk_corpora import RTE
from semsim_prolog.runtime.nltk_data import rte_dir


def load_pairs(name: str, split: str) -> list[LabelledPair]:
    """Every pair of one split, in the corpus's order. Nothing is downloaded."""
    corpus = CORPORA[name]
    if corpus.reader is None or split not in corpus.splits:
        raise CorpusError(f"{corpus.title} has no {split} split of sentence pairs.")
    size, files = corpus.splits[split]
    pairs = list(_installed_rte3(split)) if name == "rte3" else []
    if not pairs:
        contents = [corpus_file(name, file).read_bytes() for file in files]
        pairs = list(READERS[corpus.reader](contents, split))
    if len(pairs) != size:
        raise CorpusError(f"{corpus.title} {split} gave {len(pairs)} pairs instead of {size}.")
    return pairs


def _installed_rte3(split: str) -> Iterable[LabelledPair]:
    """Set-up often leaves a copy, which it passes on the way to WordNet."""
    file = f"rte3_{split}.xml"
    with suppress(SetupError, OSError):
        content = (rte_dir() / file).read_bytes()
        if hashlib.sha256(content).hexdigest() == RTE.checksums[file]:
            return read_rte_xml(content)
    return ()
