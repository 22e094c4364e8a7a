"""`semsim-prolog eval`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.corpus_arguments import corpora_named, refuse_file_options
from semsim_prolog.cli.label_options import Labels, label_options
from semsim_prolog.cli.progress import tell
from semsim_prolog.errors import CorpusError
from semsim_prolog.evaluation.experiments import EXPERIMENTS, TUNED_ON, choose_experiments

if TYPE_CHECKING:
    from semsim_prolog.evaluation.context import Context
    from semsim_prolog.tables.user_table import Layout
    from semsim_prolog.tasks.train.figure_table import FigureTable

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
    metavar="NAME",
    help=f"Run only this one, or repeat it for several: {', '.join(EXPERIMENTS)}.",
)
@click.option("--tune", is_flag=True, help="Repeat the search for classic's stored settings.")
@click.option("--download", is_flag=True, help="Fetch missing corpora, showing their terms.")
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for tables, predictions and plots. [default: results; for a FILE, none]",
)
@options.scoring
@label_options
@table_options.layout
@options.as_json
@options.workers
def command(
    targets: tuple[str, ...],
    everything: bool,
    experiments: tuple[str, ...],
    tune: bool,
    download: bool,
    output: Path | None,
    scoring: options.Scoring,
    labels: Labels,
    layout: Layout,
    as_json: bool,
    workers: options.Workers,
) -> None:
    """Run the benchmarks on the corpora that can be had, or on those named.

    With a FILE of labelled pairs, or with --method, --model, --glossary or --rules, judge that one
    method instead.
    """
    from semsim_prolog.corpora.download import Downloader
    from semsim_prolog.evaluation.context import Context
    from semsim_prolog.evaluation.one_method import judge_on_corpora
    from semsim_prolog.evaluation.runner import run_experiments

    file = _labelled_file(targets)
    one_method = file is not None or scoring != options.Scoring()
    if one_method and (everything or experiments or tune):
        raise click.UsageError("--all, --experiment and --tune do not go with a file or a method.")
    if one_method and not targets:
        raise click.UsageError("Name a corpus or a labelled file to judge the method on.")
    if file is not None:
        _judge_file(file, labels, layout, scoring, workers, output, as_json=as_json)
        return

    corpora = list(dict.fromkeys(each.name for name in targets for each in corpora_named(name)))
    refuse_file_options(**asdict(labels), **asdict(layout))
    names = () if one_method else _experiments(experiments, corpora, everything, tune)
    with workers.open() as executor:
        downloader = Downloader(tell) if download else None
        folder = output or Path("results")
        context = Context(folder, corpora, everything, tune, tell, executor.map, downloader)
        if one_method:
            _report(judge_on_corpora(scoring.settings(), corpora, context), context, as_json)
        else:
            _report(run_experiments(names, context), context, as_json)


def _labelled_file(targets: Sequence[str]) -> str | None:
    files = [target for target in targets if target == "-" or Path(target).is_file()]
    if files and len(targets) > 1:
        raise click.UsageError("Give either one file or the names of corpora.")
    return files[0] if files else None


def _experiments(
    named: Sequence[str], corpora: Sequence[str], everything: bool, tune: bool
) -> Sequence[str]:
    for name in named:
        covered = EXPERIMENTS[name].corpora
        if corpora and set(corpora).isdisjoint(covered):
            raise click.UsageError(f"The {name} experiment reports only on {', '.join(covered)}.")
    chosen = list(dict.fromkeys(named)) or choose_experiments(corpora, everything=everything)
    if not chosen:
        raise click.UsageError("No experiment reports on that corpus. Add --method.")
    if tune and not ("classic" in chosen and set(TUNED_ON).intersection(corpora or TUNED_ON)):
        raise click.UsageError(f"--tune is for the classic experiment on {', '.join(TUNED_ON)}.")
    return chosen


def _judge_file(
    file: str,
    labels: Labels,
    layout: Layout,
    scoring: options.Scoring,
    workers: options.Workers,
    output: Path | None,
    *,
    as_json: bool,
) -> None:
    from semsim_prolog.corpora import LabelledPair
    from semsim_prolog.evaluation.context import Context
    from semsim_prolog.evaluation.one_method import judge
    from semsim_prolog.tables.destination import check_not_input

    predictions = output / "predictions.csv" if output else None
    if predictions:
        check_not_input(predictions, [file, *scoring.files])
    settings, data = scoring.settings(), labels.read(file, layout)
    with workers.open(len(data.pairs)) as executor:
        context = Context(output or Path(), tell=tell, run_each=executor.map)
        table, scores = judge(settings, data, context)
    report = json.dumps({"tables": [table.to_json()]}, indent=2)
    click.echo(report if as_json else table.to_markdown())
    if predictions:
        pairs = [
            LabelledPair(a, b, gold) for (a, b), gold in zip(data.pairs, data.gold, strict=True)
        ]
        context.write_columns(predictions.name, pairs, {"score": scores})
        tell(f"The predictions are in {predictions}.")


def _report(arriving: Iterable[FigureTable], context: Context, as_json: bool) -> None:
    from semsim_prolog.evaluation.runner import save_findings

    context.output.mkdir(parents=True, exist_ok=True)  # fails now, not after the work
    tables = []
    for table in arriving:
        tables.append(table)
        if not as_json:
            click.echo(f"{table.to_markdown()}\n")
    if not tables:
        raise CorpusError(
            f"Nothing could be evaluated without {', '.join(context.skipped) or 'a corpus'}. "
            "`semsim-prolog eval sample` needs no download."
        )
    findings = save_findings(tables, context)
    click.echo(json.dumps(findings.to_json(), indent=2) if as_json else findings.footer())
    tell(f"Tables and predictions are in {context.output}.")
