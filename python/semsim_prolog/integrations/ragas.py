"""A metric for ragas: `evaluate(dataset, metrics=[SupportedShare()])`."""

import math
from typing import Any

from ragas.metrics.base import MetricType, SingleTurnMetric

from semsim_prolog.integrations.scoring import scored

__all__ = ["SupportedShare"]

_COLUMNS = {"response", "retrieved_contexts", "user_input:optional"}


class SupportedShare(SingleTurnMetric):
    """Takes the keywords of `check`. As in ragas's faithfulness, a refusal scores NaN."""

    def __init__(self, name: str = "supported_share", **options: Any) -> None:
        super().__init__({MetricType.SINGLE_TURN: _COLUMNS}, name)
        self._options = options

    def init(self, run_config: object) -> None:
        """Ragas requires this hook. `check` loads what it needs when it is first called."""

    async def _single_turn_ascore(self, sample: Any, callbacks: object) -> float:
        case = sample.response, sample.retrieved_contexts, sample.user_input
        return scored(*case, if_no_claim=math.nan, **self._options).share
