"""Dependency labels that cannot be right together, or that vary for one construction."""

from __future__ import annotations

from semsim_prolog.parsing.noun_classes import is_time
from semsim_prolog.parsing.repairs.edits import make_subject, swap
from semsim_prolog.parsing.tree import FINITE_TAGS, NOUNS, SUBJECTS, Node, Words
from semsim_prolog.parsing.verb_classes import CAUSATIVE, LINKING, intransitivity, verb_field


def mend_labels(words: Words) -> None:
    """Needs the words' entity types."""
    for word in words:
        if word.dep in ("aux", "auxpass") and word.head is not None:
            _mend_auxiliary(word, word.head)
    for word in words:
        head = word.head
        if head is None:
            continue
        if word.dep == "appos" and _continues_list(word, head):
            word.dep = "conj"
        elif (
            word.entity == "money"
            and word.tag == "$"
            and head.pos == "NUM"
            and word.dep in ("nmod", "quantmod")
        ):
            swap(word, head, "nummod", ("prep", "cc", "conj", "det", "relcl"))  # As "5 dollars"
        elif head.pos != "VERB":
            continue
        elif word.dep == "ccomp":
            _split_small_clause(word, head)
        elif word.dep == "compound" and _is_subject(word, head):
            make_subject(head)
        elif _is_object(word, head):
            word.dep = "dobj"


def _mend_auxiliary(auxiliary: Node, head: Node) -> None:
    """An auxiliary has no dependents, and "be" before an adjective is no auxiliary."""
    for child in list(auxiliary.children):
        child.attach(head, child.dep)
    if auxiliary.lemma == "be" and head.pos == "ADJ" and not head.child("agent"):
        swap(auxiliary, head, "acomp", ("nsubj", "nsubjpass", "aux", "neg", "mark", "punct"))
        for subject in auxiliary.dependents("nsubjpass"):
            subject.dep = "nsubj"


def _continues_list(word: Node, head: Node) -> bool:
    """As in "Ana, Ben and Cleo"."""
    last = head.dependents("appos")[-1]
    return word.pos == head.pos == last.pos and last.child("cc") is not None


def _is_subject(noun: Node, verb: Node) -> bool:
    is_clause = verb.head is None or verb.tag in ("VBZ", "VBP")
    return is_clause and noun.pos in NOUNS and not verb.child(*SUBJECTS)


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
