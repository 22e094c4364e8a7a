"""What a pronoun at the head of a sentence stands for."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from semsim_prolog.documents.traced import Traced
from semsim_prolog.logic import Token
from semsim_prolog.parsing.tree import SUBJECTS
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.clauses import Tree
from semsim_prolog.tasks.context_facts import form_of, leans_back

_PRONOUN = re.compile(r"^(?:(it|he|she|they)|its|his|her|their)(?= )", re.IGNORECASE)
_OF_PEOPLE = ("he", "she", "his", "her")
_FULL_NAME = re.compile(r"^[A-Z][a-z]+ [A-Z][a-z]+")
_PEOPLE = ("person", "profession")
_MEASURES = ("number", "duration", "date", "time", "money", "quantity", "percent")
_NO_REFERENT = ("compound", "attr", "appos", "nmod", "npadvmod", "oprd", "amod")
_LONGEST = 8


class Antecedent(NamedTuple):
    """The phrases that a pronoun could stand for. A subject with no rival is `certain`."""

    candidates: tuple[str, ...] = ()
    certain: str | None = None

    def resolved(self, text: Traced) -> Traced:
        return with_subject(text, self.certain) if self.certain else text


def opens_with_pronoun(text: str) -> bool:
    return _PRONOUN.match(text) is not None and leans_back(text)


def with_subject(text: Traced, subject: str) -> Traced:
    """`subject` in the place of an opening pronoun."""
    phrase = subject[0].upper() + subject[1:]
    return text.replace(_PRONOUN, lambda found: phrase if found[1] else f"{phrase}'s")


def antecedent_of(text: str, earlier: Iterable[str]) -> Antecedent:
    """`earlier` has the sentences before `text` in its section, the nearest first."""
    opening = _PRONOUN.match(text)
    pronoun = opening[0].lower() if opening else None
    passed: list[str] = []
    for sentence in earlier:
        if text_status(sentence) != "ok":
            break
        tree = Tree(Traced.at(sentence, 0), form_of(sentence).tokens)
        nouns = [token for token in tree.tokens if _may_be_meant(token, pronoun, tree)]
        phrases = [_phrase(tree, noun) for noun in nouns]
        # A parse may miss a person, as where "chairs" is taken for a noun.
        phrases = phrases or _FULL_NAME.findall(sentence) * (pronoun in _OF_PEOPLE)
        if phrases and not opens_with_pronoun(sentence):
            is_sure = pronoun and not passed and len(nouns) == 1 and _is_whole_subject(tree, *nouns)
            return Antecedent((*phrases, *passed), phrases[0] if is_sure else None)
        passed += phrases
    return Antecedent(tuple(passed))


def _may_be_meant(token: Token, pronoun: str | None, tree: Tree) -> bool:
    if token.pos not in ("NOUN", "PROPN") or token.dep in _NO_REFERENT or token.entity in _MEASURES:
        return False
    if token.dep not in SUBJECTS and tree.children(token, "nummod"):
        return False
    is_plural = token.tag.endswith("S") or bool(tree.children(token, "conj"))
    if pronoun in _OF_PEOPLE:
        return token.entity in _PEOPLE or (token.entity == "name" and token.dep in SUBJECTS)
    if pronoun in ("it", "its"):
        # The parser takes many a product for a person.
        return not is_plural and (token.entity not in _PEOPLE or token.pos == "PROPN")
    return is_plural or pronoun is None


def _is_whole_subject(tree: Tree, noun: Token) -> bool:
    """Not "no guest" or "a guest", which the pronoun would not merely repeat."""
    determiners = [each.text.lower() for each in tree.children(noun, "det", "predet", "nummod")]
    is_kind = noun.tag == "NNS" and not tree.children(noun, "det", "nummod", "amod")
    is_definite = noun.pos == "PROPN" or determiners == ["the"] or tree.children(noun, "poss")
    is_short = len(_name(tree, noun)) <= _LONGEST and not tree.children(noun, "relcl", "acl")
    return noun == tree.subject() and bool(is_definite or is_kind) and is_short


def _name(tree: Tree, noun: Token) -> set[int]:
    asides = tree.children(noun, "appos", "relcl", "acl", "punct")
    return tree.under(noun) - tree.under(*asides)


def _phrase(tree: Tree, noun: Token) -> str:
    return tree.written(_name(tree, noun)).text
