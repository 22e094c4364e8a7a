"""From a corpus's name to its pairs."""

from collections.abc import Iterable
from contextlib import suppress

from semsim_prolog.corpora.readers import READERS, LabelledPair, read_rte_xml
from semsim_prolog.corpora.registry import CORPORA
from semsim_prolog.corpora.storage import corpus_file
from semsim_prolog.errors import CorpusError, SetupError
from semsim_prolog.runtime.cache import verified
from semsim_prolog.runtime.nltk_data import RTE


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
    """A download takes it from conda-forge, as loose files."""
    with suppress(SetupError):
        return read_rte_xml((verified(RTE.entry, RTE.title) / f"rte3_{split}.xml").read_bytes())
    return ()
