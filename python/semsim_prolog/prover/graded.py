"""Graded proofs from Prolog, with their variables turned back into characters."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from semsim_prolog.axioms import Axiom, Word, axioms_between
from semsim_prolog.logic import Compound, Literal, LogicForm, Span, Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.knowledge import NO_KNOWLEDGE, Knowledge
from semsim_prolog.results import Conflict, Match
from semsim_prolog.semantics.qualifiers import qualified


class Step(NamedTuple):
    """One weighed part of a sentence; prolog/semsim/align/steps.pl has the outcomes.

    `kind` is a concept's kind, or `name`, `value`, `relation`, `negation` or `force`.
    """

    place: Any
    kind: str
    outcome: str
    detail: str
    weight: float
    credit: float


class Side(NamedTuple):
    """One sentence as the goal. `lines` is its trace, if one was asked for."""

    form: LogicForm
    coverage: float
    steps: Sequence[Step]
    unmatched: tuple[Span, ...]
    lines: tuple[str, ...]


class GradedProof(NamedTuple):
    verdict: str
    reason: str
    score: float
    a: Side
    b: Side
    matches: tuple[Match, ...]
    conflicts: tuple[Conflict, ...]
    warnings: tuple[str, ...]


def graded_proofs(
    pairs: Sequence[tuple[LogicForm, LogicForm]],
    knowledge: Knowledge = NO_KNOWLEDGE,
    *,
    trace: bool = False,
) -> list[GradedProof | None]:
    """The proof of each pair, or None where the inference limit was reached."""
    distinct = {id(form): form for pair in pairs for form in pair}
    prepared = {key: qualified(form) for key, form in distinct.items()}
    forms = [(prepared[id(a)], prepared[id(b)]) for a, b in pairs]
    replies = ask("graded", [term("pair", *pair_parts(a, b, knowledge), trace) for a, b in forms])
    return [
        _proof(reply, *pair) if reply else None for reply, pair in zip(replies, forms, strict=True)
    ]


def pair_parts(a: LogicForm, b: LogicForm, knowledge: Knowledge) -> tuple[Term, ...]:
    """Two qualified forms, their axioms and the user's knowledge: all that a proof rests on."""
    axioms: Term = [*map(axiom_term, axioms_between(words_of(a), words_of(b)))]
    return _form_term(a, knowledge), _form_term(b, knowledge), axioms, knowledge.term_for(a, b)


def words_of(form: LogicForm) -> list[Word]:
    """The concepts that a qualified form offers for matching, terms of several words included."""
    words = {each.args[0]: Word(each.kind, each.name) for each in form.literals if each.is_concept}
    phrases = []
    for fact, _ in form.qualifiers:
        match fact.functor, fact.args:
            case "absorbed" | "value", (str(variable), *_):
                words.pop(variable, None)
            case "means", (str(variable), Compound(kind, (str(name),))):
                words[variable] = Word(kind, name)
            case "phrase", (_, Compound(kind, (str(name),)), _):
                phrases.append(Word(kind, name))
    return list(dict.fromkeys([*words.values(), *phrases]))


def axiom_term(axiom: Axiom) -> Compound:
    a, b, link = axiom
    return term("axiom", term(*a), term(*b), term("link", *link))


def _form_term(form: LogicForm, knowledge: Knowledge) -> Term:
    return term("form", knowledge.form_term(form), [fact for fact, _ in form.qualifiers])


class _Places:
    """Where a form's variables and cues stand in its text."""

    def __init__(self, form: LogicForm, reworded: Iterable[tuple[str, list[str]]]) -> None:
        self._text = form.text
        self._spans = {each.args[0]: _span_of(each) for each in form.literals if each.is_concept}
        for fact, span in form.qualifiers:
            if fact.functor == "value" and span:
                self._spans[str(fact.args[0])] = span
        self._spans |= {variable: self.covering(origin) for variable, origin in reworded}

    def span(self, place: Any) -> Span:
        if isinstance(place, str):
            return self._spans[place]
        _, word, start, end = place
        return Span(self._text[start:end] or word, start, end)

    def covering(self, places: Iterable[Any]) -> Span:
        spans = [self.span(place) for place in places]
        start, end = min(span.start for span in spans), max(span.end for span in spans)
        return Span(self._text[start:end] or spans[0].text, start, end)


def _span_of(concept: Literal) -> Span:
    """A hand-written concept is in no text."""
    return concept.span or Span(concept.name, 0, 0)


def _proof(reply: Any, a: LogicForm, b: LogicForm) -> GradedProof:
    verdict, reason, score, rows_a, rows_b, matches, conflicts, warnings = reply
    in_a, in_b = _Places(a, rows_a[2]), _Places(b, rows_b[2])
    return GradedProof(
        verdict,
        reason,
        score,
        _side(a, in_a, rows_a),
        _side(b, in_b, rows_b),
        tuple([Match(in_a.span(x), in_b.span(y), via) for x, y, via in matches]),
        tuple(
            [
                Conflict(kind, in_a.covering(x), in_b.covering(y), why)
                for kind, x, y, why in conflicts
            ]
        ),
        tuple(warnings),
    )


_UNMATCHED = ("dropped", "replaced", "contested", "idle", "absent")


def _side(form: LogicForm, places: _Places, rows: Any) -> Side:
    coverage, steps, _, lines = rows
    unmatched = {places.span(step[0]) for step in steps if step[2] in _UNMATCHED}
    in_order = tuple(sorted(unmatched, key=lambda span: (span.start, span.end, span.text)))
    return Side(form, coverage, [*map(Step._make, steps)], in_order, tuple(lines))
