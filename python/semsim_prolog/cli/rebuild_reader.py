"""`python -m semsim_prolog.cli.rebuild_reader`, which `make reader` runs."""

import tempfile
from itertools import chain
from pathlib import Path

import click

from semsim_prolog.axioms.inference_model.store import ADAPTER, fetch_default
from semsim_prolog.cli import options
from semsim_prolog.cli.progress import tell
from semsim_prolog.corpora.download import Downloader
from semsim_prolog.errors import SemsimError
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.reader.examples import training_sets
from semsim_prolog.evaluation.reader.training import train
from semsim_prolog.runtime.progress import no_progress
from semsim_prolog.tasks.workers.executors import open_executor


@click.command()
@options.jobs
def command(jobs: int | None) -> None:
    """Train the reader's adapter again. `semsim-prolog setup` then applies it."""
    try:
        with open_executor(jobs) as executor:
            context = Context(tell=tell, run_each=executor.map, downloader=Downloader(tell))
            sets = training_sets(context)
        tell("Examples: " + ", ".join(f"{name} {len(items)}" for name, items in sets.items()))
        with tempfile.TemporaryDirectory() as published:
            fetch_default(Path(published), no_progress)
            train([*chain(*sets.values())], Path(published), ADAPTER, tell)
        tell(f"Wrote {ADAPTER}.")
    except SemsimError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    command()
