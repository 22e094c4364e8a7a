"""Layout that says nothing: list and clause numbers, citation marks, words broken by spacing.

A number that is wrongly dropped would make different texts equal, so whatever is doubtful stays.
"""

import re
from functools import cache

from semsim_prolog.lexicon.word_classes import any_of, word_class
from semsim_prolog.parsing.markup import markup_edits
from semsim_prolog.parsing.names import common_uses
from semsim_prolog.parsing.rewriting import Edit, Normalised, edited, replaced
from semsim_prolog.parsing.vocabulary import MONTHS, function_words, word_set

_LETTER = r"(?:[a-z]|[ivx]{2,5})"
_SENTENCE_OPENERS = word_set("the an either where upon this these you we")
_BULLET = r"[-*+–](?= )|[•‣⁃◦▪●·\uf0b7]|#{1,6}(?= (?!of ))|>+(?= +[^\W\d]| +[-*#>])"
_HEADING = re.compile(r"^#{1,6} .*\w\r?\n", re.MULTILINE)
_INNER_NUMBERING = re.compile(rf"(?:(?<=[:;] )|(?<=; or )|(?<=; and ))\({_LETTER}\) (?=\w)")
_CITATION = re.compile(
    r" ?(?:(?P<numbers>(?:\[[1-9]\d{0,2}(?:(?:, ?|[-–])\d{1,3})*\](?:,? ?(?=\[\d))?)+)"
    r"|\[\^\w{1,20}\]|\[citation needed\]|【\d[^】]{0,40}】|\([A-Z][-\w]+ et al\.?,? \d{4}[a-z]?\)"
    r"|(?<=[a-z][.,;])[¹²³⁴-⁹][⁰¹²³⁴-⁹]*)"
)
# After these, "[1, 2]" is data, or the very thing that is spoken of.
_BEFORE_DATA = word_set(
    "argument array become cell column contain data element entry equal field get give index input "
    "interval item key list matrix option output press print range ref reference result return row "
    "see select set shape size tuple value vector yield"
)
_BROKEN_WORD = re.compile(r"(?<=[^\W\d_])[-‐\u00ad](?:[^\S\n]*\n\s*| )(?=([a-z]+))")
_PARTED_PREFIX = re.compile(r"(?<=\b[Nn][Oo][Nn]) (?=([A-Za-z]+))")
_PARTED_NUMBER = re.compile(
    r"(?<![\w.,])(?<!\d , )[1-9]\d?(?: , \d{3})+(?!\d| (?:, )?(?:and|or) \d| , \d)"
    r"|(?<=[$£€] )\d{1,3}(?: , \d{3})+(?!\d)"
    r"|(?<![\w.,])\d{1,3}(?: , 0\d\d)(?: , \d{3})*(?!\d)|(?<![\w.,])\d{1,3} \. \d+(?! \. \d)"
)
_INNER_SPACE = re.compile(" ")
# Most texts have none of this, and one search spares them the rest.
_MAY_HAVE_LAYOUT = re.compile(
    r"\A(?![A-Za-z]+[ ,'])|[^ !$%',.:;?\dA-Za-z-]|- |\d [,.] \d|(?i:\bnon )"
)


def without_layout(source: Normalised) -> Normalised:
    """A text that would have no word left is returned as it is."""
    if not _MAY_HAVE_LAYOUT.search(source.text):
        return source
    result = edited(source, markup_edits(source.text))
    result = replaced(result, _BROKEN_WORD, _mended_word)
    headings = _HEADING.finditer(result.text)
    result = edited(result, (Edit(line.end() - 1, line.end(), ".\n") for line in headings))
    result = replaced(result, _line_opening(), _between_items)
    result = replaced(result, _INNER_NUMBERING, lambda _: "")
    result = replaced(result, _CITATION, lambda mark: "" if _is_citation(mark) else None)
    result = replaced(result, _PARTED_PREFIX, lambda gap: None if _is_small(gap[1]) else "-")
    numbers = [
        range(*number.span())
        for number in _PARTED_NUMBER.finditer(result.text)
        if word_before(number).lower() not in MONTHS
    ]
    if numbers:
        result = replaced(
            result, _INNER_SPACE, lambda gap: "" if any(gap.start() in n for n in numbers) else None
        )
    return result if any(map(str.isalnum, result.text)) else source


def word_before(match: re.Match[str]) -> str:
    """What stands before `match`, back to the nearest space."""
    return "".join(match.string[max(match.start() - 40, 0) : match.start()].split()[-1:])


@cache
def _line_opening() -> re.Pattern[str]:
    """Bullets and numbers. A bare "2.1" may be an amount, so a clause must open after it."""
    words = word_class("absolute_quantifier") | word_class("clause_opener") | _SENTENCE_OPENERS
    clause = rf"{any_of(map(str.capitalize, words))} |[A-Z][a-z]* (?:[A-Za-z]+ )?(?:shall|must) "
    numbering = (
        rf"(?:\d{{1,3}}[.)]|\(?(?i:{_LETTER})\))(?= +[^\W\d]| +[\"“$£€])"
        rf"|(?:\(\d\d?\)|{_LETTER}\.|[IVX]{{2,5}}\.|\d\d?(?:\.\d\d?){{1,4}}\.)(?= +[A-Z])"
        rf"|\d\d?(?:\.\d\d?){{1,4}}(?: ?\({_LETTER}\))?(?= +(?:{clause}))"
        r"|\d\d?[.)](?= +\d+ [a-z])"
    )
    return re.compile(
        rf"(?:\A|(?<!\s)[^\S\n]*\n)\s*(?:(?:{_BULLET})\s*|(?P<number>{numbering}) +){{1,4}}"
    )


def _is_small(word: str) -> bool:
    return word.lower() in function_words()


def _mended_word(gap: re.Match[str]) -> str | None:
    """Join "inter- national", keep the hyphen of "well- known", and leave "pre- and post-war"."""
    if gap[1] in ("and", "or", "to"):
        return None
    whole = (word_before(gap).lstrip("(\"'“") + gap[1]).lower()
    if gap[0][0] == "\u00ad" or _is_small(whole) or common_uses(whole):
        return "" if "\n" in gap[0] or not _is_small(gap[1]) else None
    return "-" if "\n" in gap[0] else None


def _between_items(opening: re.Match[str]) -> str | None:
    text, start = opening.string, opening.start()
    if start == 0:
        return ""
    if text[start - 1] in ".:;,!?" or word_before(opening) in ("and", "or"):
        return " "
    # In "the total is\n12. Then ...", a wrapped line happens to open with a number.
    may_be_wrapped = opening["number"] or (text[start - 1] + text[opening.end() :][:1]).isdigit()
    is_list = not may_be_wrapped or opening[0].count("\n") > 1 or _line_opening().match(text)
    return ". " if is_list else None


def _is_citation(mark: re.Match[str]) -> bool:
    if not mark["numbers"]:
        return True
    written = word_before(mark)
    word = written.lstrip("(\"'“").lower()
    if not word or word[-1] in '.,;!?"”)%':
        return len(word) > 2 and "]" not in word
    if (_is_small(word) and word not in ("it", "them")) or not word[-1].isalnum():
        return False
    if not _BEFORE_DATA.isdisjoint((word, word[:-1], word[:-2])):
        return False
    if mark[0].startswith(" "):
        return len(word) > 1
    ends_clause = mark.string[mark.end() : mark.end() + 2].rstrip() in ("", ".", ",", ";")
    return ends_clause and len(word) > 3 and common_uses(word) > 0
