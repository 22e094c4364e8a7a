"""The lines that end the check of a table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from semsim_prolog.runtime.terminal import printable
from semsim_prolog.tables.faithfulness import Labels
from semsim_prolog.tasks.check.summary import Errors, Summary
from semsim_prolog.tasks.train.metrics import Estimate


def summary_lines(summary: Summary, labels: Labels | None) -> Iterator[str]:
    if summary.outcomes:
        counts = (f"{count:,} {name}" for name, count in summary.outcomes.most_common())
        yield f"Rows: {', '.join(counts)}."
    if len(summary.shares) == 1:
        yield f"Mean supported share: {summary.shares[0]:.2f}, of 1 row with claims."
    elif summary.shares:
        mean = _with_interval(summary.mean_share())
        yield f"Mean supported share: {mean}, of {len(summary.shares):,} rows with claims."
    if labels:
        yield from _against_gold(summary, labels)


def _against_gold(summary: Summary, labels: Labels) -> Iterator[str]:
    counts = Counter(labels.faithful)
    kinds = [
        f"{counts[kind]:,} {name} ({_spellings(labels, kind)})"
        for kind, name in ((True, "faithful"), (False, "unfaithful"))
        if counts[kind]
    ]
    unlabelled = f"; {counts[None]:,} with no label left out" * bool(counts[None])
    yield f"Gold: {', '.join(kinds)}{unlabelled}."
    if len(kinds) < 2:
        yield "AUC and the error rates need both faithful and unfaithful rows."
        return
    auc, errors, bound, balanced = summary.agreement(labels.faithful)
    yield f"AUC of support: {_with_interval(auc)}."
    yield f"Errors: {_rates(errors)}."
    yield f"--min-support {bound:.2f} comes closest to balancing them: {_rates(balanced)}."


def _spellings(labels: Labels, kind: bool) -> str:
    return printable(", ".join(label for label, read in labels.spellings.items() if read == kind))


def _with_interval(figure: Estimate) -> str:
    return f"{figure.value:.2f} (95% interval {figure.low:.2f} to {figure.high:.2f})"


def _rates(errors: Errors) -> str:
    failed, passed = errors
    return f"{failed:.1%} of faithful rows fail, {passed:.1%} of unfaithful rows pass"
