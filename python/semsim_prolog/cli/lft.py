"""`semsim-prolog lft`."""

import json
from collections.abc import Sequence
from typing import Any

import click

from semsim_prolog.cli import options
from semsim_prolog.cli.progress import warn
from semsim_prolog.logic import Literal, Mode

EXAMPLES = """\b
Examples:
  semsim-prolog lft "A woman is dancing in the rain."
  semsim-prolog lft "A woman plays an electric guitar." --mode basic --json
"""


@click.command("lft", epilog=EXAMPLES)
@click.argument("text")
@options.mode
@options.as_json
def command(text: str, mode: Mode, as_json: bool) -> None:
    """Show the logic form of TEXT: in the paper's notation, as Prolog, and by its words."""
    from semsim_prolog.prover.notation import write_form
    from semsim_prolog.prover.paper.modes import in_mode
    from semsim_prolog.runtime.terminal import printable
    from semsim_prolog.semantics.reader import read_text

    form = read_text(text)
    literals = in_mode(form, mode)
    warn(form.warnings)
    if as_json:
        fields = {
            "text": text,
            "mode": mode,
            "prolog": write_form(literals),
            "literals": list(map(_fields, literals)),
            "warnings": form.warnings,
        }
        click.echo(json.dumps(fields, indent=2))
    else:
        conjunction = " & ".join(map(str, literals)) or "(no literals)"
        lines = [conjunction, write_form(literals), *_origins(literals)]
        click.echo("\n".join(map(printable, lines)))


def _fields(literal: Literal) -> dict[str, Any]:
    return {
        "literal": str(literal),
        "kind": literal.kind,
        "name": literal.name,
        "args": literal.args,
        "span": literal.span._asdict() if literal.span else None,
        "rule": literal.rule,
    }


def _origins(literals: Sequence[Literal]) -> list[str]:
    width = max((len(str(literal)) for literal in literals), default=0)
    lines = [
        f'  {literal!s:{width}}  "{literal.span.text}"'
        + (f", by the rule {literal.rule}" if literal.rule else "")
        for literal in literals
        if literal.span
    ]
    return ["", *lines] if lines else []
