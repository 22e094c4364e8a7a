"""`semsim-prolog setup`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from semsim_prolog.runtime.progress import Progress


@click.command("setup")
@click.option("--quiet", "-q", is_flag=True, help="Say nothing about parts that already work.")
@click.option(
    "--inference-model",
    metavar="NAME",
    help="Also prepare this inference model: a folder, or a name on Hugging Face.",
)
def command(quiet: bool, inference_model: str | None) -> None:
    """Fetch whatever is missing or damaged. Afterwards everything works offline.

    Files go to your cache folder, or to the one that SEMSIM_CACHE names. No root is needed, and
    it is safe to interrupt or to run again.
    """
    from semsim_prolog.installation import PARTS, ensure, inference_model_part

    named = [] if inference_model is None else [inference_model_part(inference_model)]
    for part in (*PARTS, *named):
        with (_bar if sys.stderr.isatty() else _lines)(part.name) as progress:
            finding = ensure(part, progress)
        if not quiet:
            click.echo(f"{finding.name}: {finding.detail}")


@contextmanager
def _lines(name: str) -> Iterator[Progress]:
    """Progress as one line for each activity, for output that is not a terminal."""
    told: set[str] = set()

    def tell(activity: str, done: int, total: int) -> None:
        if activity not in told:
            told.add(activity)
            size = f" {total / 1e6:.0f} MB" if total else ""
            click.echo(f"{name}: {activity}{size}...", err=True)

    yield tell


@contextmanager
def _bar(name: str) -> Iterator[Progress]:
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        shown = ""

        def advance(activity: str, done: int, total: int) -> None:
            nonlocal shown
            if activity != shown:
                shown = activity
                for task in bar.task_ids:
                    bar.remove_task(task)
                bar.add_task(f"{name}: {activity}", total=total or None)
            bar.update(bar.task_ids[0], completed=done)

        yield advance
