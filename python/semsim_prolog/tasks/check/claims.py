"""From a text to the statements that it makes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from semsim_prolog.documents import Document, Place, Sentence
from semsim_prolog.documents.traced import ADDED, Traced
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.answers import Question, is_short_answer, yes_or_no
from semsim_prolog.tasks.check.antecedents import Antecedent, antecedent_of, opens_with_pronoun
from semsim_prolog.tasks.check.clauses import Clause, Tree, clauses_of
from semsim_prolog.tasks.check.fields import field_sentence
from semsim_prolog.tasks.check.findings import Skipped
from semsim_prolog.tasks.check.framing import Kind, Part, parts_of
from semsim_prolog.tasks.check.markers import Marker, markers_in, markers_of, without_markers
from semsim_prolog.tasks.check.readings import is_listed, only_operates, reading_of, title_of
from semsim_prolog.tasks.context_facts import form_of, leans_back
from semsim_prolog.tasks.vocabulary import stems

_FURTHEST_BACK = 3


class Statement(NamedTuple):
    """One claim. The characters of `whole` and `own` index `sentence.text`.

    `context` has the words of its frames and its question, and `statuses` are those of a
    `Reading`. It has an `antecedent` if it leans on an earlier sentence and that is not settled.
    `kind` is that of its `Part`, and a silence has a `topic`. `markers` are the sources it cites.
    """

    sentence: Sentence
    whole: Traced
    own: Traced
    context: str = ""
    statuses: tuple[str, ...] = ()
    antecedent: Antecedent | None = None
    lead_up: tuple[str, ...] = ()
    kind: Kind = "claim"
    topic: str | None = None
    markers: tuple[Marker, ...] = ()

    @property
    def text(self) -> str:
        return self.whole.text

    @property
    def is_verbatim(self) -> bool:
        """Code, or text in another language, which only the same words support."""
        return self.sentence.block.kind == "code" or self.sentence.is_foreign

    @property
    def is_asserted(self) -> bool:
        """Prose that is said outright."""
        return self.kind == "claim" and not self.is_verbatim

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
    markers = markers_in(text)
    found = [each for sentence in text.sentences for each in _unframed(sentence, asked, text)]
    prose = [each for each in found if isinstance(each, Statement) and each.is_asserted]
    statements: list[Statement] = []
    skipped: list[Skipped] = []
    earlier: list[Statement] = []
    for each in found:
        if isinstance(each, Skipped):
            skipped += [each] * (each not in skipped[-1:])
            continue
        if not each.is_asserted:
            # A refusal may repeat what the question took for granted.
            if each.kind != "fact" or not stems(each.text) <= stems(question or ""):
                statements.append(each._replace(context=question or ""))
            continue
        tree = Tree(each.whole, form_of(each.text).tokens)
        if asked and len(prose) == 1 and is_short_answer(tree):
            read = [each._replace(whole=asked.completed(each.whole))]
        elif len(text.sentences) == 1 and _is_name(tree):
            skipped.append(Skipped(each.place, "a name with no question"))
            continue
        else:
            is_cut = each.own is each.whole and not each.sentence.cell
            clauses = clauses_of(tree) if is_cut else [Clause(each.whole, each.own)]
            earlier = [other for other in earlier if other.sentence.above == each.sentence.above]
            before = [other.text for other in reversed(earlier)] + [question or ""] * bool(asked)
            lead_up = text.lead_up(each.sentence)
            read = [_in_context(each, one, before, question) for one in clauses]
            read = [one._replace(lead_up=lead_up) for one in read]
            earlier = [*earlier[-_FURTHEST_BACK:], each]
        for one in read:
            cited = markers_of(one.own, each.sentence, markers[each.sentence])
            statements.append(one._replace(markers=each.markers + cited))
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
        if frame is not sentence.lead and not _is_talk(frame)
    ]
    context = " ".join([*titles, question or ""]).strip()
    whole = reading.joined(sentence, whole)
    return Statement(sentence, whole, clause.own, context, reading.statuses, antecedent)


def _unframed(
    sentence: Sentence, asked: Question | None, text: Document
) -> Iterator[Statement | Skipped]:
    whole = Traced.at(sentence.text, 0)
    cell = sentence.cell
    if (as_written := Statement(sentence, whole, whole)).is_verbatim:
        yield as_written
    elif only_operates(sentence) and sentence in text.frames and not sentence.introduces:
        yield Skipped(sentence.place, "a heading")
    elif cell and sentence.introduces and not is_listed(cell):
        yield Skipped(sentence.place, "an introduction")
    elif cell:
        own = whole[len(sentence.context) :]
        field = own if is_listed(cell) else field_sentence(sentence, own, cell.rows.start)
        if text_status((field := without_markers(field)[0]).text) == "ok":
            yield Statement(sentence, field, own)
    else:
        yield from _in_parts(sentence, _own_words(sentence), asked, text)


def _in_parts(
    sentence: Sentence, words: Traced, asked: Question | None, text: Document
) -> Iterator[Statement | Skipped]:
    is_title = len(text.sentences) > 1 and _is_title(sentence, words, text)
    parts = parts_of(words, is_lead=_is_lead(sentence), is_title=is_title)
    if yes_or_no().match(words.text):
        parts = [Part("claim", words)]
    if all(part.kind == "cited" for part in parts):
        is_blank = not any(map(str.isalnum, sentence.own_text))
        yield Skipped(sentence.place, "framing" if is_blank else "a citation")
    markers: tuple[Marker, ...] = ()
    clause = words
    for part in parts:
        said = part.words
        if part.kind == "aside" or (part.kind == "open" and sentence.introduces):
            is_whole = all(_is_within(each.words, said) for each in parts if each.kind != "cited")
            place = sentence.place if is_whole else _place(sentence, said)
            yield Skipped(place, part.reason or "an introduction")
            clause = said
        elif part.kind == "cited":
            markers += tuple(Marker(said.text, said.extent()[0], each) for each in part.numbers)
        elif answer := yes_or_no().match(said.text):
            word = said[: len(answer[0].rstrip(" ,;:.!-–—"))]
            if asked and asked.is_polar:
                yield Statement(sentence, asked.affirmed(word, yes=bool(answer["yes"])), word)
            else:
                yield Skipped(_place(sentence, word), "an answer with no question")
            if (rest := said[answer.end() :].strip()).text:
                yield from _in_parts(sentence, rest, asked, text)
        elif text_status(said.text) != "ok":
            continue
        elif part.kind == "open" and said.text.endswith((" is:", " are:")):
            yield Skipped(_place(sentence, said), "an introduction")
        elif part.kind == "silence":
            yield Statement(sentence, clause, clause, kind="silence", topic=said.text)
        else:
            kind = "claim" if part.kind == "open" else part.kind
            said = said[: len(said.text.removesuffix(":"))]
            yield Statement(sentence, said, said, kind=kind, markers=markers)


def _is_within(inner: Traced, outer: Traced) -> bool:
    (first, last), (start, end) = inner.extent(), outer.extent()
    return start <= first and last <= end


def _own_words(sentence: Sentence) -> Traced:
    """Without markers, and without a lead that is no part of what its items say."""
    leads: list[Sentence] = []
    while lead := (leads[-1] if leads else sentence).lead:
        leads.append(lead)
    start = 0
    for lead in reversed(leads):
        if all(part.kind != "open" for part in parts_of(_from(lead, start), is_lead=True)):
            start = len(lead.text.rstrip(" :–—-"))
    return _from(sentence, start)


def _from(sentence: Sentence, start: int) -> Traced:
    rest = sentence.text[start:].lstrip(": ") if start else sentence.text
    return without_markers(Traced.at(rest, len(sentence.text) - len(rest)))[0]


def _is_lead(sentence: Sentence) -> bool:
    return sentence.introduces or sentence.own_text.endswith(":")


def _is_title(sentence: Sentence, words: Traced, text: Document) -> bool:
    """A heading that has a verb or a number may say something, and so is none."""
    block = sentence.block
    is_run_in = sentence in text.frames and block.headings[-1:] == (words.text[:-1],)
    is_heading = block.kind == "heading" or is_run_in or words.text.endswith(":")
    if sentence.introduces or not is_heading or text_status(words.text) != "ok":
        return False
    tree = Tree(words, form_of(words.text).tokens)
    return not any(map(tree.is_finite, tree.roots)) and not any(map(str.isdigit, words.text))


def _is_name(tree: Tree) -> bool:
    words = [token for token in tree.tokens if token.pos != "PUNCT"]
    return all(token.pos == "PROPN" and token.text[0].isupper() for token in words)


def _is_talk(frame: Sentence) -> bool:
    """Whether it is such as "Here is a summary", whose words say nothing of what is under it."""
    parts = parts_of(Traced.at(frame.own_text, 0))
    return all(part.kind in ("aside", "cited") for part in parts)


def _place(sentence: Sentence, words: Traced) -> Place:
    """The last of its places, since any before that are in its lead or its labels."""
    return (sentence.places(*words.extent()) or [sentence.place])[-1]
