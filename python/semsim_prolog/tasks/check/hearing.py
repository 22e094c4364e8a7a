"""From the trials of a claim to its finding. prolog/semsim/policy/support.pl judges the trials."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from semsim_prolog.documents import Place
from semsim_prolog.logic import Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.figures import needs_working_out
from semsim_prolog.tasks.check.findings import Claim
from semsim_prolog.tasks.check.links import written_addresses
from semsim_prolog.tasks.check.novelty import Novelty, novelty_of
from semsim_prolog.tasks.check.premises import Premise
from semsim_prolog.tasks.check.rivals import is_amending
from semsim_prolog.tasks.check.support import (
    LEAST_SUPPORT,
    Signs,
    held_back,
    likelihood,
    reader_signs,
)
from semsim_prolog.tasks.check.trials import Trial

if TYPE_CHECKING:
    from semsim_prolog.axioms.inference_model import Judgement

_DECIMALS = 4


@dataclass
class Hearing:
    """`trials` are on the best evidence, `rivals` on what each other source has, `parallels` on
    what sibling sections say, and `within` on what the deciding source says elsewhere, by role.
    `wide` is the reader's opinion of the passage. The rest is as in `Evidence`."""

    statement: Statement
    sources: Sources
    trials: list[Trial] = field(default_factory=list)
    rivals: list[Trial] = field(default_factory=list)
    parallels: list[Trial] = field(default_factory=list)
    within: list[tuple[Trial, str]] = field(default_factory=list)
    wide: tuple[Premise, Judgement] | None = None
    elsewhere: frozenset[str] = frozenset()
    amounts: tuple[Premise, ...] = ()
    _fields: dict[int, list[Term]] = field(default_factory=dict)
    _novelties: dict[int, Novelty] = field(default_factory=dict)
    _findings: dict[int, list[str]] = field(default_factory=dict)
    _read: tuple[Premise, Judgement] | None = None

    @property
    def is_clear(self) -> bool:
        """Whether more evidence could do little for the claim."""
        return bool(self._that("clears"))

    @property
    def is_open(self) -> bool:
        """Whether logic leaves the claim to the reader in every trial."""
        return 0 < len(self.trials) == len(self._that("leaves_open")) and not self._overriding()

    @property
    def rests_on_cells(self) -> bool:
        """Whether the trial that decides, or else any, reads a table's cell."""
        deciding = self.deciding()
        trials = [deciding] if deciding else self.trials
        return any(each.value_of for trial in trials for each in trial.premise.sentences)

    def supporting(self) -> Trial | None:
        found = self._that("settles") or self._that("supports")
        if not found and self._that("contradicts"):
            found = self._that("supports", self.rivals)
        return max(found, key=lambda t: (self._proves(t), t.entailment, -_size(t)), default=None)

    def deciding(self) -> Trial | None:
        """The trial that supports the claim, or else one that contradicts it."""
        return self.supporting() or self._contradicting()

    def claim(self) -> Claim:
        """`support` is 1 if proved and 0 if disproved. It is under a half unless supported."""
        supporting = self.supporting()
        deciding = supporting or self._contradicting()
        if deciding is None:
            return self._unsupported(held_back(self.chance()))
        proves = self._proves(deciding)
        basis = "proved" if proves else "assumed"
        if not supporting:
            support = 0.0 if proves else held_back(self.chance())
            return self._claim("contradicted", basis, support, deciding, against=[deciding])
        support = 1.0 if proves else max(self.chance(), LEAST_SUPPORT)
        if overriding := self._overriding():
            return self._overridden(support, deciding, overriding[0])
        disputing = sorted(self._that("contradicts", self.trials + self.rivals), key=_size)[:1]
        support = LEAST_SUPPORT if disputing else support
        return self._claim("supported", basis, support, deciding, against=disputing)

    def chance(self) -> float:
        """With no model, the proof's coverage only ranks the claims."""
        if any(each.judgement for each in self.trials):
            return likelihood(self.signs())
        return max((each.coverage for each in self.trials), default=0.0) / 2

    def signs(self) -> Signs:
        """Those of the likeliest trial that supports the claim, or else of any."""
        trials = self._that("supports") or self.trials
        return max(map(self._signs, trials), key=likelihood, default=Signs())

    def _signs(self, trial: Trial) -> Signs:
        _, opinion = self._read_for(trial)
        return Signs(*reader_signs(opinion), not self._novelty(trial).number)

    def _read_for(self, trial: Trial) -> tuple[Premise, Judgement | None]:
        """The passage may complete the longest premise, or take any of them back."""
        if self.wide and any(trial is each for each in self.trials):
            _, opinion = self.wide
            is_longest = _size(trial) == max(map(_size, self.trials))
            is_better = is_longest and opinion.entailment > trial.entailment
            if is_better or opinion.contradiction > max(opinion.entailment, opinion.neutral):
                return self.wide
        return trial.premise, trial.judgement

    def _has_new_fact(self, trial: Trial) -> bool:
        claim, new = trial.statement.text, self._novelty(trial)
        premise, _ = self._read_for(trial)
        has_address = not written_addresses(claim) <= written_addresses(trial.premise.told)
        is_unworked = all(needs_working_out(claim, each.text) for each in (trial.premise, premise))
        return new.number or new.name or has_address or is_unworked

    def _contradicting(self) -> Trial | None:
        return min(self._that("contradicts"), key=_size, default=None)

    def _overriding(self) -> list[Trial]:
        return self._that("overrides", [each for each, _ in self.within])

    def _proves(self, trial: Trial) -> bool:
        """Or disproves."""
        return bool(self._that("proves", [trial]))

    def _that(self, finding: str, among: Sequence[Trial] | None = None) -> list[Trial]:
        """The trials of which Prolog finds this, by default among the best."""
        heard = len(self.trials) + len(self.rivals) + len(self.parallels) + len(self.within)
        if heard != len(self._findings) or self.wide is not self._read:
            self._judge()
        asked = self.trials if among is None else among
        return [trial for trial in asked if finding in self._findings[id(trial)]]

    def _judge(self) -> None:
        groups = {"best": self.trials, "rival": self.rivals, "parallel": self.parallels}
        heard = [(each, role) for role, trials in groups.items() for each in trials] + self.within
        request: list[Term] = []
        for trial, role in heard:
            if id(trial) not in self._fields:
                self._fields[id(trial)] = self._fields_of(trial, role)
            request.append([*self._fields[id(trial)], *self._fields_as_read(trial)])
        [findings] = ask("support", [request])
        self._findings = dict(zip((id(trial) for trial, _ in heard), findings, strict=True))
        self._read = self.wide

    def _fields_of(self, trial: Trial, role: str) -> list[Term]:
        inference = trial.inference
        vetoes = inference.proof.vetoes if inference.proof else ()
        fields: dict[str, Term] = {
            "verdict": inference.verdict,
            "proved": inference.basis == "proved",
            "copy": trial.is_copy,
            "literal": trial.premise.literal,
            "quoted": any(each.is_quoted for each in trial.premise.given),
            "antecedent": trial.antecedent,
            "conflicts": [each.kind for each in inference.conflicts],
            "obstacles": [
                each.kind for each in inference.unaided if not (each.gap or trial.premise.has_field)
            ],
            "vetoes": [term("veto", v.claim, v.name) for v in vetoes if v.direction == "a_to_b"],
            "opinion": _opinion(trial.judgement),
            "related": trial.is_related,
            "plain": trial.premise.is_plain,
            "instruction": trial.has_instruction,
            "sources": tuple(sorted(map(str, trial.premise.files))),
            "amended": any(is_amending(each.text) for each in trial.premise.sentences[1:]),
            "hedged": trial.is_hedged,
            "overreaches": [*trial.overreaches] if role == "best" and not trial.is_copy else [],
            "role": role,
            "sum": self._sum(trial),
        }
        return [term(name, value) for name, value in fields.items()]

    def _fields_as_read(self, trial: Trial) -> list[Term]:
        """Those that the passage may change."""
        return [
            term("as_read", _opinion(self._read_for(trial)[1])),
            term("chance", likelihood(self._signs(trial))),
            term("new_fact", self._has_new_fact(trial)),
        ]

    def _sum(self, trial: Trial) -> str:
        if trial.arithmetic is None:
            return "none"
        is_partial = trial.arithmetic.takes_all and self.sources.has_more_amounts(trial.premise)
        return "partial" if is_partial else "whole"

    def _novelty(self, trial: Trial) -> Novelty:
        if id(trial) not in self._novelties:
            self._novelties[id(trial)] = novelty_of(trial, self.sources, self.elsewhere)
        return self._novelties[id(trial)]

    def _unsupported(self, support: float) -> Claim:
        if not self.trials:
            return _unfounded(self.statement)
        closest = next(iter(self._that("objects")), self.trials[0])
        claim = self._claim("unsupported", None, support, closest, against=[closest])
        return replace(claim, is_open=self.is_open and bool(claim.evidence) and not claim.conflicts)

    def _overridden(self, support: float, supporting: Trial, other: Trial) -> Claim:
        """It holds only if the source has not taken it back."""
        stands = 1 - other.judgement.contradiction if other.judgement else 0.0
        claim = self._claim(
            "unsupported", None, held_back(support * stands), supporting, against=[other]
        )
        return replace(claim, missing=(), disputed_by=other.premise.places)

    def _evidence(self, trial: Trial, basis: str | None) -> tuple[Place, ...]:
        """The passage, where the reader needed more than the trial's premise."""
        premise, _ = self._read_for(trial)
        is_enough = basis == "proved" or trial.arithmetic or trial.entailment > 0.5
        return trial.evidence if is_enough or premise is trial.premise else premise.places

    def _claim(
        self, verdict: str, basis: str | None, support: float, trial: Trial, *, against: list[Trial]
    ) -> Claim:
        is_supported = verdict == "supported"
        return Claim(
            *(self.statement.place, self.statement.text, verdict, basis, round(support, _DECIMALS)),
            evidence=self._evidence(trial, basis) if is_supported else trial.evidence,
            conflicts=tuple(clash for each in against for clash in each.clashes()),
            assumptions=tuple(trial.assumptions()) if basis == "assumed" else (),
            missing=trial.missing() if verdict == "unsupported" else (),
            disputed_by=against[0].premise.places if is_supported and against else (),
            derivation=trial.arithmetic.lines if trial.arithmetic and basis else (),
        )


def _unfounded(statement: Statement) -> Claim:
    return Claim(
        statement.place, statement.text, "unsupported", None, 0.0, missing=(statement.place,)
    )


def _opinion(judgement: Judgement | None) -> Term:
    return term("opinion", judgement.entailment, judgement.contradiction) if judgement else "none"


def _size(trial: Trial) -> int:
    return len(trial.premise.text.split())
