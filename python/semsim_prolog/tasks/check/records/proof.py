"""Proving a claim from records. prolog/semsim/records/proof.pl reads the claim, and decides."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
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
from semsim_prolog.tasks.check.glosses import (
    ASSUMED_SUPPORT,
    Glosses,
    Worked,
    by_name,
    claimed_place,
)
from semsim_prolog.tasks.check.readings import only_operates, reading_of
from semsim_prolog.tasks.check.records.views import is_sideways, views_of
from semsim_prolog.tasks.context_facts import form_of
from semsim_prolog.tasks.placed import Assumed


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
            if store is not stored or not is_sideways(each)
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
        worked = self._worked(*self._ask("proof", statement, knowledge))
        if worked.truth not in ("true", "false") or not worked.evidence:
            return None
        assumptions = tuple(
            Assumed(worked.evidence[-1], claimed_place(statement, *span), ASSUMED_SUPPORT)
            for span in worked.found["assumed"]
        )
        is_true = worked.truth == "true"
        support = (ASSUMED_SUPPORT if assumptions else 1.0) * is_true
        return Claim(
            *(statement.place, statement.text, "supported" if is_true else "contradicted"),
            *("assumed" if assumptions else "proved", support, worked.evidence),
            conflicts=tuple(worked.clashes(statement)),
            assumptions=assumptions,
            derivation=worked.lines,
        )

    def glosses(self, statement: Statement, knowledge: Knowledge) -> Iterator[Glosses]:
        """For each set that the claim may be about."""
        readings = [] if statement.statuses else self._ask("glosses", statement, knowledge)
        for title, wording, needs, found in readings:
            glosses = tuple(
                self._worked(truth, findings)._replace(text=text, covers=(*map(str, covers),))
                for text, truth, covers, findings in found
            )
            yield Glosses((*map(str, needs),), glosses, wording, title)

    def _ask(self, job: str, statement: Statement, knowledge: Knowledge) -> Any:
        form = structured(form_of(statement.text))
        meant = statement.antecedent.candidates if statement.antecedent else ()
        claim = term(
            "claim",
            *((*self._sets,), table_folder(), knowledge.key),
            *(form_term(form, knowledge), written_term(form)),
            String(". ".join([statement.context, *meant])),
        )
        return ask("record_proof", [term(job, claim)])[0]

    def _worked(self, truth: str, findings: Iterable[list[Any]]) -> Worked:
        found = by_name(findings)
        return Worked(truth, found, tuple(dict.fromkeys(self._places(found["datum"]))))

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
