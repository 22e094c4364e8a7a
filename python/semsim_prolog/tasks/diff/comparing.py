"""From two documents to their changes: the one way through for the command and the API."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property

from semsim_prolog.axioms.inference_model import InferenceModel
from semsim_prolog.documents import Document, Sentence
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.runtime.garbage import collection_deferred
from semsim_prolog.tasks.diff.alignment import align
from semsim_prolog.tasks.diff.changes import Change, Diff, Row
from semsim_prolog.tasks.diff.contexts import Contexts, as_run
from semsim_prolog.tasks.diff.effects import Effects
from semsim_prolog.tasks.diff.formats import Links, is_only_furniture
from semsim_prolog.tasks.diff.judging import Ask, Judge, Revision
from semsim_prolog.tasks.diff.layout import same_but_for_layout
from semsim_prolog.tasks.diff.references import Numbering, renumberings
from semsim_prolog.tasks.diff.shifts import Shifts
from semsim_prolog.tasks.diff.significance import LIKELY, significance_alone
from semsim_prolog.tasks.diff.tables.entries import Entry, revision
from semsim_prolog.tasks.diff.tables.grids import Grids
from semsim_prolog.tasks.diff.tables.order import RESORTED
from semsim_prolog.tasks.diff.tables.records import RECORD_FORMATS, Records, without_records
from semsim_prolog.tasks.diff.terms import Terms, renamed_terms, renaming
from semsim_prolog.tasks.diff.words import Word, is_operator, is_small, own_words, stem_of, words_in

UNRELATED = "The documents seem unrelated: they have little in common. Are these the right files?"
# Of two versions, at least this share of the shorter is in sentences that pair up.
_LEAST_PAIRED = 0.15
_LEAST_SENTENCES = 5
_WORDS_AT_ONCE = 2000
# The judge would take minutes over more values of one word, only to name their conflicts.
_MOST_BARE_VALUES = 500


class Comparison:
    """Two documents, aligned in `rows`. `revisions` are the passages that `diff` will judge."""

    @collection_deferred()
    def __init__(
        self, old: Document, new: Document, settings: Settings, ask: Ask = InferenceModel.judge
    ) -> None:
        self._settings = settings
        self._judge = Judge(settings, ask)
        self._unread = old.unread + new.unread
        self._records = None
        if old.format in RECORD_FORMATS or new.format in RECORD_FORMATS:
            self._records = Records(old, new)
            old, new = without_records(old), without_records(new)
        self._documents = old, new
        self._written = self._words = cache(own_words)
        self._align()
        edited = [
            (self._run(row.old), self._run(row.new))
            for row in self.rows
            if row.old and row.new and not same_but_for_layout(row.old, row.new)
        ]
        self._renamed = renamed_terms(*self._terms, edited) if edited else []
        rename = renaming(self._renamed)
        if self._renamed:
            self._words = cache(lambda sentence: rename(self._written(sentence)))
            self._align()
        self._contexts = Contexts(self.rows, self._moved, rename)
        self._numbering = Numbering((a[0], b[0]) for a, b, _ in self.rows if a and b)
        self._followed: list[tuple[str, str]] = []
        self._links = Links(old, new)
        self._shifted = Shifts(old, new, self.rows, self._moved).reasons()
        self._outcomes = [*map(self._outcome, self.rows)]
        self._entries = [*self._record_entries()]
        outcomes = [*self._outcomes, *(each for *_, each in self._entries)]
        self.revisions = [each for each in outcomes if isinstance(each, Revision)]

    def diff(self, advance: Callable[[int], None] = lambda _: None) -> Diff:
        """`advance` is told how many more revisions have been judged."""
        old, new = self._documents
        judged = self._judged(advance)
        changes = [next(judged) if isinstance(each, Revision) else each for each in self._outcomes]
        changes = [self._unless_split(each, at) for at, each in enumerate(changes)]
        rows = [self._finished(at, change) for at, change in enumerate(changes)]
        with collection_deferred():
            rows += (
                entry.finished(row, asked and next(judged)) for entry, row, asked in self._entries
            )
        effects = Effects(self._documents, rows, self._renamed)
        unrelated = self._seem_unrelated()
        resorted = any(each and each.are_resorted for each in (self._grids, self._records))
        warnings = *old.warnings, *new.warnings, *[UNRELATED] * unrelated, *[RESORTED] * resorted
        return Diff(
            old.file,
            new.file,
            self._judge.name,
            tuple(effects.rows(self._settings)),
            tuple(self._renamed),
            renumberings(self._followed),
            tuple(dict.fromkeys(warnings)),
            unrelated,
            self._unread,
            parties=effects.names,
        )

    def _align(self) -> None:
        old, new = (document.contents for document in self._documents)
        self._grids = grids = Grids(*self._documents, self._words)
        links = align(old, new, self._words, grids.links)
        rows = [Row(old[a.start : a.stop], new[b.start : b.stop]) for a, b, _ in links]
        joined = dict(grids.joined(rows))
        self.rows = [*joined.values()]
        self._moved = [links[n].moved and not row.is_running for n, row in joined.items()]
        # A cell has moved only if its whole table has.
        self._tables_in_place = {
            grids.match_of.get(row.new[0])
            for row, moved in zip(self.rows, self._moved, strict=True)
            if row.old and row.new and not moved
        } - {None}

    def _record_entries(self) -> Iterator[tuple[Entry, Row, Revision | None]]:
        entries = self._records.entries if self._records else []
        are_few = sum(each.is_open and not each.is_wordy for each in entries) <= _MOST_BARE_VALUES
        for entry in entries:
            row = entry.row()
            is_asked = entry.is_open and (are_few or entry.is_wordy)
            yield entry, row, revision(row) if is_asked else None

    def _outcome(self, row: Row) -> Change | Revision | None:
        """A change that is plain to see, or else what must be judged, or None if nothing."""
        if is_only_furniture(row, self._documents) or self._grids.excuses(row):
            return None
        gaps = [each.gap for each in row.old + row.new if each.gap]
        if not row.old or not row.new:
            kind, version = ("removed", "old") if row.old else ("added", "new")
            weight = LIKELY if gaps else significance_alone(self._run(row.old + row.new))
            return Change(kind, (), (), f"only in the {version} version", weight)
        if gaps and [each.gap for each in row.old if each.gap] != [s.gap for s in row.new if s.gap]:
            return Change(
                "changed", (), (), f"{gaps[0].reason}, which was not read, differs", LIKELY
            )
        old, new = row.old[0], row.new[0]
        same_context = new in self._grids.match_of or self._contexts.agree(old, new)
        if same_context and same_but_for_layout(row.old, row.new):
            return None
        if "code" in (old.block.kind, new.block.kind):
            return Change("changed", (), (), "the code differs", LIKELY)
        if any(each.is_foreign for each in row.old + row.new):
            return Change("changed", (), (), "text that is not English differs", LIKELY)
        a, b, followed = self._numbering.reconcile(self._run(row.old), self._run(row.new))
        self._followed += followed
        contexts = self._contexts.words(old), self._contexts.words(new)
        if not same_context:
            a, b = [*contexts[0], *a], [*contexts[1], *b]
        if (followed or self._renamed) and as_run(a) == as_run(b):
            return None
        # A lead is no sentence, so it is proved with an item.
        item = map(self._words, self._contexts.first_item(row) or ())
        before = min(contexts, key=as_run) if same_context else ()
        return Revision(a, b, before, min(item, key=as_run, default=()))

    def _judged(self, advance: Callable[[int], None]) -> Iterator[Change]:
        capitalised = self._terms[0].capitalised | self._terms[1].capitalised
        for chunk in chunked_by_size(self.revisions, _size, _WORDS_AT_ONCE):
            with collection_deferred():
                changes = self._judge.judge(chunk, capitalised)
            advance(len(chunk))
            yield from changes

    def _unless_split(self, change: Change | None, at: int) -> Change | None:
        """Words that a sentence lost may only have gone into the next, which has no partner."""
        if change is None or change.kind not in ("stronger", "weaker"):
            return change
        edited = words_in(" ".join(place.text for place in change.only_old + change.only_new))
        stems = {stem_of(word.key) for word in edited if not (is_small(word) or is_operator(word))}
        alone = (
            old + new for old, new, _ in self.rows[max(0, at - 1) : at + 2] if not (old and new)
        )
        if stems and any(stems <= {stem_of(w.key) for w in self._run(each)} for each in alone):
            return replace(change, kind="changed", basis=None)
        return change

    def _finished(self, at: int, change: Change | None) -> Row:
        row = self.rows[at]
        moved = self._moved[at] and row.new[0].block.kind != "footnote"
        moved = moved and self._grids.match_of.get(row.new[0]) not in self._tables_in_place
        if change is None or not change.changes_meaning:
            reason = self._shifted.get(at) or self._points_elsewhere(row)
            change = Change("changed", (), (), reason, LIKELY) if reason else change
        if change is None and moved:
            change = Change("moved", (), (), "the same words in another place", 0.0)
        if change is None:
            return row
        old, new = (tuple(each.place for each in side) for side in (row.old, row.new))
        change = replace(change, old=old, new=new, moved=moved)
        return row._replace(change=self._with_uses(change, row))

    def _points_elsewhere(self, row: Row) -> str | None:
        """By its place in a table, by a link, or by a number that passed to another section."""
        if not (row.old and row.new):
            return None
        if shifted := [*filter(None, map(self._grids.shifted.get, row.old + row.new))]:
            return shifted[0]
        if self._records and self._records.changed_tables(row.old[0], row.new[0]):
            return "it belongs to another table"
        if stale := self._numbering.stale(row.old, row.new):
            return f"{stale[0]} now numbers another section"
        return self._links.difference(row)

    def _with_uses(self, change: Change, row: Row) -> Change:
        """If it changes a definition, with the sections of the new version that use the term."""
        if not change.changes_meaning:
            return change
        old, new = self._terms
        term = new.defined_by(row.new) or old.defined_by(row.old)
        if term is None:
            return change
        own = {*row.new, *(each.lead for each in row.new)}
        users = (each for each in self._uses.get(term, ()) if each not in own)
        sections = (each.block.section or each.place.where for each in users)
        return replace(change, term=term, used_in=tuple(dict.fromkeys(sections)))

    def _seem_unrelated(self) -> bool:
        sides = [document.sentences for document in self._documents]
        paired = (each for old, new, _ in self.rows if old and new for each in old + new)
        shorter = min(sum(len(each.own) for each in side) for side in sides)
        is_little = sum(len(each.own) for each in paired) < 2 * _LEAST_PAIRED * shorter
        return is_little and min(map(len, sides)) >= _LEAST_SENTENCES

    @cached_property
    def _terms(self) -> tuple[Terms, Terms]:
        old, new = (
            Terms({each: self._written(each) for each in document.sentences})
            for document in self._documents
        )
        return old, new

    @cached_property
    def _uses(self) -> dict[str, list[Sentence]]:
        old, new = self._terms
        return new.mentions({*old.defined.values(), *new.defined.values()})

    def _run(self, sentences: Sequence[Sentence]) -> list[Word]:
        return [word for sentence in sentences for word in self._words(sentence)]


def _size(revision: Revision) -> int:
    return sum(map(len, revision))
