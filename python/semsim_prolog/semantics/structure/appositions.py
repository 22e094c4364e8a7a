"""Appositions, and the lists that the parser mistakes for them."""

from __future__ import annotations

from semsim_prolog.parsing.noun_classes import is_animate
from semsim_prolog.parsing.taxonomy import is_a
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import TITLES, word_set
from semsim_prolog.semantics.structure.sentence import Relation, Sentence
from semsim_prolog.semantics.structure.terms import is_title

_NAMED_BY_OF = word_set("city town village island state province")
_NAME_PARTICLES = word_set("de da di del van von der bin ibn al el la le")
_NAMING = word_set("know call nickname")


def note_appositions(sentence: Sentence) -> None:
    for relation, head, dependent, rule in list(sentence.relations):
        is_apposed = rule.startswith("apposition") and relation == "isa"
        name, other = (head, dependent) if head.dep in ("appos", "conj") else (dependent, head)
        if (
            rule == "apposition"
            and dependent in sentence.in_value
            and dependent in sentence.absorbed
        ):
            continue  # a number that is written twice
        if is_apposed and (named := _named_further_up(other, name)):
            sentence.note_role(other, "apart", name)
            sentence.note_role(named, "isa", name)
        elif is_apposed and _names_members(other, name):
            for member in name.conjuncts():
                sentence.note_role(member, "among", other)
        elif rule == "apposition" and relation == "isa" and _is_list(head, dependent):
            _join_list(sentence, head, dependent)
        elif (
            _is_one_of(dependent) and relation in ("isa", "value") and not dependent.dominates(head)
        ):
            sentence.note_role(head, "among", dependent)
        elif _names_its_kind(head, dependent, rule):
            sentence.note_role(head, "isa", dependent)
        elif rule == "preposition_of" and (first := _shares_complement(head)):
            sentence.note_role(first, relation, dependent)
    for word in sentence.words:
        if word.kind == "v":
            _bracketed_participle(sentence, word)
            _other_name(sentence, word)


def _names_its_kind(head: Node, dependent: Node, rule: str) -> bool:
    """As in "the liner Titanic", "President Lula" and "the city of Hiroshima"."""
    if rule == "preposition_of":
        is_the = head.tag != "NNS" and head.dep != "conj" and not head.has_word("det", "a", "an")
        return head.lemma in _NAMED_BY_OF and dependent.pos == "PROPN" and is_the
    if head.pos != "PROPN" or dependent.dep not in ("compound", "nmod") or dependent.kind != "n":
        return False
    if dependent.text.islower():
        return dependent.lower not in _NAME_PARTICLES
    return dependent.lemma in TITLES or (head.entity == "person" and is_title(dependent))


def _named_further_up(first: Node, name: Node) -> Node | None:
    """In "a spokesman for the airline, Carl Roe, said", it is the spokesman who is named."""
    noun = first.head.head if first.dep == "pobj" and first.head is not None else None
    if noun is None or name.pos != "PROPN" or noun.tag != "NN" or name.child("conj", "appos"):
        return None
    if name.entity == "person" and is_title(noun):
        return None if first.entity == "person" or is_title(first) else noun
    is_odd = first.entity != name.entity and first.pos == "PROPN"
    is_named = is_odd and not is_a(name.entity, "location") and noun.has_word("det", "the")
    return noun if is_named else None


def _names_members(group: Node, name: Node) -> bool:
    """As in "two chemists, Ana Roe and Ken Ito"."""
    first = name.first_conjunct()
    return (
        group.tag == "NNS"
        and first.dep == "appos"
        and first.pos == "PROPN"
        and bool(first.child("conj"))
    )


def _shares_complement(noun: Node) -> Node | None:
    """The "of Acme" of "founder and head of Acme" completes both."""
    first = noun.head if noun.dep == "conj" and not noun.child("det", "poss") else None
    is_open = first is not None and first.tag == noun.tag == "NN" and not first.child("prep")
    return first if is_open and first and is_animate(first) and is_animate(noun) else None


def _is_one_of(whole: Node) -> bool:
    one = whole.head.head if whole.head is not None and whole.head.lower == "of" else None
    return one is not None and one.lower == "one" and one.dep in ("appos", "attr")


def _is_list(first: Node, second: Node) -> bool:
    """The parser also takes "red apples, green pears" for two names of one thing."""
    if first.pos == second.pos == "PROPN":
        return not second.text.isupper() and not second.child("det", "prep", "poss")
    return first.pos == second.pos and (
        second.child("conj", "appos") is not None
        or not second.child("det", "poss")
        or any(later.position > second.position for later in first.dependents("conj"))
    )


def _join_list(sentence: Sentence, first: Node, second: Node) -> None:
    """The second gets the roles of the first."""
    sentence.note_role(first, "apart", second)
    if second.head is not first:
        return
    second.dep = "conj"
    for relation, head, dependent, rule in list(sentence.relations):
        if dependent is first and rule != "apposition":
            for member in second.conjuncts():
                sentence.relations.append(Relation(relation, head, member, rule))
                sentence.note_role(head, relation, member)


def _bracketed_participle(sentence: Sentence, verb: Node) -> None:
    """ "Ana Roe (born 1970)" is about Ana Roe, wherever the parser hung it."""
    if verb.lower not in ("born", "died") and (verb.tag != "VBN" or verb.child(*SUBJECTS)):
        return
    bracket = next((w for w in sentence.words[verb.position :: -1] if w.text in ("(", ")")), None)
    if bracket is None or bracket.text == ")" or not sentence.follows(verb, "(", ";", ","):
        return
    noun = sentence.before(bracket)
    if noun is not None and noun.pos == "PROPN" and not verb.dominates(noun):
        sentence.note_role(verb, "theme", noun)
        verb.attach(noun, "acl")
        for other in verb.dependents(*SUBJECTS):
            sentence.note_role(verb, "apart", other)
            other.attach(noun, "dep")


def _other_name(sentence: Sentence, verb: Node) -> None:
    """As in "Ana Roe, better known as Anita,"."""
    noun = verb.head if verb.dep == "acl" and verb.tag == "VBN" and verb.lemma in _NAMING else None
    by = next((word for word in verb.dependents("prep") if word.lower == "as"), None)
    name = by.child("pobj") if by else verb.child("oprd")
    if noun is not None and name is not None and name.pos == "PROPN" and not verb.child("neg"):
        sentence.note_role(noun, "isa", name)
