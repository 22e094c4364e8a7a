"""A result as the cells of a table, after the user's own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from semsim_prolog.results import METHODS_WITH_VERDICTS, Conflict, Result
from semsim_prolog.tables.row import Cell, Row

_CELLS: dict[str, Callable[[Result], Cell]] = {
    "score": lambda result: result.score,
    "status": lambda result: result.status,
    "verdict": lambda result: result.verdict,
    "conflicts": lambda result: "; ".join(map(_conflict_text, result.conflicts)),
    "only_a": lambda result: "; ".join(span.text for span in result.only_a),
    "only_b": lambda result: "; ".join(span.text for span in result.only_b),
    "a_by_b": lambda result: result.coverage.a_by_b if result.coverage else None,
    "b_by_a": lambda result: result.coverage.b_by_a if result.coverage else None,
    "warnings": lambda result: "; ".join(result.warnings),
}
_ASSISTED_CELLS: dict[str, Callable[[Result], Cell]] = {
    **_CELLS,
    "basis": lambda result: result.basis,
    "assumptions": lambda result: "; ".join(
        f"{each} ({each.confidence:.2f})" for each in result.assumptions
    ),
}


class OutputRow(NamedTuple):
    """A result with the `cells` that go before it in a table, and the `fields` after it in JSON."""

    cells: Sequence[Cell]
    fields: Mapping[str, Any]
    result: Result


def row_as_json(columns: Sequence[str], row: Row) -> Mapping[str, Any]:
    return dict(zip(columns, row.cells, strict=True)) if row.record is None else row.record


def result_cells(method: str) -> Mapping[str, Callable[[Result], Cell]]:
    """A method's result columns, each with the function that computes its cell."""
    if method == "assisted":
        return _ASSISTED_CELLS
    names = _CELLS if method in METHODS_WITH_VERDICTS else ("score", "status", "warnings")
    return {name: _CELLS[name] for name in names}


def names_beside(taken: Iterable[str], added: Iterable[str]) -> list[str]:
    """The `added` column names, prefixed where they clash with the user's `taken` ones."""
    used = {name.casefold() for name in taken}
    names = []
    for name in added:
        while name.casefold() in used:
            name = f"semsim_{name}"
        used.add(name.casefold())
        names.append(name)
    return names


def _conflict_text(conflict: Conflict) -> str:
    return f"{conflict.kind}: {conflict.a.text} / {conflict.b.text}"
