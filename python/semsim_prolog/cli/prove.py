"""`semsim-prolog prove`."""

import json
from pathlib import Path

import click

from semsim_prolog.cli import options
from semsim_prolog.cli.progress import warn
from semsim_prolog.errors import InputError
from semsim_prolog.logic import LogicForm, Mode

EXAMPLES = """\b
Examples:
  semsim-prolog prove "A woman is dancing in the rain." "A lady dances outside."
  semsim-prolog prove "The PSU failed." "The power supply failed." --glossary terms.csv
  semsim-prolog prove --lft "[n(dog,x1), v(bark,x2), sr(agent,x2,x1)]" "[n(animal,x1)]" --json
"""


@click.command("prove", epilog=EXAMPLES)
@click.argument("a")
@click.argument("b")
@options.mode
@click.option(
    "--cascade/--no-cascade",
    default=True,
    show_default=True,
    help="After a drop, also drop the relations and entity types left with no concept.",
)
@click.option("--lft", is_flag=True, help="A and B are Prolog lists of literals.")
@options.as_json
@options.html
@options.knowledge
def command(
    a: str,
    b: str,
    mode: Mode,
    cascade: bool,
    lft: bool,
    as_json: bool,
    html: Path | None,
    scoring: options.Scoring,
) -> None:
    """Prove B from A and A from B, step by step, as Blanco and Moldovan do."""
    from semsim_prolog.prover.paper.explained import prove_forms
    from semsim_prolog.runtime.terminal import printable

    if html:
        options.claim_output(html, *scoring.files)
    knowledge = scoring.knowledge()
    proof = prove_forms(_form("A", a, lft), _form("B", b, lft), mode, cascade, knowledge)

    if html:
        from semsim_prolog.report.html import proof_page, save_page

        save_page(html, proof_page(proof))
    warn(proof.warnings)
    if as_json:
        click.echo(json.dumps(proof.to_json(), indent=2))
    else:
        click.echo("\n".join(map(printable, proof.lines)))


def _form(name: str, text: str, is_written_form: bool) -> LogicForm:
    if is_written_form:
        from semsim_prolog.prover.notation import parse_form

        return parse_form(text, name)
    from semsim_prolog.semantics.reader import read_text

    try:
        return read_text(text)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
