"""The graded method: a proof for each pair, and a learned score over it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from semsim_prolog.learning.model_file import Model
from semsim_prolog.methods.graded.description import describe_model
from semsim_prolog.methods.graded.inference import LIMIT_WARNING, Inference, inference_of
from semsim_prolog.methods.graded.inputs import GRADED_INPUTS, Input
from semsim_prolog.methods.graded.proof_inputs import proof_inputs
from semsim_prolog.methods.graded.scoring import NETWORK, TREES, Learned, Scoring
from semsim_prolog.methods.graded.surface_inputs import surface_inputs, surface_of, wording_inputs
from semsim_prolog.methods.protocol import FormPair, Matrix, Settings
from semsim_prolog.methods.stored import model_for
from semsim_prolog.prover.graded import GradedProof, graded_proofs
from semsim_prolog.prover.knowledge import read_knowledge
from semsim_prolog.results import Coverage, Result, Section

_CLAIMS = {"a_to_b": "from A to B", "b_to_a": "from B to A", "contradiction": "the contradiction"}
_DECIMALS = 4
_SURFACES_KEPT = 64


class Graded:
    inputs: Sequence[Input] = GRADED_INPUTS
    learners = (NETWORK, TREES)

    def __init__(self, name: str, settings: Settings) -> None:
        self.name = name
        self.scoring = Scoring(self.inputs, name)
        self._settings = settings
        self.knowledge = read_knowledge(settings.glossary, settings.rules)

    @property
    def scale(self) -> tuple[float, float]:
        return self._model.scale

    @property
    def feature_names(self) -> tuple[str, ...]:
        return self.scoring.names

    def compare(self, pairs: Sequence[FormPair], *, trace: bool = False) -> list[Result]:
        proofs = self.proofs(pairs, trace=trace)
        rows = self.rows(pairs, proofs, wording=self._reads_wording)
        scores = self.scoring.scores(self._learned, rows).tolist()
        results = [self._result(*each) for each in zip(pairs, proofs, scores, strict=True)]
        if not trace:
            return results
        return [
            replace(result, trace=self._trace(proof, row), derivation=proof.trees)
            if proof
            else result
            for result, proof, row in zip(results, proofs, rows, strict=True)
        ]

    def proofs(self, pairs: Sequence[FormPair], *, trace: bool = False) -> list[GradedProof | None]:
        return graded_proofs(pairs, self.knowledge, trace=trace)

    def infer(self, pairs: Sequence[FormPair]) -> list[Inference]:
        """Whether each premise entails its hypothesis. No score is computed."""
        return [inference_of(proof) for proof in self.proofs(pairs)]

    def features(self, pairs: Sequence[FormPair]) -> Matrix:
        return self.rows(pairs, self.proofs(pairs))

    def rows(
        self,
        pairs: Sequence[FormPair],
        proofs: Sequence[GradedProof | None],
        *,
        wording: bool = True,
    ) -> Matrix:
        """The inputs of each pair. If a proof reached its limit, its inputs are 0.

        So are the unconstrained inputs without `wording`, which a network does not read.
        """
        rows = []
        for proof, others in zip(proofs, self._other_inputs(pairs, wording), strict=True):
            inputs = self._proof_inputs(proof) | others if proof else others
            rows.append([inputs.get(name, 0.0) for name in self.scoring.names])
        return np.array(rows, dtype=float).reshape(len(pairs), len(self.inputs))

    def fit(self, features: Matrix, gold: Matrix, learner: str) -> Model:
        return self.scoring.fit(features, gold, learner)

    def predict(self, model: Model, features: Matrix) -> Matrix:
        return self.scoring.scores(self.scoring.read(model), features)

    def describe(self, model: Model) -> list[Section]:
        return describe_model(self.scoring, model)

    def _proof_inputs(self, proof: GradedProof) -> dict[str, float]:
        return proof_inputs(proof)

    def _other_inputs(self, pairs: Sequence[FormPair], wording: bool) -> list[dict[str, float]]:
        forms = {id(form): form for pair in pairs for form in pair}
        # A surface is 40 KB, and keeping them all takes longer than making a few again.
        surface = lru_cache(_SURFACES_KEPT)(lambda key: surface_of(forms[key]))
        sides = ((surface(id(a)), surface(id(b))) for a, b in pairs)
        return [surface_inputs(a, b) | (wording_inputs(a, b) if wording else {}) for a, b in sides]

    @cached_property
    def _model(self) -> Model:
        return model_for(self.name, self._settings)

    @cached_property
    def _learned(self) -> Learned:
        return self.scoring.read(self._model)

    @cached_property
    def _reads_wording(self) -> bool:
        read = self._learned.columns.places
        return any(at is not None and not self.inputs[at].sign for at in read)

    def _result(self, pair: FormPair, proof: GradedProof | None, score: float) -> Result:
        a, b = pair
        if proof is None:
            return Result(
                a.text, b.text, self.name, None, "inference_limit", warnings=(LIMIT_WARNING,)
            )
        doubts = [
            f"{label}: {warning}"
            for label, given, side in (("A", a, proof.a), ("B", b, proof.b))
            for warning in side.form.warnings[len(given.warnings) :]
        ]
        return Result(
            a.text,
            b.text,
            self.name,
            round(self._model.on_scale(score), _DECIMALS),
            verdict=proof.verdict,
            coverage=Coverage(
                round(proof.a.coverage, _DECIMALS), round(proof.b.coverage, _DECIMALS)
            ),
            conflicts=proof.conflicts,
            matches=proof.matches,
            obstacles=proof.obstacles,
            basis=proof.basis,
            assumptions=proof.assumptions,
            arithmetic=tuple(
                line for each in sorted(proof.arithmetic.values()) for line in each.lines
            ),
            only_a=proof.a.unmatched,
            only_b=proof.b.unmatched,
            warnings=(*doubts, *proof.warnings),
            details={"verdict_reason": proof.reason, "proof_score": round(proof.score, _DECIMALS)},
        )

    def _trace(self, proof: GradedProof, row: Matrix) -> tuple[Section, ...]:
        forms = proof.a.form, proof.b.form
        perfect = self.features([(form, form) for form in forms]).mean(axis=0)
        low, high = self.scale
        start = self._model.on_scale(self.scoring.scores(self._learned, perfect[None])[0])
        shares = self.scoring.contributions(self._learned, row, perfect)
        lines = (f"{share * (high - low) / 5:+z.2f}  {group}" for group, share in shares.items())
        vetoes = tuple(
            f"{_CLAIMS[direction]}: {name}"
            for direction, claim, name in proof.vetoes
            if claim == "entails"
        )
        return (
            Section("A, proved from B", proof.a.lines),
            Section("B, proved from A", proof.b.lines),
            *(
                Section(f"The verdict: {title}", steps)
                for claim, title in _CLAIMS.items()
                if (steps := tuple(line for of, line in proof.derivation if of == claim))
            ),
            *([Section("Vetoes on the model", vetoes)] if vetoes else []),
            Section("The score", (f"{start:5.2f}  each sentence against itself", *lines)),
        )


def build(name: str, settings: Settings) -> Graded:
    return Graded(name, settings)
