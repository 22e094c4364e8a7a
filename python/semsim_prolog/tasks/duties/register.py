"""From a document to its duties: the one way through for every command that needs them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence, Set
from functools import cache
from typing import Any, NamedTuple

from semsim_prolog.documents import Document, Place, Sentence
from semsim_prolog.lexicon.word_classes import any_of, word_class
from semsim_prolog.logic import LogicForm, Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.runtime.garbage import collection_deferred
from semsim_prolog.semantics.reader import read_or_blank
from semsim_prolog.tasks.duties.findings import EACH_PARTY, Duty, Entry, Phrase, Register
from semsim_prolog.tasks.duties.tokens import token_terms
from semsim_prolog.tasks.statements import Statement, statements_of

_MAY_DEFINE = re.compile(r"""["“‘]|\(the [A-Z]|\B'\w|^\w+ ?:|[Bb]etween|BETWEEN|[Pp]arties""")
_CHARACTERS_AT_ONCE = 50_000
# In ranking the parties, a duty counts as this many mentions.
_WEIGHT_OF_DUTY = 3


class _Question(NamedTuple):
    """All that a statement's duties depend on, apart from the parties."""

    text: str
    heading: str
    conditions: tuple[str, ...]


def register_of(document: Document, advance: Callable[[int], None] = lambda _: None) -> Register:
    """`advance` is told how many more of the document's sentences have been read."""
    statements = [each for each in statements_of(document) if not each.is_withheld]
    definitions = _definitions(document)
    defined = {re.split("[ -]", name)[-1].lower() for _, _, names in definitions for name in names}
    defined -= {"we", "you", "i"}
    asked = {each: _question(each) for each in statements if _may_bind(each)}
    advance(len(document.sentences) - len(asked))
    replies: dict[_Question, Any] = {}
    counts = Counter(asked.values())
    for chunk in chunked_by_size(counts, _size, _CHARACTERS_AT_ONCE):
        replies |= zip(chunk, _replies(chunk, defined), strict=True)
        advance(sum(counts[each] for each in chunk))

    found = [(each, row) for each, question in asked.items() for row in replies[question][1]]
    if not (
        any(len(names) > 1 for _, _, names in definitions)
        or any(firmness == "firm" for _, (_, _, firmness, *_) in found)
    ):
        # Nothing shows that the text binds anyone, so "the mayor will resign" only foretells.
        found = [(each, row) for each, row in found if any(b[0] != "name" for b in row[0])]
    mentions = Counter(name for question in asked.values() for name in replies[question][0])
    for _, (bearers, *_) in found:
        mentions.update({bearer[1]: _WEIGHT_OF_DUTY for bearer in bearers if bearer != "each"})
    weighed = [term("-", *each) for each in mentions.items()]
    given = [term(*each) for each in definitions]
    [(groups, principals)] = ask("duties", [term("parties", [*given], [*weighed])])

    chosen = {name.lower(): [group[0]] for group in groups for name in group}
    everyone = principals or [EACH_PARTY]
    entries: dict[object, Entry] = {}
    for statement, row in found:
        named = [everyone if each == "each" else chosen[each[1].lower()] for each in row[0]]
        for party in dict.fromkeys([name for names in named for name in names] or [None]):
            entry = _entry(party, statement, row)
            # A duty that lies wholly in a list's lead is read with each item, and listed once.
            duty = entry.duty
            key = party, duty.force, duty.action, duty.conditions, duty.exceptions, duty.deadline
            entries.setdefault(key, entry)
    known = {*principals, *(each.duty.party for each in entries.values())}
    names = {group[0]: tuple(group) for group in groups if group[0] in known or group[1:]}
    return Register(document, tuple(entries.values()), names, tuple(principals))


def statement_gists(statements: Sequence[Statement]) -> list[tuple[str, bool]]:
    """The gist of each as a whole, and whether it gives a value that another could rival."""
    gists = []
    for chunk in chunked_by_size(map(_question, statements), _size, _CHARACTERS_AT_ONCE):
        tokens = _tokens(chunk, frozenset())
        requests = [term("gist", tokens[q.text], [tokens[c] for c in q.conditions]) for q in chunk]
        gists += [(gist, is_valued == "true") for gist, is_valued in ask("duties", requests)]
    return gists


def _size(question: _Question) -> int:
    return len(question.text)


@cache
def _cue() -> re.Pattern[str]:
    return re.compile(rf"\b{any_of(word_class('duty_cue'))}", re.IGNORECASE)


def may_hold_duty(sentence: Sentence) -> bool:
    """A quick test, which spares most sentences of most documents a parse."""
    return any(_cue().search(each.text) for each in (sentence, *sentence.above[-1:]))


def _may_bind(statement: Statement) -> bool:
    return may_hold_duty(statement.sentence) and statement.sentence.block.kind != "running"


def _question(statement: Statement) -> _Question:
    sentence = statement.sentence
    is_listed = sentence.block.kind == "item" and sentence.above and not sentence.lead
    heading = sentence.above[-1].own_text if is_listed else ""
    return _Question(sentence.text, heading, tuple(each.own_text for each in statement.conditions))


def _definitions(document: Document) -> list[Any]:
    texts = dict.fromkeys(each.text for each in document.sentences if _MAY_DEFINE.search(each.text))
    found = []
    for chunk in chunked_by_size(texts, len, _CHARACTERS_AT_ONCE):
        requests = [term("definitions", token_terms(form)) for form in read_or_blank(chunk)]
        found += [each for reply in ask("duties", requests) for each in reply]
    return found


@collection_deferred()
def _replies(questions: Sequence[_Question], parties: Set[str]) -> list[Any]:
    tokens = _tokens(questions, parties)
    requests = [
        term(
            "duties", tokens[each.text], tokens[each.heading], [tokens[c] for c in each.conditions]
        )
        for each in questions
    ]
    return ask("duties", requests)


def _tokens(questions: Sequence[_Question], parties: Set[str]) -> Mapping[str, Term]:
    texts = dict.fromkeys(t for q in questions for t in (q.text, q.heading, *q.conditions))
    forms: list[LogicForm] = read_or_blank([*texts])
    return {form.text: token_terms(form, parties) for form in forms}


def _entry(party: str | None, statement: Statement, row: Sequence[Any]) -> Entry:
    _, force, _, start, end, wording, terms, gist = row
    sentence = statement.sentence
    found = [Phrase("condition", each.own_text, (each.place,)) for each in statement.conditions]
    for kind, first, last in terms:
        is_second = kind == "deadline" and any(each.kind == kind for each in found)
        places = tuple(sentence.places(first, last))
        phrase = Phrase("condition" if is_second else kind, sentence.text[first:last], places)
        found += [phrase] * bool(places and phrase not in found)
    action = Phrase("action", sentence.text[start:end], (*sentence.places(start, end),))

    def places_of(kind: str) -> tuple[Place, ...]:
        return tuple(place for each in found if each.kind == kind for place in each.places)

    duty = Duty(
        party,
        force,
        (action.places or [sentence.place])[-1],
        places_of("condition"),
        places_of("exception"),
        next(reversed(places_of("deadline")), None),
        sentence.place,
        wording,
        force == "must" and (statement.is_choice or any(kind == "choice" for kind, *_ in terms)),
    )
    return Entry(duty, sentence, (action, *found), gist)
