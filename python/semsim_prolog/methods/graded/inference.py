"""One direction of a proof: whether a premise, A, entails a hypothesis, B."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from semsim_prolog.prover.graded import GradedProof
from semsim_prolog.results import Assumption, Conflict, Obstacle

if TYPE_CHECKING:
    from semsim_prolog.axioms.inference_model import Judgement

LIMIT_WARNING = "The proof reached its inference limit. Compare shorter texts."
_VERDICTS = {"equivalent": "entailed", "a_entails_b": "entailed", "contradiction": "contradicted"}


class Inference(NamedTuple):
    """`verdict` is "entailed", "contradicted" or "unknown", and then `basis` is None.

    `judgement` has the inference model's probabilities, if it was asked. `proof` is None at the
    inference limit.
    """

    verdict: str
    basis: str | None = None
    assumptions: tuple[Assumption, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    judgement: Judgement | None = None
    warnings: tuple[str, ...] = ()
    proof: GradedProof | None = None

    @property
    def unaided(self) -> tuple[Obstacle, ...]:
        """With the obstacles that assumptions have taken the place of."""
        overcome = self.proof.overcome if self.proof else ()
        return self.obstacles or tuple(each for each in overcome if each.direction == "a_to_b")


def inference_of(proof: GradedProof | None) -> Inference:
    if proof is None:
        return Inference("unknown", warnings=(LIMIT_WARNING,))
    return Inference(
        _VERDICTS.get(proof.verdict, "unknown"),
        proof.basis if proof.verdict in _VERDICTS else None,
        proof.assumptions,
        tuple(obstacle for obstacle in proof.obstacles if obstacle.direction == "a_to_b"),
        proof.conflicts,
        proof.judgements.get("a_to_b"),
        proof.warnings,
        proof,
    )
