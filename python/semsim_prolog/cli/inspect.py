"""`semsim-prolog inspect`."""

import json
from pathlib import Path

import click

from semsim_prolog.cli import options
from semsim_prolog.methods.registry import METHODS

EXAMPLES = """\b
Examples:
  semsim-prolog inspect marks.json
  semsim-prolog inspect classic
"""


@click.command("inspect", epilog=EXAMPLES)
@click.argument("model")
@options.as_json
def command(model: str, as_json: bool) -> None:
    """Show what a model was trained on and what it learned.

    MODEL is a file, or a method's name for its shipped model.
    """
    from semsim_prolog.methods.protocol import UserFile
    from semsim_prolog.methods.stored import shipped_path
    from semsim_prolog.tasks.train.inspection import inspect_model

    path = Path(model)
    if model in METHODS and not path.is_file():
        path = shipped_path(model)
        if not path.is_file():
            raise click.UsageError(f"The method {model} has no shipped model to inspect.")
    elif not path.exists() or path.is_dir():
        raise click.UsageError(f"{model} is neither a file nor a method.")
    stored, sections = inspect_model(UserFile.read(path))
    if as_json:
        fields = {
            "method": stored.method,
            "scale": stored.scale,
            "threshold": stored.threshold,
            "training": stored.training,
            "feature_names": stored.feature_names,
            "sections": [section._asdict() for section in sections],
        }
        click.echo(json.dumps(fields, indent=2))
    else:
        click.echo("\n\n".join("\n  ".join((title, *lines)) for title, lines in sections))
