"""Trees that no English sentence has. A proof from one would rest on the parser's mistake."""

from __future__ import annotations

from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.semantics.structure.sentence import subtree


def ill_formed(root: Node) -> Node | None:
    """The word at which the sentence's tree cannot be right, if there is one."""
    if root.pos == "VERB" and root.child("mark") and not root.has_word("mark", "so", "that"):
        return root  # a subordinate clause with nothing to be subordinate to
    if root.pos == "NOUN" and any(clause.child("mark") for clause in root.dependents("acl")):
        return root  # "the claim that the dam leaks is untrue", with its verb inside the claim
    words = subtree(root)
    has_subject = any(word.dep in SUBJECTS for word in words)
    for word in words:
        if word.pos != "VERB":
            continue
        subjects = word.dependents("nsubj", "nsubjpass")
        if len(subjects) > 1 and not any(each.dep == "punct" for each in _between(*subjects[:2])):
            return subjects[1]
        if has_subject and word.tag == "VBD" and _lacks_subject(word):
            return word
        if root.pos == "NOUN" and word.head is root and word.dep == "relcl" and _has_clause(word):
            return word  # the main verb has been swallowed by a relative clause
    return None


def _has_clause(verb: Node) -> bool:
    return any(
        word.dep == "ccomp" or word.tag == "VBD" for word in verb.dependents("ccomp", "xcomp")
    )


def _between(first: Node, second: Node) -> list[Node]:
    siblings = first.head.children if first.head is not None else []
    near = [*siblings, *first.children]
    return [word for word in near if first.position < word.position < second.position]


def _lacks_subject(verb: Node) -> bool:
    if verb.child(*SUBJECTS, "expl", "mark", "agent") or verb.dep not in ("ROOT", "ccomp", "advcl"):
        return False
    return not any(
        word.dep == "punct" and word.text == "," for word in (verb.head or verb).children
    )
