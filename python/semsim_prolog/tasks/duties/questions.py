"""Asking prolog/semsim/bridge/services/clashes.pl, which may first need sentences compared."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Any, TypeAlias

from semsim_prolog.axioms.inference_model import inference_model
from semsim_prolog.logic import Compound, Term, term
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.scorer import scorer_for
from semsim_prolog.prover.engine import ask
from semsim_prolog.runtime.chunks import chunked
from semsim_prolog.tasks.workers.executors import Executor

Pair: TypeAlias = tuple[str, str]

_PAIRS_AT_ONCE = 100
_SUREST_MODEL = 0.9999
_OPEN = ("b_entails_a", "related", "unrelated")


class Questions:
    """With the method `assisted`, its model is asked what no proof settles."""

    def __init__(self, settings: Settings, executor: Executor) -> None:
        self._judge = partial(executor.map, partial(_confidences, settings))
        # For each premise and goal: 1 for a proof, and otherwise the model's probability or 0.
        self.confidences: dict[Pair, float] = {}

    def settle(self, requests: Sequence[Compound]) -> list[Any]:
        """The reply to each request, which is given its answers as one more argument."""
        replies: list[Any] = [None] * len(requests)
        asked: dict[int, list[Pair]] = {at: [] for at in range(len(requests))}
        while asked:
            given = [self._answered(requests[at], pairs) for at, pairs in asked.items()]
            for at, reply in zip([*asked], ask("clashes", given), strict=True):
                if reply[0] == "questions":
                    asked[at] += [(premise, goal) for _, premise, goal in reply[1]]
                else:
                    replies[at] = reply
                    del asked[at]
            new = sorted({*chain(*asked.values())} - self.confidences.keys())
            answers = chain(*self._judge(chunked(new, _PAIRS_AT_ONCE)))
            self.confidences |= zip(new, answers, strict=True)
        return replies

    def _answered(self, request: Compound, pairs: Sequence[Pair]) -> Compound:
        answers: Term = [term("-", term("follows", *p), self.confidences[p]) for p in pairs]
        return term(request.functor, *request.args, answers)


def _confidences(settings: Settings, pairs: Sequence[Pair]) -> list[float]:
    proving = Settings("graded", None, settings.glossary, settings.rules)
    verdicts = [each.verdict for each in scorer_for(proving).compare(pairs)]
    confidences = [float(each in ("equivalent", "a_entails_b")) for each in verdicts]
    if scorer_for(settings).method.name == "assisted":
        unproved = [at for at, each in enumerate(verdicts) if each in _OPEN]
        judgements = inference_model(settings.inference_model).judge(pairs[at] for at in unproved)
        for at, judgement in zip(unproved, judgements, strict=True):
            confidences[at] = min(round(judgement.entailment, 4), _SUREST_MODEL)
    return confidences
