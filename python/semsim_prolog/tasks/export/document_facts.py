"""Statements, duties and events as facts, which prolog/semsim/kb/exports.pl describes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from semsim_prolog.documents import Document, Place
from semsim_prolog.logic import Compound, LogicForm, String, Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.graded import span_terms
from semsim_prolog.tasks.duties.findings import Entry
from semsim_prolog.tasks.duties.register import register_of
from semsim_prolog.tasks.statements import Statement

# Nothing is lifted out of this operator, not even what is presupposed.
_OPAQUE = term("op", term("cue", "withheld", 0, 0))


class DocumentFacts:
    """`texts` has the sentences by id. They are the `statements`, unless the document is a list."""

    def __init__(
        self, document: Document, texts: Mapping[str, str], statements: Sequence[Statement]
    ) -> None:
        self._register = register_of(document)
        self._statements = dict(zip(texts, statements, strict=False))
        by_sentence = {each.sentence: id for id, each in self._statements.items()}
        by_text = {text: id for id, text in texts.items()}
        self._duties: dict[str, list[Entry]] = defaultdict(list)
        for entry in self._register.entries:
            id = by_sentence.get(entry.sentence) or by_text[entry.sentence.own_text]
            self._duties[id].append(entry)

    def parties(self, prefix: str) -> Iterator[Compound]:
        for party, names in self._register.names.items():
            yield from (term("party_name", party, name, prefix) for name in names)

    def of_sentence(self, id: str) -> Iterator[Compound]:
        statement = self._statements.get(id)
        yield from _statement_facts(id, statement) if statement else ()
        facts = _duty_facts(id, self._duties.get(id, ()))
        yield from (each for each in facts if statement or each.functor == "duty")

    def in_context(self, id: str, form: LogicForm) -> LogicForm:
        """A structured form, which proves nothing if its heading takes it back or limits it."""
        statement = self._statements.get(id)
        if not statement or set(statement.reading.statuses) <= {"condition", "true"}:
            return form
        qualifiers = [*form.qualifiers]
        for at, fact in enumerate(qualifiers):
            if fact.functor == "structure":
                wrapped = term("structure", [term("group", [_OPAQUE, term("group", *fact.args)])])
                qualifiers[at] = wrapped
        return replace(form, qualifiers=tuple(qualifiers))

    def events(self, forms: Mapping[str, LogicForm]) -> dict[str, list[Compound]]:
        """For each id, those of its structured form."""
        requests = [term("form", [*form.literals], [*form.qualifiers]) for form in forms.values()]
        replies = zip(forms.items(), ask("events", requests), strict=True)
        return {id: [*self._event_facts(id, form, events)] for (id, form), events in replies}

    def _event_facts(self, id: str, form: LogicForm, events: Sequence[Any]) -> Iterator[Compound]:
        words = _Words(form)
        for _, x, verb, polarity, force, conditions, roles in events:
            yield term(
                "event", id, x, verb, polarity, force if isinstance(force, str) else term(*force)
            )
            for _, role, y in roles:
                if who := words.name(y):
                    yield term("event_role", id, x, role, self._register.party_called(who) or who)
            for _, cue, ys in conditions:
                yield term("event_condition", id, x, String(words.clause(cue, ys)))


def _statement_facts(id: str, statement: Statement) -> Iterator[Compound]:
    sentence, block = statement.sentence, statement.sentence.block
    yield term("statement", id, String(sentence.place.file or ""), _place(sentence.place))
    context = {
        "number": [statement.number] * bool(statement.number),
        "heading": block.headings,
        "lead": [sentence.lead.text] if sentence.lead else [],
        "label": [each.text for each in sentence.labels],
        "condition": [each.own_text for each in statement.conditions],
        "status": statement.reading.statuses,
    }
    for kind, texts in context.items():
        yield from (term("statement_context", id, kind, String(text)) for text in texts)


def _duty_facts(id: str, entries: Sequence[Entry]) -> Iterator[Compound]:
    places: dict[tuple[str, Place], None] = {}
    for entry in entries:
        duty = entry.duty
        phrases = [p for p in entry.phrases if p.kind in ("condition", "exception", "deadline")]
        terms: list[Term] = [term(each.kind, String(each.words)) for each in phrases]
        terms += ["choice"] * duty.is_choice
        yield term("duty", duty.party or "none", duty.force, String(duty.wording), terms, id)
        places[duty.wording, duty.action] = None
        places |= {(each.words, place): None for each in phrases for place in each.places}
    yield from (term("duty_place", id, String(words), _place(place)) for words, place in places)


class _Words:
    def __init__(self, form: LogicForm) -> None:
        self._text = form.text
        self._spans: dict[Any, Any] = {
            at.args[0]: at.args[1:] for at in span_terms(form) if isinstance(at, Compound)
        }
        self._names: dict[Any, str] = {each.args[0]: each.name for each in form.concepts}
        facts: list[Any] = [*form.qualifiers]
        parts = {f.args[0]: f.args[1] for f in facts if f.functor == "definite"}
        compounds = {f.args[0] for f in facts if f.functor == "compound"}
        for x, ys in parts.items():
            if own := [self._names[y] for y in ys if y in compounds]:
                self._names[x] = " ".join([*own, self._names[x]])
        for fact in facts:
            if fact.functor in ("name", "value"):
                written = fact.args[1].args[0] if fact.functor == "name" else fact.args[2]
                self._names[fact.args[0]] = str(written)  # an atom, as a word is
            elif fact.functor == "linked":
                self._names[fact.args[0]] = ""

    def name(self, x: str) -> str:
        """The whole of a name or a value, and otherwise the word. Empty for a clause."""
        return self._names.get(x, "")

    def clause(self, cue: Sequence[Any], variables: Sequence[str]) -> str:
        extents = [cue[2:], *(self._spans[x] for x in variables if x in self._spans)]
        return self._text[min(start for start, _ in extents) : max(end for _, end in extents)]


def _place(place: Place) -> Compound:
    return term("place", String(place.text), String(place.where), place.start, place.end)
