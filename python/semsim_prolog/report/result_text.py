"""A result in plain words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from semsim_prolog.logic import Compound, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.report.wording import status_reason, verdict_reason
from semsim_prolog.results import Result
from semsim_prolog.runtime.terminal import printable


def result_text(
    result: Result, scale: tuple[float, float] | None = None, *, trace: bool = False
) -> str:
    """The score and the reasons for it, without the warnings. `scale` is the method's."""
    lines = [_headline(result, scale)]
    if findings := tuple(_findings(result)):
        lines += ask("layout", [findings])[0]
    for title, steps in result.trace if trace else ():
        if steps:
            lines += "", title, *(f"  {step}" for step in steps)
    return "\n".join(printable(line).rstrip() for line in lines)


def warning_lines(warnings: Iterable[str]) -> list[str]:
    return [f"Warning: {printable(warning)}" for warning in warnings]


def _headline(result: Result, scale: tuple[float, float] | None) -> str:
    if result.score is None:
        return f"Not scored ({result.status}). {status_reason(result.status)}"
    ends = f", {scale[0]:g} to {scale[1]:g}" if scale else ""
    return f"Score     {result.score:.2f} ({result.method}{ends})"


def _findings(result: Result) -> Iterator[Compound]:
    """The result as the terms that prolog/semsim/render/graded_lines.pl formats."""
    if result.verdict is not None:
        yield term("verdict", result.verdict, verdict_reason(result))
    if result.coverage is not None:
        yield term("coverage", *result.coverage)
    for a, b, confidence, relation in result.assumptions:
        yield term("assumption", relation, term("span", *a), term("span", *b), confidence)
    yield term("arithmetic", "none", result.arithmetic, (), "false")
    for kind, a, b, reason in result.conflicts:
        yield term("conflict", kind, term("span", *a), term("span", *b), reason)
    for direction, kind, gap, _, _, reason in result.obstacles:
        yield term("obstacle", direction, kind, gap, "none", "none", reason)
    for a, b, via in result.matches:
        yield term("match", term("span", *a), term("span", *b), via)
    yield from (term("only_a", term("span", *span)) for span in result.only_a)
    yield from (term("only_b", term("span", *span)) for span in result.only_b)
