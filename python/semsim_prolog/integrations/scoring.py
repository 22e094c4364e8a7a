"""A checked answer as the one number that an evaluation framework wants."""

from typing import Any, NamedTuple

from semsim_prolog.api import check_many, explain
from semsim_prolog.tasks.check.findings import NOTHING_TO_CHECK


class Scored(NamedTuple):
    share: float
    reason: str


def scored(
    answer: Any, passages: Any, question: str | None, *, if_no_claim: float = 1.0, **options: Any
) -> Scored:
    """An answer that cannot be checked gets 0, so that a broken retriever lowers the mean."""
    [checked] = check_many([(answer, passages, question)], **options)
    share = if_no_claim if checked.verdict == NOTHING_TO_CHECK else checked.supported_share or 0.0
    return Scored(share, explain(checked))
