"""Sentences of the sources as one text, from which a claim is to be proved."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from semsim_prolog.documents import Place, Sentence
from semsim_prolog.documents.prompts import is_question
from semsim_prolog.documents.traced import ADDED, Traced
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.answers import Question, is_short_answer, yes_or_no
from semsim_prolog.tasks.check.antecedents import Antecedent, with_subject
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.clauses import Tree
from semsim_prolog.tasks.check.fields import field_sentence, is_roll, roll_of, row_name
from semsim_prolog.tasks.check.parties import with_parties
from semsim_prolog.tasks.check.readings import is_listed, own_label, title_of
from semsim_prolog.tasks.check.standing import Candidate
from semsim_prolog.tasks.context_facts import answer, form_of, token_terms
from semsim_prolog.tasks.vocabulary import is_numeral, kin, stems

_OF_SPEAKER = {
    "i am": " is", "i'm": " is", "i have": " has", "i've": " has", "i'll": " will",
    "i'd": " would", "i": "", "me": "", "my": "'s",
}  # fmt: skip
_SPEAKER = re.compile(r"\b(?:I(?: am| have|['’](?:m|ve|ll|d))?|me|[Mm]y)\b")
_TO_THE_ASKER = {"i am": "you are", "i": "you", "me": "you", "my": "your"}
_CLOSED = re.compile(r"[.!?][\"'”’)]*$")
_DO_NOT = re.compile(r"^do(?: not|n['’]t)", re.IGNORECASE)
_STEP = re.compile(r"\d{1,2} +(?=[A-Z][a-z])")
_ANSWERERS = (None, "a", "answer")
_LONGEST_TITLE, _LONGEST_LABEL = 30, 5


class Given(NamedTuple):
    """A chosen sentence, with what its pronoun stands for and its standing towards the claim."""

    candidate: Candidate
    antecedent: Antecedent | None
    is_quoted: bool


@dataclass(frozen=True)
class Premise:
    """`goal` is the claim without the words that the context supplies.

    `texts` has each sentence for the prover. The model knows no structure, so it reads `told`,
    which has the frames in words too. Only a `literal` premise, which needs neither that nor any
    wording of ours, can prove a claim. `frames` are those that have a word of the claim.
    """

    given: tuple[Given, ...]
    texts: tuple[Traced, ...]
    told: str
    goal: Statement
    literal: bool
    frames: tuple[Sentence, ...]

    @property
    def sentences(self) -> list[Sentence]:
        return [each.candidate.sentence for each in self.given]

    @property
    def text(self) -> str:
        return " ".join(each.text for each in self.texts)

    @property
    def is_plain(self) -> bool:
        """One sentence, which owes nothing to a heading, a speaker or a table's layout."""
        is_labelled = self.sentences[0].labels or own_label(self.sentences[0])
        return self.literal and len(self.given) == 1 and not (is_labelled or self.has_field)

    @property
    def has_field(self) -> bool:
        """Whether a cell was put into our words, whose grammar is then none of its author's."""
        return any(
            each.cell and (each.labels or each.cell.is_head)
            for each in (*self.sentences, self.goal.sentence)
        )

    @property
    def places(self) -> tuple[Place, ...]:
        shown = (
            each
            for sentence in self.sentences
            for each in (*(frame for frame in sentence.above if frame in self.frames), sentence)
        )
        return tuple(each.place for each in dict.fromkeys(shown))

    @property
    def files(self) -> set[str | None]:
        return {sentence.block.origin.file for sentence in self.sentences}

    def places_with(self, operands: Iterable[Sequence[int]]) -> tuple[Place, ...]:
        """`places`, without the sentences whose amounts a sum of these has no use for."""
        used = [place for start, end in operands for place in self.places_of(start, end)]
        spare = [
            each.place
            for each in self.sentences
            if used and any(map(is_numeral, stems(each.own_text)))
            if not any(each.place.start <= place.start < each.place.end for place in used)
        ]
        return tuple(place for place in self.places if place not in spare)

    def places_of(self, start: int, end: int) -> list[Place]:
        offsets = accumulate((len(text) + 1 for text in self.texts), initial=0)
        extents = (
            text[max(0, start - offset) : max(0, end - offset)].extent()
            for text, offset in zip(self.texts, offsets, strict=False)
        )
        return [
            place
            for sentence, (first, last) in zip(self.sentences, extents, strict=True)
            if first != ADDED
            for place in sentence.places(first, last)
        ]


def premise_for(claim: Statement, given: Sequence[Given]) -> Premise:
    words = [_words(each, claim) for each in given]
    lacking = stems(claim.text) - stems(" ".join(text.text for text in words))
    goal = _without_supplied(claim, given, lacking)
    texts = [_with_agent(text, each, goal) for text, each in zip(words, given, strict=True)]
    lacking = stems(goal.text) - stems(" ".join(text.text for text in texts))
    told = []
    for at, (text, each) in enumerate(zip(texts, given, strict=True)):
        is_continued = (
            at and given[at - 1].candidate.sentence.above == each.candidate.sentence.above
        )
        told.append(_with_frames(text, each, set() if is_continued else lacking))
    is_worded = any(each.is_quoted or _is_field(each, claim) for each in given)
    literal = not is_worded and all(a is b for a, b in zip(words, told, strict=True))
    said = " ".join(_closed(each).text for each in told)
    above = (frame for each in given for frame in each.candidate.sentence.above)
    used = tuple(f for f in above if not f.introduces and stems(f.own_text) & stems(claim.text))
    return Premise(tuple(given), tuple(map(_closed, texts)), said, goal, literal, used)


def _words(given: Given, claim: Statement) -> Traced:
    sentence, reading = given.candidate.sentence, given.candidate.reading
    whole = Traced.at(sentence.text, 0)
    own = whole[len(sentence.context) :]
    asked = row_name(sentence.cell, given.candidate.row)[-1:] if sentence.cell else []
    if asked and is_question(asked[0].sentences[-1]) and text_status(asked[0].text) == "ok":
        return _answered(asked[0].sentences[-1], own)
    if sentence.cell and is_roll(sentence.cell):
        return Traced.standing_for(roll_of(sentence.cell), *own.extent())
    if sentence.cell and not is_listed(sentence.cell):
        return field_sentence(sentence, own, given.candidate.row, stems(claim.text))
    if sentence.above and is_question(sentence.above[-1]) and _is_answer(sentence):
        return reading.joined(sentence, _answered(sentence.above[-1], own))
    if speaker := sentence.speaker:
        return whole.replace(_SPEAKER, lambda word: speaker + _OF_SPEAKER[_plain(word[0])])
    text = own if sentence.cell else _without_step_number(whole)
    if given.antecedent and given.antecedent.candidates:
        # A claim that has the pronoun too is matched word for word.
        text = text if claim.antecedent else given.antecedent.resolved(text)
    elif given.antecedent and (subject := _framed_subject(claim, sentence)):
        # With no sentence before it, "it" is what the section is about.
        text = with_subject(text, subject)
    return with_parties(reading.joined(sentence, text), given.candidate.parties, claim.text)


def _without_step_number(text: Traced) -> Traced:
    """A list that has lost its layout keeps its numbers, as in "4 Reduce the heat"."""
    found = _STEP.match(text.text)
    is_step = found and answer("shape", token_terms(text.text[found.end() :])) == "imperative"
    return text[found.end() :] if found and is_step else text


def _is_field(given: Given, claim: Statement) -> bool:
    cell = given.candidate.sentence.cell
    is_value = cell and (given.candidate.sentence.labels or cell.is_head) and not is_listed(cell)
    return bool(is_value) and claim.sentence.cell is None


def _is_answer(sentence: Sentence) -> bool:
    is_unnamed = (sentence.speaker and sentence.speaker.lower()) in _ANSWERERS
    return is_unnamed and text_status(sentence.above[-1].own_text) == "ok"


def _answered(question: Sentence, reply: Traced) -> Traced:
    """A short answer as the statement that it makes."""
    asked = re.sub(r"^(?:Q|Question)\d*[:.] ", "", question.own_text)
    reply = reply[len(re.findall(r"^(?:(?:A|Answer)\d*[:.] )?", reply.text)[0]) :]
    if not stems(asked) or not any(map(str.isalnum, reply.text)):
        return reply
    read = Question(asked)
    if read.is_polar and (found := yes_or_no().match(reply.text)):
        rest = reply[found.end() :]
        said = _to_the_asker(read.affirmed(reply[: found.end()], yes=bool(found["yes"])))
        # "Yes, within 30 days" and "No, unless it is faulty" go on with the same sentence.
        goes_on = ("preposition", "subordinator", "coordinator", "focus_adverb")
        first = rest.text.partition(" ")[0].lower()
        if any(first in word_class(name) for name in goes_on):
            return Traced.join([said[:-1], rest], " ")
        return Traced.join([said, rest], " ").strip()
    if not read.is_polar and is_short_answer(Tree(reply, form_of(reply.text).tokens)):
        return _to_the_asker(read.completed(reply))
    return reply


def _to_the_asker(text: Traced) -> Traced:
    return text.replace(_SPEAKER, lambda word: _TO_THE_ASKER.get(_plain(word[0]), word[0]))


def _without_supplied(claim: Statement, given: Sequence[Given], lacking: set[str]) -> Statement:
    first, *others = (each.candidate.sentence.above for each in given)
    shared = [stems(frame.text) for frame in first if all(frame in each for each in others)]
    operators = {frame.text for each in given for frame, _ in each.candidate.reading.operators}
    names = [
        tuple(sorted(name))
        for name in shared
        if name & lacking and name not in map(stems, operators)
    ]
    supplied = answer("supplied_words", token_terms(claim.text), [*names]) if names else []
    if not supplied:
        return claim
    tree = Tree(claim.whole, form_of(claim.text).tokens)
    return claim._replace(whole=_closed(tree.without(supplied)))


def _with_frames(text: Traced, given: Given, lacking: set[str]) -> Traced:
    """After those of its frames that quote it, or that have a word which the claim needs."""
    sentence, reading = given.candidate.sentence, given.candidate.reading
    needed = lacking.union(*map(kin, lacking))
    quoting = [(f, effect) for f, effect in reading.operators if effect in reading.statuses]
    titles = [
        title_of(frame) + "?" * is_question(frame)
        for frame in sentence.above
        if frame is not sentence.lead and len(frame.own_text.split()) <= _LONGEST_TITLE
        if stems(frame.own_text) & needed
    ]
    notes = [f"({frame.text})" for frame, effect in quoting if effect == "qualified"]
    titles += (f.text for f, effect in quoting if effect not in ("qualified", "condition"))
    titles = [title for title in dict.fromkeys(titles) if title not in text.text]
    if not given.is_quoted:
        titles = [title for title in titles if stems(title) & needed]
        notes = [note for note in notes if stems(note) & lacking]
    if not titles and not notes:
        return text
    opening = "".join(map(_as_opening, titles))
    text = text[: len(text.text.rstrip("."))] if notes else text
    ending = "".join(f" {note}" for note in notes)
    return Traced.join([Traced.standing_for(opening), text, Traced.standing_for(ending)])


def _as_opening(title: str) -> str:
    if title.endswith("?"):
        return f"{title} "
    return f"{title}: " if title.count(" ") < _LONGEST_LABEL else f"{title}. "


def _with_agent(text: Traced, given: Given, claim: Statement) -> Traced:
    """What a warranty lists as "Covered" is covered by the warranty, and an instruction under
    "Children" is for children."""
    sentence = given.candidate.sentence
    if any(effect == "predicate" for _, effect in given.candidate.reading.operators):
        for noun in answer("document_subject", token_terms(claim.text)):
            return Traced.join([text[:-1], Traced.standing_for(f" by the {noun}.")])
    subject = _framed_subject(claim, sentence)
    if subject and answer("shape", token_terms(text.text)) == "imperative":
        modals = [token.text for token in form_of(claim.text).tokens if token.tag == "MD"]
        verb = text.replace(_DO_NOT, lambda _: "not" if modals else "do not")
        opening = Traced.standing_for(" ".join([subject, *modals[:1], verb.text[0].lower()]))
        return Traced.join([opening, verb[1:]])
    return text


def _framed_subject(claim: Statement, sentence: Sentence) -> str | None:
    """The claim's subject, if it is just what a frame of the sentence names."""
    subject = Tree(claim.whole, form_of(claim.text).tokens).subject_phrase()
    is_named = any(stems(subject) == stems(each.own_text) for each in sentence.above)
    return subject if stems(subject) and is_named else None


def _closed(text: Traced) -> Traced:
    return text if _CLOSED.search(text.text) else Traced.join([text, Traced.standing_for(".")])


def _plain(word: str) -> str:
    return word.lower().replace("’", "'")
