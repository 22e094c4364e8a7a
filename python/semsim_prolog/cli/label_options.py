"""Options for the commands that read a user's labelled pairs."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import click

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.progress import tell

if TYPE_CHECKING:
    from semsim_prolog.tables.user_table import Layout
    from semsim_prolog.tasks.train.labelled import Labelled


@dataclass(frozen=True, slots=True)
class Labels:
    """Where a table's pairs and gold values are, and which values count as a yes."""

    gold: str | None = None
    a: str | None = None
    b: str | None = None
    pass_mark: float | None = None

    def read(self, file: str, layout: Layout, scale: tuple[float, float] | None = None) -> Labelled:
        from semsim_prolog.tables.gold import read_labelled
        from semsim_prolog.tasks.train.labelled import prepare_labelled

        labelled = read_labelled(file, self.gold or "gold", self.a, self.b, layout)
        tell(*labelled.notes)
        name = "standard input" if file == "-" else Path(file).name
        return prepare_labelled(name, labelled, scale, self.pass_mark, tell)


label_options = options.group(
    "labels",
    Labels,
    click.option("--gold", metavar="COLUMN", help="The scores, or yes and no. [default: gold]"),
    table_options.a,
    table_options.b,
    click.option(
        "--pass-mark",
        type=float,
        metavar="SCORE",
        help="The least gold score that counts as a yes. [default: midway]",
    ),
)
