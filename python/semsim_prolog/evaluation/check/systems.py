"""What `check` and its two peers say about labelled texts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from semsim_prolog.documents import Place, read_text
from semsim_prolog.evaluation.check.sets import Labelled
from semsim_prolog.evaluation.judgements import remembering
from semsim_prolog.methods.assisted import Assisted
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.tasks.check.checking import Checker, checker_for
from semsim_prolog.tasks.check.claims import Statement, statements_of
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.findings import Check
from semsim_prolog.tasks.check.hearing import Hearing
from semsim_prolog.tasks.check.records.reading import Reading

_WORD = re.compile(r"\w+")


class Outcome(NamedTuple):
    """`signs` are those of the claims that no proof decides, for fitting the weights, and
    `weighed` has the places of those claims."""

    check: Check
    model_alone: float
    overlap: float
    signs: tuple[Sequence[float], ...]
    weighed: tuple[Place, ...]


class _Recorder(Checker):
    hearings: list[Hearing]
    readings: dict[Place, Reading]

    def hear(self, statement: Statement, sources: Sources) -> Hearing:
        self.hearings.append(super().hear(statement, sources))
        return self.hearings[-1]

    def read(self, statement: Statement, sources: Sources) -> Reading:
        self.readings[statement.place] = super().read(statement, sources)
        return self.readings[statement.place]


def outcomes(texts: Sequence[Labelled]) -> list[Outcome]:
    """For texts with the same sources."""
    loaded = checker_for(Settings("assisted"))
    method = remembering(loaded.reading)
    assert isinstance(method, Assisted)
    checker = _Recorder(remembering(loaded.method), method)
    named = enumerate(texts[0].sources, 1)
    sources = checker.index([read_text(source, f"source {number}") for number, source in named])
    found = []
    for each in texts:
        checker.hearings, checker.readings = [], {}
        text = read_text(each.text, allow_empty=True, as_prose=True)
        check = checker.check(text, sources, each.question)
        heard: Sequence[Hearing | Reading] = checker.hearings
        weighed: Sequence[Hearing | Reading] = [*filter(_is_weighed, heard)]
        if sources.stored and not sources.has_prose:
            weighed = [*filter(_is_weighed, checker.readings.values())]
            # The model alone needs premises for the claims that records prove, too.
            claims = [one for one in statements_of(text, each.question)[0] if one.kind == "claim"]
            heard = [
                checker.readings.get(one.place) or checker.read(one, sources) for one in claims
            ]
        alone = min((_model_alone(method, one) for one in heard), default=1.0)
        signs = tuple(one.signs() for one in weighed)
        places = tuple(one.statement.place for one in weighed)
        found.append(Outcome(Check(check.claims), alone, word_overlap(each), signs, places))
    return found


def word_overlap(labelled: Labelled) -> float:
    """The share of the text's words that are in its sources."""
    known = set(_WORD.findall(" ".join(labelled.sources).lower()))
    words = _WORD.findall(labelled.text.lower())
    return sum(word in known for word in words) / len(words) if words else 1.0


def _model_alone(method: Assisted, hearing: Hearing | Reading) -> float:
    """Its best probability of entailment, over the premises that `check` tried."""
    pairs = [(each.premise.told, each.statement.text) for each in hearing.trials]
    if isinstance(hearing, Hearing) and hearing.wide:
        pairs.append((hearing.wide[0].told, hearing.wide[0].goal.text))
    if isinstance(hearing, Reading) and hearing.judgement:
        pairs.append((hearing.told, hearing.statement.text))
    return max((judgement.entailment for judgement in method.judge(pairs)), default=0.0)


def _is_weighed(hearing: Hearing | Reading) -> bool:
    has_signs = isinstance(hearing, Hearing) or hearing.found is not None
    return has_signs and hearing.claim().basis != "proved"
