"""The value types that every stage shares: terms, literals and logic forms."""

from __future__ import annotations

import typing
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from semsim_prolog.errors import InputError

Mode: TypeAlias = typing.Literal["basic", "semrels", "full"]
MODES: tuple[Mode, ...] = ("basic", "semrels", "full")

CONCEPT_KINDS = ("n", "v", "m", "o")
KINDS = (*CONCEPT_KINDS, "ne", "sr")

# The paper names the first nine.
RELATIONS = (
    "agent", "theme", "location", "value", "part", "quantification", "time", "topic", "manner",
    "instrument", "purpose", "cause", "recipient", "experiencer", "possession", "kinship",
    "source", "destination", "isa", "association",
)  # fmt: skip


class String(str):
    """Text that Prolog receives as a string. A plain `str` becomes an atom."""

    __slots__ = ()


class Integers(list["Term"]):
    """Rows of integers and nothing else, which are written several times faster than a list."""

    __slots__ = ()


@dataclass(slots=True, unsafe_hash=True)  # a frozen one takes twice as long to make
class Compound:
    """A Prolog term with arguments. The functor is ours; users' words go in `args`."""

    functor: str
    args: tuple[Term, ...]


Term: TypeAlias = "str | int | float | Compound | Literal | list[Term] | tuple[Term, ...]"


def term(functor: str, *args: Term) -> Compound:
    """Build `functor(args...)`."""
    return Compound(functor, args)


class Span(NamedTuple):
    """Characters `start` to `end` of a sentence as it was given."""

    text: str
    start: int
    end: int


class Token(NamedTuple):
    """One word of a parse. `text` is normalised; `start` and `end` index the original."""

    position: int
    text: str
    lemma: str
    pos: str
    tag: str
    dep: str
    head: int
    entity: str
    start: int
    end: int


class Literal(NamedTuple):
    """`kind(name, args...)`, such as `n(woman,x1)` or `sr(agent,x2,x1)`.

    A concept's `token` is its position in `LogicForm.tokens`; a relation's `rule` made it.
    """

    kind: str
    name: str
    args: tuple[str, ...]
    span: Span | None = None
    rule: str | None = None
    token: int | None = None

    @property
    def is_concept(self) -> bool:
        return self.kind in CONCEPT_KINDS

    def __str__(self) -> str:
        """The paper's notation: `woman_N(x1)`, `AGENT_SR(x2,x1)`."""
        name = self.name.upper() if self.kind == "sr" else self.name
        return f"{name}_{self.kind.upper()}({','.join(self.args)})"


@dataclass(frozen=True, slots=True)
class LogicForm:
    """A sentence's literals in the full mode. A hand-written form has no tokens.

    `qualifiers` are facts about its variables that the paper's modes leave out, such as
    `plural(x2)`. `value_spans` has the characters of each value, with its unit and bound.
    """

    text: str
    literals: tuple[Literal, ...]
    tokens: tuple[Token, ...] = ()
    qualifiers: tuple[Compound, ...] = ()
    warnings: tuple[str, ...] = ()
    value_spans: tuple[tuple[str, Span], ...] = ()

    @property
    def concepts(self) -> tuple[Literal, ...]:
        return tuple([literal for literal in self.literals if literal.kind in CONCEPT_KINDS])


def check_mode(mode: str) -> None:
    if mode not in MODES:
        raise InputError(f"There is no mode {mode!r}. Choose from: {', '.join(MODES)}.")
