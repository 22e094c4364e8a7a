"""A sentence's words with their correct tree, in Penn tags and spaCy's English labels."""

from itertools import pairwise
from typing import NamedTuple

from semsim_prolog.parsing.entities import mark_entities
from semsim_prolog.parsing.morphology import describe
from semsim_prolog.parsing.words import given_words
from semsim_prolog.semantics.reader import _form

from .phrases import roots_of


class Token(NamedTuple):
    """`head` is a position. A root is its own head."""

    text: str
    lemma: str
    tag: str
    dep: str
    head: int


def tree_of(sentence):
    tree = []
    for root in roots_of(sentence):
        start = len(tree)
        tree += [token._replace(head=start + token.head) for token in _tokens(root)]
    return tree


def _tokens(root):
    *_, stop = every = list(root.flattened("ROOT"))
    # The comma that closes an apposition gives way to any other mark.
    rows = [row for row, after in pairwise(every) if row[0].text != "," or after[1] != "punct"]
    rows.append(stop)
    order = [word for word, _, _ in rows]
    first, *rest = (
        Token(word.text, word.lemma or word.text.lower(), word.tag, dep, order.index(head))
        for word, dep, head in rows
    )
    return [first._replace(text=first.text[0].upper() + first.text[1:]), *rest]


def text_of(sentence):
    return "".join(_spaced(tree_of(sentence)))


def form_of(tree):
    """The product's logic form of a tree. Neither the parser nor its repairs take part."""
    pieces = _spaced(tree)
    words = given_words(pieces)
    for word, token in zip(words, tree, strict=True):
        word.lower, word.tag = token.text.lower(), token.tag
        word.attach(None if token.dep == "ROOT" else words[token.head], token.dep)
    for word, token in zip(words, tree, strict=True):
        describe(word)
        word.lemma = token.lemma
    mark_entities(words)
    return _form("".join(pieces), words, [])


def _spaced(tree):
    following = [*(token.text for token in tree[1:]), "."]
    return [
        token.text + ("" if after in ".," else " ")
        for token, after in zip(tree, following, strict=True)
    ]
