"""`duties` on LexDeMod: sentences of leases, each labelled for one of the parties."""

from __future__ import annotations

import csv
import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from semsim_prolog.documents import read_text
from semsim_prolog.evaluation.context import Context
from semsim_prolog.tasks.duties.register import register_of
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import ratio

CORPUS, FILE = "lexdemod", "train_eval_annotated_data.csv"
_OBLIGATION, _ENTITLEMENT, _PROHIBITION, _PERMISSION = range(4)
# Each force, the labels that make it true, and the pattern after the party that is its baseline.
_MEASURES = {
    "Obligation": ("must", _OBLIGATION, r"(?:shall|will|must|agrees)\b(?! not)"),
    "Prohibition": ("must_not", _PROHIBITION, r"(?:shall|will|may) not\b"),
    "Permission": ("may", _PERMISSION, r"may\b(?! not)"),
    "Permission, without entitlements": ("may", _PERMISSION, r"may\b(?! not)"),
}


class Labelled(NamedTuple):
    party: str
    text: str
    labels: Sequence[int]
    split: str


def run(context: Context) -> Iterator[FigureTable]:
    if not (path := context.file(CORPUS, FILE)):
        return
    with path.open(encoding="utf-8", newline="") as stream:
        rows = [*map(_labelled, csv.DictReader(stream))]
    splits = ["eval", *["train"] * context.everything]
    texts = [*dict.fromkeys(each.text for each in rows if each.split in splits)]
    duties = dict(zip(texts, context.map_chunks(_duties, texts), strict=True))
    table: list[list[Cell]] = []
    for split in splits:
        for name, (force, label, pattern) in _MEASURES.items():
            kept = [each for each in rows if each.split == split]
            if name.endswith("entitlements"):
                kept = [each for each in kept if each.labels[label] >= each.labels[_ENTITLEMENT]]
            gold = [bool(each.labels[label]) for each in kept]
            found = [(each.party, force) in duties[each.text] for each in kept]
            matched = [bool(re.search(rf"(?i)\b{e.party} {pattern}", e.text)) for e in kept]
            table.append([split, name, sum(gold), *_scores(found, gold), _scores(matched, gold)[2]])
    columns = ("Split", "Label", "Labelled", "Precision", "Recall", "F1", "F1 of one pattern")
    note = (
        'LexDeMod calls "has the right to" an entitlement, and `duties` calls it `may`. The last '
        "row leaves out the sentences that have that label and no permission."
    )
    yield FigureTable("duties", "Duties of a given party, in leases", columns, table, [note])


def _labelled(row: dict[str, str]) -> Labelled:
    party, _, text = row["text"].removeprefix("[").partition("] ")
    return Labelled(party, text, json.loads(row["label"]), row["split"])


def _duties(texts: Sequence[str]) -> list[set[tuple[str, str]]]:
    """For each text, the words of each party's name with each of its forces."""
    registers = (register_of(read_text(text, as_prose=True)) for text in texts)
    return [
        {
            (word, duty.force)
            for duty in each.duties()
            for word in (duty.party or "").lower().split()
        }
        for each in registers
    ]


def _scores(found: Sequence[bool], gold: Sequence[bool]) -> list[float]:
    right = sum(a and b for a, b in zip(found, gold, strict=True))
    return [
        ratio(right, sum(found)),
        ratio(right, sum(gold)),
        ratio(2 * right, sum(found) + sum(gold)),
    ]
