"""The grammar of a clause: its voice, its subject however far away, and its predicate."""

from typing import NamedTuple

from semsim_prolog.parsing.noun_classes import is_animate
from semsim_prolog.parsing.tree import FINITE_TAGS, SUBJECTS, Node
from semsim_prolog.parsing.verb_classes import FROM_CONTROL, SUBJECT_CONTROL
from semsim_prolog.parsing.vocabulary import AMOUNTS, quantity_words
from semsim_prolog.semantics.concepts import antecedent, is_relative_pronoun

_PREDICATES = ("acomp", "attr", "oprd")


class Subject(NamedTuple):
    """`construction` says how the clause came by it, and names the rule."""

    word: Node
    construction: str


def is_copula(word: Node) -> bool:
    return word.lemma == "be" and word.dep not in ("aux", "auxpass")


def is_finite(verb: Node) -> bool:
    auxiliaries = verb.dependents("aux", "auxpass")
    return any(word.tag in FINITE_TAGS for word in (verb, *auxiliaries))


def is_infinitive(verb: Node) -> bool:
    return verb.has_word("aux", "to")


def is_passive(verb: Node) -> bool:
    if verb.tag == "VBG":
        return False
    if verb.child("auxpass", "agent"):
        return True
    if verb.tag != "VBN":
        return verb.tag == "VBD" and verb.dep in ("amod", "acl")
    while verb.dep == "conj" and verb.head and not verb.child("aux", "auxpass", *SUBJECTS):
        if verb.child("dobj"):
            return False
        verb = verb.head
    if verb.child("auxpass") or verb.lemma == "be":
        return True
    if verb.tag != "VBN" or verb.has_word("aux", "have"):
        return False
    return not (verb.child("nsubj") and verb.child("dobj", "ccomp"))


def subject_of(predicate: Node) -> Subject | None:
    """Climb until some clause has a subject, or a noun that the predicate describes."""
    node, construction = predicate, ""
    while True:
        own = _own_subject(node)
        if own is not None:
            return Subject(own, construction or "subject")
        head = node.head
        if head is None:
            return None
        if node.dep in ("acl", "amod", "relcl"):
            return _described_noun(node, head, construction)
        controller = _controlling_object(node, head)
        if controller is not None:
            return Subject(controller, construction or "object_control")
        if node.dep in ("prep", "advcl") and head.kind == "n":
            return None
        if node.dep == "conj":
            if node.tag == "VB" and head.tag in ("VBZ", "VBD") and not node.child("aux"):
                return None  # An imperative.
            construction = construction or "shared_subject"
        elif node.dep in ("xcomp", "pcomp", "prep", *_PREDICATES) or (
            node.dep in ("advcl", "ccomp") and not is_finite(node)
        ):
            construction = construction or "subject_control"
        else:
            return None
        node = head


def _own_subject(clause: Node) -> Node | None:
    if clause.child("expl"):
        return clause.child("attr", "dobj", *SUBJECTS)
    subjects = clause.dependents(*SUBJECTS)
    return subjects[-1] if subjects else None


def _described_noun(clause: Node, noun: Node, construction: str) -> Subject | None:
    if not is_infinitive(clause):
        return Subject(noun, construction or "participle")
    if clause.dep == "relcl" and (
        is_passive(clause) or (clause.child("dobj") and is_animate(noun))
    ):
        return Subject(noun, construction or "infinitival_relative")
    owner = noun.child("poss")  # "Her plan to leave"
    return Subject(owner, construction or "noun_control") if owner else None


def _controlling_object(clause: Node, head: Node) -> Node | None:
    if clause.dep in ("xcomp", "oprd") and head.lemma not in SUBJECT_CONTROL:
        return head.child("dobj", "dative")
    governor = head.head
    if clause.dep != "pcomp" or governor is None:
        return None
    controls = governor.lemma in FROM_CONTROL or head.lower in ("for", "of", "into")
    return governor.child("dobj") if controls else None


def predicate_of(copula: Node) -> Node | None:
    """What "be" says of its subject, if that is an adjective or a noun."""
    if copula.child("expl"):
        return None
    found = copula.dependents(*_PREDICATES)
    if not copula.child(*SUBJECTS) and len(found) > 1:
        return found[0]
    return found[-1] if found else None


def measured_by(word: Node) -> Node | None:
    """The tests in "some of the tests"."""
    if word.lemma in quantity_words() or word.lemma in AMOUNTS or word.pos == "NUM":
        for child in word.children:
            if child.dep == "prep" and child.lower == "of":
                whole = child.child("pobj")
                return whole if whole is not None and whole.entity != "date" else None
    return None


def concept_for(word: Node, *, through_amounts: bool = True) -> Node | None:
    """The concept that stands for the phrase that `word` heads."""
    node: Node | None = word
    visited: list[Node] = []
    while node is not None and node not in visited:
        visited.append(node)
        if node.kind:
            whole = measured_by(node) if through_amounts else None
            if whole is None:
                return node
            node = whole
        elif node.part_of is not None:
            node = node.part_of
        elif is_relative_pronoun(node):
            node = antecedent(node)
        elif is_copula(node):
            node = _gist(node)
        else:
            node = node.child("pobj", "pcomp", "prep")
    return None


def _gist(copula: Node) -> Node | None:
    if copula.child("expl"):
        return _own_subject(copula)
    after = [child for child in copula.children if child.position > copula.position]
    rest = (child for child in after if child.dep in ("prep", "advmod", "xcomp", "ccomp"))
    return predicate_of(copula) or next(rest, None) or _own_subject(copula)


def hosts(head: Node) -> list[Node]:
    """What a modifier of `head` describes. Under a bare "be", that is the subject."""
    while head.part_of is not None and head.pos == "VERB":
        head = head.part_of
    if not is_copula(head):
        return [head]
    predicate = predicate_of(head)
    if predicate is not None and predicate.tag[0] != "W":
        return [predicate]
    subject = subject_of(head)
    return subject.word.conjuncts() if subject else []
