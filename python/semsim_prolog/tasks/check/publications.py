"""Talk such as "the newsletter says", unless the sources speak of a newsletter themselves."""

from __future__ import annotations

import re
from functools import cache

from semsim_prolog.lexicon.word_classes import any_of, word_class
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.framing import parts_of
from semsim_prolog.tasks.vocabulary import stem_of


def without_attribution(sources: Sources, statement: Statement) -> Statement:
    found = _attribution().search(statement.text)
    if not found or stem_of(found["noun"]) in sources:
        return statement
    renamed = statement.whole.replace(re.compile(re.escape(found["name"])), lambda _: "document")
    match [part for part in parts_of(renamed) if part.kind != "cited"]:
        case [part] if part.kind == "claim" and "document" not in part.words.text:
            return statement._replace(whole=part.words)
    return statement


@cache
def _attribution() -> re.Pattern[str]:
    """It must end there or tell something, since "the policy covers floods" is about the policy."""
    name = rf"(?P<name>(?:help |web |user )?(?P<noun>{any_of(word_class('publication'))}))"
    telling = any_of(word_class("plain_report") | {"explain", "mention", "specifies", "indicate"})
    return re.compile(rf"\b[Tt]h(?:e|is) {name}(?=[,.]| {telling}s?\b)")
