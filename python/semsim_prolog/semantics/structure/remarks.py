"""Phrases that remark on a clause, and so stand outside its denial.

Who did not pay did not pay in cash. It does not follow that they "did not pay, citing losses".
"""

from __future__ import annotations

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.logic import term
from semsim_prolog.parsing.noun_classes import noun_field
from semsim_prolog.parsing.tree import SUBJECTS, Node, Words
from semsim_prolog.semantics.structure.sentence import Sentence, subtree
from semsim_prolog.semantics.structure.subordinate import is_set_off
from semsim_prolog.semantics.structure.tenses import tense_of

_ADJUNCTS = frozenset(("prep", "advcl", "advmod", "npadvmod", "acomp", "dep", "ccomp", "parataxis"))
_OVER_CLAUSES = frozenset(("neg", "xcomp", "pcomp", "ccomp", "mark"))
_MOTIVES = frozenset(("protest", "retaliation", "response", "solidarity", "principle", "lack"))
_OF_NOUNS = frozenset(("relcl", "acl", "appos", "dobj", "conj"))


def note_remarks(sentence: Sentence) -> None:
    if not _may_deny(sentence.words):
        return
    for word in sentence.words:
        if word.head is None:
            continue
        if word in sentence.in_value:  # "none of the six engines" says that there are six
            is_remark = word.dep == "nummod" and word.head.has_word("det", "the", "all")
        elif word.dep in _ADJUNCTS:
            is_remark = _is_remark(sentence, word, word.head)
        else:
            is_remark = word.dep in _OF_NOUNS and _is_aside(sentence, word, word.head)
        if not is_remark:
            continue
        # An operator such as "merely" has no concept, so its verb stands for it.
        phrase = [word.head] if word.lower in word_class("focus_adverb") else subtree(word)
        if words := sentence.variables_of(phrase):
            sentence.add(term("remark", words[0], words))


def _may_deny(words: Words) -> bool:
    """A quick test. The "refuse" of "refuse to pay" denies, and so does an "if" in its way."""
    if not _OVER_CLAUSES.isdisjoint([word.dep for word in words]):
        return True
    forms = {word.lower for word in words}
    return bool(forms & word_class("negative") or forms & word_class("universal"))


def _is_aside(sentence: Sentence, word: Node, head: Node) -> bool:
    if word.dep == "conj":
        return word.pos != "VERB" and head.has_word("cc", "but")  # "not the cook but his helper"
    return is_set_off(sentence, word)


def _is_remark(sentence: Sentence, word: Node, head: Node) -> bool:
    if word.lower in word_class("remark"):
        return True
    if word.child("mark") or (word.child(*SUBJECTS) and word.dep == "advcl"):
        # "It did not ring when the thieves broke in" says that they did.
        is_told = word.dep == "advcl" and tense_of(word)[0] == "past"
        return is_told and not word.has_word("mark", "if", "unless") and _is_denied(head)
    if word.dep == "prep" and (_measures(sentence, word) or _excepts(word) or _motivates(word)):
        return True
    if word.lower in word_class("negative"):
        return False  # what is added under ", without" is denied
    if word.position > head.position:
        return is_set_off(sentence, word) and not head.child("conj")
    if is_set_off(sentence, word) and any(
        w.position < word.position for w in head.dependents(*SUBJECTS)
    ):
        return True
    # A time or a place that opens the clause is still denied with it: "in May, it did not pay".
    is_setting = word.dep in ("npadvmod", "ccomp") or word.lower in word_class("setting")
    after = max(each.position for each in subtree(word)) + 1
    return not is_setting and any(each.text == "," for each in sentence.words[after : after + 1])


def _measures(sentence: Sentence, preposition: Node) -> bool:
    """As "for nine days" and "for the third time" do."""
    values = (sentence.values.get(word) for word in subtree(preposition))
    is_counted = any(value is not None and value.functor == "quantity" for value in values)
    return is_counted and preposition.lower in ("for", "during", "on")


def _excepts(preposition: Node) -> bool:
    """As "except to penicillin" does. The structure has a plain "except" as an operator."""
    return preposition.lower == "except" and preposition.child("prep") is not None


def _motivates(preposition: Node) -> bool:
    """As "out of fear" and "in protest" do."""
    if preposition.lower not in ("out", "out_of", "in", "for", "from", "through"):
        return False
    noun = (preposition.child("prep") or preposition).child("pobj")
    if noun is None or noun.tag != "NN" or noun.child("det", "poss"):
        return False
    return noun.lemma in _MOTIVES or noun_field(noun.lemma) in ("feeling", "motive")


def _is_denied(verb: Node) -> bool:
    near = (*verb.children, *(word for child in verb.children for word in child.dependents("det")))
    return verb.dep == "xcomp" or any(word.lower in word_class("negative") for word in near)
