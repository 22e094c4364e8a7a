"""The hybrid method, with an inference model to fill the gaps of its proofs.

Prolog says which directions may be put to the model, and finishes the proof with the answers:
see veto.pl and assumptions.pl in prolog/semsim/policy.
"""

from __future__ import annotations

import copy
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from semsim_prolog.axioms.inference_model import InferenceModel, Judgement, inference_model
from semsim_prolog.lexicon.encoder import sentence_encoder
from semsim_prolog.logic import Term, term
from semsim_prolog.methods.graded.inference import Inference, inference_of
from semsim_prolog.methods.graded.inputs import ASSISTED_INPUTS
from semsim_prolog.methods.hybrid import Hybrid
from semsim_prolog.methods.protocol import FormPair, Settings
from semsim_prolog.prover.graded import GradedProof, graded_proofs

_DIRECTIONS = ("a_to_b", "b_to_a")
_DECIMALS = 4
_LEAST_PROBABILITY = 1e-4


class Assisted(Hybrid):
    inputs = ASSISTED_INPUTS

    def __init__(self, name: str, settings: Settings) -> None:
        super().__init__(name, settings)
        self.inference_model = inference_model(settings.inference_model)
        self.judge: Callable[[Iterable[tuple[str, str]]], list[Judgement]]
        self.judge = self.inference_model.judge

    def with_model(self, model: InferenceModel) -> Assisted:
        """For proofs only, since the score was learned from this method's own model."""
        other = copy.copy(self)
        other.inference_model, other.judge = model, model.judge
        return other

    def proofs(self, pairs: Sequence[FormPair], *, trace: bool = False) -> list[GradedProof | None]:
        return self._assisted(pairs, _DIRECTIONS, trace=trace)

    def infer(self, pairs: Sequence[FormPair]) -> list[Inference]:
        return [inference_of(proof) for proof in self._assisted(pairs, ("a_to_b",))]

    def _proof_inputs(self, proof: GradedProof) -> dict[str, float]:
        beliefs = [_belief(proof, direction) for direction in _DIRECTIONS]
        least, most = sorted(belief.entailment for belief in beliefs)
        weaker, stronger = sorted(belief.contradiction for belief in beliefs)
        return super()._proof_inputs(proof) | {
            "entailment_least": least,
            "entailment_most": most,
            "entailment_odds_least": _on_log_scale(least),
            "entailment_odds_most": _on_log_scale(most),
            "contradiction_least": weaker,
            "contradiction_most": stronger,
            "contradiction_odds": _on_log_scale(stronger),
        }

    def _assisted(
        self, pairs: Sequence[FormPair], directions: Sequence[str], *, trace: bool = False
    ) -> list[GradedProof | None]:
        prove = partial(graded_proofs, knowledge=self.knowledge, trace=trace)
        found = prove(pairs, opinions=["wanted"] * len(pairs))
        proofs = {at: proof for at, proof in enumerate(found) if proof}
        answers = self._answers(proofs, directions)
        opinions = {at: own for at, each in answers.items() if (own := _opinions(each))}
        forms = [(proofs[at].a.form, proofs[at].b.form) for at in opinions]
        for at, finished in zip(opinions, prove(forms, opinions=[*opinions.values()]), strict=True):
            if finished:
                unaided = proofs[at]
                proofs[at] = finished._replace(vetoes=unaided.vetoes, overcome=unaided.obstacles)
        for at, judgements in answers.items():
            proofs[at] = _with_judgements(proofs[at], judgements)
        return [proofs.get(at) for at in range(len(pairs))]

    def _answers(
        self, proofs: Mapping[int, GradedProof], directions: Sequence[str]
    ) -> dict[int, dict[str, Judgement]]:
        questions = {
            (at, direction): (premise.text, goal.text)
            for at, proof in proofs.items()
            for direction, premise, goal in (
                ("a_to_b", proof.a.form, proof.b.form),
                ("b_to_a", proof.b.form, proof.a.form),
            )
            if direction in directions and direction in proof.questions
            if premise.tokens and goal.tokens  # a hand-written form has no text to read
        }
        answers: dict[int, dict[str, Judgement]] = {}
        for (at, direction), answer in zip(questions, self.judge(questions.values()), strict=True):
            answers.setdefault(at, {})[direction] = answer
        return answers


def build(name: str, settings: Settings) -> Assisted:
    method = Assisted(name, settings)
    sentence_encoder()  # a missing extra is reported before any work is done
    return method


def _belief(proof: GradedProof, direction: str) -> Judgement:
    """The model's judgement, or the proof's where the model was not asked."""
    if direction in proof.judgements:
        return proof.judgements[direction]
    if proof.verdict == "contradiction":
        return Judgement(0.0, 0.0, 1.0)
    follows = all(obstacle.direction != direction for obstacle in proof.obstacles)
    return Judgement(float(follows), float(not follows), 0.0)


def _on_log_scale(probability: float) -> float:
    """The log-odds, scaled to 0-1, since the model's probabilities are mostly near 0 or 1."""
    odds = (probability + _LEAST_PROBABILITY) / (1 - probability + _LEAST_PROBABILITY)
    return 0.5 - math.log(odds) / (2 * math.log(_LEAST_PROBABILITY))


def _opinions(judgements: Mapping[str, Judgement]) -> list[Term]:
    """The model's claims whose probability is over a half."""
    return [
        term("opinion", direction, claim, round(confidence, _DECIMALS))
        for direction, judgement in judgements.items()
        for claim, confidence in _claims(judgement).items()
        if confidence >= 0.5
    ]


def _claims(judgement: Judgement) -> dict[str, float]:
    return {"entails": judgement.entailment, "excludes": judgement.contradiction}


def _with_judgements(proof: GradedProof, judgements: Mapping[str, Judgement]) -> GradedProof:
    warnings = sorted({each.warning for each in judgements.values() if each.warning})
    sentences = (f"{warning[0].upper()}{warning[1:]}." for warning in warnings)
    return proof._replace(judgements=judgements, warnings=(*proof.warnings, *sentences))
