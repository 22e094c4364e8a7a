"""`match` on real agreements, to which clashes and their look-alikes are added.

Each added sentence is one of the agreement's own, reworded by a pattern. So it measures whether a
clash is found among hundreds of clauses, and not how freely it may be worded.
"""

from __future__ import annotations

import random
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from semsim_prolog.documents import Document, read_file, read_text
from semsim_prolog.evaluation.context import Context
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.tasks.match.clashes import document_findings
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.workers.executors import SerialExecutor

AGREEMENTS = {
    "bonterms-cloud.md": ("Customer", "Provider"),
    "csa-2.1.md": ("Customer", "Provider"),
    "basecamp-terms-2023.md": ("You", "We"),
    "github-terms-2021-03-22.md": ("You", "We"),
}
_OF_EACH = 12
_CONTRARIES = {
    "must": ("must not", "is not required to", "has no obligation to", "is not permitted to"),
    "may": ("shall not", "has no right to", "is not allowed to"),
    "not": ("may", "is entitled to", "is required to"),
}
_EXCUSES = ("Notwithstanding anything above, {}", "If a pilot is running, {}")
# A sentence with any of these has terms of its own, which a pattern would not carry over.
_HAS_TERMS = re.compile(
    r"\b(?:if|unless|except|without|but|however|otherwise|when|will|may)\b|[;:(]"
)
_DAYS = re.compile(r"(?<=within )\d+(?= days)")


class Planted(NamedTuple):
    original: str
    added: str
    is_clash: bool


def run(context: Context) -> Iterator[FigureTable]:
    rows: list[list[Cell]] = []
    for method in filter(context.can_run, ("graded", "assisted")):
        paths = {name: context.file("versions", name) for name in AGREEMENTS}
        jobs = [(str(path), AGREEMENTS[name], method) for name, path in paths.items() if path]
        if jobs:
            total = sum(context.map(_tried, jobs), Counter[str]())
            found = f"{total['found']} of {total['clashes']}"
            spared = f"{total['spared']} of {total['look-alikes']}"
            rows.append([method, total["statements"], found, spared, total["others"]])
    if rows:
        columns = ("Method", "Sentences", "Found", "Look-alikes left alone", "Others reported")
        yield FigureTable("clashes", "Clashes added to four agreements", columns, rows)


def plant(document: Document, parties: tuple[str, str]) -> list[Planted]:
    chance = random.Random(0)
    duty = re.compile(rf"({'|'.join(parties)}) (will|shall|must|may)( not)? ([a-z].*)")
    matches = [*filter(None, (duty.fullmatch(each.text) for each in document.sentences))]
    plain = [each for each in matches if not _HAS_TERMS.search(each[4])]
    chance.shuffle(plain)
    planted = []
    for number, found in enumerate(plain[: 2 * _OF_EACH]):
        party, modal, denial, action = found.groups()
        force = chance.choice(_CONTRARIES["not" if denial else "may" if modal == "may" else "must"])
        if party in ("You", "We"):
            force = force.replace("is ", "are ").replace("has ", "have ")
        added = f"{party} {force} {action}"
        if days := _DAYS.search(action):
            added = _DAYS.sub(str(2 * int(days[0])), found[0])
        if number % 2 and number % 3 == 0:
            added = parties[party == parties[0]] + added.removeprefix(party)
        elif number % 2:
            opening = added[0].lower() + added[1:] if party in ("You", "We") else added
            added = chance.choice(_EXCUSES).format(opening)
        planted.append(Planted(found[0], added, is_clash=not number % 2))
    return planted


def _tried(job: tuple[str, tuple[str, str], str]) -> Counter[str]:
    path, parties, method = job
    original = read_file(path)
    planted = plant(original, parties)
    added = "\n\n".join(each.added for each in planted)
    document = read_text(f"{original.text}\n\n## Further matters\n\n{added}\n", format="markdown")
    findings = document_findings(document, None, Settings(method), SerialExecutor())
    reported = {frozenset((f.result.a, f.result.b)) for f in findings if f.kind == "contradiction"}
    counts = Counter(statements=len(document.sentences))
    for each in planted:
        is_reported = frozenset(each[:2]) in reported
        counts["clashes" if each.is_clash else "look-alikes"] += 1
        counts["found" if each.is_clash else "spared"] += is_reported == each.is_clash
    counts["others"] = len(reported - {frozenset(each[:2]) for each in planted})
    return counts
