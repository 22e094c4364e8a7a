"""For the commands that take either a file or the name of a corpus."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from semsim_prolog.errors import CorpusError

if TYPE_CHECKING:
    from semsim_prolog.corpora import Corpus


def corpora_named(name: str) -> Sequence[Corpus]:
    """The corpora that `name` stands for. An unknown name is a usage error."""
    from semsim_prolog import corpora

    try:
        return corpora.corpora_named(name)
    except CorpusError as error:
        raise click.UsageError(str(error)) from error


def refuse_file_options(**values: object) -> None:
    for name, value in values.items():
        if value is not None:
            raise click.UsageError(f"--{name.replace('_', '-')} is for a file, not a corpus.")
