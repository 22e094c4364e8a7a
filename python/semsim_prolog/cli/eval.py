"""`semsim-prolog eval`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.label_options import label_options, read_labels
from semsim_prolog.cli.progress import tell
from semsim_prolog.errors import CorpusError
from semsim_prolog.evaluation.experiments import EXPERIMENTS, choose_experiments

if TYPE_CHECKING:
    from semsim_prolog.evaluation.context import Context
    from semsim_prolog.evaluation.labelled import Labelled
    from semsim_prolog.evaluation.tables import Table
    from semsim_prolog.methods.protocol import Settings

EXAMPLES = """\b
Examples:
  semsim-prolog eval --download
  semsim-prolog eval msrvid onwn --json
  semsim-prolog eval --experiment classic --tune
  semsim-prolog eval sick --method lft-full
  semsim-prolog eval marked.xlsx --gold mark --model marks.json
"""


@click.command("eval", epilog=EXAMPLES)
@click.argument("targets", metavar="[CORPUS... | FILE]", nargs=-1)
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
    help="The folder for tables, predictions and plots. [default: results; for a FILE, none]",
)
@options.method
@options.model
@options.glossary
@options.rules
@label_options
@options.as_json
@options.jobs
@options.scheduler
def command(
    targets: tuple[str, ...],
    everything: bool,
    experiments: tuple[str, ...],
    tune: bool,
    download: bool,
    output: Path | None,
    method: str | None,
    model: Path | None,
    glossary: Path | None,
    rules: Path | None,
    as_json: bool,
    jobs: int | None,
    scheduler: str | None,
    **labels: Any,
) -> None:
    """Run the benchmarks on the corpora that can be had, or on those named.

    With a FILE of labelled pairs, or with --method or --model, judge that one method instead.
    """
    from semsim_prolog.batch.executors import open_executor
    from semsim_prolog.evaluation.context import Context
    from semsim_prolog.evaluation.corpora.download import Downloader
    from semsim_prolog.evaluation.one_method import judge_on_corpora
    from semsim_prolog.evaluation.runner import run_experiments

    table_options.check_workers(jobs, scheduler)
    file, corpora = _sort_targets(targets, labels)
    one_method = bool(file or method or model or glossary or rules)
    if one_method and (everything or experiments or tune):
        raise click.UsageError("--all, --experiment and --tune do not go with a file or a method.")
    if one_method and not targets:
        raise click.UsageError("Name a corpus or a labelled file to judge the method on.")
    settings = options.settings(method, model, glossary, rules)
    data = read_labels(file, **labels) if file else None
    with open_executor(jobs, scheduler, pairs=len(data.pairs) if data else None) as executor:
        downloader = Downloader(tell) if download else None
        folder = output or Path("results")
        context = Context(folder, corpora, everything, tune, tell, executor.map, downloader)
        if file and data:
            _judge_file(file, data, settings, context, as_json, save=output is not None)
        elif one_method:
            _report(judge_on_corpora(settings, corpora, context), context, as_json)
        else:
            names = experiments or choose_experiments(corpora, everything=everything)
            if not names:
                raise CorpusError("No experiment reports on that corpus. Add --method.")
            _report(run_experiments(names, context), context, as_json)


def _sort_targets(targets: Sequence[str], labels: dict[str, Any]) -> tuple[str | None, list[str]]:
    """The one labelled file, or else the corpora."""
    from semsim_prolog.evaluation.corpora import corpora_named

    files = [target for target in targets if target == "-" or Path(target).is_file()]
    if files and len(targets) > 1:
        raise click.UsageError("Give either one file or the names of corpora.")
    if files:
        return files[0], []
    try:
        corpora = [corpus.name for target in targets for corpus in corpora_named(target)]
    except CorpusError as error:
        raise click.UsageError(str(error)) from error
    for name, value in labels.items():
        if value is not None:
            raise click.UsageError(f"--{name.replace('_', '-')} needs a labelled file.")
    return None, list(dict.fromkeys(corpora))


def _judge_file(
    file: str, data: Labelled, settings: Settings, context: Context, as_json: bool, *, save: bool
) -> None:
    from semsim_prolog.batch.destination import check_not_input
    from semsim_prolog.evaluation.one_method import judge

    predictions = context.output / "predictions.csv"
    if save:
        check_not_input(predictions, [file])
    table, scores = judge(settings, data, context)
    report = json.dumps({"tables": [table.to_json()]}, indent=2)
    click.echo(report if as_json else table.to_markdown())
    if save:
        context.write_columns(predictions.name, data.pairs, {"score": scores})
        tell(f"The predictions are in {predictions}.")


def _report(arriving: Iterable[Table], context: Context, as_json: bool) -> None:
    from semsim_prolog.evaluation.runner import save_findings

    context.output.mkdir(parents=True, exist_ok=True)  # fails now, not after the work
    tables = []
    for table in arriving:
        tables.append(table)
        if not as_json:
            click.echo(f"{table.to_markdown()}\n")
    if not tables:
        raise CorpusError("Nothing could be evaluated.")
    findings = save_findings(tables, context)
    click.echo(json.dumps(findings.to_json(), indent=2) if as_json else findings.footer())
    tell(f"Tables and predictions are in {context.output}.")
