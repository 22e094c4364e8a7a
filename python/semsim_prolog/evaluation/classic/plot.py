"""Predicted against gold scores, one panel for each corpus."""

import math
from collections.abc import Mapping
from pathlib import Path

from semsim_prolog.methods.protocol import Matrix
from semsim_prolog.runtime.files import atomic_path
from semsim_prolog.tasks.train.metrics import pearson

PANELS_ACROSS = 3


def plot_agreement(panels: Mapping[str, tuple[Matrix, Matrix]], path: Path) -> None:
    """`panels` gives the gold and the predicted scores under each title."""
    from matplotlib.figure import Figure

    across = min(PANELS_ACROSS, len(panels))
    down = math.ceil(len(panels) / across)
    figure = Figure(figsize=(3.6 * across, 3.8 * down), layout="constrained")
    for place, (title, (gold, predicted)) in enumerate(panels.items(), start=1):
        axes = figure.add_subplot(down, across, place, aspect="equal")
        axes.axline((0, 0), slope=1, color="grey", linewidth=0.8)
        axes.scatter(gold, predicted, s=9, alpha=0.4, linewidths=0)
        axes.set_title(f"{title}\nPearson {pearson(predicted, gold):.3f}", fontsize=10)
        axes.set(xlabel="Gold", ylabel="Predicted", xlim=(-0.2, 5.2), ylim=(-0.2, 5.2))
    with atomic_path(path) as partial:
        figure.savefig(partial, format="png", dpi=110)
