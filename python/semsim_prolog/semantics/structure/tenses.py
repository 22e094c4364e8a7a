"""When a clause is said to hold."""

from __future__ import annotations

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.parsing.tree import Node


def tense_of(verb: Node) -> tuple[str, Node]:
    """An infinitive or a bare conjunct has the tense of the verb that it depends on."""
    node: Node | None = verb
    while node is not None:
        chain = [*node.dependents("aux", "auxpass"), node]
        is_perfect = node.tag == "VBN" or any(word.tag == "VBN" for word in chain)
        is_perfect = is_perfect and any(word.lemma == "have" for word in chain[:-1])
        for word in chain:
            if word.lower in word_class("future_modal") or (word is node and _is_going_to(node)):
                return "future", word
        for word in chain:
            if (
                is_perfect
                and not (node.tag == "VBG" and word.tag != "VBD")
                and word.lemma == "have"
            ):
                return "past", word
            if word.tag == "VBD" and (word is not node or node.dep not in ("acl", "amod")):
                return "past", word
            if word.tag in ("VBZ", "VBP") and not (is_perfect and node.tag != "VBG"):
                return ("future" if _is_going_to(node) else "present"), word
            if word.lower in word_class("present_modal") and not is_perfect:
                return "present", word
        if node.tag == "VBN" and node.child("nsubj") and node.dep in ("ROOT", "ccomp", "advcl"):
            return "none" if len(chain) > 1 or not node.child("dobj") else "past", node
        inherits = node.dep in ("xcomp", "conj", "acomp") or (
            node.dep == "ccomp" and node.tag == "VB"
        )
        if node.tag == "VBG" and node.dep in ("advcl", "pcomp") and len(chain) == 1 and node.head:
            main = tense_of(node.head.clause())  # "will sail, with the band playing"
            return main if main[0] == "future" else ("none", verb)
        is_existential = node.dep == "acl" and bool((node.head or node).clause().child("expl"))
        if is_existential and node.head is not None:
            node = node.head
        node = node.head if inherits or is_existential else None
    return "none", verb


def _is_going_to(verb: Node) -> bool:
    is_present = any(word.tag in ("VBZ", "VBP") for word in verb.dependents("aux"))
    return verb.lower == "going" and not verb.kind and is_present
