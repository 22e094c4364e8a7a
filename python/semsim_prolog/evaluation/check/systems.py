"""What `check` and its two peers say about labelled texts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from semsim_prolog.documents import read_text
from semsim_prolog.evaluation.check.sets import Labelled
from semsim_prolog.evaluation.judgements import remembering
from semsim_prolog.methods.assisted import Assisted
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.tasks.check.checking import Checker, checker_for
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.findings import Check
from semsim_prolog.tasks.check.hearing import Hearing
from semsim_prolog.tasks.check.support import Signs

_WORD = re.compile(r"\w+")


class Outcome(NamedTuple):
    """`signs` are those of the claims that no proof decides, for fitting the weights."""

    check: Check
    model_alone: float
    overlap: float
    signs: tuple[Signs, ...]


class _Recorder(Checker):
    hearings: list[Hearing]

    def hear(self, statement: Statement, sources: Sources) -> Hearing:
        self.hearings.append(super().hear(statement, sources))
        return self.hearings[-1]


def outcomes(texts: Sequence[Labelled]) -> list[Outcome]:
    """For texts with the same sources."""
    method = remembering(checker_for(Settings("assisted")).method)
    assert isinstance(method, Assisted)
    checker = _Recorder(method)
    named = enumerate(texts[0].sources, 1)
    sources = checker.index([read_text(source, f"source {number}") for number, source in named])
    found = []
    for each in texts:
        checker.hearings = []
        check = checker.check(read_text(each.text, allow_empty=True), sources, each.question)
        alone = min((_model_alone(method, hearing) for hearing in checker.hearings), default=1.0)
        signs = tuple(each.signs() for each in checker.hearings if not _is_proved(each))
        found.append(Outcome(Check(check.claims), alone, word_overlap(each), signs))
    return found


def word_overlap(labelled: Labelled) -> float:
    """The share of the text's words that are in its sources."""
    known = set(_WORD.findall(" ".join(labelled.sources).lower()))
    words = _WORD.findall(labelled.text.lower())
    return sum(word in known for word in words) / len(words) if words else 1.0


def _model_alone(method: Assisted, hearing: Hearing) -> float:
    """Its best probability of entailment, over the premises that `check` tried."""
    pairs = [(each.premise.told, each.statement.text) for each in hearing.trials]
    return max((judgement.entailment for judgement in method.judge(pairs)), default=0.0)


def _is_proved(hearing: Hearing) -> bool:
    return hearing.claim().basis == "proved"
