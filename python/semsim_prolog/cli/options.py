"""Options that several commands share."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from semsim_prolog.logic import MODES
from semsim_prolog.methods.registry import DEFAULT_METHOD, METHODS

if TYPE_CHECKING:
    from semsim_prolog.methods.protocol import Settings

existing_file = click.Path(exists=True, dir_okay=False, path_type=Path)
new_file = click.Path(dir_okay=False, path_type=Path)

method = click.option(
    "--method",
    type=click.Choice(list(METHODS)),
    help=f"How to score. [default: the model's method, or {DEFAULT_METHOD}]",
)
model = click.option("--model", type=existing_file, help="A model made by `train`.")
glossary = click.option(
    "--glossary", type=existing_file, help="A table with the columns term, relation and other."
)
rules = click.option("--rules", type=existing_file, help="Your own axioms, as Prolog clauses.")
jobs = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    help="Worker processes. [default: one for each core; none for a small input]",
)
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster.")
mode = click.option(
    "--mode",
    type=click.Choice(MODES),
    default="full",
    show_default=True,
    help="The words (basic), the relations and their words (semrels), or both (full).",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
html = click.option("--html", type=new_file, help="Also write a self-contained page.")


def check_html(html: Path | None, *inputs: Path | None) -> None:
    if html and html.exists() and any(html.samefile(path) for path in inputs if path):
        raise click.UsageError(f"--html would overwrite {html}, which is an input.")


def settings(
    method: str | None, model: Path | None, glossary: Path | None, rules: Path | None
) -> Settings:
    from semsim_prolog.methods.protocol import Settings, UserFile

    files = (UserFile.read(path) if path else None for path in (model, glossary, rules))
    return Settings(method, *files)
