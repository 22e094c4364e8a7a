"""The graded method with one more input: the cosine that a sentence encoder gives."""

from __future__ import annotations

from collections.abc import Sequence

from semsim_prolog.lexicon.encoder import sentence_encoder
from semsim_prolog.logic import LogicForm
from semsim_prolog.methods.graded.inputs import HYBRID_INPUTS
from semsim_prolog.methods.graded.method import Graded
from semsim_prolog.methods.protocol import FormPair, Settings


class Hybrid(Graded):
    inputs = HYBRID_INPUTS

    def _other_inputs(self, pairs: Sequence[FormPair], wording: bool) -> list[dict[str, float]]:
        cosines = sentence_encoder().cosines([(_words(a), _words(b)) for a, b in pairs]).tolist()
        return [
            inputs | {"encoder_cosine": cosine}
            for inputs, cosine in zip(super()._other_inputs(pairs, wording), cosines, strict=True)
        ]


def build(name: str, settings: Settings) -> Hybrid:
    sentence_encoder()  # a missing extra is reported before any work is done
    return Hybrid(name, settings)


def _words(form: LogicForm) -> str:
    """A hand-written form has no sentence, so its concepts stand in for one."""
    return form.text if form.tokens else " ".join(concept.name for concept in form.concepts)
