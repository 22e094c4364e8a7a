"""`frames-jaccard`, `frames-sumo` and `frames-overlap`."""

from collections.abc import Sequence
from dataclasses import dataclass

from semsim_prolog.errors import InputError
from semsim_prolog.logic import LogicForm
from semsim_prolog.methods.papers.frames.explanation import details, sections
from semsim_prolog.methods.papers.frames.measures import MEASURES, Measure
from semsim_prolog.methods.papers.frames.similarity import best_pair
from semsim_prolog.methods.protocol import FormPair, Settings
from semsim_prolog.results import Result
from semsim_prolog.semantics.frames import frames_of, lowered_words


@dataclass(frozen=True, slots=True)
class FrameScore:
    name: str
    measure: Measure
    scale: tuple[float, float] = (0.0, 1.0)

    def compare(self, pairs: Sequence[FormPair], *, trace: bool = False) -> list[Result]:
        return [self._compare(a, b, trace=trace) for a, b in pairs]

    def _compare(self, a: LogicForm, b: LogicForm, *, trace: bool) -> Result:
        if any(form.literals and not form.tokens for form in (a, b)):
            raise InputError(f"{self.name} compares words. Give it text, not a written logic form.")
        frames = frames_of(a), frames_of(b)
        best = best_pair(*frames, self.measure)
        score = best.score if best else whole_sentence_score(self.measure, a, b)
        warnings = tuple(
            f"{side}: no verb was found, so the whole sentences are compared"
            for side, found in zip("AB", frames, strict=True)
            if not found
        )
        return Result(
            a.text,
            b.text,
            self.name,
            score,
            warnings=warnings,
            details=details(*frames, best),
            trace=sections(*frames, best, score) if trace else (),
        )


def whole_sentence_score(measure: Measure, a: LogicForm, b: LogicForm) -> float:
    """The paper's baseline, and our fallback for a sentence without a frame."""
    return measure(lowered_words(a.tokens), lowered_words(b.tokens))


def build(name: str, settings: Settings) -> FrameScore:
    for option in ("model", "glossary", "rules"):
        if getattr(settings, option) is not None:
            raise InputError(f"{name} uses WordNet alone. Leave out --{option}.")
    return FrameScore(name, MEASURES[name.removeprefix("frames-")])
