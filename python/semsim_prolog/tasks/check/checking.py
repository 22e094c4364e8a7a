"""Checking a text against its sources: the one way through for commands, workers and the API."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from semsim_prolog.documents import Document
from semsim_prolog.errors import InputError
from semsim_prolog.lexicon.encoder import sentence_encoder
from semsim_prolog.logic import LogicForm
from semsim_prolog.methods.graded.method import Graded
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.scorer import scorer_for
from semsim_prolog.runtime.garbage import collection_deferred
from semsim_prolog.semantics.reader import read_texts, text_status
from semsim_prolog.tasks.check.claims import Statement, statements_of
from semsim_prolog.tasks.check.evidence import Premise, Sources
from semsim_prolog.tasks.check.findings import Check, Claim
from semsim_prolog.tasks.check.verdicts import Trial, decided

METHODS = ("assisted", "graded")
_CLAIMS_AT_ONCE = 32


class Checker:
    """A loaded method that takes documents."""

    def __init__(self, settings: Settings) -> None:
        name = settings.method or METHODS[0]
        if name not in METHODS:
            raise InputError(f"check has no method {name!r}. Choose from: {', '.join(METHODS)}.")
        method = scorer_for(replace(settings, method=name)).method
        assert isinstance(method, Graded)
        self.method = method
        self._encoder = sentence_encoder() if name == "assisted" else None

    def index(self, sources: Sequence[Document]) -> Sources:
        """Sources that are ready for any number of texts."""
        if not sources:
            raise InputError("There is no source to check against. Give at least one.")
        return Sources(sources, self._encoder)

    def check(self, text: Document, sources: Sources, question: str | None = None) -> Check:
        statements, skipped = statements_of(text, question)
        claims: list[Claim] = []
        for start in range(0, len(statements), _CLAIMS_AT_ONCE):
            claims += self._claims(statements[start : start + _CLAIMS_AT_ONCE], sources)
        warnings = [warning for each in (text, *sources.documents) for warning in each.warnings]
        return Check(
            tuple(claims), tuple(skipped), tuple(warnings), text=text, sources=sources.documents
        )

    @collection_deferred()
    def _claims(self, statements: Sequence[Statement], sources: Sources) -> list[Claim]:
        claims = []
        for statement in statements:
            trials: list[Trial] = []
            if statement.sentence.block.kind != "code" and text_status(statement.text) == "ok":
                for premise in sources.evidence(statement.text).premises:
                    trials.append(self._trial(premise, statement))
                    if trials[-1].inference.verdict == "entailed":
                        break
            claims.append(decided(statement, trials))
        return claims

    def _trial(self, premise: Premise, statement: Statement) -> Trial:
        [inference] = self.method.infer([(_form(premise.text), _form(statement.text))])
        return Trial(premise, inference)


@lru_cache(maxsize=4)
def checker_for(settings: Settings) -> Checker:
    return Checker(settings)


@lru_cache(maxsize=512)
def _form(text: str) -> LogicForm:
    return read_texts([text])[0]
