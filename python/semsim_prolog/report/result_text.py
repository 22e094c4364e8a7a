"""A result in plain words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from semsim_prolog.logic import Span
from semsim_prolog.report.wording import (
    VERDICT_WORDS,
    in_words,
    percent,
    status_reason,
    verdict_reason,
)
from semsim_prolog.results import Result, Section

# A terminal would obey these, or reorder the line around them.
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_WIDEST_COLUMN = 24


def result_text(
    result: Result, scale: tuple[float, float] | None = None, *, trace: bool = False
) -> str:
    """The score and the reasons for it, without the warnings. `scale` is the method's."""
    sections = [*_findings(result), *(result.trace if trace else ())]
    blocks = [
        list(_headline(result, scale)),
        *([title, *(f"  {line}" for line in lines)] for title, lines in sections if lines),
    ]
    return "\n\n".join("\n".join(printable(line).rstrip() for line in block) for block in blocks)


def printable(line: str) -> str:
    """`line` with line breaks and tabs as spaces, and other control characters spelled out."""
    return _CONTROLS.sub(lambda found: " " if found[0].isspace() else ascii(found[0])[1:-1], line)


def warning_lines(warnings: Iterable[str]) -> list[str]:
    return [f"Warning: {printable(warning)}" for warning in warnings]


def _headline(result: Result, scale: tuple[float, float] | None) -> Iterator[str]:
    if result.score is None:
        yield f"Not scored ({result.status}). {status_reason(result.status)}"
        return
    ends = f", {scale[0]:g} to {scale[1]:g}" if scale else ""
    yield f"Score     {result.score:.2f} ({result.method}{ends})"
    if result.verdict is not None:
        yield f"Verdict   {VERDICT_WORDS[result.verdict].name}. {verdict_reason(result)}"
    if result.coverage is not None:
        a_by_b, b_by_a = map(percent, result.coverage)
        yield f"Coverage  B proves {a_by_b} of A, and A proves {b_by_a} of B."


def _findings(result: Result) -> Iterator[Section]:
    conflicts = (f"{in_words(conflict.kind)}: {conflict.reason}" for conflict in result.conflicts)
    yield Section("Conflicts", tuple(conflicts))
    yield Section("Matched", _match_lines(result))
    yield Section("Only in A", _listed(result.only_a))
    yield Section("Only in B", _listed(result.only_b))


def _match_lines(result: Result) -> tuple[str, ...]:
    left = _column_width([match.a for match in result.matches])
    right = _column_width([match.b for match in result.matches])
    return tuple(f"{a.text:{left}} ~ {b.text:{right}}  {via}" for a, b, via in result.matches)


def _column_width(spans: Sequence[Span]) -> int:
    return min(max((len(span.text) for span in spans), default=0), _WIDEST_COLUMN)


def _listed(spans: Sequence[Span]) -> tuple[str, ...]:
    return (", ".join(span.text for span in spans),) if spans else ()
