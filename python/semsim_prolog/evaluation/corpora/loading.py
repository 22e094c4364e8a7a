"""From a corpus's name to its pairs."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress

from semsim_prolog.errors import CorpusError, SetupError
from semsim_prolog.evaluation.corpora.readers import READERS, LabelledPair, read_rte_xml
from semsim_prolog.evaluation.corpora.registry import CORPORA
from semsim_prolog.evaluation.corpora.storage import corpus_file

# NLTK's data holds RTE3 unpacked, so the archive's checksum cannot vouch for it.
_RTE3_SHA256 = {
    "dev": "c14ad6758b4e65acf9f8333be361b489562eca9df0c396409e7a6b4b78490937",
    "test": "a2ceb2383bf9f9039823faee393bb862febb78edcc73db3d5af5f69a4f72b5dd",
}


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
    from semsim_prolog.runtime.nltk_data import rte_dir

    with suppress(SetupError, OSError):
        content = (rte_dir() / f"rte3_{split}.xml").read_bytes()
        if hashlib.sha256(content).hexdigest() == _RTE3_SHA256[split]:
            return read_rte_xml(content)
    return ()
