"""Options for the commands that read a user's labelled pairs."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from semsim_prolog.cli import table_options
from semsim_prolog.cli.progress import tell

if TYPE_CHECKING:
    from semsim_prolog.evaluation.labelled import Labelled

Command = TypeVar("Command", bound=Callable[..., Any])

_OPTIONS = (
    click.option("--gold", metavar="COLUMN", help="The scores, or yes and no. [default: gold]"),
    click.option("--a", metavar="COLUMN", help="The first sentence. [default: worked out]"),
    click.option("--b", metavar="COLUMN", help="The second sentence. [default: worked out]"),
    click.option(
        "--pass-mark",
        type=float,
        help="The least gold score that counts as a yes. [default: midway]",
    ),
    table_options.header,
    table_options.sheet,
    table_options.encoding,
)


def label_options(command: Command) -> Command:
    """Add the options that `read_labels` takes."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def read_labels(
    file: str,
    gold: str | None,
    a: str | None,
    b: str | None,
    pass_mark: float | None,
    header: bool | None,
    sheet: str | None,
    encoding: str | None,
    scale: tuple[float, float] | None = None,
) -> Labelled:
    from semsim_prolog.batch.gold import read_labelled
    from semsim_prolog.batch.tables import Layout
    from semsim_prolog.evaluation.labelled import prepare_labelled

    layout = Layout(header=header, sheet=sheet, encoding=encoding)
    labelled = read_labelled(file, gold or "gold", a, b, layout)
    tell(*labelled.notes)
    name = "standard input" if file == "-" else Path(file).name
    return prepare_labelled(name, labelled, scale, pass_mark, tell)
