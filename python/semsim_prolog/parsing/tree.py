"""A dependency tree that repairs can change and rules can walk. Labels are spaCy's English ones."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from semsim_prolog.logic import LogicForm, Token

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass")
FINITE_TAGS = ("VBZ", "VBP", "VBD", "MD")
NOUNS = ("NOUN", "PROPN")


@dataclass(slots=True, eq=False, repr=False)
class Node:
    """One word. `start` and `end` index the original text; a root has no `head`.

    `kind` is the kind of concept that the word gives, if any, and `name` is that concept's name.
    A word that is `part_of` another's concept ("up" in "give up") gives none of its own.
    """

    text: str
    start: int
    end: int
    space_after: bool = True
    position: int = 0
    lower: str = ""
    lemma: str = ""
    pos: str = ""
    tag: str = ""
    dep: str = ""
    head: Node | None = None
    children: list[Node] = field(default_factory=list)
    entity: str = ""
    kind: str = ""
    name: str = ""
    part_of: Node | None = None

    def child(self, *deps: str) -> Node | None:
        """The first dependent with one of these labels."""
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def dependents(self, *deps: str) -> list[Node]:
        found = []
        for child in self.children:  # a comprehension here slows every sentence
            if child.dep in deps:
                found.append(child)
        return found

    def has_word(self, dep: str, *lemmas: str) -> bool:
        for child in self.children:  # noqa: SIM110 (a generator here slows every sentence)
            if child.dep == dep and child.lemma in lemmas:
                return True
        return False

    def conjuncts(self) -> list[Node]:
        """This word and those that "and", "or" or a comma join to it."""
        found = [self]
        for node in found:
            for child in node.children:
                if child.dep == "conj":
                    found.append(child)
        return found

    def first_conjunct(self) -> Node:
        node = self
        while node.dep == "conj" and node.head is not None:
            node = node.head
        return node

    def clause(self) -> Node:
        """The nearest verb at or above this word, or else the root."""
        node = self
        while node.head is not None and node.pos not in ("VERB", "AUX"):
            node = node.head
        return node

    def dominates(self, other: Node) -> bool:
        node: Node | None = other
        while node is not None and node is not self:
            node = node.head
        return node is self

    def attach(self, head: Node | None, dep: str) -> None:
        """Move this word, with all below it. `head` must not be below it."""
        if self.head is not None:
            self.head.children.remove(self)
        self.head, self.dep = head, dep
        if head is not None:
            head.children.append(self)
            head.children.sort(key=lambda child: child.position)

    def token(self) -> Token:
        head = self.head or self
        return Token(
            self.position, self.text, self.lemma, self.pos, self.tag, self.dep, head.position,
            self.entity, self.start, self.end,
        )  # fmt: skip


Words: TypeAlias = Sequence[Node]


def tree_of(form: LogicForm) -> list[Node]:
    """A fresh tree from a form's tokens, with each concept on its word."""
    words = [
        Node(text, start, end, True, position, text.lower(), lemma, pos, tag, dep, entity=entity)
        for position, text, lemma, pos, tag, dep, _, entity, start, end in form.tokens
    ]
    for word, token in zip(words, form.tokens, strict=True):
        if token.head != token.position:
            word.head = words[token.head]
            word.head.children.append(word)
    for concept in form.concepts if words else ():
        if concept.token is not None:
            words[concept.token].kind, words[concept.token].name = concept.kind, concept.name
    return words


def release(words: Words) -> None:
    """Undo a finished tree's cycles, so that it is freed at once and not by a collection."""
    for word in words:
        word.head = word.part_of = None
