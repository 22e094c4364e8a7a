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
from semsim_prolog.tasks.check.answers import Question, is_short_answer, yes_or_no
from semsim_prolog.tasks.check.antecedents import Antecedent, antecedent_of, opens_with_pronoun
from semsim_prolog.tasks.check.clauses import Clause, Tree, clauses_of
from semsim_prolog.tasks.check.fields import field_sentence
from semsim_prolog.tasks.check.findings import Skipped
from semsim_prolog.tasks.check.framing import unframed, why_no_claim
from semsim_prolog.tasks.check.readings import is_listed, only_operates, reading_of, title_of
from semsim_prolog.tasks.context_facts import leans_back

_POINTS_ON = re.compile(r"\b(?:follow(?:s|ing)|steps|below)\b", re.IGNORECASE)
_CITES = re.compile(r"passage \d", re.IGNORECASE)
_FURTHEST_BACK = 3


class Statement(NamedTuple):
    """One claim. The characters of `whole` and `own` index `sentence.text`.

    `context` has the words of its frames and its question, and `statuses` are those of a
    `Reading`. It has an `antecedent` if it leans on an earlier sentence and that is not settled.
    """

    sentence: Sentence
    whole: Traced
    own: Traced
    context: str = ""
    statuses: tuple[str, ...] = ()
    antecedent: Antecedent | None = None
    lead_up: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return self.whole.text

    @property
    def is_verbatim(self) -> bool:
        """Code, or text in another language, which only the same words support."""
        return self.sentence.block.kind == "code" or self.sentence.is_foreign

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
    frames = text.frames
    found = [each for sentence in text.sentences for each in _unframed(sentence, asked, frames)]
    prose = [each for each in found if isinstance(each, Statement) and not each.is_verbatim]
    forms = iter(read_texts(each.text for each in prose))
    statements: list[Statement] = []
    skipped: list[Skipped] = []
    earlier: list[Statement] = []
    for each in found:
        if isinstance(each, Skipped):
            skipped.append(each)
            continue
        if each.is_verbatim:
            statements.append(each)
            continue
        tree = Tree(each.whole, next(forms).tokens)
        if reason := _why_only_a_label(each, tree, frames, len(text.sentences)):
            skipped.append(Skipped(each.place, reason))
        elif asked and len(prose) == 1 and is_short_answer(tree):
            statements.append(each._replace(whole=asked.completed(each.whole)))
        else:
            is_cut = each.own is each.whole and not each.sentence.cell
            clauses = clauses_of(tree) if is_cut else [Clause(each.whole, each.own)]
            earlier = [other for other in earlier if other.sentence.above == each.sentence.above]
            before = [other.text for other in reversed(earlier)] + [question or ""] * bool(asked)
            read = (_in_context(each, clause, before, question) for clause in clauses)
            statements += (one._replace(lead_up=text.lead_up(each.sentence)) for one in read)
            earlier = [*earlier[-_FURTHEST_BACK:], each]
    return statements, skipped


def _in_context(
    statement: Statement, clause: Clause, before: list[str], question: str | None
) -> Statement:
    sentence, whole = statement.sentence, clause.whole
    reading = reading_of(sentence)
    antecedent = None
    if leans_back(whole.text):
        is_later = clause.own.extent()[0] > statement.own.extent()[0] and not opens_with_pronoun(
            statement.text
        )
        antecedent = antecedent_of(whole.text, [statement.text] * is_later + before)
        if antecedent.certain:
            whole, antecedent = antecedent.resolved(whole), None
    titles = [
        title_of(frame)
        for frame in sentence.above
        if frame is not sentence.lead and not why_no_claim(frame.own_text)
    ]
    context = " ".join([*titles, question or ""]).strip()
    whole = reading.joined(sentence, whole)
    return Statement(sentence, whole, clause.own, context, reading.statuses, antecedent)


def _unframed(
    sentence: Sentence, asked: Question | None, frames: set[Sentence]
) -> Iterator[Statement | Skipped]:
    whole = Traced.at(sentence.text, 0)
    cell = sentence.cell
    if (as_written := Statement(sentence, whole, whole)).is_verbatim:
        yield as_written
        return
    if sentence.introduces and not (cell and is_listed(cell)):
        yield Skipped(sentence.place, "an introduction")
        return
    if only_operates(sentence) and sentence in frames:
        yield Skipped(sentence.place, "a heading")
        return
    if cell:
        own = whole[len(sentence.context) :]
        field = own if is_listed(cell) else field_sentence(sentence, own, cell.rows.start)
        if text_status(field.text) == "ok":
            yield Statement(sentence, unframed(field), own)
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


def _why_only_a_label(
    statement: Statement, tree: Tree, frames: set[Sentence], sentences: int
) -> str | None:
    """A heading that has a verb or a number may say something, and so is checked."""
    if statement.text.endswith((" is:", " are:")):
        return "an introduction"
    says = any(map(tree.is_finite, tree.roots)) or any(map(str.isdigit, statement.text))
    block = statement.sentence.block
    is_run_in = statement.sentence in frames and block.headings[-1:] == (statement.text[:-1],)
    is_heading = block.kind == "heading" or is_run_in or statement.text.endswith(":")
    return "a heading" if is_heading and not says and sentences > 1 else None


def _place(sentence: Sentence, words: Traced) -> Place:
    """The last of its places, since any before that are in its lead or its labels."""
    return (sentence.places(*words.extent()) or [sentence.place])[-1]
