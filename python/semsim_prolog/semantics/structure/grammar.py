"""The marks of grammar on each concept: tense, number, definiteness, degree and voice."""

from __future__ import annotations

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.logic import Compound
from semsim_prolog.parsing.noun_classes import is_animate, is_physical
from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.verb_classes import verb_field
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.fixed_phrases import INERT_ADVERBS
from semsim_prolog.semantics.structure.nouns import is_definite, note_noun
from semsim_prolog.semantics.structure.sentence import Sentence, cue
from semsim_prolog.semantics.structure.tenses import tense_of

_NO_VALUE = Compound("none", ())
_SEVERALLY = word_set("both each separately individually")
_BODILY = word_set("motion contact change body creation consumption")
_FILLERS = word_set("uh um er oh")


def note_grammar(sentence: Sentence) -> None:
    with_participant = [
        head
        for name, head, dependent, _ in sentence.relations
        if name in ("agent", "experiencer", "theme") and dependent.dep != "conj"
    ]
    for word in sentence.words:
        if word.pos in ("VERB", "AUX") and word.dep not in ("aux", "auxpass"):
            _note_clause(sentence, word)
    listed = {each for word in sentence.words if word.dep == "conj" for each in (word, word.head)}
    for word in sentence.concepts():
        if word.kind == "v":
            if _is_intransitive(word) and with_participant.count(word) == 1:
                sentence.note("intransitive", word)
            elif word.child("auxpass", "agent"):
                sentence.note("passive", word)
                _note_stage(sentence, word)
        elif word.kind == "m" or word.pos == "INTJ":
            _note_modifier(sentence, word)
        elif word not in sentence.in_value:
            note_noun(sentence, word)
        elif sentence.values.get(word, _NO_VALUE).functor == "date" and (
            word.tag in ("NNS", "NNPS") or word.lower.endswith("days")
        ):
            sentence.note("recurring", word)
        phrase = word.head if word.dep == "pobj" and word.head is not None else word
        if word.kind != "v" and (word in listed or phrase in listed):
            sentence.note("listed", word)
        if word.kind == "v" and word.dep == "amod" and word.head is not None:
            sentence.note("attributive", word, sentence.variable(word.head))
        if word.dep == "poss":
            sentence.note("possessor", word)
        elif word.dep in ("compound", "nmod"):
            sentence.note("compound", word)
    for relation, thing, kind, _ in sentence.relations:
        if relation == "isa" and kind.kind != "m":  # "as a result" has become an adverb
            sentence.note("kind", kind)
            if is_definite(thing) or is_definite(kind):
                sentence.note("identifying", kind)


def _note_stage(sentence: Sentence, verb: Node) -> None:
    """A progressive passive, "is being mended", does not entail the state "is mended"."""
    auxiliaries = [word.lower for word in verb.dependents("aux", "auxpass")]
    if "being" in auxiliaries:
        sentence.note("stage", verb, "unfinished")
    elif auxiliaries in (["is"], ["are"]) and not verb.child("agent"):
        sentence.note("stage", verb, "finished")


def _note_clause(sentence: Sentence, verb: Node) -> None:
    if verb.dep == "amod" or (not verb.kind and verb.lemma != "be"):
        return
    tense, mark = tense_of(verb)
    if sentence.is_headline and tense == "present" and mark.tag != "MD":
        tense = "any"
    complements = [] if verb.kind else verb.dependents("acomp", "attr", "prep")[-1:]
    others = [] if verb.child("expl") else [c for each in complements for c in each.conjuncts()[1:]]
    for word in (verb, *others):
        sentence.note("predicate", word, tense, cue(mark))
    if _is_said_of_each(sentence, verb):
        sentence.note("severally", verb)
    if any(word.tag == "VBG" for word in (verb, *verb.dependents("auxpass"))):
        sentence.note("progressive", verb)
    if verb.tag == "VBG" and tense == "past" and verb.has_word("aux", "be"):
        sentence.note("ongoing", verb)
    elif tense == "past" and _is_undoable(verb):
        sentence.note("undoable", verb)


def _is_undoable(verb: Node) -> bool:
    """Who opened a gate may have closed it too. Who approved a plan did not reject it."""
    if verb_field(verb.name) not in _BODILY:
        return False
    thing, doer = verb.child("dobj"), verb.child("nsubj")
    return is_physical(thing) if thing else doer is not None and is_animate(doer)


def _is_said_of_each(sentence: Sentence, verb: Node) -> bool:
    """Two who "are both married" need not be married to each other."""
    near = [*verb.children, *(word for child in verb.children for word in child.children)]
    return any(word.lower in _SEVERALLY for word in near) and "each other" not in sentence.text


def _is_intransitive(verb: Node) -> bool:
    is_passive = verb.tag == "VBN" and not verb.has_word("aux", "have")
    return not is_passive and not verb.child("dobj", "ccomp", "auxpass")


def _verb_of_participle(word: Node) -> str:
    if word.pos == "ADV" or not word.lower.endswith(("ed", "ing", "en")):
        return ""
    return next((verb for verb in wordnet().base_forms(word.lower, "v") if verb != word.lower), "")


def _note_modifier(sentence: Sentence, word: Node) -> None:
    head = word.head
    if verb := _verb_of_participle(word):
        sentence.note("participle_of", word, verb)
    on_verb = head is not None and head.pos in ("VERB", "AUX")
    if (
        word.lower in INERT_ADVERBS
        or word.lower in _FILLERS
        or (word.lower == "really" and on_verb)
        or (word.lower == "single" and sentence.follows(word, "a") and word.clause().child("neg"))
    ):
        if head is not None and (word.dep != "intj" or on_verb):
            sentence.note_inert(word)
    elif on_verb and (before := sentence.before(word)) and before.dep == "relcl":
        if before is not head:  # "who marched happily left" may be a happy march
            sentence.note("hedged", before, sentence.variables[word])
    elif word.tag in ("JJS", "RBS"):
        sentence.note("superlative", word)
    elif word.tag in ("JJR", "RBR"):
        sentence.note("comparative", word)
