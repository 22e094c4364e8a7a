"""What claims say together, though each is borne out: an order, or that one thing does it all."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from semsim_prolog.documents import Document, Place, Sentence
from semsim_prolog.documents.document import Origin, Series
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.clauses import Tree
from semsim_prolog.tasks.check.findings import Claim
from semsim_prolog.tasks.check.standing import names_in
from semsim_prolog.tasks.context_facts import form_of, is_an_order
from semsim_prolog.tasks.placed import Clash
from semsim_prolog.tasks.vocabulary import stems

_IN_TURN = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?:after|once) (?P<first>[^,]+), (?P<second>.+)",
        r"before (?P<second>[^,]+), (?P<first>.+)",
        r"(?P<first>.+) (?:before|prior to|then) (?P<second>.+)",
        r"(?P<second>.+) (?:after|once) (?P<first>.+)",
    )
]

_THEN = re.compile(r"(?:then|next|after that|afterwards?|finally|lastly)\b", re.IGNORECASE)


class Together:
    def __init__(self, sources: Sequence[Document]) -> None:
        self._sources = sources

    def weighed(self, claims: Sequence[Claim], statements: Sequence[Statement]) -> list[Claim]:
        """The claims, less the support of those that do not fit with the rest.

        None stays open if they would not all fit once a low `min_support` had let them pass.
        """
        found = self._fitted(claims, statements)
        if any(claim.is_open for claim in claims):
            risen = [claim.held_to(0) for claim in claims]
            if self._fitted(risen, statements) != risen:
                return [replace(claim, is_open=False) for claim in found]
        return found

    def _fitted(self, claims: Sequence[Claim], statements: Sequence[Statement]) -> list[Claim]:
        found = list(claims)
        held = [(at, statements[at], c) for at, c in enumerate(claims) if c.verdict == "supported"]
        steps: dict[Series, list[tuple[int, Sentence]]] = defaultdict(list)
        for at, statement, claim in held:
            if statement.sentence.series and (
                step := self._step(claim, statement.sentence.own_text)
            ):
                steps[statement.sentence.series].append((at, step))
            for first, second in self._said_in_turn(claim):
                found[at] = _out_of_order(claim, first, second)
        for series in steps.values():
            items = [statements[at].sentence for at, _ in series]
            for (before, first), (at, second) in pairwise(series):
                is_next = statements[before].sentence.block != statements[at].sentence.block
                if is_next and self._is_reversed(first, second) and is_an_order(items):
                    found[at] = _out_of_order(claims[at], first, second)
        for (_, earlier, one), (at, statement, other) in pairwise(held):
            if _THEN.match(statement.sentence.own_text) and earlier.sentence != statement.sentence:
                done, following = self._step(one, earlier.text), self._step(other, statement.text)
                if done and following and self._is_reversed(done, following):
                    found[at] = _out_of_order(other, done, following)
            if earlier.sentence is statement.sentence and self._differ(statement, one, other):
                found[at] = _withdrawn(other, missing=(other.claim,))
        return found

    def _said_in_turn(self, claim: Claim) -> Iterator[tuple[Sentence, Sentence]]:
        """The steps that one sentence puts the wrong way round, as with "before"."""
        parts = next(filter(None, (each.match(claim.statement) for each in _IN_TURN)), None)
        if parts and (step := self._step(claim, claim.statement)):
            items = self._lists[_list_of(step)]
            first, second = (_likest(items, parts[name]) for name in ("first", "second"))
            if first and second and self._is_reversed(first, second):
                yield first, second

    def _is_reversed(self, first: Sentence, second: Sentence) -> bool:
        is_before = second.block.place.start < first.block.place.start
        is_one_list = _list_of(first) == _list_of(second)
        return is_one_list and is_before and is_an_order(self._lists[_list_of(first)])

    def _differ(self, statement: Statement, *claims: Claim) -> bool:
        """Whether two clauses with one nameless subject rest on what is said of two such things."""
        subject = Tree(statement.whole, form_of(statement.text).tokens).subject_phrase()
        if not subject or names_in(f"a {subject[0].lower()}{subject[1:]}"):
            return False
        if not all(each.statement.startswith(subject) for each in claims):
            return False
        titles = [
            {
                frame.own_key
                for place in claim.evidence
                if place in self._sentences
                for frame in self._sentences[place].above
                if stems(frame.own_text) > stems(frame.own_text) & stems(subject) != set()
            }
            for claim in claims
        ]
        return all(titles) and titles[0].isdisjoint(titles[1])

    def _step(self, claim: Claim, text: str) -> Sentence | None:
        evidence = filter(None, map(self._sentences.get, claim.evidence))
        return _likest([each for each in evidence if each.series], text)

    @cached_property
    def _sentences(self) -> dict[Place, Sentence]:
        return {each.place: each for source in self._sources for each in source.sentences}

    @cached_property
    def _lists(self) -> dict[tuple[Origin, Series | None], list[Sentence]]:
        lists = defaultdict(list)
        for sentence in self._sentences.values():
            lists[_list_of(sentence)].append(sentence)
        return lists


def _list_of(item: Sentence) -> tuple[Origin, Series | None]:
    return item.block.origin, item.series


def _likest(items: Sequence[Sentence], text: str) -> Sentence | None:
    """The item that has most of the words of `text`, if it has half."""
    said = stems(text)
    found = max(items, key=lambda each: len(stems(each.own_text) & said), default=None)
    return (
        found if found and 2 * len(stems(found.own_text) & said) >= min(len(said), 4) > 0 else None
    )


def _out_of_order(claim: Claim, first: Sentence, second: Sentence) -> Claim:
    reason = f'the source has "{second.own_text}" before "{first.own_text}"'
    return _withdrawn(claim, conflicts=(Clash("order", first.place, claim.claim, reason),))


def _withdrawn(
    claim: Claim, conflicts: tuple[Clash, ...] = (), missing: tuple[Place, ...] = ()
) -> Claim:
    cleared = replace(claim, verdict="unsupported", basis=None, support=0.0, assumptions=())
    return replace(cleared, conflicts=conflicts, missing=missing)
