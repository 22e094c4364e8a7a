"""Matching the statements of documents, where a pair's context decides whether it clashes.

prolog/semsim/policy/clashes.pl has the rules.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from functools import cached_property, partial
from itertools import chain
from typing import Any

from semsim_prolog.documents import Document
from semsim_prolog.logic import Compound, Span, String, Term, term
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.scorer import scorer_for
from semsim_prolog.results import Assumption, Conflict, Result
from semsim_prolog.runtime.chunks import chunked
from semsim_prolog.tables.row import Row
from semsim_prolog.tables.sentences import SentenceList
from semsim_prolog.tasks.check.readings import Reading
from semsim_prolog.tasks.duties.findings import FORCE_WORDS, Entry
from semsim_prolog.tasks.duties.likeness import DutyIndex
from semsim_prolog.tasks.duties.questions import Pair, Questions
from semsim_prolog.tasks.duties.register import register_of, statement_gists
from semsim_prolog.tasks.match.mirror import mirrored
from semsim_prolog.tasks.match.search import Hit
from semsim_prolog.tasks.statements import Statement, list_document, statements_of
from semsim_prolog.tasks.vocabulary import is_numeral, stems
from semsim_prolog.tasks.workers.executors import Executor

_PAIRS_AT_ONCE = 100
_APART = (
    "Read alone they {}, but they are of different parties, conditions or things, "
    "or one is a stated exception."
)


class Clauses:
    """A document's statements, in its order, with their duties."""

    def __init__(self, document: Document, statements: Sequence[Statement]) -> None:
        self.statements = statements
        self.texts = [each.text for each in statements]
        self.positions = {each.sentence: at for at, each in enumerate(statements)}
        self.register = register_of(document)

    @classmethod
    def of_document(cls, document: Document) -> Clauses:
        return cls(document, [each for each in statements_of(document) if not each.is_withheld])

    @classmethod
    def of_list(cls, texts: Sequence[str]) -> Clauses:
        document = list_document(texts)
        return cls(document, [Statement(each, Reading(), False) for each in document.sentences])

    def as_list(self) -> SentenceList:
        """The line of a statement is its line, page or paragraph, as its place counts them."""
        places = [each.sentence.place for each in self.statements]
        rows = [
            Row(
                bisect_right(each.sentence.block.origin.unit_starts, place.start),
                (text, place.where),
            )
            for each, text, place in zip(self.statements, self.texts, places, strict=True)
        ]
        name = self.register.document.file or ""
        return SentenceList(name, ("text", "where"), 0, rows, [], [*map(asdict, places)])

    @cached_property
    def duties(self) -> dict[int, list[Entry]]:
        found = defaultdict(list)
        for entry in self.register.entries:
            found[self.positions[entry.sentence]].append(entry)
        return dict(found)


class Review:
    """`others` is `own` itself when a document is matched within itself."""

    def __init__(
        self, own: Clauses, others: Clauses, settings: Settings, executor: Executor
    ) -> None:
        self._sides = own, others
        self._compare = partial(_compare_all, settings, executor)
        self._questions = Questions(self._compare)
        # The parties of the second document, by the names that the first gives them.
        self._called = {
            party: next(filter(None, map(own.register.party_called, names)), party)
            for party, names in others.register.names.items()
        }

    def hits(self, found: Iterable[Sequence[Hit]]) -> list[list[Hit]]:
        """Each statement's hits as judged in context, and any other duty that it clashes with."""
        pairs = {(at, int(hit.id)): hit for at, hits in enumerate(found) for hit in hits}
        self._put_in_context(pairs)
        clashes = dict(self._clashes())
        texts = {(a, b): (self._sides[0].texts[a], self._sides[1].texts[b]) for a, b in clashes}
        unproved = [pair for pair in clashes if pair not in pairs]
        for pair, result in zip(unproved, self._compare([texts[p] for p in unproved]), strict=True):
            pairs[pair] = Hit(pair[1], result.b, result, 0)
        for pair, (entries, reply) in clashes.items():
            result = self._as_clash(pairs[pair].result, entries, reply)
            pairs[pair] = pairs[pair]._replace(result=result)
            if self._sides[0] is self._sides[1] and (other := pairs.get(pair[::-1])):
                pairs[pair[::-1]] = other._replace(result=mirrored(result))
        hits: list[list[Hit]] = [[] for _ in self._sides[0].texts]
        for (at, _), hit in pairs.items():
            last = hits[at][-1].rank if hits[at] else 0
            hits[at].append(hit._replace(rank=hit.rank or last + 1))
        return hits

    def findings(self, found: Sequence[Sequence[Hit]]) -> list[list[Hit]]:
        """Only the contradictions, and the statements that repeat or cover another."""
        own, others = (each.statements for each in self._sides)

        def is_finding(statement: Statement, hit: Hit) -> bool:
            a, b = statement.sentence, others[int(hit.id)].sentence
            # The items of a list share their lead, and a table has many a like value.
            is_piece = (a.lead and a.lead is b.lead) or min(
                len(stems(s.own_text)) for s in (a, b)
            ) < 2
            return bool(hit.result.basis) and (
                hit.result.verdict == "contradiction" or not is_piece
            )

        return [
            [h for h in hits if is_finding(each, h)] for each, hits in zip(own, found, strict=True)
        ]

    def _put_in_context(self, pairs: dict[tuple[int, int], Hit]) -> None:
        judged = [pair for pair, hit in pairs.items() if hit.result.basis]
        sides = [self._statement_sides(n, [pair[n] for pair in judged]) for n in (0, 1)]
        requests = []
        for a, b in judged:
            result = pairs[a, b].result
            kinds = [*dict.fromkeys(each.kind for each in result.conflicts)]
            requests.append(
                term("in_context", result.verdict or "", [*kinds], sides[0][a], sides[1][b])
            )
        for pair, (_, verdict) in zip(judged, self._questions.settle(requests), strict=True):
            result = pairs[pair].result
            if verdict == "contradiction" != result.verdict:
                _, one, other, _ = result.conflicts[0]
                reason = f'One thing has two values: "{one.text}" and "{other.text}".'
                pairs[pair] = pairs[pair]._replace(result=_ruled(result, verdict, reason))
            elif verdict != result.verdict:
                reason = _APART.format("clash" if result.conflicts else "agree")
                result = replace(_ruled(result, verdict, reason), basis=None, assumptions=())
                pairs[pair] = pairs[pair]._replace(result=result)

    def _clashes(self) -> Iterator[tuple[tuple[int, int], tuple[tuple[Entry, Entry], Any]]]:
        own, others = self._sides
        index = DutyIndex(map(self._as_own_party, others.register.entries))
        wanted: dict[tuple[Entry, Entry], None] = {}
        for entry in own.register.entries:
            for other in index.alike(entry):
                is_known = own is others and (other, entry) in wanted
                if other.sentence is not entry.sentence and not is_known:
                    wanted[entry, other] = None
        requests = [term("clash", self._side(0, a), self._side(1, b)) for a, b in wanted]
        seen = set()
        for (a, b), reply in zip(wanted, self._questions.settle(requests), strict=True):
            pair = own.positions[a.sentence], others.positions[b.sentence]
            if reply != "none" and pair not in seen:
                seen |= {pair, pair[::-1]} if own is others else {pair}
                yield pair, ((a, b), reply)

    def _as_own_party(self, entry: Entry) -> Entry:
        party = entry.duty.party
        if party is None or self._called.get(party, party) == party:
            return entry
        return replace(entry, duty=replace(entry.duty, party=self._called[party]))

    def _statement_sides(self, number: int, positions: Sequence[int]) -> dict[int, list[Term]]:
        """Each statement's duties, or the statement itself if it has none."""
        clauses = self._sides[number]
        plain = [at for at in dict.fromkeys(positions) if at not in clauses.duties]
        gists = statement_gists([clauses.statements[at] for at in plain])
        sides: dict[int, list[Term]] = {
            at: [term("side", "none", String(gist), self._setting(number, clauses.statements[at]))]
            for at, gist in zip(plain, gists, strict=True)
        }
        for at in set(positions) - sides.keys():
            entries = map(self._as_own_party, clauses.duties[at]) if number else clauses.duties[at]
            sides[at] = [self._side(number, each) for each in entries]
        return sides

    def _side(self, number: int, entry: Entry) -> Compound:
        clauses = self._sides[number]
        statement = clauses.statements[clauses.positions[entry.sentence]]
        party = String(entry.duty.party) if entry.duty.party else "none"
        return term("side", party, String(entry.gist), self._setting(number, statement))

    def _setting(self, number: int, statement: Statement) -> Compound:
        block, cell = statement.sentence.block, statement.sentence.cell
        heading = sorted(w for w in stems(" ".join(block.headings[-1:])) if not is_numeral(w))
        # The rows of a form, with one label and one value each, are all about one thing.
        is_row = cell is not None and len(cell.grid.rows[cell.rows.start]) > 2
        row = term("-", id(cell.grid), cell.rows.start) if cell and is_row else "none"
        document = number * (self._sides[0] is not self._sides[1])
        return term("setting", document, block.number, [*heading], row)

    def _as_clash(self, result: Result, entries: tuple[Entry, Entry], reply: Any) -> Result:
        _, kind, why, used = reply
        wanted = {"deadline": "deadline", "notice": "condition"}.get(str(why), "action")
        words = [(each.words(wanted) or each.words("action"))[-1] for each in entries]
        spans = [_span(text, own) for text, own in zip((result.a, result.b), words, strict=True)]
        a, b = (each.duty for each in entries)
        who = a.party or b.party or "Someone"
        if isinstance(why, list):
            said = (f'{FORCE_WORDS[each.force]} "{each.wording}"' for each in (a, b))
            reason = f"{who} {', but '.join(said)}."
        else:
            what = {"deadline": "deadlines", "notice": "periods of notice"}.get(why, "amounts")
            reason = f'{who} has two {what} for one duty: "{words[0]}" and "{words[1]}".'
        answers = [self._questions.result(premise, goal) for _, premise, goal in used]
        beliefs = [each.confidence for answer in answers for each in answer.assumptions]
        actions = [
            _span(t, e.words("action")[0])
            for t, e in zip((result.a, result.b), entries, strict=True)
        ]
        return replace(
            _ruled(result, "contradiction", reason),
            conflicts=(Conflict(kind, spans[0], spans[1], reason),),
            basis="assumed" if beliefs else "proved",
            assumptions=(Assumption(actions[0], actions[1], min(beliefs), "both_ways"),)
            if beliefs
            else (),
        )


def _ruled(result: Result, verdict: str, reason: str) -> Result:
    return replace(result, verdict=verdict, details={**result.details, "verdict_reason": reason})


def _span(text: str, words: str) -> Span:
    start = text.lower().rfind(words.lower())
    return (
        Span(text, 0, len(text))
        if start < 0
        else Span(text[start : start + len(words)], start, start + len(words))
    )


def _compare_all(settings: Settings, executor: Executor, pairs: Sequence[Pair]) -> list[Result]:
    return [*chain(*executor.map(partial(_compare, settings), chunked(pairs, _PAIRS_AT_ONCE)))]


def _compare(settings: Settings, pairs: Sequence[Pair]) -> list[Result]:
    return scorer_for(settings).compare(pairs)
