"""Where each prepositional phrase attaches, and where else it could."""

from __future__ import annotations

from semsim_prolog.logic import Term
from semsim_prolog.parsing.tree import NOUNS, Node
from semsim_prolog.semantics.relations.clauses import concept_for, hosts
from semsim_prolog.semantics.structure.sentence import Sentence, cue


def note_preposition(sentence: Sentence, word: Node) -> None:
    """Note on each object its preposition, its attachment and the other possible attachments."""
    phrase = word.child("pobj", "pcomp")
    if not word.children and word.head and (subject := word.head.child("nsubjpass")):
        _stranded(sentence, word, word.head, subject)
    if (
        phrase is None
        or word in sentence.in_value
        or word in sentence.spent
        or word.lower == "than"
        or (word.lower == "of" and not _follows_verb(sentence, word))
    ):
        return
    if word.dep == "agent" or word.head is None or sentence.is_concept(word):
        return
    host, marker = word.head, cue(word)
    if host.dep == "prep" and not host.child("pobj", "pcomp") and not host.kind:
        marker = cue(sentence.span(host, word), f"{host.lower}_{word.lower}")  # "from under"
        sentence.spent.add(host)
    for member in phrase.conjuncts():
        thing = concept_for(member) if member.pos != "ADP" else None
        thing = thing and sentence.predicate(thing)
        if thing is None:
            continue
        sentence.note("preposition", thing, marker)
        if described := _hosts(sentence, thing, member, host):
            sentence.note("attaches", thing, described, _other_hosts(sentence, word))


def _follows_verb(sentence: Sentence, word: Node) -> bool:
    """Whether "of" belongs to the verb before it: "know of a judge" is not "know a judge"."""
    verb = word.head
    is_next = verb is not None and verb is sentence.before(word) and verb.pos == "VERB"
    return is_next and verb is not None and sentence.is_concept(verb) and not _is_light(verb)


def _stranded(sentence: Sentence, preposition: Node, verb: Node, subject: Node) -> None:
    """In "the meal was paid for", the subject is the object of the stranded preposition."""
    is_next = preposition.dep == "prep" and preposition.position == verb.position + 1
    if is_next and sentence.is_concept(verb) and not preposition.kind and not subject.child("conj"):
        sentence.spent.add(preposition)
        sentence.note("preposition", subject, cue(preposition))
        sentence.note("attaches", subject, sentence.variables_of([verb]), [])


def _hosts(sentence: Sentence, thing: Node, member: Node, above: Node) -> list[Term]:
    found = []
    for relation, head, dependent, rule in sentence.relations:
        is_part = dependent in sentence.spent or dependent.pos == "ADP"
        is_part = is_part and sentence.absorbed.get(dependent) is thing
        if is_part and head not in sentence.spent:  # the "front" of "in front of"
            found.append(head)
        elif dependent in (thing, member) and rule.startswith(("prep", "located", "by_phrase")):
            if rule.startswith("by_phrase") or (relation == "theme" and _is_light(above)):
                return []
            found.append(head)
        elif head is thing and rule == "having" and dependent.position < thing.position:
            found.append(dependent)
    targets = [sentence.predicate(each) for each in found or hosts(above)]
    return sentence.variables_of([each for each in targets if each and each is not thing])


def _is_light(verb: Node) -> bool:
    """The "to" of "gave its approval to the plan" belongs to the noun, which is now the verb."""
    return not verb.kind or any(not noun.kind for noun in verb.dependents("dobj", "nsubjpass"))


def _other_hosts(sentence: Sentence, preposition: Node) -> list[Term]:
    """The word before a preposition, and those above it, could all be what it describes."""
    found: list[Node] = []
    node = sentence.before(preposition)
    while node is not None and node.position < preposition.position:
        if node.pos in (*NOUNS, "VERB", "ADJ"):
            found.append(node)
        elif node.lemma == "be":
            found += hosts(node)
        if node.pos in ("VERB", "AUX") and node.dep not in ("acl", "xcomp"):
            break
        node = node.head
    return sentence.variables_of(found) if len(found) > 1 else []
