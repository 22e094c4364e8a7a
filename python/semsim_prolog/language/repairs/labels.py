"""Dependency labels that cannot be right together, or that vary for one construction."""

from __future__ import annotations

from semsim_prolog.language.morphology import describe, uses
from semsim_prolog.language.noun_classes import is_animate, is_time
from semsim_prolog.language.tree import FINITE_TAGS, NOUNS, SUBJECTS, Node, Words
from semsim_prolog.language.verb_classes import CAUSATIVE, LINKING, intransitivity, verb_field
from semsim_prolog.lexicon.wordnet import wordnet


def mend_labels(words: Words) -> None:
    """Needs the words' entity types."""
    for word in words:
        if word.dep in ("aux", "auxpass") and word.head is not None:
            _mend_auxiliary(word, word.head)
    for word in words:
        head = word.head
        if word.pos in ("NOUN", "ADJ") and _is_gerund(word):
            _restore_participle(word)
        elif head is None:
            continue
        elif word.tag == "VBG" and word.dep in ("compound", "attr", "conj"):
            _mend_participle(word, head)
        elif word.dep == "appos" and _continues_list(word, head):
            word.dep = "conj"
        elif head.pos != "VERB":
            continue
        elif word.dep == "ccomp":
            _split_small_clause(word, head)
        elif word.dep == "compound" and _is_subject(word, head):
            _make_subject(head)
        elif _is_object(word, head):
            word.dep = "dobj"


def _is_gerund(word: Node) -> bool:
    return word.lower.endswith("ing") and any(
        base != word.lower for base in wordnet().base_forms(word.lower, "v")
    )


def _restore_participle(word: Node) -> None:
    """The tagger takes "dancing" for a noun in "a man is dancing" and "a man dancing"."""
    head, doer = word.head, next(reversed(word.dependents("compound")), None)
    bare = not word.child("det", "amod", "poss", "compound", "advmod")
    if head is None:
        mostly_verb = uses(wordnet().base_forms(word.lower, "v")[-1], "v") > 5 * uses(
            word.lower, "n"
        )
        if doer is None or not is_animate(doer) or not (mostly_verb or word.child("det", "nummod")):
            return
        _make_subject(word)
    elif word.dep == "attr" and head.child("expl") and doer is not None and is_animate(doer):
        _hang_on_doer(word, head)
    elif word.dep == "attr" and bare and _has_animate_subject(head):
        _swap(word, head, "aux")
    elif word.dep != "conj" or not bare or not (head.tag == "VBG" or _join_verb_above(word, head)):
        return
    word.tag, word.entity = "VBG", ""
    describe(word)


def _has_animate_subject(verb: Node) -> bool:
    return verb.lemma == "be" and any(map(is_animate, verb.dependents("nsubj")))


def _mend_participle(verb: Node, head: Node) -> None:
    if verb.dep == "compound" and head.dep == "attr" and head.head and not head.child("det"):
        be = head.head
        if be.lemma == "be" and verb.position == be.position + 1 and not be.child("expl"):
            verb.attach(be, "attr")  # "Is cooking rice"
            head.attach(verb, "dobj")
            _swap(verb, be, "aux")
    if verb.dep == "compound":
        verb.tag = "NN"  # "Vending machine", like "fishing pole"
        describe(verb)
    elif verb.dep == "attr" and verb.child("compound"):
        _hang_on_doer(verb, head)
    elif verb.dep == "conj" and head.dep in ("dobj", "pobj") and head.pos in NOUNS:
        _join_verb_above(verb, head)


def _hang_on_doer(verb: Node, be: Node) -> None:
    """ "There is a puppy rolling"."""
    doer = _make_subject(verb)
    doer.attach(be, "attr")
    verb.attach(doer, "acl")


def _join_verb_above(verb: Node, noun: Node) -> bool:
    """ "Playing the guitar and singing"."""
    above = noun.head
    while above is not None and above.pos != "VERB":
        above = above.head
    if above is None or above.tag != "VBG":
        return False
    for conjunction in noun.dependents("cc"):
        conjunction.attach(above, "cc")
    verb.attach(above, "conj")
    return True


def _mend_auxiliary(auxiliary: Node, head: Node) -> None:
    """An auxiliary has no dependents, and "be" before an adjective is no auxiliary."""
    for child in list(auxiliary.children):
        child.attach(head, child.dep)
    if auxiliary.lemma == "be" and head.pos == "ADJ" and not head.child("agent"):
        _swap(auxiliary, head, "acomp", ("nsubj", "nsubjpass", "aux", "neg", "mark", "punct"))
        for subject in auxiliary.dependents("nsubjpass"):
            subject.dep = "nsubj"


def _swap(child: Node, head: Node, dep: str, taking: tuple[str, ...] | None = None) -> None:
    """`child` takes its head's place and its dependents, or those with the labels `taking`."""
    child.attach(head.head, head.dep)
    for other in head.dependents(*taking) if taking else list(head.children):
        other.attach(child, other.dep)
    head.attach(child, dep)


def _continues_list(word: Node, head: Node) -> bool:
    """ "Ana, Ben and Cleo"."""
    last = head.dependents("appos")[-1]
    return word.pos == head.pos == last.pos and last.child("cc") is not None


def _is_subject(noun: Node, verb: Node) -> bool:
    is_clause = verb.head is None or verb.tag in ("VBZ", "VBP")
    return is_clause and noun.pos in NOUNS and not verb.child(*SUBJECTS)


def _make_subject(verb: Node) -> Node:
    """The verb was parsed as the head of the noun phrase, so it holds the noun's modifiers."""
    noun = verb.dependents("compound")[-1]
    for child in verb.dependents("det", "amod", "poss", "nummod", "compound", "nmod"):
        if child.position < noun.position:
            child.attach(noun, child.dep)
    noun.dep = "nsubj"
    return noun


def _is_object(word: Node, verb: Node) -> bool:
    if word.pos not in (*NOUNS, "PRON") or word.dep not in ("nsubj", "npadvmod", "oprd"):
        return False
    if verb.child("dobj", "auxpass") or verb.lemma in LINKING or is_time(word):
        return False
    if word.dep == "nsubj":  # "Which letter did she lose?"
        asks = any(each.tag[0] == "W" for each in (word, *word.children))
        return asks and word is not verb.dependents("nsubj")[-1]
    if word.position < verb.position or not verb.child("nsubj"):
        return False
    return word.dep == "oprd" or intransitivity(verb.lemma) < 0.1


def _split_small_clause(clause: Node, verb: Node) -> None:
    """In "made him leave" and "found him guilty", "him" is an object, as the passive shows."""
    subject = clause.child("nsubj", "nsubjpass")
    if subject is None or clause.position < verb.position or verb.child("dobj", "auxpass"):
        return
    parts = [clause, *clause.dependents("aux", "auxpass")]
    finite = any(part.tag in FINITE_TAGS for part in parts)
    if clause.child("mark") or (finite and (verb.lemma not in CAUSATIVE or clause.tag != "VBP")):
        return
    if (
        verb_field(verb.lemma) != "communication"
        or clause.has_word("aux", "to")
        or clause.pos != "VERB"
    ):
        subject.attach(verb, "dobj")
        clause.dep = "xcomp" if clause.pos in ("VERB", "AUX") else "oprd"
