"""Constructions that the parser reads in several ways, of which only one keeps the meaning."""

from semsim_prolog.parsing.tree import FINITE_TAGS, SUBJECTS, Node, Words
from semsim_prolog.parsing.verb_classes import verb_field

_REPORTING_FIELDS = ("communication", "cognition", "perception", "emotion")
_FIRST_STEP = ("nsubj", "csubj", "advcl", "ccomp", "dep")


def mend_constructions(words: Words) -> None:
    for word in words:
        head = word.head
        if head is None:
            continue
        if word.lemma == "not" and head.position < word.position:
            _mend_contrast(word, head)
        elif word.dep == "prep" and _stands_alone(word, head):
            word.dep = "advmod"
        elif word.dep == "ccomp" and _is_spliced(word, head, words):
            word.dep = "parataxis"
        elif word.tag == head.tag == "VB" and word.dep in _FIRST_STEP and head.head is None:
            _mend_steps(word, head, words)


def _mend_contrast(negation: Node, first: Node) -> None:
    """In "tea, not coffee", it is the coffee that is denied."""
    if first.pos in ("VERB", "AUX"):
        return
    for second in first.dependents("conj", "appos"):
        if second.position > negation.position:
            second.dep = "conj"
            negation.attach(second, "neg")
            return


def _mend_steps(first: Node, second: Node, words: Words) -> None:
    """ "Drain the tank, then open the valve" is two orders."""
    has_comma = any(word.text == "," for word in words[first.position : second.position])
    if not first.position and has_comma and second.dependents(*SUBJECTS) in ([], [first]):
        first.attach(None, "ROOT")
        second.attach(first, "conj")


def _stands_alone(preposition: Node, verb: Node) -> bool:
    """As in "the alarm is on", but not in "the shelf that it is on"."""
    if verb.lemma != "be" or preposition.children or verb.dep == "relcl":
        return False
    return not any(
        word.tag[0] == "W" for child in verb.children for word in (child, *child.children)
    )


def _is_spliced(clause: Node, verb: Node, words: Words) -> bool:
    """Only a comma joins the clauses in "the line is down, we cannot call"."""
    subject = verb.child(*SUBJECTS)
    if subject is None or clause.position > subject.position or clause.child("mark"):
        return False
    marks = {word.text for word in words[clause.position : subject.position]}
    if ";" in marks:
        return True
    is_finite = any(word.tag in FINITE_TAGS for word in (clause, *clause.children))
    reports = verb.lemma == "add" or verb_field(verb.lemma) in _REPORTING_FIELDS
    return is_finite and "," in marks and '"' not in marks and not reports
