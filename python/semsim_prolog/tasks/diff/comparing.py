"""From two documents to their changes: the one way through for the command and the API."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property

from semsim_prolog.axioms.inference_model import InferenceModel
from semsim_prolog.documents import Document, Sentence, run_key
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.runtime.garbage import collection_deferred
from semsim_prolog.tasks.diff.alignment import Link, align, same_but_for_layout
from semsim_prolog.tasks.diff.changes import Change, Diff, Row
from semsim_prolog.tasks.diff.judging import Ask, Judge, Revision
from semsim_prolog.tasks.diff.references import Numbering, renumberings
from semsim_prolog.tasks.diff.terms import Terms, renamed_terms, renaming
from semsim_prolog.tasks.diff.words import Word, Words, context_words, own_words, spelled

UNRELATED = "The documents seem unrelated: they have little in common. Are these the right files?"
# Two versions have at least this share of their text in sentences that pair up.
_LEAST_PAIRED = 0.15
_LEAST_SENTENCES = 5
_WORDS_AT_ONCE = 2000


class Comparison:
    """Two documents, aligned. `revisions` are the passages that `diff` will have to judge."""

    @collection_deferred()
    def __init__(
        self, old: Document, new: Document, settings: Settings, ask: Ask = InferenceModel.judge
    ) -> None:
        self._documents = old, new
        self._judge = Judge(settings, ask)
        self._versions = _Versions(old.sentences, new.sentences)
        self.rows = self._versions.rows
        self._outcomes = [self._versions.outcome(row) for row in self.rows]
        self.revisions = [each for each in self._outcomes if isinstance(each, Revision)]

    def diff(self, advance: Callable[[int], None] = lambda _: None) -> Diff:
        """`advance` is told how many more revisions have been judged."""
        (old, new), versions = self._documents, self._versions
        judged = self._judged(advance)
        changes = [next(judged) if isinstance(each, Revision) else each for each in self._outcomes]
        unrelated = versions.seem_unrelated()
        return Diff(
            old.file,
            new.file,
            self._judge.name,
            tuple(versions.finished(changes)),
            tuple(versions.renamed),
            renumberings(versions.followed),
            tuple(dict.fromkeys([*old.warnings, *new.warnings, *[UNRELATED] * unrelated])),
            unrelated,
        )

    def _judged(self, advance: Callable[[int], None]) -> Iterator[Change]:
        for chunk in chunked_by_size(
            self.revisions, lambda each: sum(map(len, each)), _WORDS_AT_ONCE
        ):
            with collection_deferred():
                changes = self._judge.judge(chunk, self._versions.capitalised)
            advance(len(chunk))
            yield from changes


class _Versions:
    """Both versions, aligned, and all that can be said of them without a proof."""

    def __init__(self, old: Sequence[Sentence], new: Sequence[Sentence]) -> None:
        self._sentences = old, new
        self._words: Callable[[Sentence], list[Word]] = cache(own_words)
        self._take(align(old, new, self._words))
        edited = [
            (self._run(row.old), self._run(row.new))
            for row in self.rows
            if row.old and row.new and not same_but_for_layout(row.old, row.new)
        ]
        self.renamed = renamed_terms(*self._terms, edited) if edited else []
        self._rename = renaming(self.renamed)
        if self.renamed:
            self._words = cache(lambda sentence: self._rename(own_words(sentence)))
            self._take(align(old, new, self._words))
        paired = [row for row in self.rows if row.old and row.new]
        self._numbering = Numbering((row.old[0], row.new[0]) for row in paired)
        self._row_of = {each: n for n, row in enumerate(self.rows) for each in row.old + row.new}
        self.followed: list[tuple[str, str]] = []

    @cached_property
    def capitalised(self) -> set[str]:
        return self._terms[0].capitalised | self._terms[1].capitalised

    def outcome(self, row: Row) -> Change | Revision | None:
        """A change that is plain to see, or else what must be judged, or None for no change."""
        if not row.old or not row.new:
            kind = "removed" if row.old else "added"
            return Change(kind, (), (), f"only in the {'old' if row.old else 'new'} version", 1.0)
        old, new = row.old[0], row.new[0]
        same_context = self._same_context(old, new)
        if stale := self._numbering.stale(row.old, row.new):
            stale_reference = Change(
                "changed", (), (), f"{stale[0]} now numbers another section", 0.9
            )
            if same_context and same_but_for_layout(row.old, row.new):
                return stale_reference
        if same_context and same_but_for_layout(row.old, row.new):
            return None
        if "code" in (old.block.kind, new.block.kind):
            return Change("changed", (), (), "the code differs", 1.0)
        a, b, followed = self._numbering.reconcile(self._run(row.old), self._run(row.new))
        self.followed += followed
        contexts = [self._rename(context_words(each)) for each in (old, new)]
        if not same_context:
            a, b = [*contexts[0], *a], [*contexts[1], *b]
        if (followed or self.renamed) and _as_run(a) == _as_run(b):
            return stale_reference if stale else None
        before = min(contexts, key=_as_run) if same_context else ()
        return Revision(a, b, before, self._first_item(row))

    def finished(self, changes: Sequence[Change | None]) -> Iterator[Row]:
        """The rows, with each change given its places, and the sections that it bears on."""
        for row, change, link in zip(self.rows, changes, self._links, strict=True):
            if change is None and link.moved:
                change = Change("moved", (), (), "the same words in another place", 0.0)
            if change:
                old, new = (tuple(each.place for each in side) for side in (row.old, row.new))
                change = replace(change, old=old, new=new, moved=link.moved)
                if change.changes_meaning:
                    change = self._with_uses(change, row)
            yield row._replace(change=change)

    def seem_unrelated(self) -> bool:
        if min(map(len, self._sentences)) < _LEAST_SENTENCES:
            return False
        paired = [each for row in self.rows if row.old and row.new for each in row.old + row.new]
        shorter = min(sum(len(each.own) for each in side) for side in self._sentences)
        return sum(len(each.own) for each in paired) < 2 * _LEAST_PAIRED * shorter

    def _take(self, links: list[Link]) -> None:
        old, new = self._sentences
        self._links = links
        self.rows = [Row(tuple(old[i] for i in a), tuple(new[j] for j in b)) for a, b, _ in links]

    @cached_property
    def _terms(self) -> tuple[Terms, Terms]:
        old, new = (Terms({each: own_words(each) for each in side}) for side in self._sentences)
        return old, new

    @cached_property
    def _uses(self) -> dict[str, list[Sentence]]:
        """Where the new version uses each term that either defines."""
        return self._terms[1].mentions(
            name for each in self._terms for name in each.defined.values()
        )

    def _with_uses(self, change: Change, row: Row) -> Change:
        for terms, side in ((self._terms[1], row.new), (self._terms[0], row.old)):
            for sentence in side:
                while sentence not in terms.defined and sentence.lead:
                    sentence = sentence.lead
                if term := terms.defined.get(sentence):
                    users = (each for each in self._uses.get(term, ()) if each is not sentence)
                    sections = (
                        each.block.section or each.place.where
                        for each in users
                        if each not in row.new
                    )
                    return replace(change, term=term, used_in=tuple(dict.fromkeys(sections)))
        return change

    def _run(self, sentences: Sequence[Sentence]) -> list[Word]:
        return [word for sentence in sentences for word in self._words(sentence)]

    def _same_context(self, old: Sentence, new: Sentence) -> bool:
        """A lead or a head that was edited is a change of its own, and not one of each item."""
        if old.context == new.context:
            return True
        if old.lead and new.lead and self._row_of[old.lead] == self._row_of[new.lead]:
            return True
        a, b = (self._rename(context_words(each)) for each in (old, new))
        if _as_run(a) == _as_run(b):
            return True
        if (old.lead or new.lead) and not (old.lead and new.lead):
            return self._still_follows(old, new) if old.lead else self._still_follows(new, old)
        return False

    def _still_follows(self, item: Sentence, other: Sentence) -> bool:
        """Whether `other` has only lost the layout that tied `item` to its lead."""
        here = self._row_of[item]
        lead = self._row_of[item.lead] if item.lead else here
        between = self.rows[lead : here + 1]
        return (
            0 < len(between) < 200
            and all(row.old and row.new for row in between)
            and not any(link.moved for link in self._links[lead : here + 1])
        )

    def _first_item(self, row: Row) -> Words:
        """A lead is no sentence, so it is proved with an item that it has in both versions."""
        following = self.rows[self._row_of[row.new[0]] + 1 : self._row_of[row.new[0]] + 2]
        for old, new, _ in following:
            if old and new and old[0].lead is row.old[-1] and new[0].lead is row.new[-1]:
                return min(self._words(old[0]), self._words(new[0]), key=_as_run)
        return ()


def _as_run(words: Words) -> str:
    return run_key([spelled(words)])
