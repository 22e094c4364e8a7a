"""The first paper's unsupervised methods: the proof's score in one mode, times 5."""

from collections.abc import Sequence
from dataclasses import dataclass

from semsim_prolog.errors import InputError
from semsim_prolog.logic import MODES, Mode
from semsim_prolog.methods.protocol import FormPair, Settings
from semsim_prolog.prover.knowledge import Knowledge, read_knowledge
from semsim_prolog.prover.paper.explained import prove_forms
from semsim_prolog.prover.paper.tallies import tally
from semsim_prolog.results import Result, Section

_MODE_OF_METHOD = {f"lft-{mode}": mode for mode in MODES}


@dataclass(frozen=True, slots=True)
class ProofScore:
    name: str
    mode: Mode
    knowledge: Knowledge
    scale: tuple[float, float] = (0.0, 5.0)

    def compare(self, pairs: Sequence[FormPair], *, trace: bool = False) -> list[Result]:
        tallies = tally(pairs, self.knowledge, modes=[self.mode])
        return [
            Result(
                a.text,
                b.text,
                self.name,
                self.scale[1] * (forward.score + backward.score) / 2,
                warnings=tuple(dict.fromkeys(forward.warnings + backward.warnings)),
                trace=self._trace((a, b)) if trace else (),
            )
            for (a, b), (forward, backward) in zip(pairs, tallies, strict=True)
        ]

    def _trace(self, pair: FormPair) -> tuple[Section, ...]:
        return (Section("Proof", prove_forms(*pair, self.mode, knowledge=self.knowledge).lines),)


def build(name: str, settings: Settings) -> ProofScore:
    if settings.model is not None:
        raise InputError(f"{name} learns nothing, so it takes no model. Leave out --model.")
    knowledge = read_knowledge(settings.glossary, settings.rules)
    return ProofScore(name, _MODE_OF_METHOD[name], knowledge)
