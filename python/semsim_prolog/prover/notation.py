"""Users' Prolog notation, which Prolog reads as data."""

from collections.abc import Iterable
from typing import Any

from semsim_prolog.errors import InputError
from semsim_prolog.logic import Compound, Literal, LogicForm, String, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.terms import write_term

MAX_FORM_CHARACTERS = 50_000


def parse_form(text: str, name: str = "The logic form") -> LogicForm:
    """The form written as `[n(dog,x1), v(bark,x2), sr(agent,x2,x1)]`. Errors call it `name`."""
    if len(text) > MAX_FORM_CHARACTERS:
        raise InputError(f"{name} is over the limit of {MAX_FORM_CHARACTERS:,} characters.")
    literals = read_as_data("read", term("form", name, String(text)))
    return LogicForm(
        text, tuple(Literal(kind, word, tuple(args)) for kind, word, *args in literals)
    )


def write_form(literals: Iterable[Literal]) -> str:
    """What `parse_form` reads."""
    return f"[{', '.join(map(write_term, literals))}]"


def read_as_data(service: str, request: Compound) -> Any:
    outcome, content = ask(service, [request])[0]
    if outcome != "ok":
        raise InputError(content)
    return content
