"""`python -m semsim_prolog.cli.rebuild_models`, which `make models` runs."""

import click

from semsim_prolog.cli import options
from semsim_prolog.cli.progress import tell
from semsim_prolog.corpora.download import Downloader
from semsim_prolog.errors import SemsimError
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.shipped import RECIPES, build_shipped, build_topics
from semsim_prolog.learning.model_file import write_model
from semsim_prolog.methods.graded import topics
from semsim_prolog.methods.stored import shipped_path
from semsim_prolog.tasks.workers.executors import open_executor


@click.command()
@click.argument("methods", type=click.Choice([topics.NAME, *RECIPES]), nargs=-1)
@options.jobs
def command(methods: tuple[str, ...], jobs: int | None) -> None:
    """Train the shipped models again from their corpora: those named, or all but the topics."""
    try:
        with open_executor(jobs) as executor:
            context = Context(tell=tell, run_each=executor.map, downloader=Downloader(tell))
            for name in methods or RECIPES:
                tell(f"Training {name}.")
                path = shipped_path(name)
                path.parent.mkdir(exist_ok=True)
                if name == topics.NAME:
                    path.write_text(build_topics(context).to_json(), encoding="utf-8")
                else:
                    write_model(build_shipped(name, context), path)
                tell(f"Wrote {path}.")
    except SemsimError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    command()
