"""Asking Prolog which literals a mode keeps."""

from collections.abc import Iterable, Sequence
from typing import Any

from semsim_prolog.logic import Literal, LogicForm, Mode, check_mode, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.terms import write_term


def in_mode(form: LogicForm, mode: Mode) -> tuple[Literal, ...]:
    check_mode(mode)
    if mode == "full":  # so that showing a form does not start Prolog
        return form.literals
    return originals(ask("mode", [term("mode", mode, form.literals)])[0], form.literals)


def originals(replies: Iterable[Any], literals: Sequence[Literal]) -> tuple[Literal, ...]:
    """Map the literals in Prolog's reply back to `literals`, which have spans and rules."""
    written = {write_term(literal): literal for literal in reversed(literals)}
    return tuple(
        written[write_term(Literal(kind, name, tuple(args)))] for kind, name, *args in replies
    )
