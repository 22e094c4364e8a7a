"""A table of results, as JSON and as aligned Markdown."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from semsim_prolog.tasks.train.metrics import Estimate


class Compared(NamedTuple):
    """An estimate, and the p-value of its difference from a baseline."""

    estimate: Estimate
    p_value: float


Cell: TypeAlias = str | int | float | Estimate | Compared | None


@dataclass(frozen=True, slots=True)
class FigureTable:
    """`name` is a short key for programs. None and NaN are figures that do not exist."""

    name: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "title": self.title,
            "columns": list(self.columns),
            "rows": [dict(zip(self.columns, map(_as_json, row), strict=True)) for row in self.rows],
            "notes": list(self.notes),
        }

    def to_markdown(self) -> str:
        grid = [[_as_text(cell) for cell in row] for row in (self.columns, *self.rows)]
        widths = [max(3, *map(len, column)) for column in zip(*grid, strict=True)]
        grid.insert(1, ["-" * width for width in widths])
        lines = ["| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in grid]
        return "\n\n".join(filter(None, [f"## {self.title}", *map("\n".join, (lines, self.notes))]))


def _as_json(cell: Cell) -> Any:
    match cell:
        case Compared(estimate, p_value):
            return _as_json(estimate) | {"p_value": _as_json(p_value)}
        case Estimate():
            return {field: _as_json(value) for field, value in cell._asdict().items()}
        case float():
            return round(float(cell), 6) if math.isfinite(cell) else None
        case _:
            return cell


def _as_text(cell: Cell) -> str:
    match cell:
        case Compared(estimate, p_value):
            stars = "**" if p_value < 0.01 else "*" if p_value < 0.05 else ""
            return f"{_as_text(estimate)} {stars}".rstrip()
        case Estimate(value, low, high) if math.isfinite(value):
            return f"{value:.4f} [{low:.2f}, {high:.2f}]"
        case float() if math.isfinite(cell):
            return f"{cell:.4f}" if abs(cell) < 10 else f"{cell:,.1f}"
        case int():
            return f"{cell:,}"
        case str():
            return cell.replace("|", "\\|")
        case _:
            return "-"
