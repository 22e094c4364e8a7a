"""Checking a text against its sources: the one way through for commands, workers and the API."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from weakref import WeakKeyDictionary

from semsim_prolog.axioms.inference_model import reader_model
from semsim_prolog.documents import Document, told_apart
from semsim_prolog.errors import InputError
from semsim_prolog.lexicon.encoder import sentence_encoder
from semsim_prolog.methods.assisted import Assisted
from semsim_prolog.methods.graded.method import Graded
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.scorer import scorer_for
from semsim_prolog.runtime.garbage import collection_deferred
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.citations import cited_claim
from semsim_prolog.tasks.check.claims import Statement, statements_of
from semsim_prolog.tasks.check.commands import verbatim_claim
from semsim_prolog.tasks.check.evidence import Evidence, Sources
from semsim_prolog.tasks.check.findings import Check, Claim
from semsim_prolog.tasks.check.glosses import glossed_claim, worked_out
from semsim_prolog.tasks.check.hearing import Hearing
from semsim_prolog.tasks.check.links import unsourced_links
from semsim_prolog.tasks.check.mentions import is_known_thing, refuted_silence
from semsim_prolog.tasks.check.publications import without_attribution
from semsim_prolog.tasks.check.records.disputes import beside_prose
from semsim_prolog.tasks.check.records.reader import Reader
from semsim_prolog.tasks.check.records.reading import Reading
from semsim_prolog.tasks.check.titles import with_titles_of
from semsim_prolog.tasks.check.trials import trial

METHODS = ("assisted", "graded")
_MOST_RIVALS = 3


class Checker:
    """A loaded method that takes documents. `reading` is that method with the reader for its
    model. The method's own model only matches claims to glosses."""

    def __init__(self, method: Graded, reading: Graded) -> None:
        self.method, self.reading = method, reading
        self._encoder = sentence_encoder() if isinstance(method, Assisted) else None
        self._readers: WeakKeyDictionary[Sources, Reader] = WeakKeyDictionary()

    def index(self, sources: Sequence[Document]) -> Sources:
        """Sources that are ready for any number of texts."""
        if not sources:
            raise InputError("There is no source to check against. Give at least one.")
        return Sources(told_apart(sources), self._encoder)

    def check(self, text: Document, sources: Sources, question: str | None = None) -> Check:
        statements, skipped = statements_of(text, question)
        documents = text, *sources.documents
        found = [
            (each, claim) for each in statements if (claim := self._finding(each, text, sources))
        ]
        claims = sources.together.weighed(
            [claim for _, claim in found], [each for each, _ in found]
        )
        placed = {claim.claim for claim in claims}
        skipped = [each for each in skipped if each.place not in placed]
        claims += unsourced_links(text, sources.documents)
        warnings = [warning for each in documents for warning in each.warnings]
        warnings += map(_disagreement, filter(lambda claim: claim.disputed_by, claims))
        return Check(
            *(tuple(claims), tuple(skipped), tuple(warnings)),
            unread=tuple(part for each in documents for part in each.unread),
            is_partial=bool(text.unread),
            text=text,
            sources=sources.documents,
            question=question,
        )

    def hear(self, statement: Statement, sources: Sources) -> Hearing:
        """Hear the best evidence, and then what the sources say against it."""
        hearing = Hearing(statement, sources)
        if text_status(statement.text) != "ok":
            return hearing
        evidence, tried = sources.evidence(statement), partial(trial, self.reading)
        self._hear_the_best(hearing, evidence)
        if deciding := hearing.deciding():
            others = [each for each in evidence.rivals() if each.files != deciding.premise.files]
            hearing.rivals += map(tried, others[:_MOST_RIVALS])
        if deciding or hearing.is_open:
            hearing.parallels += map(tried, evidence.parallels())
        if passing := hearing.supporting() or (hearing.is_open and hearing.trials[0]):
            within = sources.rivals_within(statement, passing.premise)
            hearing.within += ((tried(premise), role) for premise, role in within)
        return hearing

    def _hear_the_best(self, hearing: Hearing, evidence: Evidence) -> None:
        """Try each premise until the claim is clear. If it is not, read the whole passage."""
        hearing.elsewhere, hearing.amounts = evidence.elsewhere, evidence.amounts
        sums = {each.text: trial(self.reading, each) for each in evidence.amounts}
        # A sum is heard first, so that the reader cannot settle what arithmetic disproves.
        hearing.trials += (each for each in sums.values() if each.arithmetic)
        for premise in evidence.premises:
            known = sums.get(premise.text)
            if not (hearing.is_clear or (known and known.arithmetic)):
                hearing.trials.append(known or trial(self.reading, premise))
        is_read = any(each.judgement for each in hearing.trials) and not hearing.is_clear
        if is_read and isinstance(self.reading, Assisted) and (passage := evidence.passage()):
            [judgement] = self.reading.judge([(passage.told, passage.goal.text)])
            hearing.wide = passage, judgement

    def read(self, statement: Statement, sources: Sources) -> Reading:
        """For sources that have records."""
        return self._reader(sources).read(statement, sources, self.hear)

    def _finding(self, statement: Statement, text: Document, sources: Sources) -> Claim | None:
        """None for talk that the sources leave nothing to say about."""
        if statement.is_verbatim:
            return verbatim_claim(statement, text, sources)
        if statement.kind == "silence":
            return refuted_silence(statement, sources, self.reading)
        if statement.kind == "thing" and is_known_thing(statement, sources):
            return None
        said = with_titles_of(sources, without_attribution(sources, statement))
        return cited_claim(said, sources, self._claim)

    @collection_deferred()
    def _claim(self, statement: Statement, sources: Sources) -> Claim:
        settled = self._from_records(statement, sources)
        if settled and not self._is_undercut(settled, statement, sources):
            return (
                beside_prose(settled, self.hear(statement, sources))
                if sources.has_prose
                else settled
            )
        reading = self.read(statement, sources) if sources.stored else None
        hearing = reading.general if reading else self.hear(statement, sources)
        worked = worked_out(hearing, self.method) if isinstance(self.method, Assisted) else None
        return worked or (reading or hearing).claim()

    def _is_undercut(self, settled: Claim, statement: Statement, sources: Sources) -> bool:
        is_worked_out = settled.verdict == "contradicted" and len(settled.evidence) > 1
        return is_worked_out and self._reader(sources).undercuts(settled, statement, sources)

    def _reader(self, sources: Sources) -> Reader:
        if sources not in self._readers:
            self._readers[sources] = Reader(sources, self.reading, self._encoder)
        return self._readers[sources]

    def _from_records(self, statement: Statement, sources: Sources) -> Claim | None:
        if not sources.prover or text_status(statement.text) != "ok":
            return None
        claim = sources.prover.claim(statement, self.method.knowledge)
        if not isinstance(self.method, Assisted):
            return claim if claim and claim.basis == "proved" else None
        glosses = sources.prover.glosses(statement, self.method.knowledge)
        return claim or glossed_claim(statement, glosses, self.method)


@lru_cache(maxsize=4)
def checker_for(settings: Settings) -> Checker:
    name = settings.method or METHODS[0]
    if name not in METHODS:
        raise InputError(f"check has no method {name!r}. Choose from: {', '.join(METHODS)}.")
    method = scorer_for(replace(settings, method=name)).method
    assert isinstance(method, Graded)
    if isinstance(method, Assisted):
        return Checker(method, method.with_model(reader_model(settings.inference_model)))
    return Checker(method, method)


def _disagreement(claim: Claim) -> str:
    if claim.verdict != "supported":
        return f'{claim.disputed_by[0].file} both supports "{claim.statement}" and says otherwise.'
    return (
        f'The sources disagree on "{claim.statement}": {claim.evidence[-1].file} supports it, '
        f"and {claim.disputed_by[0].file} contradicts it."
    )
