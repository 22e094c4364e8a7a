"""Rules for prepositional phrases. The preposition and the sort of its object choose the role."""

from semsim_prolog.parsing import noun_classes as nouns
from semsim_prolog.parsing import verb_classes as verbs
from semsim_prolog.parsing.taxonomy import is_a
from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.vocabulary import word_set, word_table
from semsim_prolog.semantics.relations.clauses import (
    concept_for,
    hosts,
    is_passive,
    measured_by,
    subject_of,
)
from semsim_prolog.semantics.relations.nominals import genitive_relation, having_relation
from semsim_prolog.semantics.relations.rule import Link, Links, rule_table

_USUAL_RELATION = word_table(
    location="in on at near under underneath beneath below above over behind beside between "
    "among inside outside within around across along alongside through throughout past next "
    "close atop upon opposite beyond up down by ahead aboard amid",
    time="during before after until till since prior following",
    source="from out off away according",
    destination="to into onto toward towards",
    topic="about regarding concerning re",
    cause="because due owing thanks",
    purpose="for",
    instrument="via using",
    manner="like",
    isa="as",
)
_NEVER_TEMPORAL = word_set("of than like as with without about per except")
_MANNERS = word_set("way manner fashion style order detail silence hurry speed pace rate")
_PLACES_TO_BE = word_set("in on at inside")


def phrase_links(preposition: Node, head: Node) -> Links:
    if not head.kind and head.dep in ("prep", "agent", "advmod", "dative") and head.pos != "AUX":
        if not head.child("pobj"):
            return  # The second word of "out of" or "next to", read with the first.
        head = head.head or head  # "From Lyon to Turin"
    for each in preposition.conjuncts():
        for target in _objects(each):
            for host in hosts(head):
                yield from _links(each, host, target)


def _objects(preposition: Node) -> list[Node]:
    words, found = [preposition], []
    for word in words:
        for child in word.children:
            if child.dep == "prep" and not word.child("pobj"):
                words.append(child)
            elif child.dep in ("pobj", "pcomp", "amod") and (child.kind or child.pos != "ADP"):
                found.append(child)
            elif child.dep == "pcomp":
                words.append(child)
    verb = preposition.head
    if not found and preposition.pos == "ADP" and verb and verb.dep == "relcl" and verb.head:
        return [verb.head]  # "The town she lives in"
    return found


def _links(preposition: Node, host: Node, target: Node) -> Links:
    word = preposition.lower
    thing = concept_for(target)
    owner = concept_for(host, through_amounts=False)
    if thing is None or owner is None:
        return
    if word == "of" and measured_by(owner) is target:
        yield Link("quantification", target, owner, "partitive")
    elif word in ("with", "without") and owner.kind == "n" and not nouns.is_event(owner):
        for each in target.conjuncts():
            relation = having_relation(concept_for(each) or each, owner)
            yield Link(relation, each, owner, "having")
    elif preposition.dep == "agent" or (word == "by" and _names_doer(owner, thing)):
        role = "time" if nouns.is_time(thing) else verbs.doer_role(owner.name)
        yield Link(role, owner, target, "by_phrase")
    else:
        relation = _relation(word, owner, thing)
        name = word if word in _USUAL_RELATION or word in _NEVER_TEMPORAL else "other"
        yield Link(relation, owner, target, f"preposition_{name}")
        if relation == "location" and word in _PLACES_TO_BE and owner.name in ("locate", "situate"):
            subject = subject_of(owner)
            if subject is not None:
                yield Link("location", subject.word, target, "located")


def _names_doer(head: Node, thing: Node) -> bool:
    if thing.kind == "v" or is_a(thing.entity, "number"):
        return False
    if head.kind == "v":
        return is_passive(head)
    return head.kind == "n" and (nouns.is_event(head) or nouns.is_message(head))


def _relation(word: str, head: Node, thing: Node) -> str:
    if head.kind == "v" and _marks_theme(word, head, thing):
        return "theme"
    if word == "of" and head.name.endswith(("_off", "_out")):
        return "source"
    if word == "of":
        return genitive_relation(head, thing) if head.kind in ("n", "o") else "topic"
    if word not in _NEVER_TEMPORAL and nouns.is_time(thing):
        return "time"
    usual = _USUAL_RELATION.get(word, "association")
    if thing.kind == "v":
        return {"by": "manner", "without": "manner", "to": "purpose", "on": "topic"}.get(
            word, "association" if usual in ("location", "isa") else usual
        )
    if word in ("with", "without", "by") and head.kind == "v":
        return _means(word, thing)
    if word == "to":
        return "recipient" if _receives(head, thing) else usual
    if word == "for" and nouns.is_animate(thing):
        return "destination" if nouns.is_place(thing) else "recipient"
    if word == "like" and head.name in verbs.LINKING:
        return "value"
    if usual == "location" and not nouns.is_place(thing):
        if word in ("on", "over") and _is_about_something(head) and not nouns.is_physical(thing):
            return "topic"
        if thing.lemma in _MANNERS or thing.entity == "language":
            return "manner"
        if is_a(thing.entity, "number"):
            return "value"
        if not (nouns.is_physical(thing) or nouns.is_animate(thing) or thing.child("det", "poss")):
            return "association"  # "In fact", "on average"
    return usual


def _marks_theme(word: str, verb: Node, thing: Node) -> bool:
    if any(child.part_of is verb and child.pos == "NOUN" for child in verb.children):
        # "Gave its approval to the plan", "made an investigation into the fire".
        takes_object = verbs.transitivity(verb.name) > 0.6 and not nouns.is_animate(thing)
        if word == "of" or (takes_object and word in ("to", "into")):
            return True
    elif verb.child("dobj") or is_passive(verb):
        return False
    return (verb.name, word) in verbs.PREPOSITIONAL and not nouns.is_time(thing)


def _means(word: str, thing: Node) -> str:
    if word == "by" and (is_a(thing.entity, "number") or thing.child("det")):
        return "value" if is_a(thing.entity, "number") else "location"
    if word != "by" and nouns.is_animate(thing) and not is_a(thing.entity, "company"):
        return "association"
    if nouns.is_physical(thing) or word == "by":
        return "instrument"
    return "association" if thing.child("det", "poss") or thing.tag == "NNS" else "manner"


def _receives(head: Node, thing: Node) -> bool:
    if nouns.is_place(thing):
        return False
    if head.kind != "v":
        return nouns.is_animate(thing)
    field = verbs.verb_field(head.name)
    if head.name in verbs.DATIVE or field == "communication":
        return True
    return field != "motion" and nouns.is_animate(thing)


def _is_about_something(head: Node) -> bool:
    if head.kind == "v":
        return verbs.verb_field(head.name) in ("communication", "cognition")
    return nouns.is_message(head)


RULES = rule_table(("prep agent", phrase_links))
