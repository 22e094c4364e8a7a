"""What the relations leave unsaid: appositions, amounts, and verbs that only name a relation."""

from __future__ import annotations

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.noun_classes import is_animate
from semsim_prolog.parsing.taxonomy import is_a
from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.vocabulary import TITLES, word_set
from semsim_prolog.semantics.relations.clauses import concept_for, measured_by, subject_of
from semsim_prolog.semantics.structure.comparisons import BEARINGS, note_bearing, note_comparison
from semsim_prolog.semantics.structure.prepositions import note_preposition
from semsim_prolog.semantics.structure.sentence import Relation, Sentence, cue
from semsim_prolog.semantics.structure.terms import is_title

_PLACING = word_set("locate situate")
_UNCOUNTING = word_set("group bunch number piece")
_NAMED_BY_OF = word_set("city town village island state province")
_PORTIONS = word_set(
    "kind sort type pair crowd herd flock pack series set slice bit group bunch piece"
)
_NAME_PARTICLES = word_set("de da di del van von der bin ibn al el la le")
_ATTRIBUTES = word_set("size age colour color shape")
HAVING = word_set("have lack")


def note_roles(sentence: Sentence) -> None:
    for relation, head, dependent, rule in list(sentence.relations):
        if (
            rule == "apposition"
            and dependent in sentence.in_value
            and dependent in sentence.absorbed
        ):
            continue  # a number that is written twice
        if rule.startswith("shared_") and relation == "theme" and (doer := head.child("nsubj")):
            if any(each[:3] == ("theme", head, doer) for each in sentence.relations):
                sentence.note_role(head, "agent", doer)  # "may modify and copy it"
        elif rule == "apposition" and (named := _named_further_up(head, dependent)):
            sentence.note_role(head, "apart", dependent)
            sentence.note_role(named, "isa", dependent)
        elif rule == "apposition" and relation == "isa" and _is_list(head, dependent):
            _join_list(sentence, head, dependent)
        elif (
            _is_one_of(dependent) and relation in ("isa", "value") and not dependent.dominates(head)
        ):
            sentence.note_role(head, "among", dependent)
        elif _names_its_kind(head, dependent, rule):
            sentence.note_role(head, "isa", dependent)
    for word in sentence.words:
        if word in sentence.in_value or word in sentence.spent:
            continue
        if word.kind == "v":
            _empty_verb(sentence, word)
        elif word.dep == "expl" and word.head is not None:
            _existential(sentence, word.head)
        elif word.lemma in _UNCOUNTING and word.kind == "n":
            _amount(sentence, word)
        elif word.lemma in _ATTRIBUTES and word.kind == "n" and word.dep == "pobj":
            _attribute(sentence, word)
        elif word.kind == "n" and word.has_word("prep", "of") and _is_amount(word):
            sentence.note("amount", word)
        elif word.lower == "than":
            note_comparison(sentence, word)
        elif word.lower in BEARINGS and word.kind and word.dep != "dobj":
            note_bearing(sentence, word)
    for word in sentence.words:
        if word.dep in ("prep", "dative") or (word.pos == "ADP" and not word.kind):
            note_preposition(sentence, word)
        elif word.dep == "mark" and word.head is not None and word.head.dep == "advcl":
            sentence.note("preposition", word.head, cue(word))


def _names_its_kind(head: Node, dependent: Node, rule: str) -> bool:
    """As in "the liner Titanic", "President Lula" and "the city of Hiroshima"."""
    if rule == "preposition_of":
        return head.lemma in _NAMED_BY_OF and dependent.pos == "PROPN" and head.tag != "NNS"
    if head.pos != "PROPN" or dependent.dep not in ("compound", "nmod") or dependent.kind != "n":
        return False
    if dependent.text.islower():
        return dependent.lower not in _NAME_PARTICLES
    return dependent.lemma in TITLES or (head.entity == "person" and is_title(dependent))


def _named_further_up(first: Node, name: Node) -> Node | None:
    """In "the top paper in Norway, VG, reports", it is the paper that is named."""
    noun = first.head.head if first.dep == "pobj" and first.head is not None else None
    is_odd = first.entity != name.entity and first.pos == name.pos == "PROPN"
    if noun is None or not is_odd or name.child("conj", "appos") or is_a(name.entity, "location"):
        return None
    return noun if noun.tag == "NN" and noun.has_word("det", "the") else None


def _is_one_of(whole: Node) -> bool:
    one = whole.head.head if whole.head is not None and whole.head.lower == "of" else None
    return one is not None and one.lower == "one" and one.dep in ("appos", "attr")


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


def _existential(sentence: Sentence, be: Node) -> None:
    """In "there is a man in a hat waving", it is the man who waves, wherever the parser hung it."""
    later = sentence.words[be.position :]
    doer = next((w for w in later if w.pos == "NOUN" and w.dep not in ("compound", "nmod")), None)
    verb = next((w for w in later if w.tag == "VBG" and w.dep in ("acl", "advcl", "xcomp")), None)
    if doer is None or verb is None or not is_animate(doer) or verb.head in (doer, None):
        return
    if verb.head is not None and verb.head is not be and is_animate(verb.head):
        return
    for relation, head, dependent, rule in sentence.relations:
        if head in verb.conjuncts() and (dependent is doer or dependent is verb.head):
            if dependent is not doer:
                sentence.note_role(head, "apart", dependent)
            sentence.note_role(head, relation if rule != "noun_as_adverb" else "agent", doer)


def _amount(sentence: Sentence, word: Node) -> None:
    """ "A group of men" is "men", and "a piece of bread" is "bread"."""
    whole = measured_by(word)
    is_plain = len(word.children) == 2 and word.has_word("det", "a")
    if whole is not None and is_plain and not whole.child("det", "poss"):
        sentence.absorb(word, whole)
    elif _is_amount(word):
        sentence.note("amount", word)


def _attribute(sentence: Sentence, noun: Node) -> None:
    """ "A dog of small size" is "a small dog"."""
    of = noun.head
    is_plain = [child.dep for child in noun.children] == ["amod"]
    if is_plain and of is not None and of.lower == "of" and of.head and of.head.kind == "n":
        sentence.absorb(noun, of.head)


def _is_amount(noun: Node) -> bool:
    """What is said of a gallon of milk, or of a kind of bird, is said of milk or of a bird."""
    senses = wordnet().senses(noun.lemma, "n")[:1]
    is_unit = any(wordnet().lexname(sense) == "noun.quantity" for sense in senses)
    return (is_unit or noun.lemma in _PORTIONS) and not noun.has_word("det", "the")


def _is_list(first: Node, second: Node) -> bool:
    """The parser also takes "red apples, green pears" for two names of one thing."""
    if first.pos == second.pos == "PROPN":
        return not second.text.isupper() and not second.child("det", "prep", "poss")
    return first.pos == second.pos and (
        second.child("conj", "appos") is not None or not second.child("det", "poss")
    )


def _belonging(sentence: Sentence, verb: Node) -> None:
    """ "It belongs to her" is "she owns it"."""
    to = next((word for word in verb.dependents("prep") if word.lower == "to"), None)
    owner, subject = to and to.child("pobj"), subject_of(verb)
    if to and owner and subject and owner.kind and subject.word.kind and not owner.child("conj"):
        sentence.means(verb, "v", "own")
        sentence.note_role(verb, "agent", owner)
        sentence.note_role(verb, "theme", subject.word)
        sentence.spent.add(to)
        sentence.note_role(subject.word, "possession", owner)


def _empty_verb(sentence: Sentence, verb: Node) -> None:
    """Verbs that only name a relation: "has a hat", "used a knife to cut", "is located in"."""
    if verb.lower == "made" and verb.dep == "acl" and verb.head and verb.has_word("prep", "of"):
        sentence.absorb(verb, verb.head)  # "steps made of stone"
        for relation, head, material, _ in sentence.relations:
            if head is verb and relation == "topic":
                sentence.note_role(verb.head, "association", material)
    if verb.name == "belong" and verb.child("prep"):
        _belonging(sentence, verb)
    thing = verb.child("dobj", "nsubjpass")
    if thing is None or not thing.kind:
        return
    own = [relation for relation in sentence.relations if relation.head is verb]
    if verb.name in HAVING and thing.dep == "dobj" and not verb.child("xcomp", "ccomp", "prt"):
        owned = [concept_for(each) or each for each in thing.conjuncts()]
        sentence.absorb(verb, owned[0])
        for relation, _, other, _ in own:
            for each in owned if relation in ("agent", "experiencer") else ():
                sentence.note_role(each, "possession", other)
            if other in owned[1:]:
                sentence.note_role(owned[0], "apart", other)
    elif verb.name == "use":
        for relation, head, tool, _ in sentence.relations:
            if relation == "instrument" and tool is thing and head is not verb:
                sentence.absorb(verb, head)
                sentence.note_role(head, relation, tool)
                return
    elif verb.name in _PLACING and thing.dep == "nsubjpass":
        for relation, _, place, _ in own:
            if relation == "location":
                sentence.absorb(verb, place)
                sentence.note_role(thing, relation, place)
                return
