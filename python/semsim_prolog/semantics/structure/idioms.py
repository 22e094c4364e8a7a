"""Constructions that do not mean what their tree says: "nobody but", "not until", "salt-free"."""

from __future__ import annotations

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.parsing.noun_classes import is_time
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.sentence import Sentence

_FREE_RELATIVES = {"whoever": "everyone", "whatever": "everything"}
_CLAUSAL_SUBJECTS = ("csubj", "csubjpass")
BEFORE_NOUN = ("det", "predet", "amod", "advmod", "compound")
_DEFINITE = ("DT", "POS", "PRP$")
_EXCEPTED_FROM = word_set(
    "all everyone everybody everything anyone anybody anything nobody nothing none one"
)


def reshape(sentence: Sentence, word: Node) -> None:
    """Gives the construction that `word` marks, if any, the tree of its plain wording."""
    words = sentence.words
    if word.lower == "but" and word.dep in ("cc", "prep") and not word.children:
        _exception(sentence, word)
    elif word.lower in ("most", "no", "not") and word.position + 1 < len(words):
        _determiner(sentence, word, words[word.position + 1])
    elif word.lower in _FREE_RELATIVES and word.head and word.head.dep in _CLAUSAL_SUBJECTS:
        _free_relative(sentence, word, word.head)
    elif word.lower in ("every", "each") and word.head and word.head.dep == "npadvmod":
        _restricted_time(sentence, word.head)
    elif word.lower == "it" and word.dep == "nsubj" and word.head and not word.kind:
        _cleft(sentence, word.head)
    elif word.lower in ("until", "till") and word.dep == "prep":
        _not_until(word)
    elif word.lower == "free" and sentence.follows(word, "-") and word.position > 1:
        _free_of(sentence, word, words[word.position - 2])
    elif word.lower == "free" and (lacking := word.child("npadvmod")):
        _free_of(sentence, word, lacking)


def _not_until(until: Node) -> None:
    """ "It did not open until noon" says that it opened at noon, and no earlier."""
    verb = until.head
    if verb is not None and (denial := verb.child("neg")) and denial.lemma == "not":
        has_happened = any(each.tag == "VBD" for each in verb.dependents("aux", "auxpass"))
        denial.lemma = "only_then" if has_happened else "not_until"
        until.lower = "at" if has_happened else until.lower


def _free_relative(sentence: Sentence, pronoun: Node, clause: Node) -> None:
    """ "Whoever is late pays" is "everyone who is late pays"."""
    if clause.head is None or not sentence.is_concept(pronoun):
        return
    for relation, head, dependent, _ in sentence.relations:
        if dependent is sentence.predicate(clause) and not clause.dominates(head):
            sentence.note_role(head, "apart", dependent)
            sentence.note_role(head, relation, pronoun)
    pronoun.attach(clause.head, clause.dep.replace("csubj", "nsubj"))
    clause.attach(pronoun, "relcl")
    pronoun.lower, pronoun.pos, pronoun.tag = _FREE_RELATIVES[pronoun.lower], "NOUN", "NN"


def _cleft(sentence: Sentence, be: Node) -> None:
    """ "It was Ann who called" says that Ann called."""
    focus, clause = be.child("attr"), be.child("ccomp")
    pronoun = clause and clause.child("nsubj", "nsubjpass")
    if not (focus and clause and pronoun) or pronoun.lower not in ("who", "that"):
        return
    if sentence.is_concept(focus) and not be.child("neg", "aux") and not focus.child("neg", "conj"):
        for relation, head, dependent, _ in sentence.relations:
            if dependent is pronoun:
                sentence.note_role(head, relation, focus)
        sentence.absorb(pronoun, focus)
        clause.attach(focus, "relcl")


def _restricted_time(sentence: Sentence, time: Node) -> None:
    """ "Every day in April" does not entail "every day", so the period cannot be dropped."""
    phrase = sentence.words[min(time.position + 1, len(sentence.words) - 1)]
    period = phrase.child("pobj") if phrase.dep == "prep" and phrase.head is time.head else None
    if period is not None and phrase.lower in ("in", "during") and is_time(period):
        sentence.note("hedged", time, sentence.variable(period))


def _exception(sentence: Sentence, but: Node) -> None:
    """In "nobody but the porter" and "every guest but Tom", "but" means "except"."""
    noun = but.head
    if noun is None or not (
        noun.lower in _EXCEPTED_FROM or noun.has_word("det", *word_class("absolute_quantifier"))
    ):
        return
    thing = next((c for c in noun.dependents("conj") if c.position > but.position), None)
    if thing is None and noun.dep in SUBJECTS and noun.head is not None:
        thing = next(
            (c for c in noun.head.dependents(*SUBJECTS) if c.position > but.position), None
        )
        for relation, verb, dependent, _ in sentence.relations:
            if dependent is thing:  # the parser took it for the subject
                sentence.note_role(verb, "apart", dependent)
                sentence.note_role(verb, relation, noun)
                sentence.note_role(noun, "association", dependent)
    if thing is not None and not thing.child("neg") and not thing.has_word("det", "no", "some"):
        but.dep, but.lower = "prep", "except"
        thing.attach(but, "pobj")


def _determiner(sentence: Sentence, word: Node, following: Node) -> None:
    """A word that opens a noun phrase belongs to its noun: "not every dog", "most old cars"."""
    if word.lower == "not":
        opens = following.lower in ("all", "every") and following.dep in ("det", "predet")
        opens = opens and following.head is not None and following.head.dep in SUBJECTS
    elif word.lower == "most":
        before = sentence.before(word)
        is_superlative = before is not None and before.tag in _DEFINITE
        opens = word.dep == "advmod" and following.dep == "amod" and not is_superlative
    else:
        opens = word.dep == "intj" and following.pos in ("ADJ", "ADV", "NOUN")
    noun = following
    while opens and noun.dep in BEFORE_NOUN and noun.head is not None:
        noun = noun.head
    if opens and noun.pos == "NOUN" and not word.dominates(noun):
        if word.lower == "most":
            sentence.note_role(noun, "value", following)
        word.attach(noun, "neg" if word.lower == "not" else "det")


def _free_of(sentence: Sentence, free: Node, thing: Node) -> None:
    """ "Gluten-free" is "free of gluten"."""
    if not sentence.is_concept(thing) or free.child(*SUBJECTS):
        return
    if free.dominates(thing) and free.head is not None:
        thing.attach(free.head, free.dep)
    if not free.dominates(thing):
        free.attach(thing, "neg")
        free.lower = free.lemma = "free_of"
        sentence.absorb(free, thing)
        for relation in sentence.relations:
            if relation.dependent is free:
                sentence.note_role(thing, "possession", relation.head)
                sentence.note_role(relation.head, "apart", thing)
