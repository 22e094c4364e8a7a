"""Verbs and adjectives that only qualify another verb: "is required to", "failed to", "has"."""

from __future__ import annotations

from semsim_prolog.lexicon.series import DIRECTIVES
from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.vocabulary import word_set, word_table
from semsim_prolog.semantics.qualifiers.sketch import Operator, Sketch, subject_of

_NOT = "not"

# What each does to its infinitive, the outermost effect first, with "_" between effects.
_ACTIVE = word_table(
    necessary="have need",
    advisable="ought",
    certain="go",
    plain="manage happen",
    **{_NOT: "fail refuse decline neglect forget omit stop cease quit avoid refrain"},
)
_PASSIVE = word_table(
    necessary="require oblige obligate compel mandate necessary essential mandatory compulsory "
    "obligatory imperative",
    certain="certain sure bound guarantee",
    advisable="suppose advise recommend encourage advisable",
    probable="likely probable expect",
    possible="allow permit entitle authorize authorise able possible free capable permissible",
    not_possible="unable impossible incapable forbid prohibit ban bar",
    probable_not="unlikely improbable",
    plain="true",
    **{_NOT: "false untrue"},
)
_BEFORE_GERUNDS = word_set("stop cease quit avoid refrain")
_PLACING = word_set("locate situate")


def note_auxiliaries(sketch: Sketch) -> None:
    for word in sketch.words:
        if word.pos not in ("VERB", "AUX", "ADJ") or word in sketch.in_value:
            continue
        passive = word.pos == "ADJ" or word.child("auxpass", "nsubjpass") is not None
        effects = (_PASSIVE if passive else _ACTIVE).get(word.lemma)
        if effects and (main := _infinitive(word, passive)):
            still_to_do = word.lemma == "have" and any(
                w.has_word("advmod", "yet") for w in (word, main)
            )
            _qualify(sketch, word, main, _NOT if still_to_do else effects)
        elif word.lemma in DIRECTIVES and word.kind and word.dep != "amod":
            level = DIRECTIVES[word.lemma]
            sketch.operators.append(
                Operator(word, sketch.span(word), word.position, "modal", level)
            )
        elif word.name in ("have", "lack") and word.kind == "v":
            _possess(sketch, word)
        elif word.name == "use" and word.kind == "v":
            _use(sketch, word)
        elif passive and word.name in _PLACING and (subject := word.child("nsubjpass")):
            _place(sketch, word, subject)


def _infinitive(word: Node, passive: bool) -> Node | None:
    if not passive and (word.child("dobj") or (word.lemma == "go" and word.kind)):
        return None
    candidates = word.dependents("xcomp", "advcl", "ccomp")
    candidates += [c for prep in word.dependents("prep") for c in prep.dependents("pcomp")]
    if word.dep == "acomp" and word.head is not None:
        candidates += word.head.dependents("xcomp", "advcl", "ccomp")
    for verb in candidates:
        gerund = verb.tag == "VBG" and verb.dep != "advcl" and word.lemma in _BEFORE_GERUNDS
        infinitive = verb.has_word("aux", "to") and word.lemma != "stop"  # "stopped to rest"
        clause = passive and verb.dep in ("ccomp", "pcomp")
        if verb.position > word.position and (gerund or infinitive or clause):
            return verb
    return None


def _qualify(sketch: Sketch, word: Node, main: Node, effects: str) -> None:
    subject = subject_of(word)
    target = sketch.predicate(main)
    sketch.absorb(word, main)
    # The subject's role is the one that it has under the infinitive.
    for relation, head, dependent in sketch.relations:
        if head is target and dependent is subject:
            sketch.note_role(head, relation, dependent)
    for step, effect in enumerate(effects.split("_")):
        rank, span = word.position + step / 10, sketch.span(word)
        if effect == _NOT:
            sketch.operators.append(Operator(main, span, rank))
        elif effect != "plain":
            sketch.operators.append(Operator(main, span, rank, "modal", effect))


def _possess(sketch: Sketch, verb: Node) -> None:
    """ "X has Y" is "X's Y", and "X lacks Y" is "X without Y"."""
    thing = verb.child("dobj")
    if thing is None or not thing.kind:
        return
    owners = [d for r, h, d in sketch.relations if h is verb and r in ("agent", "experiencer")]
    sketch.absorb(verb, thing)
    for owned in thing.conjuncts():
        for owner in owners:
            sketch.note_role(owned, "possession", owner)
    if verb.name == "lack":
        sketch.operators.append(Operator(verb, sketch.span(verb), verb.position))


def _use(sketch: Sketch, verb: Node) -> None:
    """ "Used a knife to cut" is "cut with a knife"."""
    tool = verb.child("dobj", "nsubjpass")
    for relation, head, dependent in sketch.relations:
        if relation == "instrument" and dependent is tool and head is not verb:
            sketch.absorb(verb, head)
            sketch.note_role(head, relation, dependent)
            return


def _place(sketch: Sketch, verb: Node, subject: Node) -> None:
    """ "Is located in Leeds" is "is in Leeds"."""
    for relation, head, place in sketch.relations:
        if relation == "location" and head is verb:
            sketch.absorb(verb, place)
            sketch.note_role(subject, relation, place)
            return
