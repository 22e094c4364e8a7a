"""The marks of grammar on each concept: tense, number, definiteness, degree and voice."""

from __future__ import annotations

import re
from collections import Counter

from semsim_prolog.logic import Compound
from semsim_prolog.parsing.noun_classes import is_animate
from semsim_prolog.parsing.taxonomy import is_a
from semsim_prolog.parsing.tree import NOUNS, SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.fixed_phrases import INERT_ADVERBS
from semsim_prolog.semantics.structure.sentence import Sentence, cue, first_word, subtree

_DISOWNING = re.compile(r"\b(?:would.be|so.called|self.(?:styled|proclaimed))\b", re.IGNORECASE)
_NO_VALUE = Compound("none", ())
_FILLERS = word_set("uh um er oh")
_FUTURE = word_set("will 'll wo")
_PRESENT_MODALS = word_set("must can ca may")
_SINGLING_OUT = word_set("only sole first last next")
_PROPORTIONS = word_set("% percent half third quarter fifth")
_PARTS_OF_NAME = ("compound", "amod", "nmod", "nummod", "poss", "case")
_OUTSIDE_DESCRIPTION = ("conj", "cc", "preconj", "appos", "punct")


def note_grammar(sentence: Sentence) -> None:
    participants = Counter(
        head for name, head, _, _ in sentence.relations if name in ("agent", "experiencer", "theme")
    )
    is_headline = _is_headline(sentence)
    for word in sentence.words:
        if word.pos in ("VERB", "AUX") and word.dep not in ("aux", "auxpass"):
            _note_clause(sentence, word, is_headline=is_headline)
    for word in sentence.concepts():
        if word.kind == "v":
            if _is_intransitive(word) and participants[word] == 1:
                sentence.note("intransitive", word)
            elif word.child("auxpass", "agent"):
                sentence.note("passive", word)
                _note_stage(sentence, word)
        elif word.kind == "m" or word.pos == "INTJ":
            _note_modifier(sentence, word)
        elif word not in sentence.in_value:
            _note_noun(sentence, word)
        elif word.tag in ("NNS", "NNPS") and sentence.values.get(word, _NO_VALUE).functor == "date":
            sentence.note("recurring", word)
        phrase = word.head if word.dep == "pobj" and word.head is not None else word
        if word.kind != "v" and any(w.dep == "conj" or w.child("conj") for w in (word, phrase)):
            sentence.note("listed", word)
        if word.dep == "poss":
            sentence.note("possessor", word)
        elif word.dep in ("compound", "nmod"):
            sentence.note("compound", word)
    for relation, thing, kind, _ in sentence.relations:
        if relation == "isa":
            sentence.note("kind", kind)
            if _is_definite(thing) or _is_definite(kind):
                sentence.note("identifying", kind)


def _note_stage(sentence: Sentence, verb: Node) -> None:
    """What is being mended is not mended yet."""
    auxiliaries = [word.lower for word in verb.dependents("aux", "auxpass")]
    if "being" in auxiliaries:
        sentence.note("stage", verb, "unfinished")
    elif auxiliaries in (["is"], ["are"]) and not verb.child("agent"):
        sentence.note("stage", verb, "finished")


def _is_headline(sentence: Sentence) -> bool:
    """It has no final stop, no article and no auxiliary."""
    stop = sentence.words[-1]
    return stop.start == stop.end and not any(
        word.pos == "AUX" or word.lower in ("a", "an", "the") for word in sentence.words
    )


def _note_clause(sentence: Sentence, verb: Node, *, is_headline: bool) -> None:
    if verb.dep == "amod" or (not verb.kind and verb.lemma != "be"):
        return
    tense, mark = _tense(verb)
    if is_headline and tense == "present" and mark.tag != "MD":
        tense = "any"
    complements = [] if verb.kind else verb.dependents("acomp", "attr", "prep")[-1:]
    others = [] if verb.child("expl") else [c for each in complements for c in each.conjuncts()[1:]]
    for word in (verb, *others):
        sentence.note("predicate", word, tense, cue(mark))
    if verb.tag == "VBG" and tense == "past" and verb.has_word("aux", "be"):
        sentence.note("ongoing", verb)


def _tense(verb: Node) -> tuple[str, Node]:
    """An infinitive or a bare conjunct has the tense of the verb that it depends on."""
    node: Node | None = verb
    while node is not None:
        chain = [*node.dependents("aux", "auxpass"), node]
        is_perfect = node.tag == "VBN" or any(word.tag == "VBN" for word in chain)
        is_perfect = is_perfect and any(word.lemma == "have" for word in chain[:-1])
        for word in chain:
            if word.lower in _FUTURE or (word is node and _is_going_to(node)):
                return "future", word
        for word in chain:
            if (
                is_perfect
                and not (node.tag == "VBG" and word.tag != "VBD")
                and word.lemma == "have"
            ):
                return "past", word
            if word.tag == "VBD" and (word is not node or node.dep not in ("acl", "amod")):
                return "past", word
            if word.tag in ("VBZ", "VBP") and not (is_perfect and node.tag != "VBG"):
                return ("future" if _is_going_to(node) else "present"), word
            if word.lower in _PRESENT_MODALS and not is_perfect:
                return "present", word
        if node.tag == "VBN" and node.child("nsubj") and node.dep in ("ROOT", "ccomp", "advcl"):
            return "none" if len(chain) > 1 or not node.child("dobj") else "past", node
        inherits = node.dep in ("xcomp", "conj", "acomp") or (
            node.dep == "ccomp" and node.tag == "VB"
        )
        is_existential = node.dep == "acl" and node.head is not None and node.head.dep == "attr"
        if is_existential and node.head is not None:
            node = node.head
        node = node.head if inherits or is_existential else None
    return "none", verb


def _is_going_to(verb: Node) -> bool:
    is_present = any(word.tag in ("VBZ", "VBP") for word in verb.dependents("aux"))
    return verb.lower == "going" and not verb.kind and is_present


def _is_intransitive(verb: Node) -> bool:
    is_passive = verb.tag == "VBN" and not verb.has_word("aux", "have")
    return not is_passive and not verb.child("dobj", "ccomp", "auxpass")


def _note_modifier(sentence: Sentence, word: Node) -> None:
    head = word.head
    on_verb = head is not None and head.pos in ("VERB", "AUX")
    if (
        word.lower in INERT_ADVERBS
        or word.lower in _FILLERS
        or (word.lower == "really" and on_verb)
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


def _note_noun(sentence: Sentence, noun: Node) -> None:
    if noun.pos == "PRON" and noun.kind == "o":
        sentence.note("pronoun", noun)
        if noun.lower.endswith(("self", "selves")):
            sentence.note("reflexive", noun)
    if noun.dep in ("compound", "nmod"):
        return
    if noun.tag == "NNS":
        sentence.note("plural", noun)
    if _DISOWNING.search(sentence.text, first_word(noun).start, noun.start):
        sentence.note("hedged", noun, sentence.variables[noun])
    if is_animate(noun):
        sentence.note("animate", noun)
    if description := sentence.variables_of(_description(sentence, noun)):
        sentence.note("description", noun, description)
    verb = noun.head if noun.dep in SUBJECTS else None
    if noun not in sentence.quantified and (_is_definite(noun) or noun.pos == "PRON"):
        if noun.dep != "attr":
            sentence.note("definite", noun, sentence.variables_of(_name_parts(noun)))
    elif verb is not None and noun not in sentence.quantified and _is_generic(noun, verb):
        sentence.note("generic", noun)
    elif noun in sentence.quantified or noun.tag == "NNS" or noun.child("det"):
        is_bare = noun not in sentence.quantified and not noun.child("det")
        sentence.note("indefinite", noun, "bare" if is_bare else "marked")
    is_sort = not _is_definite(noun) and noun not in sentence.quantified and noun.pos == "NOUN"
    if is_sort and noun.dep in ("dobj", "pobj") and _has_modal_or_denial(noun):
        sentence.note("sort", noun, sentence.variables_of(_name_parts(noun)))
    if verb is not None:
        sentence.note("subject", noun)
    elif noun.head is not None and noun.head.child("expl"):
        sentence.note("existent", noun)
    if noun.pos == "PROPN" and is_a(noun.entity, "location"):
        sentence.note("place_name", noun)
        if noun.entity == "country":
            sentence.note("country", noun)
    if _is_in_scene(noun):
        sentence.note("scene", noun)
    elif verb is None and noun.child("nummod") and _follows_indefinite(sentence, noun):
        sentence.note("outscoped", noun)
    if _is_singled_out(noun):
        sentence.note("singled_out", noun)


def _description(sentence: Sentence, noun: Node) -> list[Node]:
    """The words that say which one is meant. What commas set off says more about it."""
    return [
        word
        for child in noun.children
        if child.dep not in _OUTSIDE_DESCRIPTION
        if child.position < noun.position or not _follows_comma(sentence, child)
        for word in subtree(child)
    ]


def _follows_comma(sentence: Sentence, word: Node) -> bool:
    return sentence.follows(min(subtree(word), key=lambda each: each.position), ",")


def _name_parts(noun: Node) -> list[Node]:
    """The words of a definite phrase that hold even where its clause does not."""
    found = [noun]
    for word in found:
        for child in word.children:
            if child.dep in _PARTS_OF_NAME and not child.child("neg", "conj"):
                found.append(child)
            elif child.lower == "of" and (owner := child.child("pobj")) and _is_definite(owner):
                found.append(owner)
            elif child.dep == "appos" and child.pos == "PROPN":
                found.append(child)
    return found[1:]


def _is_definite(noun: Node) -> bool:
    is_name = noun.pos == "PROPN" and not noun.has_word("det", "a", "an")
    is_pointed = noun.has_word("det", "the", "this", "that", "these", "those")
    return is_name or is_pointed or noun.child("poss") is not None


def _is_generic(noun: Node, verb: Node) -> bool:
    """ "Tenants pay rent" and "a tenant must pay rent" are about tenants in general."""
    if (
        noun.pos not in NOUNS
        or any(word.tag == "VBG" for word in (verb, *verb.dependents("auxpass")))
        or verb.child("expl")
        or _tense(verb)[0] == "past"
    ):
        return False
    if noun.child("det") is None:
        return noun.tag == "NNS"
    has_modal = any(word.lower in ("must", "shall", "should") for word in verb.dependents("aux"))
    is_definition = verb.lemma == "be" and verb.child("attr") is not None
    return noun.has_word("det", "a", "an") and (has_modal or is_definition)


def _is_in_scene(noun: Node) -> bool:
    """A caption's "a man is running" is about the one man that it shows."""
    node = noun
    while node.head is not None and (node.pos not in ("VERB", "AUX") or node.dep == "acl"):
        node = node.head
    chain = (node, *node.dependents("aux", "auxpass"))
    return any(word.tag == "VBG" for word in chain) and not any(w.tag == "VBD" for w in chain)


def _has_modal_or_denial(noun: Node) -> bool:
    """Then the passive would have the noun outside it: "errors shall be logged"."""
    verb = noun.head.head if noun.head is not None and noun.head.dep == "agent" else noun.head
    if verb is None or verb.pos != "VERB":
        return False
    is_modal = verb.dep == "xcomp" or any(word.tag == "MD" for word in verb.children)
    return is_modal or (verb.child("neg") is not None and noun.child("det") is None)


def _follows_indefinite(sentence: Sentence, noun: Node) -> bool:
    """ "A doctor was chased by two dogs" has one doctor. Its active form may have two."""
    verb = noun.head.head if noun.head is not None and noun.head.dep == "agent" else noun.head
    subjects = verb.dependents(*SUBJECTS) if verb is not None else []
    return any(
        each in sentence.quantified or each.has_word("det", "a", "an")
        for subject in subjects
        for each in subject.conjuncts()
    )


def _is_singled_out(noun: Node) -> bool:
    """ "The oldest church in town" and "half of the guests" hold of that group alone."""
    above = noun.head.head if noun.head is not None and noun.head.lower == "of" else None
    if above is not None and above.lemma in _PROPORTIONS:
        return True
    return _is_definite(noun) and any(
        word.tag == "JJS" or word.lower in _SINGLING_OUT or word.has_word("advmod", "most", "least")
        for word in noun.dependents("amod")
    )
