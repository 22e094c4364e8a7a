"""Matching the statements of documents, where a pair's context decides whether it clashes.

prolog/semsim/policy/clashes.pl has the rules.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

from semsim_prolog.documents import Document, Place, Sentence
from semsim_prolog.errors import InputError
from semsim_prolog.logic import term
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.scorer import scorer_for
from semsim_prolog.results import METHODS_WITH_VERDICTS, Result
from semsim_prolog.runtime.chunks import chunked
from semsim_prolog.tasks.duties.findings import Entry
from semsim_prolog.tasks.duties.likeness import DutyIndex, content_of
from semsim_prolog.tasks.duties.questions import Pair, Questions
from semsim_prolog.tasks.match.clauses import Clauses
from semsim_prolog.tasks.match.collection import Collection
from semsim_prolog.tasks.match.matching import find_matches
from semsim_prolog.tasks.match.mirror import mirrored
from semsim_prolog.tasks.match.readings import read_all
from semsim_prolog.tasks.match.rulings import as_clash, kept_apart
from semsim_prolog.tasks.match.search import Hit, Search
from semsim_prolog.tasks.match.word_index import WordIndex
from semsim_prolog.tasks.workers.executors import Executor

_PAIRS_AT_ONCE = 100
_FEWEST_WORDS = 3
_NEAREST_VALUED = 4

# The positions of a statement in the first document and of one in the second.
_Positions: TypeAlias = tuple[int, int]


class _Clash(NamedTuple):
    reply: Any
    entries: tuple[Entry, ...] = ()


class Finding(NamedTuple):
    """Two statements that clash or repeat each other. `kind` is the verdict of `result`."""

    kind: str
    a: Place
    b: Place
    reason: str
    result: Result


def document_findings(
    document: Document, against: Document | None, settings: Settings, executor: Executor
) -> list[Finding]:
    """Within one document, or between two. The contradictions come first."""
    if scorer_for(settings).method.name not in METHODS_WITH_VERDICTS:
        raise InputError(
            f"Clashes need a method with verdicts: {', '.join(METHODS_WITH_VERDICTS)}."
        )
    own = Clauses(document)
    others = own if against is None else Clauses(against, own)
    readings = read_all([*dict.fromkeys([*own.texts, *others.texts])], settings, executor)
    stored = Collection((at, text, readings[text]) for at, text in enumerate(others.texts))
    queries = None if against is None else [(text, readings[text]) for text in own.texts]
    review = Review(own, others, settings, executor)
    hits = review.findings(
        review.hits(find_matches(queries, stored, Search.for_findings(), settings, executor))
    )
    results = {(at, int(hit.id)): hit.result for at, each in enumerate(hits) for hit in each}
    findings = [
        Finding(
            str(result.verdict),
            own.statements[a].sentence.place,
            others.statements[b].sentence.place,
            result.details["verdict_reason"],
            result,
        )
        for (a, b), result in results.items()
        if own is not others or a < b or (b, a) not in results
    ]
    return sorted(findings, key=lambda each: each.kind != "contradiction")


class Review:
    """`others` is `own` itself when a document is matched within itself."""

    def __init__(
        self, own: Clauses, others: Clauses, settings: Settings, executor: Executor
    ) -> None:
        self._own, self._others = own, others
        self._compare = partial(_compare_all, settings, executor)
        self._questions = Questions(settings, executor)

    def hits(self, found: Iterable[Sequence[Hit]]) -> list[list[Hit]]:
        """Each statement's hits as judged in context, and any other that it clashes with."""
        pairs = {(at, int(hit.id)): hit for at, hits in enumerate(found) for hit in hits}
        clashes = self._of_statements(pairs) | self._of_duties()
        unproved = [pair for pair in clashes if pair not in pairs]
        results = self._compare([(self._own.texts[a], self._others.texts[b]) for a, b in unproved])
        pairs |= {p: Hit(p[1], each.b, each, 0) for p, each in zip(unproved, results, strict=True)}
        for pair, (reply, entries) in clashes.items():
            used = (self._questions.confidences[premise, goal] for _, premise, goal in reply[-1])
            belief = min((each for each in used if each < 1), default=None)
            result = as_clash(pairs[pair].result, reply, belief, entries)
            pairs[pair] = pairs[pair]._replace(result=result)
            if self._own is self._others and (other := pairs.get(pair[::-1])):
                pairs[pair[::-1]] = other._replace(result=mirrored(result))
        hits: list[list[Hit]] = [[] for _ in self._own.texts]
        for (at, _), hit in pairs.items():
            last = hits[at][-1].rank if hits[at] else 0
            hits[at].append(hit._replace(rank=hit.rank or last + 1))
        return hits

    def findings(self, found: Sequence[Sequence[Hit]]) -> list[list[Hit]]:
        """Only the contradictions, and the statements that repeat or cover another."""

        def is_finding(at: int, hit: Hit) -> bool:
            a, b = self._own.statements[at].sentence, self._others.statements[int(hit.id)].sentence
            # The items of a list share their lead, and a form has many a like label.
            is_piece = (a.lead and a.lead is b.lead) or not (_is_whole(a) and _is_whole(b))
            return hit.result.verdict == "contradiction" or bool(hit.result.basis and not is_piece)

        return [[hit for hit in hits if is_finding(at, hit)] for at, hits in enumerate(found)]

    def _of_statements(self, pairs: dict[_Positions, Hit]) -> dict[_Positions, _Clash]:
        """The clashes of whole statements. Those of `pairs` that context keeps apart are marked."""
        findings = dict.fromkeys(self._once(self._valued_pairs()), ("none", "none"))
        for pair, hit in pairs.items():
            findings[pair] = hit.result.verdict or "none", hit.result.basis or "none"
        requests = [
            term("in_context", term("-", *finding), self._own.sides(a), self._others.sides(b))
            for (a, b), finding in findings.items()
        ]
        clashes = {}
        for pair, reply in zip(findings, self._questions.settle(requests), strict=True):
            if reply == "apart":
                pairs[pair] = pairs[pair]._replace(result=kept_apart(pairs[pair].result))
            elif reply != "stands":
                clashes[pair] = _Clash(reply)
        return clashes

    def _valued_pairs(self) -> Iterator[_Positions]:
        """Two values for one thing are often stated in quite different words."""
        theirs = {self._others.texts[at]: at for at in self._others.valued}
        positions, index = [*theirs.values()], WordIndex([*map(content_of, theirs)])
        for text, at in {self._own.texts[at]: at for at in self._own.valued}.items():
            for nearest, _ in index.nearest(content_of(text), _NEAREST_VALUED):
                yield at, positions[nearest]

    def _of_duties(self) -> dict[_Positions, _Clash]:
        own, others = self._own, self._others
        index = DutyIndex(others.entries)
        wanted: dict[tuple[Entry, Entry], None] = {}
        for entry in own.entries:
            for other in index.alike(entry):
                if other.sentence is not entry.sentence and (other, entry) not in wanted:
                    wanted[entry, other] = None
        requests = [term("clash", own.side(a), others.side(b)) for a, b in wanted]
        clashes: dict[_Positions, _Clash] = {}
        for (a, b), reply in zip(wanted, self._questions.settle(requests), strict=True):
            if reply != "none":
                pair = own.positions[a.sentence], others.positions[b.sentence]
                clashes.setdefault(pair, _Clash(reply, (a, b)))
        return {pair: clashes[pair] for pair in self._once(clashes)}

    def _once(self, pairs: Iterable[_Positions]) -> list[_Positions]:
        """Within one document, a pair is wanted in one order, and no statement with itself."""
        if self._own is not self._others:
            return [*pairs]
        return [*{frozenset(pair): pair for pair in pairs if pair[0] != pair[1]}.values()]


def _is_whole(sentence: Sentence) -> bool:
    is_prose = sentence.block.kind in ("paragraph", "item") or sentence.own_text.endswith(".")
    return is_prose and len(sentence.text.split()) >= _FEWEST_WORDS


def _compare_all(settings: Settings, executor: Executor, pairs: Sequence[Pair]) -> list[Result]:
    return [*chain(*executor.map(partial(_compare, settings), chunked(pairs, _PAIRS_AT_ONCE)))]


def _compare(settings: Settings, pairs: Sequence[Pair]) -> list[Result]:
    return scorer_for(settings).compare(pairs)
