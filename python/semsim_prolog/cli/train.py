"""`semsim-prolog train`."""

import json
from pathlib import Path
from typing import Any

import click

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.label_options import label_options, read_labels
from semsim_prolog.cli.progress import tell
from semsim_prolog.errors import OutputError

EXAMPLES = """\b
Examples:
  semsim-prolog train marked.xlsx --gold mark --a reference --b answer -o marks.json
  semsim-prolog train tickets.csv --gold duplicate --method classic -o tickets.json
  semsim-prolog score answers.xlsx --model marks.json -o scored.xlsx
"""


@click.command("train", epilog=EXAMPLES)
@click.argument("file", type=table_options.table_file)
@click.option("-o", "--output", type=options.new_file, required=True, help="The model to write.")
@label_options
@click.option(
    "--scale",
    type=(float, float),
    metavar="LOW HIGH",
    help="The range of possible scores. [default: that of the gold values]",
)
@options.method
@options.glossary
@options.rules
@options.as_json
@options.jobs
@options.scheduler
def command(
    file: str,
    output: Path,
    method: str | None,
    glossary: Path | None,
    rules: Path | None,
    as_json: bool,
    jobs: int | None,
    scheduler: str | None,
    **labels: Any,
) -> None:
    """Fit a method to labelled pairs, and report its cross-validated quality."""
    from semsim_prolog.batch.destination import check_not_input
    from semsim_prolog.batch.executors import open_executor
    from semsim_prolog.evaluation.context import Context
    from semsim_prolog.evaluation.training import train
    from semsim_prolog.learning.model_file import write_model

    table_options.check_workers(jobs, scheduler)
    check_not_input(output, [file, glossary, rules])
    if not output.parent.is_dir():  # said before the training, not after it
        raise OutputError(f"Cannot write {output}: there is no folder {output.parent}.")
    settings = options.settings(method, None, glossary, rules)
    data = read_labels(file, **labels)
    with open_executor(jobs, scheduler, pairs=len(data.pairs)) as executor:
        model, table = train(settings, data, Context(tell=tell, run_each=executor.map))
    write_model(model, output)
    report = {"threshold": model.threshold, "scale": model.scale, "tables": [table.to_json()]}
    click.echo(json.dumps(report, indent=2) if as_json else table.to_markdown())
    given = {"model": output, "glossary": glossary, "rules": rules}
    flags = " ".join(f"--{flag} {path}" for flag, path in given.items() if path)
    tell(f"Wrote {output}. Use it with: {flags}")
