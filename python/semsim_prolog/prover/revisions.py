"""Asking Prolog what an edit changed. prolog/semsim/policy/revision.pl decides."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from semsim_prolog.axioms.facts_table import table_folder
from semsim_prolog.logic import LogicForm, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.graded import conflict_of, pair_term, structured_pairs
from semsim_prolog.prover.knowledge import Knowledge
from semsim_prolog.results import Conflict


class Extents(NamedTuple):
    """Characters of the old text, and those of the new that take their place."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int


class EditedPair(NamedTuple):
    """`terms` are the words, in lower case, whose capital makes them a defined term."""

    old: LogicForm
    new: LogicForm
    terms: Sequence[str]
    edits: Sequence[Extents]


class Assumable(NamedTuple):
    """An edit that is harmless if a model's confidence is at least `least`."""

    name: str
    where: Extents
    least: float


class Ruling(NamedTuple):
    """The kind of a change. If all that is `assumable` is assumed, it is `reworded` after all."""

    kind: str
    conflicts: Sequence[Conflict] = ()
    harmless: Sequence[Extents] = ()
    assumable: Sequence[Assumable] = ()


def rulings(pairs: Sequence[EditedPair], knowledge: Knowledge) -> list[Ruling]:
    forms = structured_pairs([(pair.old, pair.new) for pair in pairs])
    requests = [
        term(
            "revision",
            pair_term(old, new, knowledge),
            [*pair.terms],
            [term("edit", *edit) for edit in pair.edits],
        )
        for pair, (old, new) in zip(pairs, forms, strict=True)
    ]
    return [
        Ruling(
            kind,
            [conflict_of(each[1:], *pair) for each in conflicts],
            [*map(Extents._make, harmless)],
            [Assumable(name, Extents(*where), least) for name, where, least in assumable],
        )
        for (kind, conflicts, harmless, assumable), pair in zip(
            ask("revision", requests), forms, strict=True
        )
    ]


def may_rename(old: Sequence[str], new: Sequence[str], *, is_defined: bool) -> bool:
    """Whether the terms with these lemmas may be two names for one thing."""
    [answer] = ask("revision", [term("renaming", table_folder(), [*old], [*new], is_defined)])
    return bool(answer == "true")
