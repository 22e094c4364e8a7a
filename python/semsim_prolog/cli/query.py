"""`semsim-prolog query`."""

import re
import signal
import subprocess
import tempfile
from pathlib import Path

import click

from semsim_prolog.cli import options
from semsim_prolog.runtime.resources import PROLOG_DIR

EXAMPLES = """\b
Examples:
  semsim-prolog query data/examples.pl
  semsim-prolog query kb.pl --goal "fact(S, full, n(woman,X)), sentence(S, Text)"
  semsim-prolog query kb.pl --sentence q="Ann must pay" --goal "entails(S, q, _), sentence(S, T)"
  semsim-prolog query --goal "wordnet_antonym(open, Word)" --json
  swipl -p library="$(semsim-prolog query --print-path)" -g "use_module(library(semsim))"
"""


@click.command("query", epilog=EXAMPLES)
@click.argument("files", metavar="[KB.pl]...", nargs=-1, type=options.existing_file)
@click.option("--goal", metavar="GOAL", help="Answer this, rather than open the top level.")
@click.option(
    "--sentence",
    "sentences",
    metavar="ID=TEXT",
    multiple=True,
    help="Parse TEXT, and load it as the sentence ID to ask about. Can be repeated.",
)
@options.as_json
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Stop after N answers.")
@options.knowledge
@click.option("--print-path", is_flag=True, help="Print the folder that holds library(semsim).")
def command(
    files: tuple[Path, ...],
    goal: str | None,
    sentences: tuple[str, ...],
    as_json: bool,
    limit: int | None,
    scoring: options.Scoring,
    print_path: bool,
) -> None:
    """Load the Prolog library and knowledge bases, then answer a goal or open the top level.

    A knowledge base is a Prolog program: load only files that you trust.
    """
    from semsim_prolog.prover.program import swipl_command, swipl_environment

    if print_path:
        click.echo(PROLOG_DIR)
        return
    if goal is None and (as_json or limit):
        raise click.UsageError("--json and --limit need --goal.")
    shape = "toplevel" if goal is None else "json" if as_json else "table"

    with tempfile.TemporaryDirectory() as scratch:
        paths = [file.absolute() for file in files]
        if any(scoring.files):
            paths.append(_knowledge_file(Path(scratch), scoring))
        if sentences:
            paths.append(_asked_file(Path(scratch), sentences))
        arguments = [shape, str(limit or 0), goal or "", *(path.as_posix() for path in paths)]
        program = swipl_command(
            ["semsim", "semsim/bridge/query"], "query_main", arguments, toplevel=goal is None
        )
        run = _open_toplevel if goal is None else _answer
        status = run(program, swipl_environment())
    raise click.exceptions.Exit(status if status >= 0 else 1)


def _knowledge_file(folder: Path, scoring: options.Scoring) -> Path:
    """Python reads the glossary, since it may be a workbook or in any encoding."""
    from semsim_prolog.tasks.export.knowledge_base import knowledge_text

    path = folder / "knowledge.pl"
    path.write_text(knowledge_text(scoring.knowledge()), encoding="utf-8")
    return path


def _asked_file(folder: Path, sentences: tuple[str, ...]) -> Path:
    from semsim_prolog.tasks.export.knowledge_base import asked_text

    texts: dict[str, str] = {}
    for given in sentences:
        id, _, text = (part.strip() for part in given.partition("="))
        if not re.fullmatch(r"[a-z][A-Za-z0-9_]*", id) or not text:
            raise click.UsageError(
                '--sentence takes an id in lower case and a text, as in q="Ann must pay".'
            )
        if id in texts:
            raise click.UsageError(f"--sentence gives the id {id} twice.")
        texts[id] = text
    path = folder / "asked.pl"
    path.write_text(asked_text(texts), encoding="utf-8")
    return path


def _answer(program: list[str], environment: dict[str, str]) -> int:
    run = subprocess.run(program, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    click.echo(run.stderr.decode(errors="replace"), err=True, nl=False)
    click.echo(run.stdout.decode(errors="replace"), nl=False)
    return run.returncode


def _open_toplevel(program: list[str], environment: dict[str, str]) -> int:
    with subprocess.Popen(program, env=environment) as process:
        # Ctrl-C reaches both processes, and is Prolog's to handle.
        before = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            return process.wait()
        finally:
            signal.signal(signal.SIGINT, before)
            process.kill()
