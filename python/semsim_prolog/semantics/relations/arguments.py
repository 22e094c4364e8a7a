"""Rules for the subjects, objects and complements of verbs."""

from semsim_prolog.parsing import verb_classes as verbs
from semsim_prolog.parsing.noun_classes import is_animate, is_time
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.semantics.concepts import is_relative_pronoun
from semsim_prolog.semantics.relations.clauses import (
    concept_for,
    is_copula,
    is_infinitive,
    is_passive,
    subject_of,
)
from semsim_prolog.semantics.relations.nominals import having_relation
from semsim_prolog.semantics.relations.prepositions import phrase_links
from semsim_prolog.semantics.relations.rule import Link, Links, rule_table

_CLAUSES = ("ccomp", "xcomp")


def verb_links(verb: Node) -> Links:
    """The arguments that need not be the verb's own dependents."""
    subject = subject_of(verb)
    passive = is_passive(verb)
    if subject is not None and not (verb.name in verbs.RAISING and verb.child("xcomp")):
        word, construction = subject
        if passive:
            rule = "passive_subject" if construction == "subject" else f"passive_{construction}"
            yield Link(_passive_role(verb), verb, word, rule)
        else:
            yield Link(_active_role(verb), verb, word, construction)
        if verb.name in ("have", "own", "possess") and not passive:
            yield from _having(verb, word)
    if verb.name == "cause":
        yield from _causing(verb, subject.word if subject else None, passive=passive)
    if verb.dep == "relcl" and verb.head is not None:
        yield from _relative_gap(verb, verb.head)
    elif verb.dep == "conj" and verb.head is not None:
        yield from _shared_arguments(verb, verb.head)


def _active_role(verb: Node) -> str:
    """By the verb alone, so that two names for one subject get one role."""
    name = verb.name
    if name in verbs.MEASURING or (name in verbs.LINKING and _is_linking(verb)):
        return "theme"
    if verb.child("dobj", "ccomp") or _has_gap(verb):
        return verbs.doer_role(name)
    if name in verbs.UNACCUSATIVE or verb.lemma in verbs.UNACCUSATIVE:
        return "theme"
    changes = {name, verb.lemma} & verbs.ALTERNATING or verbs.verb_field(name) == "change"
    return "theme" if changes and not verb.child("xcomp") else verbs.doer_role(name)


def _is_linking(verb: Node) -> bool:
    if verb.child("dobj"):
        return False
    return verb.child("acomp", "oprd", "attr") is not None or (
        verb.lemma in ("look", "sound", "seem") and verb.has_word("prep", "like")
    )


def _passive_role(verb: Node) -> str:
    if verb.name in verbs.DATIVE and verb.child("dobj"):
        return "recipient"
    return "recipient" if _addresses(verb) else "theme"


def _addresses(verb: Node) -> bool:
    return verb.name in verbs.ADDRESSING and (
        verb.child(*_CLAUSES) is not None or verb.has_word("prep", "about", "of", "for")
    )


def _having(verb: Node, owner: Node) -> Links:
    """Give "X has a Y" the relation of "X's Y" too."""
    holder = concept_for(owner)
    for owned in verb.dependents("dobj"):
        for each in owned.conjuncts():
            if holder is not None:
                relation = having_relation(concept_for(each) or each, holder)
                yield Link(relation, each, owner, "having")


def _causing(verb: Node, subject: Node | None, *, passive: bool) -> Links:
    """Give "X causes Y" the relation of "Y because of X" too."""
    cause, effect = (verb.child("agent"), subject) if passive else (subject, verb.child("dobj"))
    if cause is not None and effect is not None:
        yield Link("cause", effect, cause, "causing")


def _has_gap(verb: Node) -> bool:
    """Whether a relative clause lacks the word that stands for its noun: "the book I read"."""
    if verb.dep != "relcl" or not (verb.child(*SUBJECTS) or is_infinitive(verb)):
        return False
    below = list(verb.children)
    for word in below:
        if word.tag == "WRB" or is_relative_pronoun(word):
            return False
        if word.position < verb.position:
            below.extend(word.children)
    return True


def _relative_gap(verb: Node, noun: Node) -> Links:
    if verb.has_word("advmod", "where"):
        yield Link("location", verb, noun, "relative_adverb")
    elif verb.has_word("advmod", "when") or (_has_gap(verb) and is_time(noun)):
        yield Link("time", verb, noun, "relative_adverb")
    elif _has_gap(verb):
        while (complement := verb.child("xcomp")) and not verb.child("dobj"):
            verb = complement
        if noun.lemma == "way":
            yield Link("manner", verb, noun, "relative_gap")
        elif noun.lemma in ("place", "spot"):
            yield Link("location", verb, noun, "relative_gap")
        elif verb.child("dobj", "ccomp") or is_passive(verb) or verbs.transitivity(verb.name) < 0.3:
            yield Link("association", noun, verb, "relative_clause")
        elif not any(not word.children for word in verb.dependents("prep")):
            yield Link("theme", verb, noun, "relative_gap")


def _shared_arguments(verb: Node, first: Node) -> Links:
    """As in "peels and slices an onion", "is peeled and sliced by a cook"."""
    if first.kind != "v" or verb.position - first.position > 2 or first.child("dobj", "agent"):
        return
    for doer in verb.dependents("agent"):
        yield Link(verbs.doer_role(first.name), first, doer, "shared_by_phrase")
    if verbs.transitivity(first.name) > max(0.5, verbs.intransitivity(first.name)):
        for shared in verb.dependents("dobj"):
            yield Link("theme", first, shared, "shared_object")


def _object(word: Node, verb: Node) -> Links:
    if is_copula(verb):
        yield from _predicate(word, verb)
    elif _addresses(verb) or _is_first_of_two(word, verb):
        yield Link("recipient", verb, word, "indirect_object")
    elif verb.name in verbs.MEASURING:
        yield Link("value", verb, word, "measure_object")
    else:
        yield Link("theme", verb, word, "object")


def _is_first_of_two(word: Node, verb: Node) -> bool:
    is_first = verb.position < word.position < verb.dependents("dobj")[-1].position
    return is_first and (verb.name in verbs.DATIVE or is_animate(word))


def _indirect_object(word: Node, verb: Node) -> Links:
    if word.child("pobj"):
        yield from phrase_links(word, verb)
    else:
        yield Link("recipient", verb, word, "indirect_object")


def _predicate(word: Node, verb: Node) -> Links:
    if verb.child("expl") and word.dep != "acomp":
        return
    if word.kind == "v":
        yield from _complement(word, verb) if verb.kind else ()
        return
    subject = subject_of(word)
    if subject is not None:
        relation = "isa" if word.kind != "m" and word.pos != "NUM" else "value"
        if is_copula(verb) and is_time(word) and not is_time(subject.word):
            relation = "time"
        for described in subject.word.conjuncts():
            yield Link(relation, described, word, "copula" if is_copula(verb) else "predicative")
    if verb.kind:
        yield Link("theme" if verb.name == "feel" else "value", verb, word, "predicative")


def _complement(clause: Node, head: Node) -> Links:
    if head.part_of is clause:
        return
    if is_copula(head):
        subject = subject_of(head)
        predicate = head.child("acomp", "attr")
        if predicate is not None:
            if subject is not None and subject.word.lemma == "it" and not subject.word.kind:
                yield Link("value", clause, predicate, "extraposition")
            else:
                yield Link("association", predicate, clause, "clause")
        elif subject is not None:
            yield Link("isa", subject.word, clause, "copula")
    elif head.kind != "v":
        yield Link("topic", head, clause, "complement_clause")
    elif head.name == "use" and (head.child("dobj") or is_passive(head)):
        yield from using(clause, head)
    elif clause.dep != "ccomp" and _has_other_theme(head):
        relation = "purpose" if is_infinitive(clause) else "association"
        yield Link(relation, head, clause, "second_complement")
    elif _is_run_on(clause, head):
        yield Link("association", head, clause, "clause")
    else:
        yield Link("theme", head, clause, "complement_clause")
    small_subject = clause.child("nsubj") if clause.kind in ("m", "n") else None
    if small_subject is not None:
        relation = "value" if clause.kind == "m" else "isa"
        yield Link(relation, small_subject, clause, "small_clause")


def _has_other_theme(verb: Node) -> bool:
    if verb.name in verbs.ADDRESSING or verb.name in verbs.CAUSATIVE:
        return False
    return bool(verb.child("dobj")) or is_passive(verb) or verb.name in ("go", "come")


def _is_run_on(clause: Node, verb: Node) -> bool:
    """The parser also calls a clause a complement when only a comma joins it to the verb's."""
    if clause.dep != "ccomp":
        return False
    if verb.child("dobj", "xcomp") and verb.name not in verbs.ADDRESSING:
        return True
    if clause.position > verb.position:
        return False
    if any(other.position > verb.position for other in verb.dependents("ccomp")):
        return True
    return verb.name != "add" and verbs.verb_field(verb.name) not in ("communication", "cognition")


def using(clause: Node, use: Node) -> Links:
    """Give "uses a knife to cut" the relation of "cuts with a knife" too."""
    yield Link("purpose", use, clause, "infinitive")
    for tool in use.dependents("dobj", "nsubjpass"):
        yield Link("instrument", clause, tool, "using")


RULES = rule_table(
    ("dobj", _object),
    ("dative", _indirect_object),
    ("acomp attr oprd", _predicate),
    ("ccomp xcomp", _complement),
)
