"""`diff` on real revisions and on planted edits, always through whole documents."""

from __future__ import annotations

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from rapidfuzz.distance import Levenshtein

from semsim_prolog.axioms.inference_model.store import is_available
from semsim_prolog.corpora import CORPORA, LabelledPair
from semsim_prolog.documents import Document, Sentence, read_file, read_text
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.diff.edit_kinds import HELD_BACK, TUNED_ON
from semsim_prolog.evaluation.diff.planting import Planted, plant, renumbered
from semsim_prolog.evaluation.diff.revisions import Essay, Spans, essays, sentence_revisions
from semsim_prolog.evaluation.judgements import cached_judgements
from semsim_prolog.lexicon.encoder import sentence_encoder
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.tasks.diff.changes import Change, Diff
from semsim_prolog.tasks.diff.comparing import Comparison
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import area_under_curve, estimate, ratio

SAMPLE_SIZE = 300
SAMPLED_DOCUMENTS = 3


def run(context: Context, split: str = "test") -> Iterator[FigureTable]:
    yield from alignment_tables(context, split)
    if not is_available():
        context.skip("the judgements of diff", 'They need `pip install ".[assisted]"`.')
        return
    yield from significance_tables(context, split)
    yield from planted_tables(context, split)


def significance_tables(context: Context, split: str) -> Iterator[FigureTable]:
    rows: list[list[Cell]] = []
    corpora = ("arxivedits", "argrewrite", *["iterater"] * (split == "dev"))
    for corpus in filter(context.wants, corpora):
        pairs = context.obtain(corpus, partial(sentence_revisions, corpus, split)) or []
        if not context.everything:
            pairs = sorted(pairs, key=lambda pair: zlib.crc32(pair.b.encode()))[:SAMPLE_SIZE]
        if not pairs:
            continue
        scores, reworded = zip(*context.map_chunks(_judged, pairs), strict=True)
        systems: dict[str, Any] = {
            "diff": scores,
            "edit distance": [Levenshtein.distance(pair.a, pair.b) for pair in pairs],
            "relative": [
                Levenshtein.normalized_distance(a.split(), b.split()) for a, b, *_ in pairs
            ],
            "MiniLM": 1 - sentence_encoder().cosines([(pair.a, pair.b) for pair in pairs]),
        }
        gold, groups = [pair.gold for pair in pairs], [pair.part for pair in pairs]
        aucs = [estimate(area_under_curve, each, gold, groups) for each in systems.values()]
        passed = Counter(label for label, same in zip(gold, reworded, strict=True) if same)
        shares = [f"{passed[label]} of {gold.count(label)}" for label in (1.0, 0.0)]
        rows.append([CORPORA[corpus].title, len(pairs), *aucs, *shares])
        context.write_predictions(f"diff-{corpus}-{split}", pairs, systems | {"reworded": reworded})
    if rows:
        columns = ("Set", "Pairs", *systems, "Changed, but passed", "Same, and passed")
        notes = [
            "Each pair is two documents, scored by its most significant change. It passes if it "
            "has no change of meaning. Edit distance is in characters. The relative one is in "
            "words, as a share of the longer sentence.",
            *([] if context.everything else [f"Fixed samples of at most {SAMPLE_SIZE} pairs."]),
        ]
        title = f"Did the meaning change? AUC of significance, {split}"
        yield FigureTable(f"diff-significance-{split}", title, columns, rows, notes)


def alignment_tables(context: Context, split: str) -> Iterator[FigureTable]:
    if not context.wants("argrewrite"):
        return
    if drafts := context.obtain("argrewrite", partial(essays, split)):
        counts = sum(context.map(alignment_counts, drafts), Counter[tuple[str, str]]())
        rows: list[list[Cell]] = []
        for links in ("all", "not identical"):
            right, said, gold = (counts[links, name] for name in ("right", "said", "gold"))
            f1 = ratio(2 * right, said + gold)
            rows.append([links, gold, ratio(right, said), ratio(right, gold), f1])
        yield FigureTable(
            f"diff-alignment-{split}",
            f"Alignment of {len(drafts)} pairs of drafts from ArgRewrite, {split}",
            ("Links", "In gold", "Precision", "Recall", "F1"),
            rows,
            ["A link joins an old sentence and a new one, as the annotators divided them."],
        )


def alignment_counts(essay: Essay) -> Counter[tuple[str, str]]:
    """The links that are in gold, that were said, and that are both."""
    spans = [sorted({(a, b) for link in essay.links for a, b in link[side]}) for side in (0, 1)]
    gold = {(tuple(a), tuple(b)) for old, new in essay.links for a in old for b in new}
    first, second = (read_text(text, format="text") for text in (essay.old, essay.new))
    said = {
        (a, b)
        for old, new, _ in Comparison(first, second, Settings("graded")).rows
        for a in _overlapped(old, spans[0])
        for b in _overlapped(new, spans[1])
    }
    counts: Counter[tuple[str, str]] = Counter()
    for name, links in (("gold", gold), ("said", said), ("right", gold & said)):
        texts = [(essay.old[slice(*a)].split(), essay.new[slice(*b)].split()) for a, b in links]
        counts["all", name] = len(texts)
        counts["not identical", name] = sum(a != b for a, b in texts)
    return counts


def planted_tables(context: Context, split: str) -> Iterator[FigureTable]:
    files = CORPORA["versions"].splits[split].files if context.wants("versions") else ()
    chosen = files if context.everything else files[:SAMPLED_DOCUMENTS]
    paths = [path for file in chosen if (path := context.file("versions", file))]
    groups = ("tuned on", "held back") if split == "test" else ("tuned on",)
    seeds = range(2 if context.everything else 1)
    jobs = [(path, group, seed) for path in paths for group in groups for seed in seeds]
    outcomes: dict[tuple[str, str, str], list[bool]] = defaultdict(list)
    strays = 0
    for (_, group, _), (found, others) in zip(jobs, context.map(_planted, jobs), strict=True):
        strays += others
        for planted, right in found:
            outcomes[group, planted.expected, planted.kind].append(right)
            outcomes[group, planted.expected, "~"].append(right)
    if paths:
        renumberings = context.map(_survives_renumbering, paths)
        rows: list[list[Cell]] = [
            [group, expected, kind.replace("~", "ALL"), len(each), sum(each), sum(each) / len(each)]
            for (group, expected, kind), each in sorted(outcomes.items())
            if (expected, kind) != ("moved", "~")
        ]
        yield FigureTable(
            f"diff-planted-{split}",
            f"Edits planted in {len(paths)} real documents, {split}",
            ("Kinds", "Should be", "Edit", "Planted", "Reported so", "Share"),
            rows,
            [
                f"Changes of meaning reported where nothing was planted: {strays}.",
                f"Renumbered throughout, {sum(renumberings)} of {len(paths)} had no change.",
            ],
        )


def outcomes_of(diff: Diff, planted: Sequence[Planted]) -> tuple[list[tuple[Planted, bool]], int]:
    """Whether each edit was reported as it should be, and the other changes of meaning."""

    def covers(change: Change, edit: Planted) -> bool:
        return any(place.start < edit.end and edit.start < place.end for place in change.old)

    changes, outcomes = diff.changes, []
    for edit in planted:
        said = {"meaning" if c.changes_meaning else c.kind for c in changes if covers(c, edit)}
        right = edit.expected in said if edit.expected == "meaning" else said == {edit.expected}
        outcomes.append((edit, right))
    strays = [c for c in changes if c.changes_meaning and not any(covers(c, e) for e in planted)]
    return outcomes, len(strays)


def _diff(old: Document, new: Document) -> Diff:
    return Comparison(old, new, Settings("assisted"), cached_judgements).diff()


def _judged(pairs: Sequence[LabelledPair]) -> list[tuple[float, bool]]:
    diffs = (_diff(*(read_text(text, format="text") for text in pair[:2])) for pair in pairs)
    return [
        (max((each.significance for each in diff.changes), default=0.0), not diff.changes_meaning)
        for diff in diffs
    ]


def _planted(job: tuple[Path, str, int]) -> tuple[list[tuple[Planted, bool]], int]:
    path, group, seed = job
    old = read_file(path)
    text, planted = plant(old, TUNED_ON if group == "tuned on" else HELD_BACK, seed)
    return outcomes_of(_diff(old, read_text(text, format=old.format)), planted)


def _survives_renumbering(path: Path) -> bool:
    old = read_file(path)
    return not _diff(old, read_text(renumbered(old.text), format=old.format)).changes


def _overlapped(sentences: Sequence[Sentence], spans: Spans) -> Spans:
    """The annotators' sentences that hold most of one of these, or that one holds most of."""
    return [
        (start, end)
        for start, end in spans
        for place in (sentence.place for sentence in sentences)
        if 2 * (min(end, place.end) - max(start, place.start)) > min(end - start, len(place.text))
    ]
