"""Self-contained HTML pages, which load nothing and work offline."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from semsim_prolog.report.html.templating import environment, render, writable
from semsim_prolog.runtime.files import atomic_path

if TYPE_CHECKING:
    from semsim_prolog.logic import LogicForm
    from semsim_prolog.prover.paper.proof import Proof
    from semsim_prolog.results import Result


def compare_page(result: Result, scale: tuple[float, float] | None = None) -> str:
    """One pair. A traced result adds the role graphs and the proof; `scale` is the method's."""
    return render("compare.html", result=result, scale=scale)


def proof_page(proof: Proof) -> str:
    """The paper's proof in both directions."""
    return render("proof.html", proof=proof)


def notebook_display(value: Result | Proof | LogicForm) -> str:
    """An HTML fragment with no script and with scoped styles."""
    return render("notebook.html", value=value, kind=type(value).__name__)


def save_page(path: Path, page: str) -> None:
    with atomic_path(path) as partial:
        partial.write_text(page, encoding="utf-8", newline="\n")


def write_table_page(
    stream: TextIO,
    columns: Sequence[str],
    rows: Iterable[tuple[Sequence[object], Result]],
    *,
    title: str = "Scored pairs",
) -> None:
    """Write each row as it arrives: its cells under `columns`, and then its result."""
    page = environment().get_template("table.html")
    summaries = ((_summary(cells, result), result) for cells, result in rows)
    for part in page.generate(title=title, columns=list(columns), rows=summaries):
        stream.write(writable(part))


def _summary(cells: Sequence[object], result: Result) -> list[object]:
    """What table.js sorts and filters by."""
    kinds = list(dict.fromkeys(conflict.kind for conflict in result.conflicts))
    texts = ["" if cell is None else str(cell) for cell in cells]
    return [texts, result.score, result.status, result.verdict, kinds, bool(result.assumptions)]
