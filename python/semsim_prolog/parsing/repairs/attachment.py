"""Reattaching phrases that the parser attaches inconsistently."""

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing import noun_classes as nouns
from semsim_prolog.parsing.morphology import describe
from semsim_prolog.parsing.tree import NOUNS, Node, Words
from semsim_prolog.parsing.verb_classes import verb_field
from semsim_prolog.parsing.vocabulary import word_set

_PATHS = word_set("from to into onto towards toward")
_MOVING = ("motion", "possession", "contact")
_SETTINGS = word_set("in on at inside outside near under behind during before after")


def mend_attachments(words: Words) -> None:
    """Needs the words' entity types."""
    for word in words:
        head = word.head
        if head is None:
            continue
        if word.dep in ("prep", "prt", "agent"):
            if _is_particle(word, head):
                _make_particle(word, head)
            elif verb := _verb_to_rise_to(word, head):
                word.attach(verb, word.dep)
        elif word.dep == "acl" and word.tag in ("VBG", "VBN"):
            _raise_participle(word, head)
        elif word.dep in ("acomp", "advmod", "amod") and _opens_preposition(word):
            word.dep = "prep"


def _opens_preposition(word: Node) -> bool:
    """As in "next to the bank"."""
    second = word.child("prep")
    if second is None or second.position != word.position + 1:
        return False
    return f"{word.lower}_{second.lower}" in word_class("fused_preposition")


def _is_particle(word: Node, verb: Node) -> bool:
    """As in "switch on the heater": WordNet has "switch on" as the opposite of "switch off"."""
    if verb.pos != "VERB" or not word.child("pobj") or verb.child("dobj"):
        return False
    if word.dep == "prt" or word.position != verb.position + 1:
        return word.dep == "prt"
    name = f"{verb.lemma}_{word.lower}"
    return word.lower in ("on", "off") and any(
        opposite.endswith(("_on", "_off"))
        for sense in wordnet().senses(name, "v")[:1]
        for _, opposite in wordnet().word_links(sense, name, "antonym")
    )


def _make_particle(word: Node, verb: Node) -> None:
    for thing in word.dependents("pobj"):
        thing.attach(verb, "dobj")
    word.dep, word.tag = "prt", "RP"
    describe(word)


def _verb_to_rise_to(preposition: Node, head: Node) -> Node | None:
    """A path, time, place or beneficiary after an object modifies the verb, not the object."""
    thing = preposition.child("pobj")
    verb = head.head
    if head.dep == "pobj" and verb is not None:
        verb = verb.head
    if preposition.lower == "by" and head.dep == "pobj" and verb and verb.pos == "NOUN":
        return verb if nouns.verb_behind(verb.lemma) else None  # "The sale of the firm by Acme"
    if thing is None or verb is None or verb.pos != "VERB" or verb.position > head.position:
        return None
    word = preposition.lower
    if head.dep not in ("dobj", "pobj") or head.pos not in (*NOUNS, "PRON") or nouns.is_time(head):
        return None
    if word in _PATHS:
        continues_path = head.head is not None and head.head.lower in _PATHS
        moves = verb_field(verb.lemma) in _MOVING and verb.lemma != "have"
        return verb if continues_path or (moves and word == "from") else None
    if word == "for" and head.dep == "dobj" and nouns.is_animate(thing):
        return verb
    if word not in _SETTINGS or verb.lemma == "have":
        return None
    if nouns.is_time(thing):
        return verb
    is_object = head.dep == "dobj" or (head.head is not None and head.head.dep == "agent")
    placed = nouns.is_physical(head) or nouns.is_animate(head) or word == "at"
    is_setting = (
        nouns.is_physical(thing) or nouns.is_animate(thing)
    ) and thing.entity != "clothing"
    return verb if is_object and is_setting and (placed or nouns.is_place(thing)) else None


def _raise_participle(verb: Node, noun: Node) -> None:
    """In "a man in a hat riding a horse", the man rides."""
    top = noun
    while top.dep == "pobj" and top.head is not None and top.head.head is not None:
        if top.head.lower == "of" and top.head.head.head is None:
            break  # "A picture of a man riding"
        top = top.head.head
    if top is noun or top.head is not None or top.pos not in NOUNS:
        return
    if verb.tag == "VBG":
        rises = nouns.is_animate(top) and not nouns.is_animate(noun)
    else:
        rises = not top.child("det", "acl") and not noun.child("det")
    if rises:
        verb.attach(top, "acl")
