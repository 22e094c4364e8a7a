"""The working state of the qualifier rules: a form's tree, and what has been noted about it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from semsim_prolog.logic import Compound, LogicForm, Qualifier, Span, String, Term
from semsim_prolog.parsing.tree import SUBJECTS, Node

_OWN_CLAUSES = ("conj", "cc", "advcl", "parataxis", "mark")


class Operator(NamedTuple):
    """A negation (no `scale`) or a force, on the clause or phrase that `word` heads.

    Operators on one predicate apply in the order of `rank`, the outermost first.
    """

    word: Node
    cue: Span
    rank: float
    scale: str = ""
    level: str = ""
    also_under: Node | None = None


class Sketch:
    def __init__(self, form: LogicForm) -> None:
        self.text = form.text
        self.words = words = [
            Node(text, start, end, True, position, text.lower(), lemma, pos, tag, dep)
            for position, text, lemma, pos, tag, dep, _, _, start, end in form.tokens
        ]
        for word, token in zip(words, form.tokens, strict=True):
            word.entity = token.entity
            if token.head != token.position:
                word.head = words[token.head]
                word.head.children.append(word)
        self.variables: dict[Node, str] = {}
        for literal in form.concepts:
            if literal.token is not None:
                word = words[literal.token]
                word.kind, word.name = literal.kind, literal.name
                self.variables[word] = literal.args[0]
        by_variable = {variable: word for word, variable in self.variables.items()}
        self.relations = [
            (literal.name, by_variable[literal.args[0]], by_variable[literal.args[1]])
            for literal in form.literals
            if literal.kind == "sr" and all(arg in by_variable for arg in literal.args)
        ]
        self.absorbed: dict[Node, Node] = {}
        self.in_value: set[Node] = set()
        self.unasserted: dict[Node, str] = {}
        self.operators: list[Operator] = []
        self.qualifiers: list[Qualifier] = []
        self.warnings: list[str] = []

    def concepts(self) -> list[Node]:
        """The words that still have a concept of their own."""
        return [word for word in self.variables if word not in self.absorbed]

    def absorb(self, word: Node, into: Node) -> None:
        """`word` says nothing of its own, and its relations pass to `into`."""
        target = self.predicate(into)
        if target is not None and target is not word and word not in self.absorbed:
            self.absorbed[word] = target

    def predicate(self, word: Node) -> Node | None:
        """The concept that says what `word`'s clause says: "red" for the "is" of "it is red"."""
        if word in self.variables and word not in self.absorbed:
            return word
        found: Node | None = word
        while found is not None and found not in self.variables and found not in self.absorbed:
            found = _complement(found)
        while found in self.absorbed:
            found = self.absorbed[found]
        return found

    def note(self, name: str, word: Node, *details: Term, span: Span | None = None) -> None:
        if (target := self.predicate(word)) is not None:
            fact = Compound(name, (self.variables[target], *details))
            self.qualifiers.append(Qualifier(fact, span))

    def note_role(self, head: Node, relation: str, dependent: Node) -> None:
        if (target := self.predicate(dependent)) is not None:
            self.note("role", head, relation, self.variables[target])

    def unassert(self, word: Node, reason: str) -> None:
        """`word` and its conjuncts are only mentioned."""
        for conjunct in word.conjuncts():
            self.unasserted.setdefault(conjunct, reason)
            self.note("unasserted", conjunct, reason)

    def means(self, word: Node, kind: str, name: str) -> None:
        word.kind, word.name = kind, name
        self.note("means", word, Compound(kind, (name,)))

    def span(self, *words: Node) -> Span:
        start, end = min(word.start for word in words), max(word.end for word in words)
        return Span(self.text[start:end], start, end)

    def text_before(self, word: Node, count: int) -> str:
        """The `count` words before `word`, in lower case."""
        before = self.words[max(word.position - count, 0) : word.position]
        return " ".join(each.lower for each in before)

    def variables_of(self, words: Iterable[Node]) -> list[Term]:
        return [self.variables[w] for w in words if w in self.variables and w not in self.absorbed]


def cue(span: Span, word: str | None = None) -> Compound:
    """How Prolog refers to words that are no concept."""
    return Compound("cue", (word or String(span.text), span.start, span.end))


def subtree(word: Node, without: tuple[str, ...] = ()) -> Iterator[Node]:
    """`word` and all below it, leaving out its own dependents with the labels `without`."""
    found = [child for child in word.children if child.dep not in without]
    yield word
    for node in found:
        found.extend(node.children)
        yield node


def verb_phrase(verb: Node) -> Iterator[Node]:
    """What a "not" on `verb` reaches."""
    return subtree(verb, (*SUBJECTS, *_OWN_CLAUSES))


def subject_of(verb: Node) -> Node | None:
    node: Node | None = verb
    while node is not None and (subject := node.child(*SUBJECTS)) is None:
        node = (
            node.head if node.dep in ("conj", "xcomp", "acomp", "advmod", "attr", "dobj") else None
        )
    return subject if node is not None else None


def _complement(word: Node) -> Node | None:
    if word.child("expl") and (thing := word.child("attr", "nsubj")):
        doing = [c for c in (*thing.children, *word.children) if c.tag in ("VBG", "VBN")]
        return next((c for c in doing if c.dep in ("acl", "advcl", "xcomp", "relcl")), thing)
    for deps in (("acomp", "attr", "oprd"), ("pobj", "pcomp"), ("xcomp",), ("prep",), ("ccomp",)):
        if complement := word.child(*deps):
            return complement
    return word.child("advmod", "npadvmod", "dobj") or word.child(*SUBJECTS)
