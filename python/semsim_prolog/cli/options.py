"""Options that several commands share. Related ones reach a command as one object."""

from __future__ import annotations

import dataclasses
import inspect
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import click

from semsim_prolog.logic import MODES
from semsim_prolog.methods.registry import DEFAULT_METHOD, METHODS

if TYPE_CHECKING:
    from semsim_prolog.documents import Document
    from semsim_prolog.methods.protocol import Settings
    from semsim_prolog.prover.knowledge import Knowledge
    from semsim_prolog.tasks.workers.executors import Executor

# The exit code when the command ran, but its result fails --fail-on or --expect.
FAILED_CHECK = 3

Command: TypeAlias = Callable[..., None]
Decorator: TypeAlias = Callable[[Command], Command]


def group(name: str, build: Callable[..., object], *options: Decorator) -> Decorator:
    """Add `options` to a command, which gets `build(**their_values)` as its argument `name`."""
    fields = inspect.signature(build).parameters

    def add_to(command: Command) -> Command:
        @wraps(command)
        def grouped(**values: Any) -> None:
            members = {field: values.pop(field) for field in fields if field in values}
            command(**values, **{name: build(**members)})

        decorated: Command = grouped
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return add_to


@dataclasses.dataclass(frozen=True, slots=True)
class Scoring:
    """The method and the files that the user chose."""

    method: str | None = None
    model: Path | None = None
    glossary: Path | None = None
    rules: Path | None = None
    inference_model: str | None = None

    @property
    def files(self) -> tuple[Path | None, ...]:
        return self.model, self.glossary, self.rules

    def settings(self) -> Settings:
        from semsim_prolog.methods.protocol import Settings, UserFile

        model, glossary, rules = (UserFile.read(path) if path else None for path in self.files)
        return Settings(self.method, model, glossary, rules, self.inference_model)

    def knowledge(self) -> Knowledge:
        from semsim_prolog.prover.knowledge import read_knowledge

        settings = self.settings()
        return read_knowledge(settings.glossary, settings.rules)


@dataclasses.dataclass(frozen=True, slots=True)
class Workers:
    """The values of --jobs and --scheduler."""

    jobs: int | None = None
    scheduler: str | None = None

    def __post_init__(self) -> None:
        if self.jobs is not None and self.scheduler is not None:
            raise click.UsageError(
                "--jobs is for this machine and --scheduler for a cluster. Give one."
            )

    def open(self, pairs: int | None = None) -> AbstractContextManager[Executor]:
        from semsim_prolog.tasks.workers.executors import open_executor

        return open_executor(self.jobs, self.scheduler, pairs=pairs)


def file_only(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    """Refuse `-` as an output, for a command that prints its report to standard output."""
    if path == Path("-"):
        raise click.BadParameter("it takes a file, not standard output.")
    return path


existing_file = click.Path(exists=True, dir_okay=False, path_type=Path)
new_file = click.Path(dir_okay=False, path_type=Path)

method = click.option(
    "--method",
    type=click.Choice(list(METHODS)),
    metavar="NAME",
    help=f"How to score: {', '.join(METHODS)}. [default: the model's method, or {DEFAULT_METHOD}]",
)
model = click.option("--model", type=existing_file, help="A model made by `train`.")
glossary = click.option(
    "--glossary", type=existing_file, help="A table with the columns term, relation and other."
)
rules = click.option("--rules", type=existing_file, help="Your own axioms, as Prolog clauses.")
inference_model = click.option(
    "--inference-model",
    metavar="NAME",
    help="For assisted: another inference model, by its folder or its name on Hugging Face.",
)
scoring = group("scoring", Scoring, method, model, glossary, rules, inference_model)
knowledge = group("scoring", Scoring, glossary, rules)
proving_method = click.option(
    "--method",
    type=click.Choice(["assisted", "graded"]),
    default="assisted",
    show_default=True,
    help="graded uses proofs alone, and assumes nothing.",
)
proving = group("scoring", Scoring, proving_method, glossary, rules, inference_model)

jobs = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="Worker processes. [default: one for each core; none for a small input]",
)
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster.")
workers = group("workers", Workers, jobs, scheduler)

mode = click.option(
    "--mode",
    type=click.Choice(MODES),
    default="full",
    show_default=True,
    help="The words (basic), the relations and their words (semrels), or both (full).",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
html = click.option(
    "--html", type=new_file, callback=file_only, help="Also write a self-contained page."
)

save_assumptions = click.option(
    "--save-assumptions",
    type=new_file,
    callback=file_only,
    help="For assisted: also write what was assumed, as a file for --rules.",
)


def claim_assumptions(path: Path | None, method: str, *others: str | Path | None) -> None:
    if path is not None:
        if method != "assisted":
            raise click.UsageError(f"{method} assumes nothing. Add --method assisted.")
        if any(other and Path(other).resolve() == path.resolve() for other in others):
            raise click.UsageError("--save-assumptions needs a file of its own.")
        claim_output(path, *others)


def read_document(file: str, *, allow_empty: bool = False, as_prose: bool = False) -> Document:
    """The document in a file, or in standard input for `-`."""
    from semsim_prolog.documents import read_bytes, read_file
    from semsim_prolog.documents.limits import MAX_FILE_BYTES

    if file != "-":
        return read_file(file, allow_empty=allow_empty, as_prose=as_prose)
    content = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    return read_bytes(content, "standard input", allow_empty=allow_empty, as_prose=as_prose)


def claim_output(output: Path | None, *inputs: str | Path | None) -> None:
    """Lock `output` until the command ends. Refuse it if it is an input or already locked."""
    from semsim_prolog.tables.destination import check_not_input, sole_writer

    check_not_input(output, inputs)
    click.get_current_context().with_resource(sole_writer(output))
