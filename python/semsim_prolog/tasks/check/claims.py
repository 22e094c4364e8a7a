"""From a text to the statements that it makes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from semsim_prolog.documents import Document, Place, Sentence
from semsim_prolog.documents.traced import ADDED, Traced
from semsim_prolog.semantics.reader import read_texts, text_status
from semsim_prolog.tasks.check.answers import YES_OR_NO, Question
from semsim_prolog.tasks.check.clauses import Clause, Tree, clauses_of
from semsim_prolog.tasks.check.findings import Skipped
from semsim_prolog.tasks.check.framing import unframed, why_no_claim

_POINTS_ON = re.compile(r"\b(?:follow(?:s|ing)|steps|below)\b", re.IGNORECASE)
_CITES = re.compile(r"passage \d", re.IGNORECASE)
_CONTRAST = re.compile(r"[,;] (?:but|however,|although|though) |; ")


class Statement(NamedTuple):
    """One claim. The characters of `whole` and `own` index `sentence.text`."""

    sentence: Sentence
    whole: Traced
    own: Traced

    @property
    def text(self) -> str:
        return self.whole.text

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
    prose = [each for each in found if isinstance(each, Statement) and not _is_code(each.sentence)]
    forms = iter(read_texts(each.text for each in prose))
    statements: list[Statement] = []
    skipped: list[Skipped] = []
    for each in found:
        if isinstance(each, Skipped):
            skipped.append(each)
        elif _is_code(each.sentence):
            statements.append(each)
        else:
            tree = Tree(each.whole, next(forms).tokens)
            has_verb = any(map(tree.is_finite, tree.roots))
            if not has_verb and (reason := _why_only_a_label(each, len(text.sentences))):
                skipped.append(Skipped(each.place, reason))
            elif asked and len(prose) == 1 and _is_short_answer(tree, asked):
                statements.append(each._replace(whole=asked.completed(each.whole)))
            else:
                clauses = clauses_of(tree) if each.own is each.whole else [Clause(*each[1:])]
                statements += [Statement(each.sentence, *clause) for clause in clauses]
    return statements, skipped


def _unframed(sentence: Sentence, asked: Question | None) -> Iterator[Statement | Skipped]:
    whole = Traced.at(sentence.text, 0)
    if _is_code(sentence):
        yield Statement(sentence, whole, whole)
        return
    if sentence.introduces:
        yield Skipped(sentence.place, "an introduction")
        return
    if sentence.lead and _only_points_on(sentence.lead):
        whole = whole[len(sentence.lead.text.rstrip(" :–—-")) :]
        whole = whole[len(whole) - len(whole.text.lstrip(": ")) :]
    rest = unframed(whole)
    if answer := YES_OR_NO.match(rest.text):
        word = rest[: len(answer[0].rstrip(" ,;:.!-–—"))]
        if asked and asked.is_polar:
            yield Statement(sentence, asked.affirmed(word, yes=bool(answer["yes"])), word)
        else:
            yield Skipped(_place(sentence, word), "an answer with no question")
        if not (rest := unframed(rest[answer.end() :])).text:
            return
    # A refusal or a courtesy must not hide what follows it: "I can't say, but it closed in 1990."
    while reason := why_no_claim(rest.text):
        turn = _CONTRAST.search(rest.text) if reason != "a question" else None
        yield Skipped(_place(sentence, rest[: turn.start()]) if turn else sentence.place, reason)
        if not turn:
            return
        rest = unframed(rest[turn.end() :])
    if text_status(rest.text) == "ok":
        yield Statement(sentence, rest, rest)


def _only_points_on(lead: Sentence) -> bool:
    said = unframed(Traced.at(f"{lead.text} ", 0)).text
    return bool(why_no_claim(said) or _POINTS_ON.search(said) or _CITES.match(lead.text))


def _why_only_a_label(statement: Statement, sentences: int) -> str | None:
    is_heading = statement.sentence.block.kind == "heading" or statement.text.endswith(":")
    return "a heading" if is_heading and sentences > 1 else None


def _is_short_answer(tree: Tree, asked: Question) -> bool:
    is_clause = tree.subject() and tree.tokens[0].lemma != "because"
    return not asked.is_polar and not is_clause and tree.roots[0].tag != "VB"


def _is_code(sentence: Sentence) -> bool:
    return sentence.block.kind == "code"


def _place(sentence: Sentence, words: Traced) -> Place:
    """The last of its places, since any before that are in its lead or its labels."""
    return (sentence.places(*words.extent()) or [sentence.place])[-1]
