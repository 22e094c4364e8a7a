"""Texts with their sources and people's labels. data/corpora.toml has the files and the counts."""

import json
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from semsim_prolog.corpora import CORPORA, corpus_file
from semsim_prolog.errors import CorpusError

_PASSAGE = re.compile(r"(?:^|\n\n)passage \d+:")


class Labelled(NamedTuple):
    """`errors` are characters of the text. Each of `evidence` is enough: lines of the source."""

    text: str
    sources: tuple[str, ...]
    faithful: bool
    question: str | None = None
    errors: tuple[tuple[int, int], ...] = ()
    evidence: tuple[tuple[tuple[int, int], ...], ...] = ()
    is_contradicted: bool = False


def read_summedits(content: bytes, split: str) -> Iterator[Labelled]:
    for row in json.loads(content):
        if (row["split"] == "test") == (split == "test"):
            yield Labelled(row["summary"], (row["doc"],), row["label"] == 1)


def read_ragtruth(content: bytes, split: str) -> Iterator[Labelled]:
    """Our split: dev where the source's number is even."""
    for row in map(json.loads, content.splitlines()):
        if (row["source_id"] % 2 == 1) != (split == "test"):
            continue
        source, question = row["source"], None
        if isinstance(source, dict) and "passages" in source:
            source, question = source["passages"], source["question"]
        parts = [_as_json(source)] if isinstance(source, dict) else _PASSAGE.split(source)
        passages = tuple(filter(str.strip, parts))
        for response in row["responses"]:
            errors = tuple((label["start"], label["end"]) for label in response["labels"])
            yield Labelled(response["response"], passages, not errors, question, errors)


def read_wice(content: bytes, split: str) -> Iterator[Labelled]:
    """A page's sentences become its paragraphs."""
    for row in map(json.loads, content.splitlines()):
        extents, start = [], 0
        for sentence in row["evidence"]:
            extents.append((start, start + len(sentence)))
            start += len(sentence) + 2
        groups = (tuple(extents[at] for at in group) for group in row["supporting_sentences"])
        source, faithful = "\n\n".join(row["evidence"]), row["label"] == "supported"
        yield Labelled(row["claim"], (source,), faithful, evidence=tuple(filter(None, groups)))


def read_attribution(content: bytes, split: str) -> Iterator[Labelled]:
    for row in map(json.loads, content.splitlines()):
        faithful = row["attribution_label"] == "attributable"
        cited = "\n\n".join(row["references"])
        yield Labelled(row["claim"], (cited,), faithful, row["question"].strip() or None)


def read_contractnli(content: bytes, split: str) -> Iterator[Labelled]:
    corpus = json.loads(content)
    for contract in corpus["documents"]:
        for name, found in contract["annotation_sets"][0]["annotations"].items():
            claim, faithful = corpus["labels"][name]["hypothesis"], found["choice"] == "Entailment"
            yield Labelled(claim, (contract["text"],), faithful)


def read_factcg(content: bytes, split: str) -> Iterator[Labelled]:
    for row in map(json.loads, content.splitlines()):
        yield Labelled(row["text_b"][0], (row["text_a"],), row["orig_label"] == 1)


def read_infotabs(content: bytes, split: str) -> Iterator[Labelled]:
    """Our halves: dev where the checksum of the table's title is even."""
    for row in map(json.loads, content.splitlines()):
        if (zlib.crc32(row["table"]["title"][0].encode()) % 2 == 0) == (split == "dev"):
            source, label = _as_json(row["table"]), row["label"]
            yield Labelled(row["hypothesis"], (source,), label == "E", is_contradicted=label == "C")


def _as_json(record: object) -> str:
    return json.dumps(record, ensure_ascii=False)


SETS: dict[str, Callable[[bytes, str], Iterator[Labelled]]] = {
    "summedits": read_summedits,
    "wice": read_wice,
    "ragtruth": read_ragtruth,
    "attribution": read_attribution,
    "contractnli": read_contractnli,
    "factcg": read_factcg,
    "ragtruth-records": read_ragtruth,
    "infotabs": read_infotabs,
}


def labelled_texts(name: str, split: str) -> list[Labelled]:
    corpus = CORPORA[name]
    size, files = corpus.splits[split]
    texts = [
        each for file in files for each in SETS[name](corpus_file(name, file).read_bytes(), split)
    ]
    if len(texts) != size:
        raise CorpusError(f"{corpus.title} {split} gave {len(texts)} texts instead of {size}.")
    return texts


def is_trained_on(name: str, split: str, text: Labelled) -> bool:
    """The reader learns from RAGTruth's dev summaries. The answers quote text for research only."""
    return (name, split, text.question) == ("ragtruth", "dev", None)


def fixed_sample(texts: Sequence[Labelled], size: int) -> list[Labelled]:
    """The same on every machine, with the texts of one source together."""
    drawn = sorted(texts, key=lambda each: zlib.crc32(f"{each.text}\t{each.sources[0]}".encode()))
    return sorted(drawn[:size], key=lambda each: each.sources)
