"""Proving a claim from records. prolog/semsim/records/proof.pl reads the claim, and decides."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from semsim_prolog.axioms.facts_table import table_folder
from semsim_prolog.documents import Place
from semsim_prolog.documents.records import Field, RecordSet
from semsim_prolog.logic import String, Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.graded import form_term, written_term
from semsim_prolog.prover.knowledge import Knowledge
from semsim_prolog.prover.records import StoredRecords
from semsim_prolog.semantics.structure import structured
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.findings import Claim
from semsim_prolog.tasks.check.readings import only_operates, reading_of
from semsim_prolog.tasks.check.records.views import views_of
from semsim_prolog.tasks.context_facts import form_of
from semsim_prolog.tasks.placed import Assumed, Clash

# For a unit or a noun that the records leave to be understood.
_ASSUMED_SUPPORT = 0.95


class RecordProver:
    """The sets of `stored`, and their views, but for those under a frame such as "Myths"."""

    def __init__(self, stored: StoredRecords) -> None:
        asserted = [each for each in stored.sets if _is_asserted(each)]
        views = [(each, view) for each in asserted for view in views_of(each)]
        traits: dict[RecordSet, list[Term]] = {v.records: [term("view", v.how)] for _, v in views}
        self._stores = [stored, *[StoredRecords([*traits], traits)] * bool(views)]
        self._sets = [
            store.number_of(each)
            for store in self._stores
            for each in (asserted if store is stored else store.sets)
        ]
        viewed = {
            base: {d.start: Field(base, record, d) for record in base.records for d in record.data}
            for base, _ in views
        }
        self._fields = {view.records: viewed[base] for base, view in views}

    def claim(self, statement: Statement, knowledge: Knowledge) -> Claim | None:
        """None unless the records settle it."""
        if statement.statuses:
            return None
        form = structured(form_of(statement.text))
        meant = statement.antecedent.candidates if statement.antecedent else ()
        request = term(
            "claim",
            *((*self._sets,), table_folder(), knowledge.key),
            *(form_term(form, knowledge), written_term(form)),
            String(". ".join([statement.context, *meant])),
        )
        [(truth, findings)] = ask("record_proof", [request])
        found = defaultdict(list)
        for name, *arguments in findings:
            found[name].append(arguments)
        evidence = tuple(dict.fromkeys(self._places(found["datum"])))
        if truth not in ("true", "false") or not evidence:
            return None
        assumptions = tuple(
            Assumed(evidence[-1], _place(statement, *span), _ASSUMED_SUPPORT)
            for span in found["assumed"]
        )
        support = 0.0 if truth == "false" else _ASSUMED_SUPPORT if assumptions else 1.0
        return Claim(
            *(statement.place, statement.text, "supported" if truth == "true" else "contradicted"),
            *("assumed" if assumptions else "proved", support, evidence),
            conflicts=tuple(
                Clash(kind, evidence[-1], _place(statement, start, end), reason)
                for kind, start, end, reason in found["clash"]
            ),
            assumptions=assumptions,
            derivation=tuple(line for [line] in found["line"]),
        )

    def _places(self, data: Iterable[list[Any]]) -> Iterable[Place]:
        for number, position in data:
            store = max((s for s in self._stores if s.key < number), key=lambda s: s.key)
            records, record = store.set_of(number), store.record(number)
            datum = record.data[position]
            if records not in self._fields:
                yield records.place(record, datum)
            elif field := self._fields[records].get(datum.start):
                yield field.place


def _is_asserted(records: RecordSet) -> bool:
    return not any(reading_of(each).operators or only_operates(each) for each in records.frames)


def _place(statement: Statement, start: int, end: int) -> Place:
    return (start < end and statement.place_of(start, end)) or statement.place
