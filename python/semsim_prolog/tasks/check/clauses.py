"""Cutting a sentence into clauses that it asserts, each of which can stand alone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from semsim_prolog.documents.traced import Traced
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.logic import Token
from semsim_prolog.parsing.tree import FINITE_TAGS, SUBJECTS

_AUXILIARIES = ("aux", "auxpass")
_CONTRASTING = ("while", "whereas")
_PUNCTUATION = (",", ";", ":", ".", "-", "--")


class Clause(NamedTuple):
    """`own` is without the words that it borrows, such as the subject of an earlier verb."""

    whole: Traced
    own: Traced


class Tree:
    """A parsed text, whose words can be picked out and written down again."""

    def __init__(self, text: Traced, tokens: Sequence[Token]) -> None:
        self.text = text
        self.tokens = tokens
        self.roots = [token for token in tokens if token.head == token.position]
        self._children: list[list[Token]] = [[] for _ in tokens]
        for token in tokens:
            if token.head != token.position:
                self._children[token.head].append(token)

    def children(self, head: Token, *deps: str) -> list[Token]:
        return [child for child in self._children[head.position] if not deps or child.dep in deps]

    def under(self, *heads: Token) -> set[int]:
        found = list(heads)
        for token in found:
            found.extend(self._children[token.position])
        return {token.position for token in found}

    def written(self, positions: Iterable[int]) -> Traced:
        kept = [self.tokens[position] for position in sorted(positions)]
        while kept and _is_loose_end(kept[-1]):
            kept.pop()
        while kept and _is_loose_end(kept[0]):
            kept.pop(0)
        runs = groupby(enumerate(kept), lambda each: each[1].position - each[0])
        stretches = ([token for _, token in run] for _, run in runs)
        return Traced.join((self.text[run[0].start : run[-1].end] for run in stretches), " ")

    def subject(self) -> Token | None:
        return next((each for root in self.roots for each in self.children(root, *SUBJECTS)), None)

    def subject_phrase(self) -> str:
        subject = self.subject()
        return self.written(self.under(subject)).text if subject else ""

    def without(self, positions: Sequence[int]) -> Traced:
        """A possessive that is taken out leaves "the" in its place."""
        text = self.written(set(range(len(self.tokens))).difference(positions))
        is_possessive = any(self.tokens[at].tag == "POS" for at in positions)
        if is_possessive and positions[0] == 0:
            return Traced.join([Traced.standing_for("The"), text], " ")
        return Traced(text.text[:1].upper()[:1] + text.text[1:], text.starts, text.ends)

    def is_finite(self, verb: Token) -> bool:
        return any(word.tag in FINITE_TAGS for word in [verb, *self.children(verb, *_AUXILIARIES)])


def clauses_of(tree: Tree) -> list[Clause]:
    """In the sentence's order. One that cannot safely be cut is a single clause."""
    everything = set(range(len(tree.tokens)))
    parts: list[tuple[set[int], set[int]]] = []
    if len(tree.roots) == 1 and tree.subject() and not _is_quoting(tree):
        for borrowed, own in _coordinated(tree, tree.roots[0], everything):
            asides = list(_asides(tree, own))
            left_out = {position for _, _, extent in asides for position in extent}
            parts.append((borrowed, own - left_out))
            parts += [(noun, said) for noun, said, _ in asides]
    if len(parts) < 2:
        return [Clause(tree.text, tree.text)]
    return [Clause(_whole(tree, lent, own), tree.written(own)) for lent, own in parts]


def _whole(tree: Tree, lent: set[int], own: set[int]) -> Traced:
    pieces = tree.written(lent | own), tree.written(_standard(tree, lent, own))
    return _closed(Traced.join(filter(None, pieces), " "))


def _closed(clause: Traced) -> Traced:
    is_closed = clause.text.rstrip("\"'”’)").endswith((".", "!"))
    return clause if is_closed else Traced.join([clause, Traced.standing_for(".")])


def _is_quoting(tree: Tree) -> bool:
    """As in `It closed and they left, he said`, where "closed" may be taken for the root."""
    return bool(tree.children(tree.roots[0], "parataxis"))


def _coordinated(tree: Tree, verb: Token, words: set[int]) -> Iterator[tuple[set[int], set[int]]]:
    """The words that each verb borrows, and its own."""
    borrowed: set[int] = set()
    while (following := _next_verb(tree, verb)) and (found := _opening(tree, following)):
        start, has_subject = found
        if subjects := tree.children(verb, *SUBJECTS):
            lent = _without_asides(tree, tree.under(*subjects))
        else:
            lent = borrowed or {at for at in words if at < verb.position}
        yield borrowed, {position for position in words if position < start}
        borrowed = set() if has_subject else lent
        verb, words = following, {position for position in words if position >= start}
    yield borrowed, words


def _opening(tree: Tree, verb: Token) -> tuple[int, bool] | None:
    """Where the clause of a joined verb starts, and whether it has a subject of its own."""
    if _follows_yet(tree, verb):
        return verb.position, False
    start = min(tree.under(verb))
    start += _is_loose_end(tree.tokens[start])
    if tree.children(verb, *SUBJECTS, "expl"):
        return start, True
    last = tree.tokens[start - 1]
    if _is_loose_end(last) or last.pos in ("ADV", "PUNCT"):
        return start, False
    # In "The high is 70 and the low is 40", the parser may join "the low" to "70".
    while last.dep != "conj" and last.head < start and last.head != last.position:
        last = tree.tokens[last.head]
    first = min(tree.under(last))
    is_subject = last.pos in ("NOUN", "PROPN") and _is_loose_end(tree.tokens[first - 1])
    return (first, True) if last.dep == "conj" and is_subject else None


def _follows_yet(tree: Tree, verb: Token) -> bool:
    """The parser reads "cheaper than Y yet has more room" as "than Y has"."""
    is_compared = any(mark.lemma == "than" for mark in tree.children(verb, "mark"))
    return is_compared and tree.tokens[verb.position - 1].lemma == "yet"


def _contrasts(tree: Tree, verb: Token) -> bool:
    """As the second clause of "A pays 4%, while B pays 2%" does. "While it is on" gives a time."""
    link, subjects = tree.tokens[min(tree.under(verb))], tree.children(verb, *SUBJECTS)
    is_set_off = link.position > verb.head and tree.tokens[link.position - 1].text == ","
    is_parallel = verb.tag == tree.tokens[verb.head].tag and verb.tag != "VBG"
    has_own = any(each.pos != "PRON" for each in subjects)
    return link.lemma in _CONTRASTING and is_set_off and is_parallel and has_own


def _standard(tree: Tree, lent: set[int], own: set[int]) -> set[int]:
    """The "than B" that "but had lower sales" takes from the clause before it."""
    words = [tree.tokens[at] for at in sorted(own)]
    compares = any(
        (word.tag in ("JJR", "RBR") and word.dep in ("amod", "acomp", "dobj", "attr"))
        or (word.lemma in ("more", "less") and word.dep == "advmod")
        for word in words
    )
    if not lent or not compares or any(word.lemma == "than" for word in words):
        return set()
    earlier = tree.tokens[max(lent) + 1 : min(own)]
    than = next((word for word in reversed(earlier) if word.lemma == "than"), None)
    if than is None or than.dep == "quantmod" or tree.tokens[than.position + 1].tag in ("CD", "$"):
        return set()
    return {at for at in tree.under(than) if at < min(own)}.union(
        range(than.position, min(own)) if than.dep == "mark" else ()
    )


def _next_verb(tree: Tree, verb: Token) -> Token | None:
    """The verb that "and" or "but" joins to this one, if each is asserted without the other."""
    compared = (each for at in tree.children(verb, "acomp") for each in tree.children(at, "advcl"))
    joined = tree.children(verb, "conj") or [each for each in compared if _follows_yet(tree, each)]
    joined = joined or [each for each in tree.children(verb, "advcl") if _contrasts(tree, each)]
    if len(joined) != 1 or not tree.is_finite(verb) or not tree.is_finite(joined[0]):
        return None
    following = joined[0]
    links = [*tree.children(verb, "cc", "preconj"), *tree.children(following, "cc")]
    before = [tree.tokens[at] for at in sorted(tree.under(verb)) if at < verb.position]
    asserting = word_class("additive_coordinator") | {";"}
    # With no "and", it is the parser that has joined the clauses, and perhaps over an "in case".
    is_linked = links or _contrasts(tree, following)
    between = [] if is_linked else [*tree.tokens[verb.position : following.position]]
    is_conditional = _holds_one_of("condition", before + between)
    if any(link.lemma not in asserting for link in links) or is_conditional:
        return None
    if tree.children(following, *SUBJECTS, "expl"):
        # In "He said it closed and they left", the second clause may be what he said.
        return None if tree.children(verb, "ccomp") else following
    shares_object = following.position - verb.position <= 2
    agrees = following.tag == verb.tag or tree.children(following, *_AUXILIARIES)
    if shares_object or not agrees or _holds_one_of("negative", before):
        return None
    return following


def _holds_one_of(name: str, words: list[Token]) -> bool:
    """Whether a word or phrase of the class `name` is among `words`."""
    said = "_".join("not" if word.lemma == "not" else word.text.lower() for word in words)
    return any(f"_{member}_" in f"_{said}_" for member in word_class(name))


def _is_loose_end(word: Token) -> bool:
    is_link = word.text in _CONTRASTING or word.text.lower() in word_class("additive_coordinator")
    return is_link or word.text in _PUNCTUATION


def _asides(tree: Tree, words: set[int]) -> Iterator[tuple[set[int], set[int], set[int]]]:
    """For each ", who ...,": its noun, what it says of the noun, and all its words and commas."""
    taken: set[int] = set()
    for verb in (tree.tokens[at] for at in sorted(words) if tree.tokens[at].dep == "relcl"):
        clause, noun = tree.under(verb), tree.tokens[verb.head]
        first, last = min(clause), max(clause)
        pronoun = tree.tokens[first]
        # "Which" may stand for all that goes before it, unless that is only a subject.
        clear = pronoun.text == "who" or (pronoun.text == "which" and noun.dep in SUBJECTS)
        if not (clear and pronoun.dep in SUBJECTS and tree.tokens[first - 1].text == ","):
            continue
        closed = last + 1 < len(tree.tokens) and tree.tokens[last + 1].text == ","
        extent = set(range(first - 1, last + 1 + closed))
        name = {at for at in tree.under(noun) if at < first - 1}
        if name and len(clause) > 1 and clause <= words and not extent & taken:
            taken |= extent
            yield name, clause - {first}, extent


def _without_asides(tree: Tree, words: set[int]) -> set[int]:
    return words.difference(*(extent for _, _, extent in _asides(tree, words)))
