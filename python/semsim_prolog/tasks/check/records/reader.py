"""Gathering what records have on a claim: fields, prose, and what logic and the model say."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from semsim_prolog.lexicon.encoder import Encoder
from semsim_prolog.methods.assisted import Assisted
from semsim_prolog.methods.graded.method import Graded
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.findings import Claim
from semsim_prolog.tasks.check.hearing import Hearing
from semsim_prolog.tasks.check.readings import reading_of
from semsim_prolog.tasks.check.records.description import described
from semsim_prolog.tasks.check.records.parts import parts_of
from semsim_prolog.tasks.check.records.prose import Prose
from semsim_prolog.tasks.check.records.reading import Reading
from semsim_prolog.tasks.vocabulary import kin, stems

if TYPE_CHECKING:
    from semsim_prolog.documents import Sentence
    from semsim_prolog.documents.records import Record, RecordSet


class Reader:
    """For one set of sources."""

    def __init__(self, sources: Sources, method: Graded, encoder: Encoder | None) -> None:
        self._method, self._encoder = method, encoder
        self._prose = Prose(sources.documents, encoder)
        sentences = (sentence for each in sources.documents for sentence in each.sentences)
        self._grids: set[RecordSet] = set()
        self._cells: dict[Record, list[Sentence]] = defaultdict(list)
        for each in sentences:
            if each.cell and each.value_of:
                self._grids.add(each.value_of.set)
                self._cells[each.value_of.record].append(each)

    def read(
        self, claim: Statement, sources: Sources, hear: Callable[[Statement, Sources], Hearing]
    ) -> Reading:
        assert sources.stored
        reading = Reading(claim, hear(claim, sources))
        if text_status(claim.text) != "ok":
            return reading
        admits = partial(self._admits, _tables_in(reading.general))
        found = parts_of(claim, sources.stored, self._method.knowledge, admits)
        if not found.subjects and not reading.general.rests_on_cells and not sources.is_empty:
            return reading
        reading.found = found
        prose = self._prose.about([each for each in found.subjects if each.set not in self._grids])
        fields = described(claim.text, found, self._encoder, padded=prose.is_empty)
        left = stems(claim.text) - fields.stems
        if any(other in prose for stem in left for other in kin(stem)):
            reading.own = hear(claim, prose)
        elif not prose.is_empty:
            fields = described(claim.text, found, self._encoder, padded=True)
        reading.fields = fields
        if fields.text and isinstance(self._method, Assisted):
            [reading.judgement] = self._method.judge([(reading.told, claim.text)])
        return reading

    def undercuts(self, refuted: Claim, claim: Statement, sources: Sources) -> bool:
        """Whether a sum over a record's parts misses the point: the record gives the claimed figure
        itself, as a shop's rating beside a few of its reviews, or the claim has another subject."""
        assert sources.stored
        found = parts_of(claim, sources.stored, self._method.knowledge, lambda *_: True)
        single = (each.record for each in found.subjects if len(each.set.records) == 1)
        if not (wholes := {record for record in single if not record.parent}):
            return False
        stated = (
            slot.values[0].place
            for part in found.parts
            if part.status in ("borne", "found") and part.kind == "quantity"
            for slot in part.slots
            if slot.record in wholes
        )
        is_stated = any(place not in refuted.evidence for place in stated)
        return is_stated or (refuted.basis != "proved" and not found.is_direct)

    def _admits(self, tables: set[RecordSet], records: RecordSet, record: Record) -> bool:
        """A row of a document counts if it is asserted as it stands, and in one of `tables`."""
        if records not in self._grids:
            return True
        return records in tables and not any(any(reading_of(s)) for s in self._cells[record])


def _tables_in(hearing: Hearing) -> set[RecordSet]:
    """Those whose headings and frames let them speak of what the claim does."""
    givens = (given for trial in hearing.trials for given in trial.premise.given)
    fields = (each.candidate.sentence.value_of for each in givens if not each.is_quoted)
    return {field.set for field in fields if field}
