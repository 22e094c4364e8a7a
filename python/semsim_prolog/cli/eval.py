"""`semsim-prolog eval`."""

import json
from functools import partial
from pathlib import Path

import click

from semsim_prolog.cli import options
from semsim_prolog.errors import CorpusError
from semsim_prolog.evaluation.experiments import EXPERIMENTS, choose_experiments

EXAMPLES = """\b
Examples:
  semsim-prolog eval --download
  semsim-prolog eval msrvid onwn --json
  semsim-prolog eval --experiment classic --tune
"""


@click.command("eval", epilog=EXAMPLES)
@click.argument("targets", metavar="[CORPUS]...", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Add the slow experiments.")
@click.option(
    "--experiment",
    "experiments",
    type=click.Choice(list(EXPERIMENTS)),
    multiple=True,
    help="Run only this experiment. May be repeated.",
)
@click.option("--tune", is_flag=True, help="Repeat the search for the stored settings.")
@click.option("--download", is_flag=True, help="Fetch missing corpora, showing their terms.")
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default="results",
    show_default=True,
    help="The folder for tables, predictions and plots.",
)
@options.as_json
@options.jobs
@options.scheduler
def command(
    targets: tuple[str, ...],
    everything: bool,
    experiments: tuple[str, ...],
    tune: bool,
    download: bool,
    output: Path,
    as_json: bool,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Run the benchmarks on the corpora that can be had, or on those named."""
    from semsim_prolog.batch.executors import open_executor
    from semsim_prolog.evaluation.context import Context
    from semsim_prolog.evaluation.corpora import corpora_named
    from semsim_prolog.evaluation.corpora.download import Downloader
    from semsim_prolog.evaluation.runner import run_experiments, save_findings

    try:
        corpora = [corpus.name for target in targets for corpus in corpora_named(target)]
    except CorpusError as error:
        raise click.UsageError(str(error)) from error
    tell = partial(click.echo, err=True)
    names = experiments or choose_experiments(corpora, everything=everything)
    tables = []
    with open_executor(jobs, scheduler) as executor:
        downloader = Downloader(tell) if download else None
        context = Context(output, corpora, everything, tune, tell, executor.map, downloader)
        for table in run_experiments(names, context):
            tables.append(table)
            if not as_json:
                click.echo(f"{table.to_markdown()}\n")
    if not tables:
        raise CorpusError("Nothing could be evaluated.")
    findings = save_findings(tables, context)
    click.echo(json.dumps(findings.to_json(), indent=2) if as_json else findings.footer())
    tell(f"Tables and predictions are in {output}.")
