"""From the trials of a claim to its finding. prolog/semsim/policy/support.pl judges the trials."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from semsim_prolog.logic import Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.figures import needs_working_out
from semsim_prolog.tasks.check.findings import Claim
from semsim_prolog.tasks.check.links import written_addresses
from semsim_prolog.tasks.check.premises import Premise
from semsim_prolog.tasks.check.support import Signs, likelihood, log_odds
from semsim_prolog.tasks.check.trials import Trial
from semsim_prolog.tasks.context_facts import form_of
from semsim_prolog.tasks.vocabulary import Word, content_words, is_numeral, kin, weight

_DECIMALS = 4


@dataclass
class Hearing:
    """`trials` are on the best evidence, `rivals` on what each other source has, and `parallels`
    on what sibling sections say. The rest is as in `Evidence`."""

    statement: Statement
    sources: Sources
    trials: list[Trial] = field(default_factory=list)
    rivals: list[Trial] = field(default_factory=list)
    parallels: list[Trial] = field(default_factory=list)
    elsewhere: frozenset[str] = frozenset()
    amounts: tuple[Premise, ...] = ()
    _fields: list[Term] = field(default_factory=list)
    _findings: list[list[str]] = field(default_factory=list)

    @property
    def is_settled(self) -> bool:
        return any(each is self.trials[-1] for each in self._that("supports"))

    @property
    def is_open(self) -> bool:
        """Whether logic leaves the claim to the model in every trial."""
        return 0 < len(self.trials) == len(self._that("leaves_open"))

    @property
    def rests_on_cells(self) -> bool:
        """Whether the trial that decides, or else any, reads a table's cell."""
        deciding = self.deciding()
        trials = [deciding] if deciding else self.trials
        return any(each.value_of for trial in trials for each in trial.premise.sentences)

    def deciding(self) -> Trial | None:
        """The trial that supports the claim, or else one that contradicts it."""
        if supporting := self._that("supports", with_rivals=True):
            return max(
                supporting, key=lambda each: (self._proves(each), each.entailment, -_size(each))
            )
        return min(self._that("contradicts"), key=_size, default=None)

    def claim(self) -> Claim:
        """`support` is 1 if proved, over a half if assumed, and 0 if disproved."""
        deciding, signs = self.deciding(), self.signs()
        has_model = any(each.judgement for each in self.trials)
        chance = likelihood(signs) * (1.0 if has_model else signs.coverage)
        if deciding is None:
            return self._unsupported(chance / 2)
        proves = self._proves(deciding)
        basis = "proved" if proves else "assumed"
        disputing = sorted(self._that("contradicts", with_rivals=True), key=_size)
        if any(each is deciding for each in disputing):
            support = 0.0 if proves else chance / 2
            return self._claim("contradicted", basis, support, deciding, against=[deciding])
        support = 0.5 if disputing else 1.0 if proves else (1 + chance) / 2
        return self._claim("supported", basis, support, deciding, against=disputing[:1])

    def signs(self) -> Signs:
        if not self.trials:
            return Signs()
        best = self._best()
        return Signs(
            *log_odds(best.judgement),
            coverage=max(each.coverage for each in self.trials),
            no_conflict=not all(each.inference.conflicts for each in self.trials),
            no_new_number=not any(_is_number(best, word) for word in self._new_words(best)),
            no_new_name=not any(_is_name(best, word) for word in self._new_words(best)),
        )

    def _best(self) -> Trial:
        return max(
            self.trials, key=lambda each: (self._proves(each), each.entailment, each.coverage)
        )

    def _proves(self, trial: Trial) -> bool:
        """Or disproves."""
        return any(each is trial for each in self._that("proves", with_rivals=True))

    def _that(self, finding: str, *, with_rivals: bool = False) -> list[Trial]:
        """The trials of which Prolog finds this."""
        heard = self.trials + self.rivals + self.parallels
        if len(self._fields) < len(heard):
            groups = {"best": self.trials, "rival": self.rivals, "parallel": self.parallels}
            roles = [(each, role) for role, trials in groups.items() for each in trials]
            self._fields += (self._fields_of(*each) for each in roles[len(self._fields) :])
            [self._findings] = ask("support", [self._fields])
        judged = zip(self.trials + self.rivals * with_rivals, self._findings, strict=False)
        return [trial for trial, findings in judged if finding in findings]

    def _fields_of(self, trial: Trial, role: str) -> Term:
        inference, judgement = trial.inference, trial.judgement
        vetoes = inference.proof.vetoes if inference.proof else ()
        words, new = content_words(trial.statement.text), self._new_words(trial)
        fields: dict[str, Term] = {
            "verdict": inference.verdict,
            "proved": inference.basis == "proved",
            "copy": trial.is_copy,
            "literal": trial.premise.literal,
            "quoted": any(each.is_quoted for each in trial.premise.given),
            "antecedent": trial.antecedent,
            "coverage": trial.coverage,
            "conflicts": [each.kind for each in inference.conflicts],
            "obstacles": [
                each.kind
                for each in inference.obstacles
                if not (each.gap or trial.premise.has_field)
            ],
            "vetoes": [term("veto", v.claim, v.name) for v in vetoes if v.direction == "a_to_b"],
            "asked": inference.judgement is not None,
            "opinion": term("opinion", judgement.entailment, judgement.contradiction)
            if judgement
            else "none",
            "size": _size(trial),
            "plain": trial.premise.is_plain,
            "sources": tuple(sorted(map(str, trial.premise.files))),
            "words": len(words),
            "new_word": not all(word.stem in self.sources for word in trial.open_words()),
            "new_share": _weight(new) / (_weight(words) or 1.0),
            "new_fact": not written_addresses(trial.statement.text)
            <= written_addresses(trial.premise.told)
            or needs_working_out(trial.statement.text, trial.premise.text)
            or any(_is_number(trial, word) or _is_name(trial, word) for word in new),
            "role": role,
            "sum": self._sum(trial),
        }
        return [term(name, value) for name, value in fields.items()]

    def _sum(self, trial: Trial) -> str:
        if trial.arithmetic is None:
            return "none"
        is_partial = trial.arithmetic.takes_all and self.sources.has_more_amounts(trial.premise)
        return "partial" if is_partial else "whole"

    def _new_words(self, trial: Trial) -> list[Word]:
        """Those not proved, nor from the question, and that no source has of this thing."""
        return [
            word
            for word in trial.open_words()
            if word.stem in self.elsewhere
            or (trial.premise.has_field and word.stem[0].isdigit())
            or not any(each in self.sources for each in kin(word.stem))
            if trial.statement.place_of(word.start, word.end)
        ]

    def _unsupported(self, support: float) -> Claim:
        if not self.trials:
            return _unfounded(self.statement)
        closest = next(iter(self._that("objects")), self.trials[0])
        against = [each for each in self._that("aligned") if each is closest]
        claim = self._claim("unsupported", None, support, closest, against=against)
        return replace(claim, is_open=self.is_open and bool(claim.evidence) and not claim.conflicts)

    def _claim(
        self, verdict: str, basis: str | None, support: float, trial: Trial, *, against: list[Trial]
    ) -> Claim:
        is_supported = verdict == "supported"
        return Claim(
            *(self.statement.place, self.statement.text, verdict, basis, round(support, _DECIMALS)),
            evidence=trial.evidence,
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


def _is_number(trial: Trial, word: Word) -> bool:
    is_one = trial.statement.text[word.start :].lower().startswith("one")
    return is_numeral(word.stem) and not is_one


def _is_name(trial: Trial, word: Word) -> bool:
    """An abbreviation may stand for a name that is written out."""
    text = trial.statement.text
    spelt = text[word.start : word.end]
    is_proper = any(t.start == word.start and t.pos == "PROPN" for t in form_of(text).tokens)
    return is_proper and spelt[0].isupper() and not spelt.isupper()


def _weight(words: Iterable[Word]) -> float:
    return sum(weight(word.stem) for word in words)


def _size(trial: Trial) -> int:
    return len(trial.premise.text.split())
