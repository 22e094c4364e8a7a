"""From the trials of a claim to its verdict.

`assisted` decides each trial. A summary, though, compresses what was said at length, and there
the model seldom commits itself and the prover's objections are often false. So a claim also
passes on a long premise if the model does not rule it out and it brings in little that is new.
A number or a name that no source has never passes. The figures were chosen on dev data.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.findings import Claim
from semsim_prolog.tasks.check.support import Signs, likelihood, log_odds
from semsim_prolog.tasks.check.trials import Trial, form_of
from semsim_prolog.tasks.check.vocabulary import Word, content_words, kin, weight

LONG_PREMISE_WORDS = 20
LEAST_ENTAILMENT = 0.01
MOST_CONTRADICTION = 0.5
MOST_NEW_SHARE = 0.5
# A new word is much of a shorter claim, which then needs more from the model.
LONG_CLAIM_WORDS = 8
SHORT_CLAIM_ENTAILMENT = 0.1
# With this much of the claim aligned, a conflict stands, and so does a refusal to ask the model.
CONFLICT_COVERAGE = 0.8
VETO_COVERAGE = 0.95
# Below this, what the model calls a contradiction is mostly another matter.
CONTRADICTION_COVERAGE = 0.5
# An objection from a later premise is shown in place of the first only if it is this close.
SHOWN_COVERAGE = 0.7
SURE_CONTRADICTION = 0.9
_CONTRADICTING = {"negation", "antonym", "quantity", "date"}
# These obstacles are believed however long the premise is.
_FIRM = {"party", "obligation"}
_DECIMALS = 4


@dataclass
class Hearing:
    """`trials` are on the best evidence, and `rivals` on what each other source has."""

    statement: Statement
    sources: Sources
    trials: list[Trial] = field(default_factory=list)
    rivals: list[Trial] = field(default_factory=list)

    @property
    def is_settled(self) -> bool:
        return self._supports(self.trials[-1])

    def deciding(self) -> Trial | None:
        """The trial that supports the claim, or else one that contradicts it."""
        if supporting := list(filter(self._supports, self.trials + self.rivals)):
            return max(supporting, key=lambda each: (each.is_proved, each.entailment, -_size(each)))
        return min(filter(_contradicts, self.trials), key=_size, default=None)

    def claim(self) -> Claim:
        """`support` is 1 if proved, over a half if assumed, and 0 if disproved."""
        deciding, signs = self.deciding(), self.signs()
        has_model = any(each.judgement for each in self.trials)
        chance = likelihood(signs) * (1.0 if has_model else signs.coverage)
        if deciding is None:
            return self._unsupported(chance / 2)
        basis = "proved" if deciding.is_proved else "assumed"
        if _contradicts(deciding):
            support = 0.0 if deciding.is_proved else chance / 2
            return self._claim("contradicted", basis, support, deciding, against=[deciding])
        disputing = sorted(filter(_contradicts, self.trials + self.rivals), key=_size)
        support = 0.5 if disputing else 1.0 if deciding.is_proved else (1 + chance) / 2
        return self._claim("supported", basis, support, deciding, against=disputing[:1])

    def signs(self) -> Signs:
        if not self.trials:
            return Signs()
        best = self._best()
        return Signs(
            *log_odds(best.judgement),
            coverage=max(each.coverage for each in self.trials),
            no_conflict=not all(each.inference.conflicts for each in self.trials),
            no_new_number=not any(map(self._is_number, self._new_words(best))),
            no_new_name=not any(map(self._is_name, self._new_words(best))),
        )

    def _best(self) -> Trial:
        return max(self.trials, key=lambda each: (each.is_proved, each.entailment, each.coverage))

    def _supports(self, trial: Trial) -> bool:
        verdict, judgement = trial.inference.verdict, trial.judgement
        if trial.is_proved or verdict == "contradicted" or _contradicts(trial):
            return verdict == "entailed"
        new = self._new_words(trial)
        if judgement is None or any(self._is_number(word) or self._is_name(word) for word in new):
            return False
        if any(_objects(each) for each in (*self.trials, trial) if _same_sources(each, trial)):
            return False
        if verdict == "entailed" or judgement.entailment >= 0.5:
            return verdict == "entailed" or not _is_simple(trial)
        words = content_words(self.statement.text)
        adds_a_word = not all(word.stem in self.sources for word in trial.open_words())
        is_short = len(words) < LONG_CLAIM_WORDS
        least = SHORT_CLAIM_ENTAILMENT if is_short and adds_a_word else LEAST_ENTAILMENT
        return (
            _size(trial) >= LONG_PREMISE_WORDS
            and judgement.entailment >= least
            and judgement.contradiction < MOST_CONTRADICTION
            and _weight(new) <= MOST_NEW_SHARE * _weight(words)
        )

    def _new_words(self, trial: Trial) -> list[Word]:
        """Those that are not proved, nor from the question, of which no source has any form."""
        return [
            word
            for word in trial.open_words()
            if not any(stem in self.sources for stem in kin(word.stem))
            and self.statement.place_of(word.start, word.end)
        ]

    def _is_number(self, word: Word) -> bool:
        return word.stem[0].isdigit() and not self._spelt(word).lower().startswith("one")

    def _is_name(self, word: Word) -> bool:
        """An abbreviation may stand for a name that is written out."""
        spelt = self._spelt(word)
        return word.start in self._proper_nouns and spelt[0].isupper() and not spelt.isupper()

    def _spelt(self, word: Word) -> str:
        return self.statement.text[word.start : word.end]

    @cached_property
    def _proper_nouns(self) -> set[int]:
        return {
            token.start for token in form_of(self.statement.text).tokens if token.pos == "PROPN"
        }

    def _unsupported(self, support: float) -> Claim:
        if not self.trials:
            return _unfounded(self.statement)
        aligned = (each for each in self.trials if each.coverage >= SHOWN_COVERAGE)
        closest = next(filter(_objects, aligned), self.trials[0])
        against = [closest] if closest.coverage >= CONTRADICTION_COVERAGE else []
        return self._claim("unsupported", None, support, closest, against=against)

    def _claim(
        self, verdict: str, basis: str | None, support: float, trial: Trial, *, against: list[Trial]
    ) -> Claim:
        is_supported = verdict == "supported"
        return Claim(
            *(self.statement.place, self.statement.text, verdict, basis, round(support, _DECIMALS)),
            evidence=trial.premise.places,
            conflicts=tuple(clash for each in against for clash in each.clashes()),
            assumptions=tuple(trial.assumptions()) if basis == "assumed" else (),
            missing=trial.missing() if verdict == "unsupported" else (),
            disputed_by=against[0].premise.places if is_supported and against else (),
        )


def code_claim(statement: Statement, sources: Sources) -> Claim:
    """A line of code is supported only by the same line."""
    same = sources.same_line(statement.sentence)
    if same is None:
        return _unfounded(statement)
    return Claim(statement.place, statement.text, "supported", "proved", 1.0, (same.place,))


def _unfounded(statement: Statement) -> Claim:
    return Claim(
        statement.place, statement.text, "unsupported", None, 0.0, missing=(statement.place,)
    )


def _contradicts(trial: Trial) -> bool:
    """A conflict is enough if the model is sure of it too, though other words are not aligned."""
    inference, judgement = trial.inference, trial.judgement
    if trial.is_proved or trial.coverage < CONTRADICTION_COVERAGE:
        return trial.is_proved and inference.verdict == "contradicted"
    is_sure = judgement is not None and judgement.contradiction >= SURE_CONTRADICTION
    if inference.proof and any(veto.name == "room_for_both" for veto in inference.proof.vetoes):
        return False
    kinds = {conflict.kind for conflict in inference.conflicts}
    return inference.verdict == "contradicted" or (is_sure and bool(kinds & _CONTRADICTING))


def _same_sources(one: Trial, other: Trial) -> bool:
    """Whether `one` draws on no source that `other` does not."""
    return one.premise.files <= other.premise.files


def _objects(trial: Trial) -> bool:
    """Whether logic has an objection that is to be believed."""
    inference = trial.inference
    if inference.verdict == "entailed" or inference.judgement:
        return _contradicts(trial)
    if any(obstacle.kind in _FIRM for obstacle in inference.obstacles):
        return trial.coverage >= CONTRADICTION_COVERAGE
    if inference.conflicts:
        return trial.coverage >= CONFLICT_COVERAGE or _is_simple(trial) or _contradicts(trial)
    forbids = any(not obstacle.gap for obstacle in inference.obstacles)
    if _is_simple(trial):
        return trial.coverage >= CONFLICT_COVERAGE
    return forbids and trial.coverage >= VETO_COVERAGE


def _is_simple(trial: Trial) -> bool:
    """A pair such as `assisted` was made for."""
    return trial.premise.is_plain and _size(trial) < LONG_PREMISE_WORDS


def _weight(words: Iterable[Word]) -> float:
    return sum(weight(word.stem) for word in words)


def _size(trial: Trial) -> int:
    return len(trial.premise.text.split())
