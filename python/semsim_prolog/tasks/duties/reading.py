"""Putting single statements to prolog/semsim/bridge/services/duties.pl."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set
from functools import cache
from typing import Any, NamedTuple

from semsim_prolog.documents import Sentence
from semsim_prolog.lexicon.word_classes import any_of, word_class
from semsim_prolog.logic import LogicForm, Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.runtime.garbage import collection_deferred
from semsim_prolog.semantics.reader import read_or_blank
from semsim_prolog.tasks.duties.tokens import token_terms
from semsim_prolog.tasks.statements import Statement

_MAY_DEFINE = re.compile(
    r"""\([^()]{0,80}["“‘']\w|\(the [A-Z]|^\w+ ?:|["”’'].{0,60}\b(?:mean|refer|(?:is|are) to)"""
    r"|(?i:\b(?:between|part(?:ies|y\W+$)|here(?:in)?after))"
)
_CHARACTERS_AT_ONCE = 50_000


class Found(NamedTuple):
    """A duty as prolog/semsim/duties/reading.pl finds it, in characters of the sentence's text."""

    bearers: Sequence[Any]
    force: str
    firmness: str
    start: int
    end: int
    wording: str
    terms: Sequence[tuple[str, int, int]]
    gist: str

    @property
    def is_firm(self) -> bool:
        return self.firmness == "firm"

    @property
    def stands_alone(self) -> bool:
        """Whether it is a duty even in a text that has no other."""
        return self.firmness != "if_party" or bool(self.roles) or "each" in self.bearers

    @property
    def roles(self) -> list[Any]:
        return [each for each in self.bearers if each[0] == "role"]


class Reading(NamedTuple):
    """`roles` has each mention of a word such as "Tenant"."""

    roles: Sequence[str]
    duties: Sequence[Found]


class _Request(NamedTuple):
    """All that a statement's duties depend on, apart from the parties."""

    text: str
    heading: str
    conditions: tuple[str, ...]


def may_hold_duty(sentence: Sentence) -> bool:
    """A quick test, which spares most sentences of most documents a parse."""
    return any(_cue().search(each.text) for each in (sentence, *sentence.above[-1:]))


class Reader:
    """It keeps its parses, since two versions of a document share most of their sentences."""

    def __init__(self) -> None:
        self._forms: dict[str, LogicForm] = {}
        self._definitions: dict[str, Any] = {}
        self._readings: dict[tuple[_Request, Set[str]], Reading] = {}

    @collection_deferred()
    def definitions(self, sentences: Iterable[Sentence]) -> list[Any]:
        """As definitions/2 of prolog/semsim/duties/parties.pl gives them."""
        texts = dict.fromkeys(each.text for each in sentences if _MAY_DEFINE.search(each.text))
        new = (text for text in texts if text not in self._definitions)
        for chunk in chunked_by_size(new, len, _CHARACTERS_AT_ONCE):
            requests = [term("definitions", each) for each in self._tokens(chunk).values()]
            self._definitions |= zip(chunk, ask("duties", requests), strict=True)
        return [each for text in texts for each in self._definitions[text]]

    @collection_deferred()
    def duties(
        self,
        statements: Sequence[Statement],
        parties: frozenset[str] = frozenset(),
        advance: Callable[[int], None] = lambda _: None,
    ) -> list[Reading]:
        """`parties` has the last word of each name that is known to be a party's."""
        wanted = [*map(_request, statements)]
        counts = Counter(each for each in wanted if (each, parties) not in self._readings)
        for chunk in chunked_by_size(counts, _size, _CHARACTERS_AT_ONCE):
            tokens = self._tokens(_texts(chunk), {each.lower() for each in parties})
            requests = [
                term("duties", tokens[text], tokens[heading], [tokens[c] for c in conditions])
                for text, heading, conditions in chunk
            ]
            for request, (roles, rows) in zip(chunk, ask("duties", requests), strict=True):
                self._readings[request, parties] = Reading(roles, [*map(Found._make, rows)])
            advance(sum(counts[each] for each in chunk))
        return [self._readings[each, parties] for each in wanted]

    @collection_deferred()
    def gists(self, statements: Sequence[Statement]) -> list[tuple[str, bool]]:
        """The gist of each as a whole, and whether it gives a value that another could rival."""
        gists = []
        for chunk in chunked_by_size(map(_request, statements), _size, _CHARACTERS_AT_ONCE):
            tokens = self._tokens(_texts(chunk))
            requests = [
                term("gist", tokens[text], [tokens[each] for each in conditions])
                for text, _, conditions in chunk
            ]
            gists += [(gist, is_valued == "true") for gist, is_valued in ask("duties", requests)]
        return gists

    def _tokens(self, texts: Sequence[str], parties: Set[str] = frozenset()) -> dict[str, Term]:
        for form in read_or_blank([text for text in texts if text not in self._forms]):
            self._forms[form.text] = LogicForm(form.text, (), form.tokens)
        return {text: token_terms(self._forms[text], parties) for text in texts}


@cache
def _cue() -> re.Pattern[str]:
    return re.compile(rf"\b{any_of(word_class('duty_cue'))}", re.IGNORECASE)


def _request(statement: Statement) -> _Request:
    sentence = statement.sentence
    is_listed = sentence.block.kind == "item" and sentence.above and not sentence.lead
    heading = sentence.above[-1].own_text if is_listed else ""
    return _Request(sentence.text, heading, tuple(each.own_text for each in statement.conditions))


def _texts(requests: Iterable[_Request]) -> list[str]:
    return [*dict.fromkeys(t for each in requests for t in (*each[:2], *each.conditions))]


def _size(request: _Request) -> int:
    return len(request.text)
