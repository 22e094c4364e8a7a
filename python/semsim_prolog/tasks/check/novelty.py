"""The numbers and names that a claim brings in, and that no source has."""

from __future__ import annotations

import re
from typing import NamedTuple

from text_to_num import alpha2digit

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.trials import Trial
from semsim_prolog.tasks.context_facts import form_of
from semsim_prolog.tasks.vocabulary import Word, is_numeral, kin, stems

_LONG_NAME = re.compile(r"(?!The )[A-Z][a-z]+(?: (?:of |and |for )?[A-Z][a-z]+){2,}")


class Novelty(NamedTuple):
    number: bool
    name: bool


def novelty_of(trial: Trial, sources: Sources, elsewhere: frozenset[str]) -> Novelty:
    """Of the words that are not proved, nor from the question. Those `elsewhere` are in a source,
    but only of other things."""
    new = [
        word
        for word in trial.open_words()
        if not any(each in sources for each in _initials(trial.statement.text, word))
        if word.stem in elsewhere
        or (trial.premise.has_field and word.stem[0].isdigit())
        or not any(each in sources for each in kin(word.stem))
        if trial.statement.place_of(word.start, word.end)
    ]
    return Novelty(
        number=any(_is_number(trial, word) for word in new) and not _has_its_numbers(trial),
        name=any(_is_name(trial, word) for word in new),
    )


def _has_its_numbers(trial: Trial) -> bool:
    """Whether the premise has all the claim's numbers, in figures or in words."""
    own, given = (stems(alpha2digit(t, "en")) for t in (trial.statement.text, trial.premise.told))
    return all(stem in given for stem in own if is_numeral(stem))


def _is_number(trial: Trial, word: Word) -> bool:
    """Not "one" or "the two", which stand for things, nor the "three ways" of a text's own list."""
    text = trial.statement.text.lower()
    is_pronoun = text.startswith("one", word.start) or text[: word.end].endswith("the two")
    counted = stems(" ".join(text[word.end :].split()[:2]))
    is_of_a_list = text[word.start].isalpha() and bool(counted & word_class("listed"))
    return is_numeral(word.stem) and not (is_pronoun or is_of_a_list)


def _is_name(trial: Trial, word: Word) -> bool:
    """An abbreviation may stand for a name that is written out, and "Open" may start an order."""
    text = trial.statement.text
    spelt = text[word.start : word.end]
    is_proper = any(t.start == word.start and t.pos == "PROPN" for t in form_of(text).tokens)
    is_order = not text[: word.start].strip() and bool(wordnet().senses(spelt.lower(), "v"))
    return is_proper and spelt[0].isupper() and not (spelt.isupper() or is_order)


def _initials(text: str, word: Word) -> set[str]:
    """Those of the long name that `word` is in, by which a source may call it."""
    names = (
        each[0] for each in _LONG_NAME.finditer(text) if each.start() <= word.start < each.end()
    )
    return stems(" ".join("".join(re.findall(r"\b[A-Z]", name)) for name in names))
