"""From an inference set's name to its items. data/corpora.toml has the files and the counts."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from semsim_prolog.corpora import CORPORA, corpus_file, load_pairs
from semsim_prolog.errors import CorpusError
from semsim_prolog.evaluation.inference import readers
from semsim_prolog.evaluation.inference.readers import Item, entailed_or_not


class InferenceSet(NamedTuple):
    """One with no `read` is also a corpus of scored pairs, and is read as such.

    A `halved` set has no official split. Ours is dev where the premise's CRC-32 is even.
    """

    read: Callable[[bytes], Iterable[Item]] | None = None
    halved: bool = False


INFERENCE_SETS = {
    "med": InferenceSet(readers.read_med, halved=True),
    "hans": InferenceSet(readers.read_hans, halved=True),
    "fracas-single": InferenceSet(partial(readers.read_fracas, several_premises=False)),
    "fracas-multi": InferenceSet(partial(readers.read_fracas, several_premises=True)),
    "conjnli": InferenceSet(readers.read_conjnli, halved=True),
    "veridicality": InferenceSet(readers.read_veridicality, halved=True),
    "newsnli": InferenceSet(readers.read_newsnli, halved=True),
    "redditnli": InferenceSet(readers.read_redditnli, halved=True),
    "mnli": InferenceSet(readers.read_json_lines, halved=True),
    "scitail": InferenceSet(readers.read_json_lines, halved=True),
    "paws": InferenceSet(readers.read_paws),
    "sick": InferenceSet(),
    "rte3": InferenceSet(),
}
# These have no test split here, and serve only to find faults.
DEVELOPMENT_SETS = {
    "vitaminc": InferenceSet(readers.read_vitaminc),
    "mqp": InferenceSet(readers.read_mqp),
}


def inference_items(name: str, split: str) -> list[Item]:
    """Every item of one split, in the set's order. FraCaS is whole in both dev and test."""
    known = INFERENCE_SETS | DEVELOPMENT_SETS
    if name not in known:
        raise CorpusError(f"There is no inference set {name!r}. The sets are: {', '.join(known)}.")
    corpus, (read, halved) = CORPORA[name], known[name]
    if split not in corpus.splits:
        raise CorpusError(f"{corpus.title} has no {split} split.")
    if read is None:
        return [
            Item(pair.a, pair.b, _label(pair.label), pair.genre) for pair in load_pairs(name, split)
        ]
    size, (file,) = corpus.splits[split]
    items = [
        item
        for item in read(corpus_file(name, file).read_bytes())
        if not halved or _half(item) == split
    ]
    if len(items) != size:
        raise CorpusError(f"{corpus.title} {split} gave {len(items)} items instead of {size}.")
    return items


def fixed_sample(items: Sequence[Item], size: int) -> list[Item]:
    """The same items on every machine. A larger sample begins with the smaller one."""
    return sorted(
        items, key=lambda item: zlib.crc32(f"{item.hypothesis}\t{item.premise}".encode())
    )[:size]


def _half(item: Item) -> str:
    return "test" if zlib.crc32(item.premise.encode()) % 2 else "dev"


def _label(given: str) -> str:
    return entailed_or_not(given == "yes") if given in ("yes", "no") else given
