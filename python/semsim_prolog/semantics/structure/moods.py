"""Questions, their answers, and orders."""

from __future__ import annotations

from operator import attrgetter

from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.sentence import Sentence, first_word, subtree

_ANYONE = word_set("i we one")
_ASKING_FOR_A_WAY = word_set("do does can could should")
# A step is ordered after this many of those before it.
_STEPS_BACK = 8


def is_question(root: Node) -> bool:
    """By its mark, or by its word order where the mark was left off."""
    if max(subtree(root), key=attrgetter("position")).text == "?" or root.has_word("punct", "?"):
        return True
    first, subject = first_word(root), root.child(*SUBJECTS, "expl")
    is_asking = first.tag[0] == "W" and first.head is not None
    if subject is None:
        return is_asking and first.head is root and root.has_word("aux", "to")
    verb = root.child("aux", "auxpass") or root
    is_inverted = verb.pos == "AUX" and verb.position < subject.position
    return is_inverted and (verb is first or (is_asking and verb.position - first.position < 4))


def is_order(root: Node) -> bool:
    is_bare = root.tag == "VB" and not root.child(*SUBJECTS, "expl")
    return is_bare and all(each.lemma == "do" for each in root.dependents("aux"))


def answer_to(question: Node, following: Node | None) -> Node | None:
    """A bare yes or no. After "Isn't it open?", either may mean either."""
    if following is None or following.lower not in ("yes", "no"):
        return None
    is_bare = all(word.dep == "punct" and word.text != "?" for word in following.children)
    is_open = any(w.tag[0] == "W" or w.dep == "neg" or w.lower == "or" for w in subtree(question))
    return following if is_bare and not is_open else None


def note_asker(sentence: Sentence, question: Node) -> None:
    """ "How do I", "how does one" and "how to" ask the same, as do "can I" and "is it possible"."""
    subject, auxiliary = question.child("nsubj"), question.child("aux")
    if subject is None or auxiliary is None or subject.lower not in _ANYONE or subject.children:
        return
    asks_how = question.has_word("advmod", "how") and auxiliary.lower in _ASKING_FOR_A_WAY
    if asks_how or auxiliary.lower == "can":
        sentence.note_inert(subject)
    if asks_how and not question.child("neg"):
        sentence.spent.add(auxiliary)


def note_steps(sentence: Sentence, orders: list[Node]) -> None:
    """Orders that follow one another are to be carried out in turn."""
    steps = [
        step
        for order in orders
        for step in sorted(order.conjuncts(), key=lambda each: each.position)
        if step.kind == "v" and not step.child("neg")
        if not any(each.has_word("cc", "or", "nor") for each in order.conjuncts())
    ]
    for number, step in enumerate(steps):
        for earlier in steps[max(number - _STEPS_BACK, 0) : number]:
            sentence.note_role(step, "after", earlier)
        for word in step.dependents("advmod"):
            if len(steps) > 1 and word.lower == ("then" if number else "first"):
                sentence.note_inert(word)
