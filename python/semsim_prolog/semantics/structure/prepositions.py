"""Where each prepositional phrase attaches, and where else it could."""

from __future__ import annotations

from semsim_prolog.logic import Term
from semsim_prolog.parsing.tree import NOUNS, Node
from semsim_prolog.semantics.relations.clauses import concept_for, hosts
from semsim_prolog.semantics.structure.sentence import Sentence, cue


def note_prepositions(sentence: Sentence) -> None:
    for word in sentence.words:
        if word.dep in ("prep", "dative") or (word.pos == "ADP" and not word.kind):
            _note_preposition(sentence, word)
    for word in sentence.words:
        clause = word.head if word.dep == "mark" else None
        is_marked = clause and sentence.predicate(clause) in sentence.after_preposition
        if clause and clause.dep == "advcl" and not is_marked:
            sentence.note("preposition", clause, cue(word))


def _note_preposition(sentence: Sentence, word: Node) -> None:
    """Note on each object its preposition, its attachment and the other possible attachments."""
    phrase = word.child("pobj", "pcomp")
    if not word.children and word.head and (subject := word.head.child("nsubjpass")):
        _stranded(sentence, word, word.head, concept_for(subject) or subject)
    if (
        phrase is None
        or word in sentence.in_value
        or word in sentence.spent
        or word.lower == "than"
        or (word.lower == "of" and not _follows_verb(sentence, word))
    ):
        return
    if word.dep == "agent" or sentence.is_concept(word):
        return
    if word.head is None:
        sentence.unattached.add(word)
        return
    host, marker = word.head, cue(word)
    if host.dep == "prep" and not host.child("pobj", "pcomp") and not host.kind:
        marker = cue(sentence.span(host, word), f"{host.lower}_{word.lower}")  # "from under"
        sentence.spent.add(host)
    for member in phrase.conjuncts():
        thing = concept_for(member) if member.pos != "ADP" else None
        thing = thing and sentence.predicate(thing)
        if thing is None or (member.dep != "pobj" and _predicates_a_phrase(sentence, member)):
            continue
        if not _mark(sentence, thing, marker, host):
            continue
        described = _hosts(sentence, thing, member, host)
        if described:
            others = _other_hosts(sentence, word)
            sentence.note("attaches", thing, sentence.variables_of(described), others)
        if described is not None and not any(sentence.relates(h, thing) for h in described):
            sentence.unattached.add(word)


def _mark(sentence: Sentence, thing: Node, marker: Term, host: Node) -> bool:
    """False for a second preposition, as in "about the law for which he voted"."""
    if thing in sentence.after_preposition:
        own = [found for each in hosts(host) if (found := sentence.predicate(each))]
        sentence.note("also_attaches", thing, sentence.variables_of(own), marker)
        return False
    sentence.after_preposition.add(thing)
    sentence.note("preposition", thing, marker)
    return True


def _predicates_a_phrase(sentence: Sentence, verb: Node) -> bool:
    """In "after being under the cap", "under" marks the cap. The structure has the "after"."""
    said = sentence.predicate(verb)
    return verb.pos in ("VERB", "AUX") and said is not None and said.dep == "pobj"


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
        if _mark(sentence, subject, cue(preposition), verb):
            sentence.note("attaches", subject, sentence.variables_of([verb]), [])


def _hosts(sentence: Sentence, thing: Node, member: Node, above: Node) -> list[Node] | None:
    """None if the preposition only marks a participant."""
    found = []
    for relation, head, dependent, rule in sentence.relations:
        is_part = dependent in sentence.spent or dependent.pos == "ADP"
        is_part = is_part and sentence.absorbed.get(dependent) is thing
        if is_part and head not in sentence.spent:  # the "front" of "in front of"
            found.append(head)
        elif dependent in (thing, member) and rule.startswith(("prep", "located", "by_phrase")):
            if rule.startswith("by_phrase") or (relation == "theme" and _is_light(above)):
                return None
            found.append(head)
        elif head is thing and rule == "having" and dependent.position < thing.position:
            found.append(dependent)
    if above.child("nsubjpass") and sentence.absorbed.get(above) is thing:  # "is located in"
        found += above.dependents("nsubjpass")[0].conjuncts()
    targets = [sentence.predicate(each) for each in found or hosts(above)]
    return [each for each in targets if each and each is not thing]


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
