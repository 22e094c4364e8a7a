"""What a table's run comes to: its mean supported share, and how it agrees with gold labels."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.tasks.check.findings import Check
from semsim_prolog.tasks.train.metrics import Estimate, area_under_curve, estimate

_BOUNDS = [hundredths / 100 for hundredths in range(101)]


class Errors(NamedTuple):
    """The shares of the faithful rows that fail `--fail-on unsupported`, and of the others that
    pass it."""

    faithful_failed: float
    unfaithful_passed: float


class Agreement(NamedTuple):
    """`balanced` are the errors under `balancing_bound`, the `min_support` that brings them
    closest to each other."""

    auc: Estimate
    errors: Errors
    balancing_bound: float
    balanced: Errors


class _Row(NamedTuple):
    support: float
    passes: bool
    # The highest `min_support` under which it passes.
    highest_bound: float


class Summary:
    """Keeps a few numbers of each row, so that a table of any length can stream by."""

    def __init__(self) -> None:
        self.outcomes: Counter[str] = Counter()
        self.shares: list[float] = []
        self._rows: list[_Row] = []

    def add(self, check: Check) -> None:
        """As at the gate, a row with nothing to check passes, and one that is not checked fails."""
        self.outcomes[check.verdict or f"not checked ({check.status})"] += 1
        if check.supported_share is not None:
            self.shares.append(check.supported_share)
        passes = not check.fails("unsupported")
        support = float(passes) if check.support is None else check.support
        may_pass = not check.held_to(0).fails("unsupported")
        self._rows.append(_Row(support, passes, support if may_pass else -np.inf))

    def mean_share(self) -> Estimate:
        return estimate(lambda shares, _: float(shares.mean()), self.shares, self.shares)

    def agreement(self, faithful: Sequence[bool | None]) -> Agreement:
        """With a label or None for each row. Both kinds of label must occur."""
        rows = [row for row, label in zip(self._rows, faithful, strict=True) if label is not None]
        gold = np.array([label for label in faithful if label is not None])
        supports, passes, highest = map(np.array, zip(*rows, strict=True))
        under = {bound: _errors(highest >= bound, gold) for bound in _BOUNDS}

        def imbalance(bound: float) -> tuple[float, float, float]:
            failed, passed = under[bound]
            return round(abs(failed - passed), 9), round(failed + passed, 9), abs(bound - 0.5)

        best = min(_BOUNDS, key=imbalance)
        auc = estimate(area_under_curve, supports, gold)
        return Agreement(auc, _errors(passes, gold), best, under[best])


def _errors(passes: NDArray[np.bool_], faithful: NDArray[np.bool_]) -> Errors:
    return Errors(float((~passes[faithful]).mean()), float(passes[~faithful].mean()))
