"""Which of the nearest texts are worth a proof, and which results are worth reporting."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from semsim_prolog.results import Result
from semsim_prolog.tasks.match.collection import Id

DEFAULT_TOP = 3
SPARE_CANDIDATES = 10

# Degrees of likeness, chosen on sentences of STS-B's training split.
_MAY_SCORE_WELL = 0.6
_LOOK_ALIKE = 0.8
_MAY_OVERTAKE = 0.07


class Hit(NamedTuple):
    """A stored text that matches. In `result` the query is A and `text` is B; `rank` 1 is best."""

    id: Id
    text: str
    result: Result
    rank: int


@dataclass(frozen=True, slots=True)
class Search:
    """Of the nearest texts, `least` are always proved, and up to `most` if they look promising.

    With `conflicts`, a contradiction or a role swap is reported whatever its rank and score.
    """

    top: int
    least: int
    most: int
    min_score: float | None = None
    conflicts: bool = False
    only_findings: bool = False

    @classmethod
    def for_findings(cls) -> Self:
        """Only texts so much alike that one could be proved to repeat or deny the other."""
        return cls(DEFAULT_TOP, 0, DEFAULT_TOP, None, conflicts=True, only_findings=True)

    @classmethod
    def of(
        cls,
        top: int | None = None,
        candidates: int | None = None,
        min_score: float | None = None,
        conflicts: bool | None = None,
    ) -> Self:
        """Fill in the defaults. Whoever names a `top` gets that many, and no more unasked."""
        kept = top or DEFAULT_TOP
        with_conflicts = top is None if conflicts is None else conflicts
        most = candidates or kept + SPARE_CANDIDATES
        return cls(kept, candidates or top or 1, most, min_score, with_conflicts)

    def worth_proving(self, nearest: Sequence[tuple[str, float]]) -> list[str]:
        """Of texts in order of likeness, those that could be among the best or in conflict."""
        if not nearest:
            return []
        bar = nearest[: self.top][-1][1] - _MAY_OVERTAKE
        least = _LOOK_ALIKE if self.only_findings else _MAY_SCORE_WELL
        bar = max(least, min(bar, _LOOK_ALIKE) if self.conflicts else bar)
        return [
            text
            for place, (text, likeness) in enumerate(nearest[: self.most])
            if place < self.least or likeness >= bar
        ]

    def hits(self, proved: Iterable[tuple[Id, Result]]) -> list[Hit]:
        """Among equal scores, the query's own copies come first, and then the order given."""
        scored = [(id, result, result.score) for id, result in proved if result.score is not None]
        scored.sort(key=lambda each: (-each[2], each[1].a != each[1].b))
        return [
            Hit(id, result.b, result, rank)
            for rank, (id, result, score) in enumerate(scored, 1)
            if (rank <= self.top and (self.min_score is None or score >= self.min_score))
            or (self.conflicts and is_clash(result))
        ]


def is_clash(result: Result) -> bool:
    """Whether the sentences cannot both hold, or swap who does what. Such pairs score low."""
    # Parties also change places between sentences that are about different things.
    differ_otherwise = bool(result.only_a and result.only_b)
    is_swap = {conflict.kind for conflict in result.conflicts} == {"role_swap"}
    return result.verdict == "contradiction" or (is_swap and not differ_otherwise)
