"""Texts as prolog/semsim/policy/context/ takes them, and its answers on a sentence's position."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from semsim_prolog.documents import Sentence
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.logic import Compound, LogicForm, Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.semantics.reader import read_text, text_status
from semsim_prolog.semantics.structure import structured
from semsim_prolog.tasks.vocabulary import stem_of, stems

_SPELLED_OUT = (
    (re.compile(r"n'ts?\b|(?<=\bcan)not\b"), " not"),
    (re.compile(r"\bdo'?s\b"), "do"),
    (re.compile(r"(?<=what)'s\b"), " is"),
    (re.compile(r"(?<=\bnon)-|'s\b"), ""),
)
_MOST_WORDS = 60
_ITEMS_READ = 8


def answer(request: str, *arguments: Term) -> Any:
    [reply] = ask("context", [term(request, *arguments)])
    return reply


def holds(request: str, *arguments: Term) -> bool:
    return bool(answer(request, *arguments) == "true")


@lru_cache(maxsize=256)
def form_of(text: str) -> LogicForm:
    return read_text(text)


@lru_cache(maxsize=64)
def structured_form_of(text: str) -> LogicForm:
    return structured(form_of(text))


def word_pairs(text: str) -> list[Compound]:
    text = text.lower().replace("’", "'")
    for pattern, spelling in _SPELLED_OUT:
        text = pattern.sub(spelling, text)
    words = re.findall(r"[^\W_]+", text)[:_MOST_WORDS]
    return [term("-", w, "be" if w in ("is", "are") else stem_of(w) or w) for w in words]


def token_terms(text: str) -> list[Term]:
    tokens = form_of(text).tokens if text_status(text) == "ok" else ()
    return [
        term("token", t.position, t.text.lower(), stem_of(t.text), t.tag, t.dep, t.head)
        for t in tokens
    ]


@lru_cache(maxsize=256)
def leans_back(text: str) -> bool:
    """Whether the sentence cannot be understood without the one before."""
    return holds("leans_back", token_terms(text))


def is_an_order(items: Sequence[Sentence]) -> bool:
    """Whether the list that has these items is a series of steps or a ranking."""
    series, frames = items[0].series, items[0].above[-1:]
    if series is None:
        return False
    words = [pair.args[1] for each in frames for pair in word_pairs(each.own_text)]
    words += ["step"] * items[0].own_text.lower().startswith("step ")
    read = [
        term("-", token_terms(each.own_text), _opens_with_verb(each.own_text))
        for each in items[: _ITEMS_READ * series.is_numbered]
    ]
    return holds("is_an_order", series.is_numbered, [*words], [*read])


def _opens_with_verb(text: str) -> bool:
    first = text.partition(" ")[0].lower()
    return bool(stems(first) and wordnet().senses(first, "v"))
