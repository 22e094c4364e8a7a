"""Progress and notes, on standard error."""

import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache

import click

from semsim_prolog.errors import InputWarning
from semsim_prolog.runtime.terminal import printable_lines


@contextmanager
def progress(
    description: str, total: int, *, hidden: bool = False
) -> Iterator[Callable[[int], None]]:
    """Yield a function that advances a bar, which is shown only on a terminal."""
    if hidden or not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task(description, total=total)
        yield lambda steps: bar.advance(task, steps)


def tell(*notes: str) -> None:
    for note in notes:
        click.echo(printable_lines(note), err=True)


@contextmanager
def warnings_as_notes() -> Iterator[None]:
    """Show each of Python's warnings once, without its place in the source."""
    tell_once = cache(tell)
    with warnings.catch_warnings(action="always", category=InputWarning):
        warnings.showwarning = lambda message, *_, **__: tell_once(str(message))
        yield


def warn(doubts: Iterable[str]) -> None:
    from semsim_prolog.report.result_text import warning_lines

    tell(*warning_lines(doubts))
