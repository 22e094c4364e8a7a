"""What prolog/semsim/policy/records/ finds in a claim: its records, and its parts."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from semsim_prolog.axioms.facts_table import table_folder
from semsim_prolog.documents.records import Column, Field, Record, RecordSet
from semsim_prolog.logic import Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.graded import form_term, written_term
from semsim_prolog.prover.knowledge import Knowledge
from semsim_prolog.prover.records import StoredRecords
from semsim_prolog.semantics.structure import structured
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.context_facts import form_of


class Slot(NamedTuple):
    """One field of a record, which may be a list. `sort` is `name`, or as in store.pl."""

    record: Record
    column: Column
    values: tuple[Field, ...]
    sort: str


class Subject(NamedTuple):
    """`how` is as in subjects.pl. The slots of the records that it is part of come first."""

    set: RecordSet
    record: Record
    how: str
    slots: tuple[Slot, ...]


class Part(NamedTuple):
    """Characters `start` to `end` of the claim, as in parts.pl."""

    status: str
    kind: str
    start: int
    end: int
    slots: tuple[Slot, ...]


class Parts(NamedTuple):
    """`keys` are the columns that the claim names, with the characters that do so."""

    subjects: tuple[Subject, ...]
    keys: tuple[tuple[Column, int, int], ...]
    parts: tuple[Part, ...]
    is_direct: bool


def parts_of(
    claim: Statement,
    stored: StoredRecords,
    knowledge: Knowledge,
    admits: Callable[[RecordSet, Record], bool],
) -> Parts:
    """Only the records that it `admits` can be subjects."""
    form = structured(form_of(claim.text))
    meant = " ".join(claim.antecedent.candidates) if claim.antecedent else ""
    request: tuple[Term, ...] = (
        stored.key,
        table_folder(),
        knowledge.key,
        form_term(form, knowledge),
        written_term(form),
        [term("token", each.start, each.end, each.tag, each.dep) for each in form.tokens],
        (*filter(None, (meant, claim.context, *claim.lead_up)),),
    )
    barred: list[Term] = []
    while True:
        [reply] = ask("record_parts", [term("parts", *request, barred)])
        picked, sorts, keys, parts, is_direct = reply
        more = [n for n, *_ in picked if not admits(stored.set_of(n), stored.record(n))]
        if not more:
            break
        barred += more
    slots = {number: _slots(stored, number, own) for number, own in sorts}
    return Parts(
        tuple(
            Subject(
                *(stored.set_of(number), stored.record(number), how),
                tuple(slot for each in reversed(lineage) for slot in slots[each].values()),
            )
            for number, how, lineage in picked
        ),
        tuple((stored.column(number), start, end) for number, start, end in keys),
        tuple(
            Part(status, kind, start, end, tuple(slots[of][column] for _, of, column in fields))
            for status, kind, start, end, fields in parts
        ),
        is_direct == "true",
    )


def _slots(stored: StoredRecords, number: int, sorts: list[tuple[int, str]]) -> dict[int, Slot]:
    records, record = stored.set_of(number), stored.record(number)
    values: dict[int, list[Field]] = {}
    for (column, _), datum in zip(sorts, record.data, strict=True):
        values.setdefault(column, []).append(Field(records, record, datum))
    return {
        column: Slot(record, stored.column(column), tuple(values[column]), sort)
        for column, sort in dict(sorts).items()
    }
