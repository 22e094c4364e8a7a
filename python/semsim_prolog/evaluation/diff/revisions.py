"""Real revisions, of sentences and of whole essays, with what annotators said of them."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from semsim_prolog.corpora import CORPORA, LabelledPair, corpus_file

Spans = list[tuple[int, int]]


class Essay(NamedTuple):
    """Two drafts. Each link has the characters of old sentences and of the new ones for them."""

    old: str
    new: str
    links: list[tuple[Spans, Spans]]


def sentence_revisions(corpus: str, split: str) -> list[LabelledPair]:
    """Gold is 1 where the meaning changed. `part` is the document or the writer."""
    if corpus == "iterater":
        rows = map(json.loads, corpus_file(corpus, "train.json").read_bytes().splitlines())
        return [
            LabelledPair(old, new, float(row["labels"] != "fluency"), part=str(row["doc_id"]))
            for row in rows
            if row["labels"] in ("fluency", "meaning-changed")
            if (old := row["before_sent"].strip()) and (new := row["after_sent"].strip())
        ]
    if corpus == "argrewrite":
        return [
            LabelledPair(
                row["old"], row["new"], float(row["label"] == "changed"), part=row["writer"]
            )
            for row in _argrewrite("sentences.jsonl", split)
        ]
    return [
        LabelledPair(
            row["sentence-1"],
            row["sentence-2"],
            float(any(e["intention"] == "Content" for e in row["edits-combination-0"].values())),
            part=row["arxiv-id"],
        )
        for file in CORPORA[corpus].splits[split].files
        for row in json.loads(corpus_file(corpus, file).read_bytes()).values()
    ]


def essays(split: str) -> list[Essay]:
    return [
        Essay(row["old"], row["new"], [(link["old"], link["new"]) for link in row["alignment"]])
        for row in _argrewrite("essays.jsonl", split)
    ]


def _argrewrite(file: str, split: str) -> Iterator[dict[str, Any]]:
    """It has no official split. Writers with even numbers are ours for tuning."""
    rows = map(json.loads, corpus_file("argrewrite", file).read_bytes().splitlines())
    return (row for row in rows if int(row["writer"]) % 2 == (split == "test"))
