"""From pairs of texts to results: the one way through for commands, workers and the API."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

from semsim_prolog.logic import LogicForm
from semsim_prolog.methods.protocol import FormPair, Settings
from semsim_prolog.methods.registry import load_method
from semsim_prolog.results import Result
from semsim_prolog.runtime.garbage import collection_deferred
from semsim_prolog.semantics.reader import read_texts, text_status

Sentence: TypeAlias = str | LogicForm
SentencePair: TypeAlias = tuple[Sentence, Sentence]


def read_pairs(pairs: Sequence[SentencePair]) -> list[FormPair | str]:
    """Each pair's logic forms, or the status that says why it has none."""
    texts = dict.fromkeys(side for pair in pairs for side in pair if isinstance(side, str))
    statuses = {text: text_status(text) for text in texts}
    readable = [text for text, status in statuses.items() if status == "ok"]
    forms = dict(zip(readable, read_texts(readable), strict=True))

    def read(side: Sentence) -> LogicForm | str:
        return side if isinstance(side, LogicForm) else forms.get(side, statuses[side])

    def read_both(pair: SentencePair) -> FormPair | str:
        a, b = read(pair[0]), read(pair[1])
        if isinstance(a, str):
            return a
        return b if isinstance(b, str) else (a, b)

    return [read_both(pair) for pair in pairs]


class Scorer:
    """A loaded method that takes text."""

    def __init__(self, settings: Settings) -> None:
        self.method = load_method(settings)

    @collection_deferred()
    def compare(self, pairs: Sequence[SentencePair], *, trace: bool = False) -> list[Result]:
        """One result for each pair, in order. A pair that cannot be scored gets a status."""
        readings = read_pairs(pairs)
        scorable = [reading for reading in readings if not isinstance(reading, str)]
        scored = iter(self.method.compare(scorable, trace=trace) if scorable else ())
        return [
            Result(_text(a), _text(b), self.method.name, None, reading)
            if isinstance(reading, str)
            else _with_readings(next(scored), reading, trace=trace)
            for (a, b), reading in zip(pairs, readings, strict=True)
        ]


@lru_cache(maxsize=4)
def scorer_for(settings: Settings) -> Scorer:
    """A shared scorer, so that a model, glossary and rules are read once in each process."""
    return Scorer(settings)


def _text(side: Sentence) -> str:
    return side if isinstance(side, str) else side.text


def _with_readings(result: Result, forms: FormPair, *, trace: bool) -> Result:
    doubts = [
        f"{side}: {warning}"
        for side, form in zip("AB", forms, strict=True)
        for warning in form.warnings
    ]
    if not doubts and not trace:
        return result
    return replace(result, warnings=(*doubts, *result.warnings), forms=forms if trace else None)
