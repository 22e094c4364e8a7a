"""A form's tree, and the facts that have been noted about it."""

from __future__ import annotations

from typing import NamedTuple

from semsim_prolog.logic import Compound, LogicForm, Span, String, Term
from semsim_prolog.parsing.analysis import ANOTHER_SCRIPT
from semsim_prolog.parsing.tree import SUBJECTS, Node, tree_of


class Relation(NamedTuple):
    name: str
    head: Node
    dependent: Node
    rule: str


class Sentence:
    def __init__(self, form: LogicForm) -> None:
        self.text = form.text
        self.words = tree_of(form)
        self.variables: dict[Node, str] = {}
        self.unplaced: list[str] = []
        for literal in form.concepts:
            if literal.token is None:
                self.unplaced.append(literal.args[0])
            else:
                self.variables[self.words[literal.token]] = literal.args[0]
        by_variable = {variable: word for word, variable in self.variables.items()}
        self.relations = [
            Relation(name, by_variable[args[0]], by_variable[args[1]], rule or "")
            for kind, name, args, _, rule, _ in form.literals
            if kind == "sr" and args[0] in by_variable and args[1] in by_variable
        ]
        self.absorbed: dict[Node, Node] = {}
        self.in_value: set[Node] = set()
        self.values: dict[Node, Compound] = {}
        self.value_spans: list[tuple[str, Span]] = []
        # Words that another word's cue stands for, and words that mean nothing.
        self.spent: set[Node] = set()
        self.quantified: set[Node] = set()
        self.after_preposition: set[Node] = set()
        # Prepositions that no relation carries.
        self.unattached: set[Node] = set()
        self._roles: list[tuple[Node, Node]] = []
        self.warnings: list[str] = []
        self.is_in_another_script = ANOTHER_SCRIPT in form.warnings
        # A headline has no final stop, no article and no auxiliary.
        self.is_headline = self.words[-1].start == self.words[-1].end and not any(
            word.pos == "AUX" or word.lower in ("a", "an", "the") for word in self.words
        )
        self._facts: list[Compound] = []

    def facts(self) -> tuple[Compound, ...]:
        absorbed = [
            Compound("absorbed", (variable, self.variables[target]))
            for word, variable in self.variables.items()
            if word in self.absorbed and (target := self.predicate(word)) is not None
        ]
        return (*self._facts, *absorbed)

    def concepts(self) -> list[Node]:
        """The words that still have a concept of their own."""
        return [word for word in self.variables if word not in self.absorbed]

    def is_concept(self, word: Node) -> bool:
        return word in self.variables and word not in self.absorbed

    def absorb(self, word: Node, into: Node) -> None:
        """`word` says nothing of its own, and its relations pass to `into`."""
        target = self.predicate(into)
        if target is not None and target is not word and word not in self.absorbed:
            self.absorbed[word] = target

    def predicate(self, word: Node) -> Node | None:
        """The concept that says what `word`'s clause says: "red" for the "is" of "it is red"."""
        found: Node | None = word
        while found is not None and found not in self.variables and found not in self.absorbed:
            found = _complement(found)
        while found in self.absorbed:
            found = self.absorbed[found]
        return found

    def variable(self, word: Node) -> str:
        """That of `word`'s predicate, or "none"."""
        target = self.predicate(word)
        return "none" if target is None else self.variables[target]

    def add(self, fact: Compound) -> None:
        self._facts.append(fact)

    def note(self, name: str, word: Node, *details: Term) -> None:
        if (target := self.predicate(word)) is not None:
            self._facts.append(Compound(name, (self.variables[target], *details)))

    def note_role(self, head: Node, relation: str, dependent: Node) -> None:
        if (target := self.predicate(dependent)) is not None:
            self.note("role", head, relation, self.variables[target])
            self._roles.append((head, dependent))

    def relates(self, one: Node, other: Node) -> bool:
        wanted = one, other
        return any(
            (first := self.predicate(head)) in wanted
            and {first, self.predicate(dependent)} == {one, other}
            for head, dependent in (*self._roles, *[each[1:3] for each in self.relations])
        )

    def note_inert(self, word: Node) -> None:
        self.note("vacuous", word)
        self.note("inert", word)

    def means(self, word: Node, kind: str, name: str) -> None:
        word.kind, word.name = kind, name
        self.note("means", word, Compound(kind, (name,)))

    def span(self, *words: Node) -> Span:
        start, end = min(word.start for word in words), max(word.end for word in words)
        return Span(self.text[start:end], start, end)

    def written(self, word: Node) -> str:
        """With the capitals that the parser may not have been shown."""
        return self.text[word.start : word.end]

    def before(self, word: Node) -> Node | None:
        return self.words[word.position - 1] if word.position else None

    def follows(self, word: Node, *texts: str) -> bool:
        return word.position > 0 and self.words[word.position - 1].lower in texts

    def variables_of(self, words: list[Node]) -> list[Term]:
        variables, absorbed = self.variables, self.absorbed
        return [variables[word] for word in words if word in variables and word not in absorbed]


def cue(place: Span | Node, word: str | None = None) -> Compound:
    """How Prolog refers to words that are no concept."""
    if word is None:
        word = place.lower if isinstance(place, Node) else String(place.text)
    return Compound("cue", (word, place.start, place.end))


def subtree(word: Node, without: tuple[str, ...] = ()) -> list[Node]:
    """`word` and all below it, leaving out its own dependents with the labels `without`."""
    found = [child for child in word.children if child.dep not in without]
    for node in found:
        found += node.children
    return [word, *found]


def first_word(word: Node) -> Node:
    while word.children and word.children[0].position < word.position:
        word = word.children[0]
    return word


def depth(word: Node) -> int:
    """Conjuncts are as deep as the first of them."""
    steps = 0
    while word.head is not None:
        steps, word = steps + (word.dep != "conj"), word.head
    return steps


def _complement(word: Node) -> Node | None:
    if word.child("expl") and (thing := word.child("attr", "nsubj")):
        doing = [c for c in (*thing.children, *word.children) if c.tag in ("VBG", "VBN")]
        return next((c for c in doing if c.dep in ("acl", "advcl", "xcomp", "relcl")), thing)
    if (complement := word.child("acomp", "attr", "oprd")) and (
        complement.kind or complement.children
    ):
        return complement
    if complement := word.child("pobj", "pcomp") or word.child("xcomp"):
        return complement
    later = [child for child in word.children if child.position > word.position]
    for deps in ("prep",), ("ccomp",), ("advmod", "npadvmod", "dobj"):
        if complement := next((child for child in later if child.dep in deps), None):
            return complement
    return word.child("prep", "advmod", "npadvmod", "dobj", "amod") or word.child(*SUBJECTS)
