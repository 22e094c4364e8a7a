"""`semsim-prolog score`: one output row for each pair in a table."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.progress import progress, tell
from semsim_prolog.cli.table_output import TableOutput, output_options, status_counts
from semsim_prolog.tables.columns import pair_columns
from semsim_prolog.tables.result_columns import OutputRow, row_as_json
from semsim_prolog.tables.user_table import Layout, open_table

if TYPE_CHECKING:
    from semsim_prolog.methods.protocol import Settings
    from semsim_prolog.tables.user_table import UserTable
    from semsim_prolog.tasks.checkpoint import Checkpoint

EXAMPLES = """\b
Examples:
  semsim-prolog score pairs.csv
  semsim-prolog score answers.xlsx --a reference --b answer -o scored.xlsx
  semsim-prolog score pairs.tsv -o report.html
  cat pairs.jsonl | semsim-prolog score - --format jsonl
"""


@click.command("score", epilog=EXAMPLES)
@click.argument("file", type=table_options.table_file)
@table_options.a
@table_options.b
@output_options
@options.scoring
@table_options.layout
@options.workers
@click.option(
    "--resume/--no-resume",
    default=True,
    show_default=True,
    help="Go on from where a stopped run with the same -o got to.",
)
def command(
    file: str,
    a: str | None,
    b: str | None,
    out: TableOutput,
    scoring: options.Scoring,
    layout: Layout,
    workers: options.Workers,
    resume: bool,
) -> None:
    """Score every pair in a CSV, TSV, XLSX or JSON Lines FILE, or in standard input for -.

    Each row comes out in order, with its own columns and then the result's.
    """
    out.check([file, *scoring.files])
    settings = scoring.settings()
    with open_table(file, layout, named=[a, b]) as table:
        tell(*table.notes)
        positions = pair_columns(table, a, b)
        if len(table.columns) > 2 and None in (a, b):
            first, second = (table.columns[position] for position in positions)
            tell(f"Comparing {first!r} with {second!r}. --a and --b choose other columns.")
        _score(table, positions, settings, out, workers, resume=resume)


def _score(
    table: UserTable,
    positions: tuple[int, int],
    settings: Settings,
    out: TableOutput,
    workers: options.Workers,
    *,
    resume: bool,
) -> None:
    from semsim_prolog.methods.scorer import scorer_for
    from semsim_prolog.tasks.scoring import score_rows

    method = scorer_for(settings).method.name
    out.check_room(len(table), table.columns, method)
    with (
        _checkpoint(out.output, settings, resume=resume) as checkpoint,
        workers.open(len(table)) as executor,
        progress("Scoring", len(table), hidden=out.is_terminal) as advance,
    ):

        def rows() -> Iterator[OutputRow]:
            for row, result in score_rows(table, positions, settings, executor, checkpoint):
                yield OutputRow(row.cells, {"input": row_as_json(table.columns, row)}, result)
                advance(1)

        statuses = out.write(table.columns, rows(), method, f"Scores for {Path(table.name).name}")
    if checkpoint and checkpoint.recalled:
        tell(f"Took {checkpoint.recalled:,} rows from the run that was stopped.")
    if unscored := statuses.total() - statuses["ok"]:
        tell(f"Could not score {unscored:,} of {len(table):,} rows: {status_counts(statuses)}.")


@contextmanager
def _checkpoint(
    output: Path | None, settings: Settings, *, resume: bool
) -> Iterator[Checkpoint | None]:
    from semsim_prolog.tasks.checkpoint import checkpoint_path, open_checkpoint

    if output is None or (output.exists() and not output.is_file()):  # a pipe or a device
        yield None
        return
    path = checkpoint_path(output)
    with open_checkpoint(path, settings, resume=resume) as checkpoint:
        try:
            yield checkpoint
        except BaseException:
            if done := checkpoint.recalled + checkpoint.saved:
                tell(f"{done:,} scored rows are kept in {path}. Repeat the command to go on.")
            raise
