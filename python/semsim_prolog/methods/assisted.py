"""The hybrid method, with an inference model to fill the gaps of its proofs.

Prolog says which directions may be put to the model, and finishes the proof with the answers:
see veto.pl and assumptions.pl in prolog/semsim/logic.
"""

from __future__ import annotations

from collections.abc import Sequence

from semsim_prolog.axioms.inference_model import Judgement, inference_model
from semsim_prolog.lexicon.encoder import sentence_encoder
from semsim_prolog.logic import Term, term
from semsim_prolog.methods.graded.inference import Inference, inference_of
from semsim_prolog.methods.hybrid import Hybrid
from semsim_prolog.methods.protocol import FormPair, Settings
from semsim_prolog.prover.graded import GradedProof, graded_proofs

_DIRECTIONS = ("a_to_b", "b_to_a")
_DECIMALS = 4


class Assisted(Hybrid):
    def __init__(self, name: str, settings: Settings) -> None:
        super().__init__(name, settings)
        self.inference_model = inference_model(settings.inference_model)

    def proofs(self, pairs: Sequence[FormPair], *, trace: bool = False) -> list[GradedProof | None]:
        return self._assisted(pairs, _DIRECTIONS, trace=trace)

    def infer(self, pairs: Sequence[FormPair]) -> list[Inference]:
        return [inference_of(proof) for proof in self._assisted(pairs, ("a_to_b",))]

    def _assisted(
        self, pairs: Sequence[FormPair], directions: Sequence[str], *, trace: bool = False
    ) -> list[GradedProof | None]:
        wanted = ["wanted"] * len(pairs)
        proofs = graded_proofs(pairs, self._knowledge, trace=trace, opinions=wanted)
        answered = {at: self._ask(proof, directions) for at, proof in enumerate(proofs) if proof}
        opinions = {at: own for at, proof in answered.items() if (own := _opinions(proof))}
        forms = [(answered[at].a.form, answered[at].b.form) for at in opinions]
        finished = graded_proofs(forms, self._knowledge, trace=trace, opinions=[*opinions.values()])
        for at, proof in zip(opinions, finished, strict=True):
            if proof:
                answered[at] = proof._replace(judgements=answered[at].judgements)
        return [
            _with_warnings(answered[at]) if at in answered else None for at in range(len(pairs))
        ]

    def _ask(self, proof: GradedProof, directions: Sequence[str]) -> GradedProof:
        """A hand-written form has no text for the model to read."""
        a, b = proof.a.form, proof.b.form
        asked = [each for each in directions if each in proof.questions and a.tokens and b.tokens]
        texts = {"a_to_b": (a.text, b.text), "b_to_a": (b.text, a.text)}
        judgements = self.inference_model.judge(texts[direction] for direction in asked)
        return proof._replace(judgements=dict(zip(asked, judgements, strict=True)))


def build(name: str, settings: Settings) -> Assisted:
    method = Assisted(name, settings)
    sentence_encoder()  # a missing extra is reported before any work is done
    return method


def _opinions(proof: GradedProof) -> list[Term]:
    """What the model holds more likely than not."""
    return [
        term("opinion", direction, claim, round(confidence, _DECIMALS))
        for direction, judgement in proof.judgements.items()
        for claim, confidence in _claims(judgement).items()
        if confidence >= 0.5
    ]


def _claims(judgement: Judgement) -> dict[str, float]:
    return {"entails": judgement.entailment, "excludes": judgement.contradiction}


def _with_warnings(proof: GradedProof) -> GradedProof:
    warnings = sorted({each.warning for each in proof.judgements.values() if each.warning})
    sentences = (f"{warning[0].upper()}{warning[1:]}." for warning in warnings)
    return proof._replace(warnings=(*proof.warnings, *sentences))
