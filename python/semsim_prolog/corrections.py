"""Putting a user's corrected literals back on the words of a parsed form."""

from collections.abc import Sequence
from dataclasses import replace

from semsim_prolog.logic import Literal, LogicForm, Span


def corrected(form: LogicForm, literals: Sequence[Literal]) -> LogicForm:
    """`form` with other literals, and without its doubts about the parse.

    A concept takes the place of the old one with its variable, or else of a free word like it.
    """
    unchanged = {literal[:3]: literal for literal in form.literals}
    kept = {literal.args for literal in literals if literal.is_concept}
    places = {concept.args: concept for concept in form.concepts if concept.args in kept}
    taken = {concept.token for concept in places.values()}

    def place(literal: Literal) -> Literal:
        if literal[:3] in unchanged or not literal.is_concept:
            return unchanged.get(literal[:3], literal)
        if old := places.get(literal.args):
            return literal._replace(span=old.span, token=old.token)
        for word in form.tokens:
            if word.position not in taken and literal.name in (word.lemma, word.text.lower()):
                taken.add(word.position)
                span = Span(form.text[word.start : word.end], word.start, word.end)
                return literal._replace(span=span, token=word.position)
        return literal

    return replace(form, literals=tuple(map(place, literals)), warnings=())
