"""A metric for deepeval: `assert_test(test_case, [SupportedShare()])`."""

from typing import Any

from deepeval.metrics import BaseMetric

from semsim_prolog.arguments import File
from semsim_prolog.integrations.scoring import scored

__all__ = ["SupportedShare"]


class SupportedShare(BaseMetric):
    """Succeeds if at least `threshold` of the claims are supported. A refusal scores 1."""

    # Deepeval copies a metric by passing it those attributes that are named as its parameters.
    def __init__(
        self,
        threshold: float = 1.0,
        *,
        min_support: float | None = None,
        method: str | None = None,
        glossary: File | None = None,
        rules: File | None = None,
        inference_model: File | None = None,
    ) -> None:
        self.threshold, self.min_support, self.method = threshold, min_support, method
        self.glossary, self.rules, self.inference_model = glossary, rules, inference_model

    def measure(self, test_case: Any, *_: object, **__: object) -> float:
        passages = [getattr(each, "context", each) for each in test_case.retrieval_context or ()]
        self.score, self.reason = scored(
            *(test_case.actual_output, passages, test_case.input),
            min_support=self.min_support,
            method=self.method,
            glossary=self.glossary,
            rules=self.rules,
            inference_model=self.inference_model,
        )
        self.success = self.score >= self.threshold
        return self.score

    async def a_measure(self, test_case: Any, *_: object, **__: object) -> float:
        return self.measure(test_case)

    @property
    def __name__(self) -> str:
        return "Supported share"
