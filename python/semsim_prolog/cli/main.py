"""The `semsim-prolog` command, and the one place where errors become messages."""

import errno
import gc
import importlib
import io
import os
import sys

import click

from semsim_prolog.cli.progress import warnings_as_notes
from semsim_prolog.cli.stopping import orderly_stop
from semsim_prolog.errors import SemsimError
from semsim_prolog.parsing.spacy_internals import skip_command_line_import
from semsim_prolog.runtime.terminal import printable_lines

# Each is the `command` of the module of that name, imported only when it runs.
COMMANDS = {
    "compare": "Score two sentences, and explain the score.",
    "check": "Check a summary or an answer against its sources.",
    "diff": "Say what changed in meaning between two versions of a document.",
    "duties": "List who must, may or must not do what under a document.",
    "score": "Score every pair in a table.",
    "match": "Find duplicates and contradictions in lists or documents.",
    "serve": "Offer these over HTTP, with a page to try them on.",
    "train": "Fit a method to your own labelled pairs.",
    "inspect": "Show what a model was trained on and what it learned.",
    "prove": "Show the paper's proof in both directions.",
    "lft": "Show a sentence's logic form.",
    "kb": "Export sentences or a document as a Prolog knowledge base.",
    "query": "Ask a knowledge base a question, in Prolog.",
    "eval": "Run the benchmarks, or evaluate on your own file.",
    "setup": "Fetch whatever is missing.",
    "doctor": "Say what is installed and how to mend the rest.",
}

EXAMPLES = """\b
Examples:
  semsim-prolog setup
  semsim-prolog compare "The tenant pays the landlord." "The landlord pays the tenant."
  semsim-prolog check summary.txt --against report.pdf
  semsim-prolog diff lease-2024.docx lease-2025.docx
  semsim-prolog duties lease-2025.docx --party Tenant
  semsim-prolog score answers.xlsx --a reference --b answer -o scored.xlsx
  semsim-prolog match tickets.csv --column title -o duplicates.csv
"""


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"semsim_prolog.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> object:
        try:
            with orderly_stop(), warnings_as_notes():
                return super().invoke(ctx)
        except SemsimError as error:
            raise click.ClickException(printable_lines(str(error))) from error
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise  # click ends quietly when the reader has gone
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(
                printable_lines(f"{place}{error.strerror or error}")
            ) from error


@click.group(
    "semsim-prolog",
    cls=LazyGroup,
    epilog=EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="semsim-prolog")
def cli() -> None:
    """Sentence similarity that comes with a proof."""


def main() -> None:
    # The matrices are small, so BLAS threads only compete with our own workers.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    skip_command_line_import()
    if sys.argv[1:2] in (["compare"], ["prove"]):
        gc.disable()  # one pair leaves too little garbage to be worth the search
    # A stream that the caller closed is None. It then acts as an empty one.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        cli()
    except OSError as error:  # while printing --help or --version
        sys.exit(f"Error: {error.strerror or error}")
    finally:
        gc.freeze()  # or Python, as it exits, searches every library's objects for cycles
