"""From a text to the statements that it makes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from semsim_prolog.documents import Document, Place, Sentence
from semsim_prolog.documents.traced import ADDED, Traced
from semsim_prolog.lexicon.word_classes import any_of, word_class
from semsim_prolog.semantics.reader import read_texts, text_status
from semsim_prolog.tasks.check.answers import Question, yes_or_no
from semsim_prolog.tasks.check.clauses import Clause, Tree, clauses_of
from semsim_prolog.tasks.check.findings import Skipped
from semsim_prolog.tasks.check.framing import unframed, why_no_claim

_POINTS_ON = re.compile(r"\b(?:follow(?:s|ing)|steps|below)\b", re.IGNORECASE)
_CITES = re.compile(r"passage \d", re.IGNORECASE)
_PEOPLE = ("person", "profession")
_HE_OR_SHE = re.compile(r"^s?he(?= )", re.IGNORECASE)


class Statement(NamedTuple):
    """One claim. The characters of `whole` and `own` index `sentence.text`."""

    sentence: Sentence
    whole: Traced
    own: Traced

    @property
    def text(self) -> str:
        return self.whole.text

    @property
    def is_code(self) -> bool:
        return self.sentence.block.kind == "code"

    @property
    def place(self) -> Place:
        return _place(self.sentence, self.own)

    def place_of(self, start: int, end: int) -> Place | None:
        """Where characters of `text` came from, unless only from the question."""
        first, last = self.whole[start:end].extent()
        places = self.sentence.places(first, last) if first != ADDED else []
        return places[-1] if places else None


def statements_of(text: Document, question: str | None) -> tuple[list[Statement], list[Skipped]]:
    asked = Question(question) if question and text_status(question) == "ok" else None
    found = [each for sentence in text.sentences for each in _unframed(sentence, asked)]
    prose = [each for each in found if isinstance(each, Statement) and not each.is_code]
    forms = iter(read_texts(each.text for each in prose))
    statements: list[Statement] = []
    skipped: list[Skipped] = []
    person = None
    for each in found:
        if isinstance(each, Skipped):
            skipped.append(each)
        elif each.is_code:
            statements.append(each)
        else:
            tree = Tree(each.whole, next(forms).tokens)
            if reason := _why_only_a_label(each, tree, len(text.sentences)):
                skipped.append(Skipped(each.place, reason))
            elif asked and len(prose) == 1 and _is_short_answer(tree):
                statements.append(each._replace(whole=asked.completed(each.whole)))
            else:
                clauses = clauses_of(tree) if each.own is each.whole else [Clause(*each[1:])]
                opens_with_pronoun = _HE_OR_SHE.match(each.text)
                meant = person if opens_with_pronoun else None
                statements += [
                    Statement(each.sentence, _named(whole, meant), own) for whole, own in clauses
                ]
                person = _person(tree, person)
    return statements, skipped


def _person(tree: Tree, earlier: str | None) -> str | None:
    """Whom "he" or "she" can only be: a named subject, with nobody else mentioned since."""
    subject = tree.subject()
    people = [
        token
        for token in tree.tokens
        if token.dep not in ("compound", "attr", "appos") and token.entity in _PEOPLE
    ]
    if subject and subject.entity == "person" and subject.pos == "PROPN" and people == [subject]:
        return tree.written(
            tree.under(*tree.children(subject, "compound")) | {subject.position}
        ).text
    is_pronoun = subject and subject.text.lower() in ("he", "she")
    return earlier if is_pronoun and not people else None


def _named(clause: Traced, person: str | None) -> Traced:
    return clause.replace(_HE_OR_SHE, lambda _: person) if person else clause


def _unframed(sentence: Sentence, asked: Question | None) -> Iterator[Statement | Skipped]:
    whole = Traced.at(sentence.text, 0)
    if sentence.block.kind == "code":
        yield Statement(sentence, whole, whole)
        return
    if sentence.introduces:
        yield Skipped(sentence.place, "an introduction")
        return
    if sentence.lead and _only_points_on(sentence.lead):
        whole = whole[len(sentence.lead.text.rstrip(" :–—-")) :]
        whole = whole[len(whole) - len(whole.text.lstrip(": ")) :]
    rest = unframed(whole)
    if answer := yes_or_no().match(rest.text):
        word = rest[: len(answer[0].rstrip(" ,;:.!-–—"))]
        if asked and asked.is_polar:
            yield Statement(sentence, asked.affirmed(word, yes=bool(answer["yes"])), word)
        else:
            yield Skipped(_place(sentence, word), "an answer with no question")
        if not (rest := unframed(rest[answer.end() :])).text:
            return
    # A refusal or a courtesy must not hide what follows it: "I can't say, but it closed in 1990."
    while reason := why_no_claim(rest.text):
        turn = _contrast().search(rest.text) if reason != "a question" else None
        yield Skipped(_place(sentence, rest[: turn.start()]) if turn else sentence.place, reason)
        if not turn:
            return
        rest = unframed(rest[turn.end() :])
    if text_status(rest.text) == "ok":
        yield Statement(sentence, rest, rest)


@cache
def _contrast() -> re.Pattern[str]:
    return re.compile(rf"[,;] (?:but|however,|{any_of(word_class('concessive'))}) |; ")


def _only_points_on(lead: Sentence) -> bool:
    said = unframed(Traced.at(f"{lead.text} ", 0)).text
    return bool(why_no_claim(said) or _POINTS_ON.search(said) or _CITES.match(lead.text))


def _why_only_a_label(statement: Statement, tree: Tree, sentences: int) -> str | None:
    """A heading that has a verb or a number may say something, and so is checked."""
    if statement.text.endswith((" is:", " are:")):
        return "an introduction"
    says = any(map(tree.is_finite, tree.roots)) or any(map(str.isdigit, statement.text))
    is_heading = statement.sentence.block.kind == "heading" or statement.text.endswith(":")
    return "a heading" if is_heading and not says and sentences > 1 else None


def _is_short_answer(tree: Tree) -> bool:
    is_clause = tree.subject() and tree.tokens[0].lemma != "because"
    return not is_clause and tree.roots[0].tag != "VB"


def _place(sentence: Sentence, words: Traced) -> Place:
    """The last of its places, since any before that are in its lead or its labels."""
    return (sentence.places(*words.extent()) or [sentence.place])[-1]
