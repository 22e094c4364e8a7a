"""Titles such as "Rep." and "Senator", spelt as the sources spell them."""

from __future__ import annotations

import re
from functools import cache

from semsim_prolog.lexicon.word_classes import any_of, word_class
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.vocabulary import stem_of


def with_titles_of(sources: Sources, statement: Statement) -> Statement:
    def spelt(title: re.Match[str]) -> str:
        other = _spellings()[title[0].lower()]
        is_theirs = stem_of(other.rstrip(".")) in sources
        is_needed = is_theirs and stem_of(title[0].rstrip(".")) not in sources
        return other.capitalize() if is_needed else title[0]

    titles = _in_a_name().finditer(statement.text)
    if all(spelt(title) == title[0] for title in titles):
        return statement
    return statement._replace(whole=statement.whole.replace(_in_a_name(), spelt))


@cache
def _spellings() -> dict[str, str]:
    """Each way round."""
    pairs = [each.split("_") for each in word_class("short_title")]
    in_full = {f"{short}.": full for short, full in pairs}
    return in_full | {full: short for short, full in in_full.items()}


@cache
def _in_a_name() -> re.Pattern[str]:
    title = any_of(map(str.capitalize, _spellings()))
    return re.compile(rf"\b{title}(?= [A-Z])|(?<=[a-z] ){title}(?= [a-z])")
