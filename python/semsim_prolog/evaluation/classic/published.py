"""The Pearson correlations that Blanco and Moldovan (2013) report, for themselves and others."""

import csv

from semsim_prolog.evaluation.classic.systems import System
from semsim_prolog.runtime.resources import DATA_DIR


def published_figures() -> dict[System, dict[str, float]]:
    """By system and corpus."""
    with (DATA_DIR / "published_classic.tsv").open(encoding="utf-8", newline="") as stream:
        rows = list(csv.DictReader(stream, delimiter="\t"))
    figures = {}
    for row in rows:
        system = System(row.pop("cascade"), row.pop("system"))
        figures[system] = {corpus: float(figure) for corpus, figure in row.items() if figure}
    return figures
