"""The layer of facts that the paper's modes leave out, about the same variables."""

from __future__ import annotations

from dataclasses import replace

from semsim_prolog.lexicon.frequencies import informativeness
from semsim_prolog.logic import LogicForm, Qualifier, Span, term
from semsim_prolog.semantics.qualifiers.assertion import note_assertion
from semsim_prolog.semantics.qualifiers.auxiliaries import note_auxiliaries
from semsim_prolog.semantics.qualifiers.conditionals import note_conditionals
from semsim_prolog.semantics.qualifiers.forces import note_forces
from semsim_prolog.semantics.qualifiers.links import (
    note_bearings,
    note_comparisons,
    note_prepositions,
)
from semsim_prolog.semantics.qualifiers.monotonicity import note_monotonicity
from semsim_prolog.semantics.qualifiers.negation import find_negations, note_operators
from semsim_prolog.semantics.qualifiers.sketch import Sketch, cue
from semsim_prolog.semantics.qualifiers.things import (
    note_names,
    note_phrases,
    note_values,
    note_weights,
    note_word_classes,
)

__all__ = ["qualified"]


def qualified(form: LogicForm) -> LogicForm:
    """`form` with its qualifiers, unless it has some already."""
    if form.qualifiers:
        return form
    if not form.tokens:
        return replace(form, qualifiers=_without_a_parse(form))
    sketch = Sketch(form)
    note_values(sketch, form)
    note_auxiliaries(sketch)
    note_prepositions(sketch)
    note_forces(sketch)
    find_negations(sketch)
    note_comparisons(sketch)
    note_bearings(sketch)
    note_conditionals(sketch)
    note_assertion(sketch)
    note_operators(sketch)
    note_monotonicity(sketch)
    note_names(sketch)
    note_phrases(sketch)
    note_word_classes(sketch)
    note_weights(sketch)
    for word, variable in sketch.variables.items():
        if word in sketch.absorbed and (target := sketch.predicate(word)) is not None:
            sketch.qualifiers.append(
                Qualifier(term("absorbed", variable, sketch.variables[target]))
            )
    warnings = (*form.warnings, *sketch.warnings)
    return LogicForm(form.text, form.literals, form.tokens, tuple(sketch.qualifiers), warnings)


def _without_a_parse(form: LogicForm) -> tuple[Qualifier, ...]:
    """Weights, and for each `m(not, X)` a negation of its head, or else of the next concept."""
    concepts = form.concepts
    facts = [
        term("weight", each.args[0], round(informativeness(each.name), 2)) for each in concepts
    ]
    for at, concept in enumerate(concepts):
        if concept.name == "not":
            own = concept.args[0]
            heads = [each.args[0] for each in form.literals if each.args[1:] == (own,)]
            for focus in [*heads, *(each.args[0] for each in concepts[at + 1 :])][:1]:
                facts.append(term("absorbed", own, focus))
                facts.append(term("negation", focus, cue(concept.span or Span("not", 0, 0)), []))
    return tuple(map(Qualifier, facts))
