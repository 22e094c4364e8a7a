"""Trees that no English sentence has. A proof from one would rest on the parser's mistake."""

from __future__ import annotations

from semsim_prolog.documents.english import is_in_another_language
from semsim_prolog.parsing.names import common_uses
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import FUNCTION_WORDS
from semsim_prolog.semantics.structure.sentence import Sentence, subtree


def is_foreign(sentence: Sentence) -> bool:
    """Identifying a language is slow to start, so it waits for a text with little English in it."""
    written = [text for text in map(sentence.written, sentence.words) if text.isalpha()]
    small = sum(text.lower() in FUNCTION_WORDS and len(text) > 2 for text in written)
    if small > len(written) / 5:
        return False
    # The first word has a capital whether or not it is a name.
    plain = [text.lower() for at, text in enumerate(written) if not at or not text[0].isupper()]
    unknown = sum(text not in FUNCTION_WORDS and not common_uses(text) for text in plain)
    return unknown > small and is_in_another_language(sentence.text)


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
