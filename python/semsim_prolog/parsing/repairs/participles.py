"""Telling "-ing" verbs from "-ing" nouns, which captions are full of."""

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.morphology import describe, uses
from semsim_prolog.parsing.noun_classes import is_animate
from semsim_prolog.parsing.repairs.edits import make_subject
from semsim_prolog.parsing.tree import NOUNS, Node, Words


def mend_participles(words: Words) -> None:
    """Needs the words' entity types."""
    for word in words:
        if word.dep in ("amod", "compound") and word.head is not None and _is_gerund(word):
            _free_from_noun(word, word.head, words[word.position - 1])
        if word.head is not None and word.head.child("expl") and _is_gerund(word):
            _mend_existential(word, word.head)
        if word.pos in ("NOUN", "ADJ") and _is_gerund(word):
            _restore_participle(word)
        elif word.tag == "VBG" and word.head is not None:
            _mend_participle(word, word.head)


def _is_gerund(word: Node) -> bool:
    return word.lower.endswith("ing") and any(
        base != word.lower for base in wordnet().base_forms(word.lower, "v")
    )


def _free_from_noun(verb: Node, noun: Node, before: Node) -> None:
    """The noun is the verb's object in "there is no man mowing grass"."""
    be = noun.head
    if be is None or noun.dep != "attr" or not be.child("expl"):
        return
    if before.head not in (verb, noun) or before.pos not in NOUNS or not is_animate(before):
        return
    for modifier in (*noun.children, *verb.children):
        if modifier.position < before.position:
            modifier.attach(before, modifier.dep)
    before.attach(be, "attr")
    verb.attach(before, "acl")
    noun.attach(verb, "dobj")
    verb.tag, verb.entity = "VBG", ""
    describe(verb)


def _mend_existential(verb: Node, be: Node) -> None:
    """In "there is a puppy rolling", make "puppy" the head and "rolling" its modifier."""
    earlier = [word for word in verb.children if word.position < verb.position]
    doer = next((w for w in reversed(earlier) if w.pos in (*NOUNS, "NUM")), None)
    if verb.dep not in ("attr", "ccomp") or doer is None:
        return
    if not (is_animate(doer) or doer.lower == "one" or doer.dep == "nsubj"):
        return
    for word in earlier:
        if word.position < doer.position:
            word.attach(doer, word.dep)
    doer.attach(be, "attr")
    verb.attach(doer, "acl")
    verb.tag, verb.entity = "VBG", ""
    describe(verb)


def _restore_participle(word: Node) -> None:
    """The tagger takes "dancing" for a noun in "a man dancing" and "singing and dancing"."""
    head, doer = word.head, next(reversed(word.dependents("compound")), None)
    bare = not word.child("det", "amod", "poss", "compound", "advmod")
    if head is None:
        verb = wordnet().base_forms(word.lower, "v")[-1]
        mostly_verb = uses(verb, "v") > 5 * uses(word.lower, "n")
        if doer is None or not is_animate(doer) or not (mostly_verb or word.child("det", "nummod")):
            return
        make_subject(word)
    elif word.dep != "conj" or not bare or not (head.tag == "VBG" or _join_verb_above(word, head)):
        return
    word.tag, word.entity = "VBG", ""
    describe(word)


def _mend_participle(verb: Node, head: Node) -> None:
    if verb.dep == "compound" or _names_an_activity(verb):
        verb.tag = "NN"  # "Vending machine", like "fishing pole"
        describe(verb)
    elif verb.dep == "conj" and head.dep in ("dobj", "pobj") and head.pos in NOUNS:
        _join_verb_above(verb, head)


def _names_an_activity(verb: Node) -> bool:
    """The tagger has a noun in "smoking causes cancer", but a verb in "stress causes smoking"."""
    return verb.dep in ("dobj", "nsubj") and not verb.children and uses(verb.lower, "n") > 0


def _join_verb_above(verb: Node, noun: Node) -> bool:
    """As in "playing the guitar and singing"."""
    above = noun.head
    while above is not None and above.pos != "VERB":
        above = above.head
    if above is None or above.tag != "VBG":
        return False
    for conjunction in noun.dependents("cc"):
        conjunction.attach(above, "cc")
    verb.attach(above, "conj")
    return True
