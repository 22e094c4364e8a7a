"""The order in which a sentence's words and operators stand over one another.

Each clause is a list of items, in which an operator stands over all that follows it.
"""

from __future__ import annotations

from semsim_prolog.logic import term
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.semantics.structure.clause_items import clause_items, predication
from semsim_prolog.semantics.structure.doubts import ill_formed
from semsim_prolog.semantics.structure.labels import labelled_answers
from semsim_prolog.semantics.structure.phrase_items import phrase_items
from semsim_prolog.semantics.structure.sentence import Sentence, cue, depth, first_word
from semsim_prolog.semantics.structure.walk import (
    Items,
    Walk,
    grouped,
)

MAX_DEPTH = 60


def note_scopes(sentence: Sentence) -> None:
    items = labelled_answers(sentence)
    if items is None and len(sentence.words) > MAX_DEPTH and _is_too_deep(sentence):
        sentence.warnings.append("doubtful parse: the phrases nest too deeply to reason about")
        whole = cue(sentence.span(*sentence.words), sentence.text)
        items = [term("op", whole), *sentence.variables_of(sentence.words)]
    if items is None:
        walk = Walk(sentence, _read)
        items = [grouped(_root(walk, word)) for word in sentence.words if word.head is None]
    sentence.add(term("structure", [*sentence.unplaced, *items]))


def _is_too_deep(sentence: Sentence) -> bool:
    return any(depth(word) > MAX_DEPTH for word in sentence.words if not word.children)


def _root(walk: Walk, word: Node) -> Items:
    items = _in_turns(walk, word) if "respectively" in walk.sentence.text else walk.read(word)
    # Nobody knows how far such a word reaches, so it stands over the whole sentence.
    items[:0] = [term("op", cue(each, f"stray_{each.lemma}")) for each in walk.unread]
    walk.unread.clear()
    if flaw := ill_formed(word):
        items.insert(0, term("op", cue(flaw, "doubtful_parse")))
    if any(mark.text == "?" for mark in word.children) or word.text == "?":
        return [term("op", cue(first_word(word), "question")), *items]
    is_order = word.tag == "VB" and not word.child(*SUBJECTS, "expl")
    if is_order and all(each.lemma == "do" for each in word.dependents("aux")):
        return [term("op", cue(word, "order")), *items]
    return items


def _in_turns(walk: Walk, root: Node) -> Items:
    """With "respectively", the clause is said once for each member of its lists."""
    words = [word for word in walk.sentence.words if root.dominates(word)]
    lists = [
        word.conjuncts()
        for word in words
        if word.dep != "conj" and word.child("conj") and word.pos not in ("VERB", "AUX")
    ]
    if not any(word.lower == "respectively" for word in words):
        return walk.read(root)
    if len(lists) < 2 or len({len(members) for members in lists}) > 1:
        return [term("op", cue(walk.sentence.span(*words), "respectively")), *walk.read(root)]
    turns: Items = []
    for walk.turn, (first, *others) in enumerate(zip(*lists, strict=True)):
        walk.done.clear()
        turns.append(walk.read(root))
        for other in others:
            walk.sentence.note_role(first, "respective", other)
    walk.turn = None
    return [term("each", turns)]


def _read(walk: Walk, word: Node, alone: bool) -> Items:
    if alone:
        return predication(walk, [word])
    is_verb = word.pos in ("VERB", "AUX") and word.dep not in ("amod", "compound", "prep")
    return (
        clause_items(walk, word) if is_verb or word.child(*SUBJECTS) else phrase_items(walk, word)
    )
