"""Parallel clauses, which look alike and which no proof can relate."""

import re
from difflib import SequenceMatcher

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.tasks.vocabulary import is_numeral, kin, stem_of

_DETERMINERS = word_set("the a an its their our your")
_WORD_OR_MARK = re.compile(r"\w+|\S")


def of_other_things(a: str, b: str) -> bool:
    """Whether one has "billing data" where the other has "payroll data"."""
    mine, theirs = map(_WORD_OR_MARK.findall, (a, b))
    return any(
        end - start == other_end - other == 1
        and _describes_a_noun(mine, start)
        and not _are_related(mine[start].lower(), theirs[other].lower())
        for kind, start, end, other, other_end in SequenceMatcher(None, mine, theirs).get_opcodes()
        if kind == "replace"
    )


def _describes_a_noun(words: list[str], at: int) -> bool:
    """Not a verb, as in "we ban pets", nor a unit, as in "a 30 Day Period". Those may clash."""
    opening = _DETERMINERS | word_class("determiner")
    is_in_phrase = at > 0 and (words[at].istitle() or words[at - 1].lower() in opening)
    before = [stem for word in words[max(0, at - 2) : at] if (stem := stem_of(word))]
    after = words[at + 1 : at + 2]
    return is_in_phrase and any(map(_is_noun, after)) and not any(map(is_numeral, before))


def _is_noun(word: str) -> bool:
    stem = stem_of(word)
    is_noun = word.endswith("ing") or wordnet().base_forms(word.lower(), "n")
    return bool(stem and is_noun) and not is_numeral(stem)


def _are_related(word: str, other: str) -> bool:
    """True too of what is no noun, or may be an adjective."""
    if not (_is_noun(word) and _is_noun(other)):
        return True
    if any(wordnet().base_forms(each, "a") for each in (word, other)):
        return True
    return stem_of(other) in kin(stem_of(word)) or _is_kind(word, other) or _is_kind(other, word)


def _is_kind(word: str, wider: str) -> bool:
    senses, above = (
        {sense for base in wordnet().base_forms(each, "n") for sense in wordnet().senses(base, "n")}
        for each in (word, wider)
    )
    return any(not above.isdisjoint(wordnet().ancestors(sense)) for sense in senses)
