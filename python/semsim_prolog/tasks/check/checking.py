"""Checking a text against its sources: the one way through for commands, workers and the API."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from weakref import WeakKeyDictionary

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
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.findings import Check, Claim
from semsim_prolog.tasks.check.glosses import glossed_claim, worked_out
from semsim_prolog.tasks.check.hearing import Hearing
from semsim_prolog.tasks.check.links import unsourced_links
from semsim_prolog.tasks.check.mentions import is_known_thing, refuted_silence
from semsim_prolog.tasks.check.records.disputes import beside_prose
from semsim_prolog.tasks.check.records.reader import Reader
from semsim_prolog.tasks.check.records.reading import Reading
from semsim_prolog.tasks.check.titles import with_titles_of
from semsim_prolog.tasks.check.trials import trial

METHODS = ("assisted", "graded")
_MOST_RIVALS = 3


class Checker:
    """A loaded method that takes documents."""

    def __init__(self, method: Graded) -> None:
        self.method = method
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
        )

    def hear(self, statement: Statement, sources: Sources) -> Hearing:
        """Try each premise until one supports the claim. Then ask what other sources say."""
        hearing = Hearing(statement, sources)
        if text_status(statement.text) != "ok":
            return hearing
        evidence = sources.evidence(statement)
        hearing.elsewhere, hearing.amounts = evidence.elsewhere, evidence.amounts
        tried = {each.text: trial(self.method, each) for each in evidence.amounts}
        # A sum is heard first, so that the model cannot settle what arithmetic disproves.
        hearing.trials += (each for each in tried.values() if each.arithmetic)
        for premise in evidence.premises:
            if hearing.trials and hearing.is_settled:
                break
            known = tried.get(premise.text)
            if not (known and known.arithmetic):
                hearing.trials.append(known or trial(self.method, premise))
        if deciding := hearing.deciding():
            others = [each for each in evidence.rivals if each.files != deciding.premise.files]
            hearing.rivals += (trial(self.method, each) for each in others[:_MOST_RIVALS])
        if deciding or hearing.is_open:
            hearing.parallels += (trial(self.method, each) for each in evidence.parallels)
        return hearing

    def read(self, statement: Statement, sources: Sources) -> Reading:
        """For sources that have records."""
        return self._reader(sources).read(statement, sources, self.hear)

    def _finding(self, statement: Statement, text: Document, sources: Sources) -> Claim | None:
        """None for talk that the sources leave nothing to say about."""
        if statement.is_verbatim:
            return verbatim_claim(statement, text, sources)
        if statement.kind == "silence":
            return refuted_silence(statement, sources)
        if statement.kind == "thing" and is_known_thing(statement, sources):
            return None
        return cited_claim(with_titles_of(sources, statement), sources, self._claim)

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
            self._readers[sources] = Reader(sources, self.method, self._encoder)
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
    return Checker(method)


def _disagreement(claim: Claim) -> str:
    return (
        f'The sources disagree on "{claim.statement}": {claim.evidence[-1].file} supports it, '
        f"and {claim.disputed_by[0].file} contradicts it."
    )
