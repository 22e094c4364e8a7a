"""Conjuncts, and the word that joins them."""

from __future__ import annotations

from itertools import pairwise

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.logic import Compound, Term, term
from semsim_prolog.parsing.noun_classes import is_animate
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.relations.clauses import is_finite
from semsim_prolog.semantics.structure.sentence import cue, subtree
from semsim_prolog.semantics.structure.walk import (
    Items,
    Walk,
)

_COLLECTIVE = word_set(
    "together jointly combined combine total altogether consist each_other equally"
)
# These hold of a list as a whole, whether it is their subject or their object.
_OF_THE_WHOLE = word_set(
    "share split divide make_up constitute comprise form link connect join mix compare separate "
    "equal identical differ match outnumber outweigh"
)
_MAKING = word_set("make produce create yield")


def joined(walk: Walk, members: list[Node], parts: list[Items]) -> Term:
    conjunction = conjunction_of(walk, members)
    if conjunction.args[0] == "nor" and not _has_neither(members[0]):
        if members[-1].pos in ("VERB", "AUX") and is_finite(members[-1]):
            parts[-1].insert(0, term("op", conjunction))
            conjunction = term("cue", "and", *conjunction.args[1:])
        else:
            conjunction = term("cue", "or", *conjunction.args[1:])
    elif conjunction.args[0] in ("and", "or") and _is_one_whole(walk, members):
        conjunction = term("cue", f"joint_{conjunction.args[0]}", *conjunction.args[1:])
    elif conjunction.args[0] == "or" and _is_gloss(walk, members):
        conjunction = term("cue", "that_is", *conjunction.args[1:])
    elif conjunction.args[0] == "or" and _is_habitual(members[0]):
        conjunction = term("cue", "choice", *conjunction.args[1:])
    return term("joined", conjunction, [*parts])


def _is_gloss(walk: Walk, members: list[Node]) -> bool:
    """As in "hypertension, or high blood pressure, is common": the second is set off, and bare."""
    first, *others = members
    marks = [word for word in first.dependents("cc") if walk.sentence.follows(word, ",", "(")]
    if len(others) != 1 or not marks or first.pos != "NOUN" or first.child("preconj"):
        return False
    end = max(word.position for word in subtree(others[0]) if word.dep != "punct")
    is_closed = walk.sentence.words[end + 1].text in (",", ")")
    is_plain = not any(word.tag == "MD" or word.dep == "neg" for word in first.clause().children)
    return is_closed and is_plain and others[0].pos == "NOUN" and not others[0].child("det", "poss")


def _is_habitual(word: Node) -> bool:
    """Whether the clause of `word` describes a habit or a possibility, and no single event."""
    while word.head is not None and not (word.pos in ("VERB", "AUX") and is_finite(word)):
        word = word.head
    chain = (word, *word.dependents("aux", "auxpass"))
    return not any(each.tag in ("VBD", "VBG") or each.lemma in ("have", "will") for each in chain)


def has_strong_quantifier(noun: Node) -> bool:
    """Whether its determiner speaks of all, most or none, and may govern a whole list of nouns."""
    return any(
        word.lower in word_class("absolute_quantifier") or word.lower == "most"
        for word in noun.dependents("det")
        if word.lower not in ("both", "neither")  # these open "both A and B", "neither A nor B"
    )


def has_open_restrictor(members: list[Node]) -> bool:
    """In "every boy and girl in the class", the phrase may restrict both nouns or one."""
    return (
        has_strong_quantifier(members[0])
        and any(
            word.position > members[-1].position
            for member in members
            for word in member.dependents("prep", "relcl", "acl")
        )
        and not members[-1].child("det")
    )


def _is_one_whole(walk: Walk, members: list[Node]) -> bool:
    """A title, or things that are counted or act together. No member holds alone."""
    first, last = members[0], members[-1]
    if first.pos in ("VERB", "AUX"):
        return False
    if _is_title(walk, first, last) or has_open_restrictor(members) or _shares_total(first):
        return True
    is_counted = first.child("nummod") and not last.child("nummod", "det", "poss")
    if is_counted and first.tag == "NNS" and last.tag in ("NN", "NNS"):
        return True
    verb = first.clause()
    if first.has_word("cc", "and") and not first.child("preconj") and _is_said_of_all(first, verb):
        return True
    said = {word.name or word.lemma for word in subtree(verb, ("conj", "advcl", "ccomp"))}
    if verb.tag == "VBG" and not verb.child("dobj", "npadvmod"):
        said.discard("together")  # each of two who are walking together is walking
    return not said.isdisjoint(_COLLECTIVE)


def _is_said_of_all(first: Node, verb: Node) -> bool:
    """As with "are a couple", "share a border" and "produce a gas"."""
    if first.head is not verb or first.dep not in (*SUBJECTS, "dobj"):
        return False
    said = (verb, *verb.dependents("acomp"))
    if not _OF_THE_WHOLE.isdisjoint(word.name or word.lemma for word in said):
        return True
    is_made = verb.lemma in _MAKING and (verb.lemma == "make" or not is_animate(first))
    things = verb.dependents("attr", "dobj") if is_made else verb.dependents("attr")
    is_each = any(word.lower in ("each", "both") for word in verb.children)
    is_one = any(thing.tag == "NN" and thing.child("det") for thing in things)
    return first.dep in SUBJECTS and is_one and not is_each


def _is_title(walk: Walk, first: Node, last: Node) -> bool:
    """Whether capitalised conjuncts are one title: they are quoted, or agree as a singular."""
    if not last.text.istitle():
        return False
    words = walk.sentence.words
    quotes = [word.position for word in words[: last.position] if word.text == '"']
    if len(quotes) % 2 and quotes[-1] < first.position:
        return not any(w.pos in ("VERB", "AUX") for w in words[quotes[-1] : last.position])
    above = first.head
    if above is None or not first.child("cc") or not first.text.istitle():
        return False
    if first.has_word("det", "a", "an") and not last.child("det"):
        return True
    if first.has_word("cc", "or", "nor"):
        return False
    if first.dep == "appos":
        return above.tag == "NN" and not above.child("conj")
    chain = (above, *above.dependents("aux", "auxpass"))
    is_singular = any(word.lower in ("is", "was", "has") for word in chain)
    return is_singular and first.dep in (*SUBJECTS, "attr") and not above.child("expl")


def _shares_total(first: Node) -> bool:
    """Ann and Bo may have eaten three pies, or all the cake, between them."""
    verb = first.head if first.dep == "nsubj" and not first.child("preconj") else None
    if verb is None or any(word.lower in ("each", "both") for word in subtree(verb)):
        return False
    return first.has_word("cc", "and") and any(
        thing.has_word("predet", "all") or (thing.child("nummod") and not thing.child("conj"))
        for thing in verb.dependents("dobj")
    )


def _has_neither(first: Node) -> bool:
    return any(word.lower == "neither" for word in first.children)


def conjunction_of(walk: Walk, members: list[Node]) -> Compound:
    """Mixed conjunctions make one unknown word, since the parse does not group them."""
    first = members[0].first_conjunct()
    chain = sorted(first.conjuncts(), key=lambda each: each.position)
    previous = {later: earlier for earlier, later in pairwise(chain)}
    words = [
        word
        for member in members[1:]
        for word in walk.sentence.words[previous.get(member, first).position : member.position]
        if word.dep == "cc" and word.head in chain and word not in walk.sentence.spent
    ]
    if not words:
        return cue(members[-1], "and")
    additive = word_class("additive_coordinator") | {"&", "as"}
    names = sorted({"and" if word.lower in additive else word.lower for word in words})
    is_and_or = len(words) == 2 and words[1].position - words[0].position <= 2
    return cue(words[-1], "or" if is_and_or and "or" in names else "_".join(names))
