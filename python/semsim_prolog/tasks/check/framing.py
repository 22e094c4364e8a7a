"""A sentence in parts: what it claims, and its talk. prolog/semsim/policy/claims/ decides."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, Literal, NamedTuple

from semsim_prolog.documents.traced import Traced
from semsim_prolog.logic import Term, Token, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.context_facts import form_of

Kind = Literal["claim", "open", "fact", "thing", "silence", "cited", "aside"]

# Not a question that the sentence only quotes.
_QUESTION = re.compile(r"\?[!)*\]]*$|^[\"“][^\"“”]*\?[\"”]$")


class Part(NamedTuple):
    """The kinds are those of sentence_parts/3. An aside has a `reason`, a citation `numbers`."""

    kind: Kind
    words: Traced
    reason: str = ""
    numbers: tuple[int, ...] = ()


def parts_of(sentence: Traced, *, is_lead: bool = False, is_title: bool = False) -> list[Part]:
    if text_status(sentence.text) != "ok":
        return []
    tokens = form_of(sentence.text).tokens
    ending = "heading" if is_title else "lead" if is_lead else "stop"
    if _QUESTION.search(sentence.text):
        ending = "question"
    elif tokens[-1].text == "?" and "?" not in sentence.text and tokens[0].start:
        ending = "request"
    return [
        Part(
            kind,
            _written(sentence, tokens, positions),
            reason=details[0] if kind == "aside" else "",
            numbers=tuple(details[0]) if kind == "cited" else (),
        )
        for kind, details, positions in _parts(tokens, ending)
    ]


def answer(request: str, *arguments: Term) -> Any:
    [reply] = ask("claims", [term(request, *arguments)])
    return reply


def lemma_terms(tokens: Sequence[Token]) -> list[Term]:
    return [
        term("token", t.position, t.text.lower(), t.lemma.lower(), t.tag, t.dep, t.head)
        for t in tokens
    ]


@lru_cache(maxsize=256)
def _parts(tokens: tuple[Token, ...], ending: str) -> Any:
    return answer("sentence_parts", lemma_terms(tokens), ending)


def _written(sentence: Traced, tokens: Sequence[Token], positions: Sequence[int]) -> Traced:
    """What the parser leaves out at either end, such as a colon, stays with its neighbour."""
    if len(positions) == len(tokens):
        return sentence
    pieces: list[Traced] = []
    for _, group in groupby(enumerate(positions), lambda each: each[1] - each[0]):
        run = [tokens[at] for _, at in group]
        start = run[0].start if run[0].position else 0
        piece = sentence[start : None if run[-1] is tokens[-1] else run[-1].end]
        if pieces and piece.text[:1] not in ".,;:!?)":
            pieces.append(Traced.standing_for(" "))
        pieces.append(piece)
    return Traced.join(pieces)
