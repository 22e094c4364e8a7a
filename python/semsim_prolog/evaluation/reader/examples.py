"""What the reader is trained on. docs/assisted.md states the terms of each corpus."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby, islice, pairwise
from typing import TypeVar

from semsim_prolog.documents import read_text
from semsim_prolog.errors import CorpusError
from semsim_prolog.evaluation.check.experiment import overlaps
from semsim_prolog.evaluation.check.sets import Labelled, is_trained_on, labelled_texts
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.inference.readers import Item, entailed_or_not
from semsim_prolog.evaluation.inference.sets import inference_items
from semsim_prolog.evaluation.reader.edits import edited_pair
from semsim_prolog.evaluation.reader.written import written_examples
from semsim_prolog.lexicon.encoder import sentence_encoder
from semsim_prolog.tasks.check.claims import statements_of
from semsim_prolog.tasks.check.evidence import Sources

Row = TypeVar("Row")

_EDITED, _VITAMINC, _PAWS = 700, 2600, 600
_LONGEST_PASSAGE, _LONGEST_EDITED = 210, 75
# About one claim in fourteen is wrong in RAGTruth's summaries.
_ONE_TRUE_CLAIM_IN = 5


def training_sets(context: Context) -> dict[str, list[Item]]:
    """Examples that differ little are next to each other."""
    articles = _needed(context.obtain("factcg", partial(labelled_texts, "factcg", "train")))
    responses = _needed(context.obtain("ragtruth", partial(labelled_texts, "ragtruth", "dev")))
    revisions, swaps = (
        _needed(context.obtain(name, partial(inference_items, name, "dev")))
        for name in ("vitaminc", "paws")
    )
    kept = (each for each in responses if is_trained_on("ragtruth", "dev", each))
    summaries = groupby(kept, lambda each: each.sources)
    retrieved = context.map(_as_retrieved, [list(group) for _, group in summaries])
    return {
        "written": list(written_examples()),
        "edited": list(islice(_edited(articles), _EDITED)),
        "factcg": [
            Item(each.sources[0], each.text, entailed_or_not(each.faithful))
            for each in articles
            if len(each.sources[0].split()) <= _LONGEST_PASSAGE
        ],
        "ragtruth": list(chain.from_iterable(retrieved)),
        "vitaminc": _untokenised(sorted(revisions, key=lambda e: _hash(e.hypothesis))[:_VITAMINC]),
        "paws": _untokenised(swaps[:_PAWS]),
    }


def _as_retrieved(summaries: Sequence[Labelled]) -> list[Item]:
    """The claims of one article's summaries, each with the evidence that `check` finds."""
    sources = Sources([read_text(summaries[0].sources[0], "source")], sentence_encoder())
    found = []
    for summary in summaries:
        statements, _ = statements_of(read_text(summary.text, as_prose=True), None)
        for claim in (each for each in statements if each.is_asserted):
            is_true = not overlaps([claim.place], summary.errors)
            if is_true and _hash(claim.text) % _ONE_TRUE_CLAIM_IN:
                continue
            if passage := sources.evidence(claim).passage():
                found.append(Item(passage.told, passage.goal.text, entailed_or_not(is_true)))
    return found


def _edited(articles: Iterable[Labelled]) -> Iterator[Item]:
    passages = dict.fromkeys(each.sources[0] for each in articles if each.faithful)
    split = ([each.text for each in read_text(passage).sentences] for passage in passages)
    for first, second in sorted(set(chain.from_iterable(map(pairwise, split))), key=_hash):
        premise = f"{first} {second}"
        if len(premise.split()) <= _LONGEST_EDITED:
            own, other = (first, second) if _hash(premise) % 2 else (second, first)
            yield from edited_pair(own, other, premise)


def _untokenised(items: Iterable[Item]) -> list[Item]:
    def joined(text: str) -> str:
        text = text.replace("-LRB-", "(").replace("-RRB-", ")").replace("\ufffd", " ")
        text = re.sub(r"`` ?| ?''", '"', text)
        return re.sub(r" (?=[,.;:?!%)]|'s\b|n't\b)|(?<=[($]) ", "", text)

    return [Item(joined(each.premise), joined(each.hypothesis), each.label) for each in items]


def _needed(rows: list[Row] | None) -> list[Row]:
    if rows is None:
        raise CorpusError("The reader cannot be trained without all of its corpora.")
    return rows


def _hash(value: object) -> int:
    return zlib.crc32(str(value).encode())
