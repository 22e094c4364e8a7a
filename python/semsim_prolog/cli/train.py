"""`semsim-prolog train`."""

import json
import shlex
from pathlib import Path

import click

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.label_options import Labels, label_options
from semsim_prolog.cli.progress import tell
from semsim_prolog.methods.registry import DEFAULT_METHOD, METHODS
from semsim_prolog.tables.user_table import Layout

EXAMPLES = """\b
Examples:
  semsim-prolog train marked.xlsx --gold mark --a reference --b answer -o marks.json
  semsim-prolog train tickets.csv --gold duplicate --method classic -o tickets.json
  semsim-prolog score answers.xlsx --model marks.json -o scored.xlsx
"""


_method = click.option(
    "--method",
    type=click.Choice(list(METHODS)),
    metavar="NAME",
    help=f"What to fit: graded, hybrid, assisted or classic. [default: {DEFAULT_METHOD}]",
)


@click.command("train", epilog=EXAMPLES)
@click.argument("file", type=table_options.table_file)
@click.option(
    "-o",
    "--output",
    type=options.new_file,
    required=True,
    callback=options.file_only,
    help="The model to write.",
)
@label_options
@click.option(
    "--scale",
    type=(float, float),
    metavar="LOW HIGH",
    help="The range of possible scores. [default: that of the gold values]",
)
@options.group(
    "scoring", options.Scoring, _method, options.glossary, options.rules, options.inference_model
)
@table_options.layout
@options.as_json
@options.workers
def command(
    file: str,
    output: Path,
    labels: Labels,
    scale: tuple[float, float] | None,
    scoring: options.Scoring,
    layout: Layout,
    as_json: bool,
    workers: options.Workers,
) -> None:
    """Fit a method to labelled pairs, and report its cross-validated quality."""
    from semsim_prolog.learning.model_file import write_model
    from semsim_prolog.tasks.train.trainable import trainable
    from semsim_prolog.tasks.train.training import train

    options.claim_output(output, file, *scoring.files)
    settings = scoring.settings()
    trainable(settings)  # a method that learns nothing is refused before the file is read
    data = labels.read(file, layout, scale)
    with workers.open(len(data.pairs)) as executor:
        model, table = train(settings, data, executor, tell)
    write_model(model, output)
    report = {"threshold": model.threshold, "scale": model.scale, "tables": [table.to_json()]}
    click.echo(json.dumps(report, indent=2) if as_json else table.to_markdown())
    given = {
        "model": output,
        "glossary": scoring.glossary,
        "rules": scoring.rules,
        "inference-model": scoring.inference_model,
    }
    flags = " ".join(f"--{flag} {shlex.quote(str(path))}" for flag, path in given.items() if path)
    tell(f"Wrote {output}. Use it with: {flags}")
