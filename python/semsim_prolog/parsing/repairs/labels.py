"""Dependency labels that cannot be right together, or that vary for one construction."""

from semsim_prolog.parsing.noun_classes import is_time
from semsim_prolog.parsing.repairs.edits import make_subject
from semsim_prolog.parsing.tree import FINITE_TAGS, NOUNS, SUBJECTS, Node, Words
from semsim_prolog.parsing.verb_classes import CAUSATIVE, LINKING, verb_field


def mend_labels(words: Words) -> None:
    """Needs the words' entity types."""
    for word in words:
        if word.dep in ("aux", "auxpass") and word.head is not None:
            for child in list(word.children):  # An auxiliary has none.
                child.attach(word.head, child.dep)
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
            _head_by_currency(word, head)
        elif head.pos != "VERB":
            continue
        elif word.dep == "ccomp":
            _split_small_clause(word, head)
        elif word.dep == "compound" and _is_subject(word, head):
            make_subject(head)
        elif word.dep == "npadvmod" and _is_lost_subject(word, head):
            word.dep = "nsubj"
        elif word.dep == "nsubj" and _is_fronted_object(word, head):
            word.dep = "dobj"


def _is_lost_subject(name: Node, verb: Node) -> bool:
    is_just_before = name.position + 1 == verb.position and verb.tag in ("VBD", "VBZ")
    return (
        is_just_before and name.pos == "PROPN" and not is_time(name) and not verb.child(*SUBJECTS)
    )


def _head_by_currency(sign: Node, number: Node) -> None:
    """So that "$5 million" has the tree of "5 million dollars"."""
    sign.attach(number.head, number.dep)
    for other in number.dependents("prep", "cc", "conj", "det", "relcl"):
        other.attach(sign, other.dep)
    number.attach(sign, "nummod")


def _continues_list(word: Node, head: Node) -> bool:
    """As in "Ana, Ben and Cleo"."""
    last = head.dependents("appos")[-1]
    return word.pos == head.pos == last.pos and last.child("cc") is not None


def _is_subject(noun: Node, verb: Node) -> bool:
    is_clause = verb.head is None or verb.tag in ("VBZ", "VBP")
    return is_clause and noun.pos in NOUNS and not verb.child(*SUBJECTS)


def _is_fronted_object(word: Node, verb: Node) -> bool:
    """In "which letter did she lose?", "letter" is the object and not a second subject."""
    if word.pos not in (*NOUNS, "PRON") or is_time(word):
        return False
    if verb.child("dobj", "auxpass") or verb.lemma in LINKING:
        return False
    asks = any(each.tag[0] == "W" for each in (word, *word.children))
    return asks and word is not verb.dependents("nsubj")[-1]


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
