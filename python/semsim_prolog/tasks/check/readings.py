"""A sentence as it reads under its frames: the headings, leads, question and notes over it.

prolog/semsim/policy/context/force.pl says what each frame does. Only a frame that makes one
sentence with it, such as "If you cancel" or "Not covered", is joined to its words.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from semsim_prolog.documents import Sentence
from semsim_prolog.documents.document import GridCell
from semsim_prolog.documents.prompts import is_outside_dialogue, is_question
from semsim_prolog.documents.traced import Traced
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.logic import term
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.fields import is_refused
from semsim_prolog.tasks.check.ticks import chosen, is_unticked
from semsim_prolog.tasks.context_facts import answer, form_of, holds, token_terms, word_pairs

_LABEL = re.compile(r"([^\W\d][^:.,]{0,30}): ")
_ASKS_WHAT = re.compile(r"what(?: is| are|['’]s) ", re.IGNORECASE)
_INVERTED = re.compile(r"^Should\b")
_AUXILIARIES = ("is", "are", "was", "were", "do", "does", "did", "has", "have")
_JOINED = ("predicate", "command", "condition")


class Frame(NamedTuple):
    kind: str
    text: str


class Reading(NamedTuple):
    """`operators` are the frames that do something to the sentence, each with its effect."""

    operators: tuple[tuple[Frame, str], ...] = ()
    statuses: tuple[str, ...] = ()

    @property
    def limits(self) -> str:
        """The words of its conditions and notes."""
        limiting = ("condition", "qualified")
        return " ".join(frame.text for frame, effect in self.operators if effect in limiting)

    def joined(self, sentence: Sentence, text: Traced) -> Traced:
        """`text`, which is the sentence or a clause of it, with the frames that complete it."""
        text = chosen(text)
        lead = sentence.lead and sentence.context
        for frame, effect in self.operators:
            if lead and text.text.startswith(lead) and effect in _JOINED:
                # A lead with a main clause is already read with its item.
                if effect == "condition" and frame.text in lead and "," in frame.text:
                    continue
                text = text[len(lead) :]
            if text_status(text.text) != "ok":
                break
            if effect == "predicate":
                verb = "are" if _is_plural(text.text) else "is"
                said = Traced.standing_for(f" {verb} {_ASKS_WHAT.sub('', frame.text).lower()}.")
                text = Traced.join([text[: len(text.text.rstrip("."))], said])
            elif effect in _JOINED:
                opening = (
                    frame.text.removesuffix("s")
                    if effect == "command"
                    else f"{_INVERTED.sub('If', frame.text)},"
                )
                text = Traced.join([Traced.standing_for(opening), _in_lower_case(text)], " ")
        return text


def reading_of(sentence: Sentence) -> Reading:
    label = own_label(sentence)
    own = sentence.own_text[label.end() if label else 0 :]
    frames = [*_frames(sentence)]
    operators: tuple[tuple[Frame, str], ...] = ()
    if any(map(_is_operator, frames)):
        given = [term("-", frame.kind, [*word_pairs(frame.text)]) for frame in frames]
        effects = answer("frame_effects", [*given], token_terms(own), [*word_pairs(own)])
        operators = tuple(
            (frame, effect)
            for frame, effect in zip(frames, effects, strict=True)
            # Its own label is already among its words.
            if effect != "none" and not (label and frame.text == label[1] and effect in _JOINED)
        )
    statuses = {effect for _, effect in operators} - {"predicate", "command"}
    if is_refused(sentence.cell) if sentence.cell else is_unticked(sentence):
        statuses.add("unticked")
    if only_operates(sentence):
        statuses.add("heading")
    # Any other question takes much for granted: "Why did the plant close?"
    first = own.partition(" ")[0].lower()
    is_polar = is_question(sentence) and (first in _AUXILIARIES or first in word_class("modal"))
    if is_polar and is_outside_dialogue(sentence):
        statuses.add("asked")
    return Reading(operators, tuple(sorted(statuses)))


def only_operates(sentence: Sentence) -> bool:
    """Whether it is a heading such as "If you cancel", which says nothing by itself."""
    is_heading = sentence.block.kind == "heading" and not own_label(sentence)
    return is_heading and _is_operator(Frame("heading", title_of(sentence)))


def own_label(sentence: Sentence) -> re.Match[str] | None:
    """The "Myth: " or "Payment: " that it opens with."""
    return _LABEL.match(sentence.own_text)


def title_of(frame: Sentence) -> str:
    return frame.own_text.rstrip(" .:?…–—-")


def _frames(sentence: Sentence) -> Iterator[Frame]:
    """The nearest first."""
    yield from (Frame("note", title_of(note)) for note in sentence.notes)
    label = own_label(sentence) or _LABEL.match(sentence.block.text)
    if name := label[1] if label else sentence.speaker:
        yield Frame("heading", name)
    if (cell := sentence.cell) and is_listed(cell):
        yield from (Frame("heading", head.text) for head in cell.grid.heads(cell.columns.start))
    for frame in reversed(sentence.above):
        runs_on = frame is sentence.lead and not sentence.context.endswith(": ")
        is_clause = frame.block.kind == "item" and len(frame.own_text.split()) > 6
        if frame.own_text.endswith(":") or frame.introduces:
            yield Frame("lead", "" if runs_on else title_of(frame))
        else:
            kind = "question" if is_question(frame) else "heading"
            yield Frame(kind, "" if is_clause and kind == "heading" else title_of(frame))


def is_listed(cell: GridCell) -> bool:
    """Whether its table is only lists side by side, such as "Do" and "Don't"."""
    corner = () if cell.is_head else cell.grid.heads(0)
    return any(_is_operator(Frame("heading", head.text)) for head in corner)


@lru_cache(maxsize=2**12)
def _is_operator(frame: Frame) -> bool:
    return holds("is_operator", frame.kind, [*word_pairs(frame.text)])


def _is_plural(phrase: str) -> bool:
    tokens = form_of(phrase).tokens
    return any((t.tag in ("NNS", "NNPS") and t.head == t.position) or t.dep == "cc" for t in tokens)


def _in_lower_case(text: Traced) -> Traced:
    """Its first word, unless that is a name."""
    first = form_of(text.text).tokens[0]
    if first.pos == "PROPN" or first.text == "I":
        return text
    return Traced(text.text[0].lower() + text.text[1:], text.starts, text.ends)
