"""A sentence's structure, as facts about the variables of its logic form.

This package says which word is an operator and what stands under it, never what it means.
prolog/semsim/logic/formula.pl describes the facts, and reads them.
"""

from __future__ import annotations

from dataclasses import replace

from semsim_prolog.logic import LogicForm, term
from semsim_prolog.parsing.tree import release
from semsim_prolog.semantics.structure.connectives import note_connectives
from semsim_prolog.semantics.structure.essentials import note_essentials
from semsim_prolog.semantics.structure.fixed_phrases import join_fixed_phrases
from semsim_prolog.semantics.structure.grammar import note_grammar
from semsim_prolog.semantics.structure.names import note_whole_names
from semsim_prolog.semantics.structure.ranges import note_ranges
from semsim_prolog.semantics.structure.referents import note_referents
from semsim_prolog.semantics.structure.remarks import note_remarks
from semsim_prolog.semantics.structure.restrictions import note_restrictions
from semsim_prolog.semantics.structure.roles import note_roles
from semsim_prolog.semantics.structure.scopes import note_scopes
from semsim_prolog.semantics.structure.sentence import Sentence
from semsim_prolog.semantics.structure.terms import note_terms, note_values, note_weights, weight_of

__all__ = ["structured"]


def structured(form: LogicForm) -> LogicForm:
    """`form` with its structure among its qualifiers, unless it has some already."""
    if form.qualifiers:
        return form
    if not form.tokens:
        weights = (
            term("weight", concept.args[0], weight_of(concept.name)) for concept in form.concepts
        )
        return replace(form, qualifiers=tuple(weights))
    sentence = Sentence(form)
    note_values(sentence, form)
    join_fixed_phrases(sentence)
    note_roles(sentence)
    note_connectives(sentence)
    note_scopes(sentence)
    note_terms(sentence)
    note_whole_names(sentence)
    note_grammar(sentence)
    note_referents(sentence)
    note_restrictions(sentence)
    note_ranges(sentence)
    note_remarks(sentence)
    note_essentials(sentence)
    note_weights(sentence)
    warnings = (*form.warnings, *sentence.warnings)
    facts = sentence.facts()
    release(sentence.words)
    return LogicForm(
        form.text, form.literals, form.tokens, facts, warnings, (*sentence.value_spans,)
    )
