"""Telling quantities from look-alikes: labels, versions, the pronoun "one", "at first"."""

import re

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.logic import Token
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.values.amounts import Amount
from semsim_prolog.semantics.values.passage import Passage
from semsim_prolog.semantics.values.unit_names import RANK, TIMES
from semsim_prolog.semantics.values.units import read_divisor

# A number after one of these names a thing: "room 101" is not more than "room 100".
_LABELS = word_set(
    """# § account apartment article build bug bus case channel chapter clause code error
    exit extension figure flight form gate id invoice issue item model no. order platform port
    release revision room route rule seat section status suite table terminal ticket v v. ver
    version"""
)
_IDENTIFIER = re.compile(r"(?!(?:1[5-9]|20)\d\d$)\d+(?:\.\d+)?")
_MEASURES = ("noun.attribute", "noun.quantity", "noun.possession")
_MEASURED = ("average", "count", "index", "limit", "rate", "rating", "score", "total", "value")
_BEFORE_PRONOUN = ("a", "an", "another", "some", "that", "the", "this", "which")


def is_quantity(passage: Passage, start: int, amount: Amount, *, bounded: bool) -> bool:
    """Whether the `amount` at `start` says how much, how many or which in order."""
    if not passage.ends_freely(amount.end):
        return False
    if bounded:
        return True
    written = passage.text[start : amount.end].lower()
    if written == "one":
        return _one_counts(passage, start, amount.end)
    if written == "once":
        return passage.word_before(start) != "at" and not passage.word_after(amount.end)
    if written in ("half", "a half"):
        before = passage.token_before(start)
        is_noun = before is not None and before.pos in ("DET", "ADJ")  # "the second half"
        return not is_noun and not passage.text.startswith("-", amount.end)
    if written.startswith(("a ", "an ")) and _is_period_of_count(passage, start):
        return False
    if amount.units == (RANK,):
        return not _is_adverb(passage, start, amount.end)
    if amount.units == (TIMES,) and passage.word_after(amount.end).isdigit():
        return False  # a product
    return not is_label(passage, start, amount.end, has_unit=bool(amount.units))


def is_label(passage: Passage, start: int, end: int, *, has_unit: bool = False) -> bool:
    """Whether the digits at `start` are a name, as in "error 404" and "Python 3.10"."""
    before, written = passage.token_before(start), passage.text[start:end]
    if before is None or not written[0].isdigit():
        return False
    if not has_unit and _is_numbered(passage, before, written, end):
        return True
    if passage.counts_plural(end):
        return False
    if not has_unit and before.text in ("and", "or") and before.position > 1:  # "gates 3 and 4"
        noun, first = passage.tokens[before.position - 2 : before.position]
        return noun.tag in ("NNS", "NNPS") and _is_numbered(passage, noun, first.text, end)
    if has_unit:  # "seat 12C"
        return before.text.lower() in _LABELS and written[:-1].isdigit() and written[-1].isupper()
    if before.text.lower() in _LABELS:
        return before.pos != "VERB" or passage.counted_noun(end) is None
    return before.pos == "PROPN" and "." in written and written.replace(".", "").isdigit()


def _is_numbered(passage: Passage, noun: Token, digits: str, end: int) -> bool:
    """Any thing can be numbered, as "sensor 3" is, but in "age 3" the noun is what is measured."""
    if not _IDENTIFIER.fullmatch(digits) or not noun.text.isalpha():
        return False
    # The tagger takes "Pump 2 leaks oil" for an order, but an order is not followed by a verb.
    is_noun = noun.tag in ("NN", "NNP") or (noun.position == 0 and noun.tag == "VB")
    if is_noun and any(
        token.tag in ("VBZ", "VBD", "MD") for token in passage.tokens_after(end)[:1]
    ):
        return True
    senses = wordnet().senses(noun.lemma, "n")
    if noun.lemma in _MEASURED or (senses and wordnet().lexname(senses[0]) in _MEASURES):
        return False
    return noun.pos in ("NOUN", "PROPN") and passage.tokens[noun.position + 1].head == noun.position


def _one_counts(passage: Passage, start: int, end: int) -> bool:
    previous = passage.word_before(start)
    is_pronoun = previous in _BEFORE_PRONOUN or previous in word_class("absolute_quantifier")
    if is_pronoun or passage.word_after(end) == "another":
        return False
    if passage.counted_noun(end) or previous in ("only", "just"):
        return True
    before = passage.token_before(start)  # "page one", but "the red one" and "one of them"
    return before is not None and before.tag in ("NN", "NNP") and not passage.word_after(end)


def _is_adverb(passage: Passage, start: int, end: int) -> bool:
    """Whether an ordinal only orders the text, as in "Second, ...", "at first", "first open"."""
    if passage.word_before(start) in ("", ".", ";") and passage.text.startswith(",", end):
        return True
    after = passage.tokens_after(end)
    if after and after[0].pos == "VERB" and passage.token_at(start).pos == "ADV":
        return True
    return passage.word_before(start) in ("at", "per", "every", "each") and (
        passage.counted_noun(end) is None
    )


def _is_period_of_count(passage: Passage, start: int) -> bool:
    """Whether "a day" stands for "per day", as in "20 tablets a day"."""
    index = passage.index_at(start)
    before = passage.tokens[max(index - 4, 0) : index]
    return (
        bool(before)
        and before[-1].pos == "NOUN"
        and any(token.pos == "NUM" for token in before)
        and read_divisor(passage, start - 1) is not None
    )
