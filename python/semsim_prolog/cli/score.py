"""`semsim-prolog score`: one output row for each pair in a table."""

from collections.abc import Iterator
from pathlib import Path

import click

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.progress import progress, tell
from semsim_prolog.report.table_output import TableOutput
from semsim_prolog.tables.columns import pair_columns
from semsim_prolog.tables.result_columns import OutputRow, row_as_json
from semsim_prolog.tables.user_table import Layout, open_table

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
@table_options.table_output
@options.save_assumptions
@options.scoring
@table_options.layout
@options.workers
@table_options.resume
def command(
    file: str,
    a: str | None,
    b: str | None,
    out: TableOutput,
    save_assumptions: Path | None,
    scoring: options.Scoring,
    layout: Layout,
    workers: options.Workers,
    resume: bool,
) -> None:
    """Score every pair in a CSV, TSV, XLSX or JSON Lines FILE, or in standard input for -.

    Each row comes out in order, with its own columns and then the result's.
    """
    options.claim_output(out.output, file, *scoring.files)
    settings = scoring.settings()
    with open_table(file, layout, named=[a, b]) as table:
        tell(*table.notes)
        positions = pair_columns(table, a, b)
        if len(table.columns) > 2 and None in (a, b):
            first, second = (table.columns[position] for position in positions)
            tell(f"Comparing {first!r} with {second!r}. --a and --b choose other columns.")

        # Slow to import, so a bad input table is reported first.
        from semsim_prolog.methods.scorer import scorer_for
        from semsim_prolog.tasks.checkpoint import resumable
        from semsim_prolog.tasks.scoring import score_rows, unscored_counts

        method = scorer_for(settings).method.name
        options.claim_assumptions(save_assumptions, method, out.output, file, *scoring.files)
        out.check_room(len(table), table.columns, method)
        with (
            workers.open(len(table)) as executor,
            resumable(executor, out.output, settings, tell, resume=resume) as saving,
            progress("Scoring", len(table), hidden=out.is_terminal) as advance,
        ):

            def rows() -> Iterator[OutputRow]:
                for row, result in score_rows(table, positions, settings, saving):
                    yield OutputRow(row.cells, {"input": row_as_json(table.columns, row)}, result)
                    advance(1)

            title = f"Scores for {Path(table.name).name}"
            statuses = out.write(table.columns, rows(), method, title, save_assumptions)
    if unscored := statuses.total() - statuses["ok"]:
        tell(f"Could not score {unscored:,} of {len(table):,} rows: {unscored_counts(statuses)}.")
