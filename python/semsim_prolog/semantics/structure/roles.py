"""What the relations leave unsaid: appositions, amounts, and verbs that only name a relation."""

from __future__ import annotations

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.noun_classes import is_animate, is_time, verb_behind
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.relations.clauses import concept_for, measured_by, subject_of
from semsim_prolog.semantics.structure.appositions import note_appositions
from semsim_prolog.semantics.structure.comparisons import BEARINGS, note_bearing, note_comparison
from semsim_prolog.semantics.structure.prepositions import note_prepositions
from semsim_prolog.semantics.structure.sentence import Sentence

_PLACING = word_set("locate situate")
_UNCOUNTING = word_set("group bunch number piece")
_HAPPENING = word_set("happen occur take_place")
_PORTIONS = word_set(
    "kind sort type pair crowd herd flock pack series set slice bit group bunch piece"
)
_ATTRIBUTES = word_set("size age colour color shape")
HAVING = word_set("have lack")


def note_roles(sentence: Sentence) -> None:
    for relation, head, dependent, rule in list(sentence.relations):
        if rule.startswith("shared_") and relation == "theme" and (doer := head.child("nsubj")):
            if any(each[:3] == ("theme", head, doer) for each in sentence.relations):
                sentence.note_role(head, "agent", doer)  # "may modify and copy it"
        elif rule == "passive_subject" and relation == "theme" and head.child("dobj"):
            if is_animate(dependent):
                sentence.note_role(head, "recipient", dependent)  # "was fined a million"
        elif rule == "possessive" and relation == "agent" and head.has_word("prep", "by"):
            sentence.note_role(head, "theme", dependent)  # "his arrest by the police"
    note_appositions(sentence)
    for word in sentence.words:
        if word in sentence.in_value or word in sentence.spent:
            continue
        if word.kind == "v":
            _empty_verb(sentence, word)
            _separate_occasions(sentence, word)
            _separate_remnants(sentence, word)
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
    note_prepositions(sentence)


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


def _separate_occasions(sentence: Sentence, verb: Node) -> None:
    """In "taught in Oslo in 1932, and in Bern in 1936", each place goes with its own year."""
    phrases = sorted(
        (r.dependent for r in sentence.relations if r.head is verb and r.rule.startswith("prep")),
        key=lambda word: word.position,
    )
    if len(phrases) < 4:
        return
    occasions: list[list[Node]] = []
    for before, word in zip([verb, *phrases], phrases, strict=False):
        between = sentence.words[before.position : word.position]
        if not occasions or any(each.text == "," or each.dep == "cc" for each in between):
            occasions.append([])
        occasions[-1].append(word)
    dated = [own for own in occasions if len(own) > 1 and any(map(is_time, own))]
    for own in dated[1:]:
        for word in own:
            sentence.note_role(verb, "apart", word)
        first = min(own, key=is_time)
        for word in own:
            sentence.note_role(first, "occasion", word)


def _separate_remnants(sentence: Sentence, verb: Node) -> None:
    """In "paid $5 to Ann and $9 to Bo", Bo goes with the $9, wherever the parser hung him."""
    for remnant in verb.dependents("conj"):
        if remnant.pos not in ("VERB", "AUX") and not remnant.child(*SUBJECTS):
            for _, head, later, _ in sentence.relations:
                if head is verb and later.position > remnant.position:
                    sentence.note_role(verb, "apart", later)
                    sentence.note_role(remnant.child("pobj") or remnant, "occasion", later)


def _amount(sentence: Sentence, word: Node) -> None:
    """ "A group of men" is "men", and "a piece of bread" is "bread"."""
    whole = measured_by(word)
    is_plain = len(word.children) == 2 and word.has_word("det", "a")
    if whole is not None and is_plain and not whole.child("det", "poss"):
        sentence.absorb(word, whole)
    elif whole is not None and is_plain and word.lemma == "number":
        sentence.means(word, "n", "several")  # "a number of the guests" is not their number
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


def _objects(verb: Node) -> list[Node]:
    return [thing for word in verb.dependents("prep") for thing in word.dependents("pobj")]


def _empty_verb(sentence: Sentence, verb: Node) -> None:
    """Verbs that only name a relation: "has a hat", "used a knife to cut", "is located in"."""
    if verb.lower == "made" and verb.dep == "acl" and verb.head and verb.has_word("prep", "of"):
        sentence.absorb(verb, verb.head)  # "steps made of stone"
        for relation, head, material, _ in sentence.relations:
            if head is verb and relation == "topic":
                sentence.note_role(verb.head, "association", material)
    subject = verb.child("nsubj")
    if subject and subject.kind == "n" and not subject.child("conj") and not verb.child("xcomp"):
        is_dated = verb.name == "come" and all(map(is_time, _objects(verb) or [verb]))
        if (verb.name in _HAPPENING or is_dated) and verb_behind(subject.lemma):
            sentence.absorb(verb, subject)  # "the sale took place in May"
        elif (
            verb.name == "lie" and (way := verb.child("advmod", "acomp")) and way.lower in BEARINGS
        ):
            sentence.absorb(verb, way)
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
