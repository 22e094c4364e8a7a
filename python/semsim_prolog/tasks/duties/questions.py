"""Asking prolog/semsim/bridge/services/clashes.pl, which may first need sentences compared."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from semsim_prolog.logic import Compound, Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.results import Result

Pair: TypeAlias = tuple[str, str]
Compare: TypeAlias = Callable[[Sequence[Pair]], Sequence[Result]]


class Questions:
    """`results` has each premise and goal that was compared, so none is compared twice."""

    def __init__(self, compare: Compare) -> None:
        self._compare = compare
        self.results: dict[Pair, Result] = {}

    def settle(self, requests: Sequence[Compound]) -> list[Any]:
        """The reply to each request, which is given its answers as one more argument."""
        replies: list[Any] = [None] * len(requests)
        asked: dict[int, list[Pair]] = {at: [] for at in range(len(requests))}
        while asked:
            given = (
                term(requests[at].functor, *requests[at].args, self._answers(pairs))
                for at, pairs in asked.items()
            )
            for at, reply in zip([*asked], ask("clashes", [*given]), strict=True):
                if reply[0] == "questions":
                    asked[at] += [(premise, goal) for _, premise, goal in reply[1]]
                else:
                    replies[at] = reply
                    del asked[at]
            self._find_out([pair for pairs in asked.values() for pair in pairs])
        return replies

    def belief(self, premise: str, goal: str) -> float | None:
        """The model's confidence that the goal follows, or None if it was not needed."""
        return min(
            (each.confidence for each in self._result(premise, goal).assumptions), default=None
        )

    def _result(self, premise: str, goal: str) -> Result:
        return self.results[min(premise, goal), max(premise, goal)]

    def _find_out(self, pairs: Sequence[Pair]) -> None:
        wanted = [*dict.fromkeys((min(p), max(p)) for p in pairs).keys() - self.results.keys()]
        wanted.sort()
        self.results |= zip(wanted, self._compare(wanted) if wanted else (), strict=True)

    def _answers(self, pairs: Sequence[Pair]) -> list[Term]:
        return [term("-", term("follows", *pair), self._follows(*pair)) for pair in pairs]

    def _follows(self, premise: str, goal: str) -> bool:
        result = self._result(premise, goal)
        return result.verdict in (
            "equivalent",
            "a_entails_b" if result.a == premise else "b_entails_a",
        )
