"""Marks that say something, put into the words that they stand for: >, !=, ✓, ($40)."""

from __future__ import annotations

import re

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.layout import word_before
from semsim_prolog.parsing.morphology import uses
from semsim_prolog.parsing.rewriting import Edit, Normalised, edited, replaced
from semsim_prolog.parsing.vocabulary import function_words

TICKS = "✓✔✅☑🗸🗹"
CROSSES = "✗✘❌❎☒✖✕🗴🗷"

# As a predicate, and as the bound of a number.
_WORDINGS = {
    sign: wordings
    for signs, *wordings in (
        (">", "greater than", "more than"),
        ("<", "less than", "less than"),
        (">= ≥ ⩾", "greater than or equal to", "at least"),
        ("<= ≤ ⩽", "less than or equal to", "at most"),
        ("== ===", "equal to", "equal to"),
        ("!= !== ≠ <>", "not equal to", "not equal to"),
    )
    for sign in signs.split()
}
_ANY_MARK = re.compile(f"[<>=≥≤⩾⩽≠({TICKS}{CROSSES}]")
_SIGN = re.compile(r"(?<![-<>=])(?:[<>]=?|[=!]==?|<>|[≥≤⩾⩽≠])(?![<>=]|-(?![\d$£€]))")
_ANGLE_BRACKETS = re.compile(r"<\.?[^\s\d<>=$£€.-][^<>]*(?<! )>")
_NUMBER = re.compile(r" ?-?[$£€¥]?\.?\d")
_OPERAND = re.compile(r" ?[\w\"'(]")
_MENU_ITEM = re.compile(r" ?[A-Z][a-z]")
_CLAUSE_END = re.compile(r" ?\S+(?: \S+)?(?:$|[,;)]| and | or )")
_LONGEST_SUBJECT = 3
_BOX = re.compile(rf"(?<!\d )(?<!\d)[✖✕]|[{TICKS}{CROSSES}](?<![✖✕])")
_FIGURE = r"\d[\d,]*(?:\.\d+)?"
_BRACKETED = re.compile(
    rf"(?P<money>[$£€¥] ?)?\((?P<sum>(?:[A-Z]{{0,2}}[$£€¥] ?|[A-Z]{{3}} )?{_FIGURE}"
    r"(?:%|[kKmMB]|bn| [mb]illion| thousand)?)\)(?P<share>%)?"
)


def with_marks_as_words(source: Normalised) -> Normalised:
    if not _ANY_MARK.search(source.text):
        return source
    brackets = {at for pair in _ANGLE_BRACKETS.finditer(source.text) for at in pair.span()}

    def comparison(sign: re.Match[str]) -> str | None:
        is_bracket = (sign.start() if sign[0] == "<" else sign.end()) in brackets
        return None if is_bracket else _in_place(sign, _comparison(sign))

    result = replaced(source, _SIGN, comparison)
    result = replaced(result, _BOX, _answer)
    losses = filter(_is_negative, _BRACKETED.finditer(result.text))
    return edited(
        result,
        (
            edit
            for loss in losses
            for edit in (
                Edit(loss.start("sum") - 1, loss.start("sum"), "-"),
                Edit(loss.end("sum") - 1, loss.end("sum") + 1, loss["sum"][-1]),
            )
        ),
    )


def _in_place(mark: re.Match[str], words: str | None) -> str | None:
    """With spaces, and in capitals if the text is."""
    return words and f" {words.upper() if mark.string.isupper() else words} "


def _comparison(sign: re.Match[str]) -> str | None:
    text, before = sign.string, word_before(sign)
    predicate, bound = _WORDINGS[sign[0]]
    has_subject = (before[-1:].isalnum() or before.endswith((")", "]", "%"))) and not _leads_on(
        before
    )
    if _NUMBER.match(text, sign.end()):
        return f"is {predicate}" if has_subject and _is_clause(sign) else bound
    is_menu = sign[0] == ">" and _MENU_ITEM.match(text, sign.end())  # File > Save
    if is_menu or not before or not _OPERAND.match(text, sign.end()):
        return None
    if before.lower() in ("is", "are", "was", "were", "be", "not"):
        return predicate
    return f"is {predicate}" if has_subject else None


def _is_clause(sign: re.Match[str]) -> bool:
    """Tell "when load > 5" from "patients > 65 were excluded" and "keep the load < 5"."""
    words = re.findall(r"[\w.]+|[(,:;]", sign.string[max(sign.start() - 80, 0) : sign.start()])
    if sign[0][0] in "=!≠" or len(words[-1] if words else "") == 1:
        return True
    for word in ["", *words][-2 : -_LONGEST_SUBJECT - 2 : -1]:
        if _opens_clause(word.lower()):
            return True
        if word.lower() in ("", "(", ",", ":", ";", "and", "or"):
            return bool(_CLAUSE_END.match(sign.string, sign.end()))
        if word.lower() != "the" and (_leads_on(word) or _is_verb(word.lower())):
            return False
    return False


def _opens_clause(word: str) -> bool:
    """In "such as patients > 65", a subordinator that is also a preposition opens no clause."""
    is_subordinator = word in word_class("subordinator") and word not in word_class("preposition")
    return is_subordinator or word in ("until", "that")


def _leads_on(word: str) -> bool:
    """Whether `word` is a small word or an inflected verb, which needs something after it."""
    lower = word.lower()
    if lower in function_words():
        return lower not in ("a", "i", "it", "this")
    bases = wordnet().base_forms(lower, "v")
    return any(base != lower and _is_verb(base) for base in bases)


def _is_verb(lemma: str) -> bool:
    return uses(lemma, "v") > uses(lemma, "n")


def _answer(box: re.Match[str]) -> str:
    """After a label, a tick or cross reads as "label: yes" does."""
    before = word_before(box)
    is_labelled = before[-1:].isalnum() and before.lower() not in function_words()
    return ":" * is_labelled + str(_in_place(box, "yes" if box[0] in TICKS else "no"))


def _is_negative(figure: re.Match[str]) -> bool:
    """Accountants bracket a loss. After a noun, as in "the fee ($25)", brackets hold an aside."""
    if figure["money"] or figure["share"]:
        return True
    before = word_before(figure)
    is_sum = re.search(r"[$£€¥%,]|^[A-Z]", figure["sum"])
    return bool(is_sum) and (before.endswith(":") or _leads_on(before))
