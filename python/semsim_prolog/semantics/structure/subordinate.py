"""Clauses under a conjunction or under another word, and how each is marked."""

from __future__ import annotations

from semsim_prolog.logic import term
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.verb_classes import verb_field
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.relations.clauses import is_finite, is_infinitive, is_passive
from semsim_prolog.semantics.structure.connectives import CONNECTIVE
from semsim_prolog.semantics.structure.roles import HAVING
from semsim_prolog.semantics.structure.sentence import Sentence, cue, first_word
from semsim_prolog.semantics.structure.walk import (
    Items,
    Walk,
    closed,
)

_INVERTING = word_set("had should were")


def opener_of(walk: Walk, clause: Node) -> Node | None:
    for word in clause.children:
        if word.dep == CONNECTIVE:
            return word
        if word.position > clause.position or word in walk.sentence.spent:
            continue
        if (word.dep == "mark" and word.lower != "for") or (word.tag == "WRB" and not word.kind):
            return word
    first = first_word(clause)
    is_inverted = first.lower in _INVERTING and first.dep in ("aux", "auxpass")
    return first if is_inverted and clause.child(*SUBJECTS) else None


def linked(walk: Walk, clause: Node) -> Items:
    opener = opener_of(walk, clause)
    assert opener is not None
    name = "if" if opener.lower in _INVERTING else opener.lower
    if opener.dep == CONNECTIVE and name == "so":
        name = "and_so"  # "so" may also open its own clause, and give a purpose
    walk.done.add(opener)
    items = walk.read(clause)
    walk.done.add(clause)
    for member in clause.conjuncts():
        walk.sentence.note("linked", member)
    return [term("link", cue(opener, name), items)]


def items_below(walk: Walk, word: Node) -> Items:
    """The dependents of a word that has no concept of its own, in order."""
    items: Items = []
    for child in walk.dependents(word):
        clause = embedded(walk, child, word)
        items += walk.read(child) if clause is None else clause
    return items


def embedded(walk: Walk, word: Node, above: Node) -> Items | None:
    """The item for a clause that is said of or under another word, if `word` heads one."""
    frame = _frame(walk, word, above)
    if frame is None:
        return None
    sentence = walk.sentence
    governor = above if above.dep != "prep" or above.head is None else above.head
    head = governor if governor.lemma != "be" else governor.child("acomp", "attr")
    for mark in word.dependents("mark"):
        if mark.lower in ("that", "whether", "if", "for"):
            walk.done.add(mark)
    if head is not None and head.dep in ("nsubj", "nsubjpass") and head.lower == "it":
        head = None
    if head is None or head not in sentence.variables:
        return [
            term(
                "group",
                [term("op", cue(governor, f"{governor.lemma}_{frame}")), *walk.read(word)],
            )
        ]
    main = sentence.predicate(word)
    if sentence.predicate(head) is main or head in sentence.absorbed:
        return closed(walk.read(word))
    how = term("frame", _voice(head), frame)
    parts = (
        sentence.variables[head],
        cue(head, governor_name(head, word)),
        how,
        sentence.variable(word),
    )
    return [term("embed", *parts, walk.read(word))]


def _frame(walk: Walk, word: Node, above: Node) -> str | None:
    """How a clause is marked: "to", "that", "ing", "whether", "bare", or by a preposition."""
    if word.dep == "pcomp" and word.pos in ("VERB", "AUX") and above.dep == "prep":
        # In the past, "responsible for doing it" assigns blame and states no duty.
        is_done = above.lower == "for" and _is_past(above)
        if above.lower in ("on", "upon"):  # "on hearing it", but not "insists upon hearing it"
            return "upon" if above.position < above.clause().position else "on"
        return "for_having" if is_done else above.lower
    if word.dep in ("oprd", "acomp", "attr"):
        is_predicative = above.kind == "v" and above.name not in HAVING
        return "bare" if is_predicative and word.kind else None
    if word.dep not in ("xcomp", "ccomp", "csubj", "csubjpass", "acl", "relcl", "advcl"):
        return None
    if is_infinitive(word):
        is_purpose = word.dep == "advcl" and above.lemma != "be"
        return "purpose" if is_purpose else "to"
    if word.dep == "relcl" and word.has_word("mark", "that") and word.child(*SUBJECTS):
        return "that"  # "the rumour that it leaks" has no gap
    if word.dep in ("advcl", "relcl") or (word.dep == "acl" and not word.child(*SUBJECTS, "expl")):
        return None
    if _is_run_on(walk, word, above):
        return None
    opening = first_word(word)
    if opening.lower in ("whether", "if") or (opening.tag[0] == "W" and opening.lower != "that"):
        return "whether"
    return "that" if is_finite(word) else "ing" if word.tag == "VBG" else "bare"


def _is_past(word: Node) -> bool:
    verb = word.clause()
    return any(each.tag == "VBD" for each in (verb, *verb.dependents("aux", "auxpass")))


def _is_run_on(walk: Walk, clause: Node, verb: Node) -> bool:
    """Only a comma or a semicolon joins the two clauses."""
    if clause.dep != "ccomp" or clause.child("mark") or not is_finite(clause):
        return False
    later = clause if clause.position > verb.position else verb
    start = first_word(clause) if later is clause else _subject_start(verb)
    if walk.sentence.follows(start, ";"):
        return True
    is_aside = later is verb and verb_field(verb.lemma) == "emotion"
    if is_aside and not verb.child("dobj", "xcomp", "prep", "acomp", "auxpass"):
        return False  # "it passed, I hope"
    head = walk.sentence.predicate(verb)
    is_loose = verb.lemma == "be" or any(
        relation.name == "association" and relation.rule == "clause" and relation.head is head
        for relation in walk.sentence.relations
    )
    return is_loose and (later is verb or walk.sentence.follows(start, ",", ":", "-"))


def is_set_off(sentence: Sentence, word: Node) -> bool:
    first = first_word(word)
    return sentence.follows(first, ",", "(", "-") or first.text in ",("


def _subject_start(verb: Node) -> Node:
    return first_word(verb.child(*SUBJECTS) or verb)


def governor_name(head: Node, clause: Node) -> str:
    """The name under which the lexicon has the signature of `head`.

    "Have yet to" is no obligation, and "I don't know that ..." is not factive.
    """
    is_pending = head.lemma == "have" and any(w.has_word("advmod", "yet") for w in (head, clause))
    is_own_doubt = head.lemma == "know" and head.child("neg") and head.has_word("nsubj", "i", "we")
    if is_own_doubt and not _is_past(head):
        return "be_sure"
    return "have_yet" if is_pending else head.name or head.lemma


def _voice(head: Node) -> str:
    if head.kind == "n":
        return "noun"
    if head.kind != "v" or is_passive(head):
        return "passive"
    return "object" if head.child("dobj", "dative") else "active"
