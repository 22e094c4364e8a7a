"""Numbers in digits or words, as exact fractions."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from text_to_num import text2num

from semsim_prolog.semantics.values.passage import WORD_END, Passage, pattern, remembered
from semsim_prolog.semantics.values.units import read_unit


class Number(NamedTuple):
    """`scale` is the closing "million" or the like, which "2 to 3 million" shares."""

    size: Fraction
    end: int
    scale: int = 1


SCALES = {
    "dozen": 12, "hundred": 100, "thousand": 10**3, "lakh": 10**5, "million": 10**6, "mn": 10**6,
    "mln": 10**6, "crore": 10**7, "billion": 10**9, "bn": 10**9, "bln": 10**9, "trillion": 10**12,
    "tn": 10**12,
}  # fmt: skip
_ORDINAL_OF = {
    "one": "first", "two": "second", "three": "third", "four": "fourth", "five": "fifth",
    "six": "sixth", "seven": "seventh", "eight": "eighth", "nine": "ninth", "ten": "tenth",
    "eleven": "eleventh", "twelve": "twelfth", "thirteen": "thirteenth", "fourteen": "fourteenth",
    "fifteen": "fifteenth", "sixteen": "sixteenth", "seventeen": "seventeenth",
    "eighteen": "eighteenth", "nineteen": "nineteenth", "twenty": "twentieth",
    "thirty": "thirtieth", "forty": "fortieth", "fifty": "fiftieth", "sixty": "sixtieth",
    "seventy": "seventieth", "eighty": "eightieth", "ninety": "ninetieth", "hundred": "hundredth",
    "thousand": "thousandth", "million": "millionth",
}  # fmt: skip
_CARDINAL_OF = {ordinal: cardinal for cardinal, ordinal in _ORDINAL_OF.items()}
_CARDINALS = (*_ORDINAL_OF, "zero", "billion")
NUMBER_WORDS = frozenset((*_CARDINALS, *_CARDINAL_OF, "dozen", "trillion", "half", "quarter"))

_CARDINAL = f"(?:{'|'.join(_CARDINALS)}){WORD_END}"
_ORDINAL = f"(?:{'|'.join(_CARDINAL_OF)})"
_PART = f"half|halves|quarters?|(?!first|second){_ORDINAL}s?"
_VULGAR = "[¼-¾⅐-⅞]"

_DIGITS = pattern(
    r"(?:[1-9]\d{0,2}(?:,\d{3}){1,8}"
    r"|0|[1-9]\d{0,23}|(?=\.\d))(?:\.\d{1,24})?(?!\d)"
    r"(?:e[-+]?\d\d?(?!\w))?"
)
_SPACED = pattern(r"(?<!\d )[1-9]\d{0,2}(?: \d{3}){1,8}(?:[.,]\d\d?)?(?!\d| \d|-[a-z])")
_DECIMAL_COMMA = pattern(r"(?<![\d,.])(?:\d{1,24}|[1-9]\d{0,2}(?:\.\d{3}){1,8}),\d\d?(?!\d|[,.]\d)")
_GROUPED_OR_DECIMAL = pattern(r"[1-9]\d{0,2}[,.]\d{3}")
_OPEN_BRACKET = pattern(r" ?\(")
_POWER_OF_TEN = pattern(r" ?[x×*] ?10\^(-?\d\d?)(?!\d)")
_SLASHED = pattern(rf"(?:(\d{{1,9}})[ -])?([1-9]\d?)[/⁄]([1-9]\d{{0,2}}){WORD_END}(?![/.]\d)")
_WITH_VULGAR = pattern(rf"(?:(\d{{1,9}}) ?)?({_VULGAR})")
_WORD_RUN = pattern(rf"{_CARDINAL}(?:(?:[ -]| and ){_CARDINAL}){{0,15}}")
_DECIMAL_WORDS = pattern(rf" point((?: {_CARDINAL}){{1,9}})")
_ARTICLE_AS_ONE = pattern(rf"a (?=(?:dozen|hundred|thousand|[mb]illion|trillion){WORD_END})")
_HALF = pattern(rf"(?:a )?half{WORD_END}")
_DENOMINATOR = pattern(rf"[ -]({_PART}){WORD_END}")
_A_PART = pattern(rf"an? ({_PART})(?= of{WORD_END}| million| mile|[.,;]|$)")
_AND_A_PART = pattern(rf"[ -]and[ -](?:a|one)[ -](half|quarter|third){WORD_END}")
_SCALE = pattern(rf"(?:(?: of)? a |[ -])?(?!(?-i:mN))({'|'.join(SCALES)}){WORD_END}")
_DIGIT_ORDINAL = pattern(rf"(\d{{1,9}})(?:st|nd|rd|th){WORD_END}")
_WORD_ORDINAL = pattern(rf"((?:{_CARDINAL}(?: and)?[ -]){{0,6}})({_ORDINAL}){WORD_END}")


@remembered
def read_number(passage: Passage, at: int) -> Number | None:
    """An unsigned number: "1,500", "2 1/2", "forty-six", "two thirds", "half a million"."""
    number = _in_digits(passage, at) or _in_words(passage, at)
    if number is None:
        return None
    size, end, scale = number
    start = repeat_start(passage, at, end)
    again = start and (_in_digits(passage, start) or _in_words(passage, start))
    if again and passage.text.startswith(")", again.end):
        size, end = agreed(passage, at, again.end + 1, size, again.size), again.end + 1
    if extra := read_added_part(passage, end):
        size, end = size + extra.size * scale, extra.end
    for _ in range(2):  # "3 hundred thousand"
        if word := passage.match(_SCALE, end):
            scale = SCALES[word[1].lower()]
            size, end = size * scale, word.end()
    return Number(size, end, scale)


def repeat_start(passage: Passage, start: int, end: int) -> int | None:
    """Where a number is written again, in digits after words or the reverse: "ten (10)"."""
    bracket = passage.match(_OPEN_BRACKET, end)
    if bracket is None:
        return None
    first, second = passage.text[start:end], passage.text[bracket.end() :].partition(")")[0]
    return bracket.end() if any(map(str.isdigit, first)) != any(map(str.isdigit, second)) else None


def agreed(passage: Passage, start: int, end: int, one: Fraction, other: Fraction) -> Fraction:
    """The size of a number that has two readings, which may be the same."""
    if one == other:
        return one
    return passage.either(start, end, {f"{float(size):.15g}": size for size in (one, other)})


def read_added_part(passage: Passage, at: int) -> Number | None:
    """The fraction in " and a half"."""
    part = passage.match(_AND_A_PART, at)
    return Number(_part(part[1]), part.end()) if part else None


def read_ordinal(passage: Passage, at: int) -> Number | None:
    """A rank: "3rd", "twenty-first"."""
    if digits := passage.match(_DIGIT_ORDINAL, at):
        return Number(Fraction(digits[1]), digits.end())
    words = passage.match(_WORD_ORDINAL, at)
    size = words and _spelled(words[1] + _CARDINAL_OF[words[2].lower()])
    return Number(Fraction(size), words.end()) if words and size else None


def _in_digits(passage: Passage, at: int) -> Number | None:
    if (mixed := passage.match(_SLASHED, at)) and int(mixed[2]) < int(mixed[3]):
        return Number(int(mixed[1] or 0) + Fraction(int(mixed[2]), int(mixed[3])), mixed.end())
    if mixed := passage.match(_WITH_VULGAR, at):
        part = Fraction(unicodedata.numeric(mixed[2])).limit_denominator(10)
        return Number(int(mixed[1] or 0) + part, mixed.end())
    if (spaced := passage.match(_SPACED, at)) and _is_one_number(passage, spaced):
        return Number(Fraction(spaced[0].replace(" ", "").replace(",", ".")), spaced.end())
    if (decimal := passage.match(_DECIMAL_COMMA, at)) and not _follows_plural(passage, decimal):
        return Number(Fraction(decimal[0].replace(".", "").replace(",", ".")), decimal.end())
    digits = passage.match(_DIGITS, at)
    if not digits or not digits[0][-1:].isdigit() or digits[0][0] in "eE":
        return None
    size = Fraction(digits[0].replace(",", ""))
    if _GROUPED_OR_DECIMAL.fullmatch(digits[0]) and _DECIMAL_COMMA.search(passage.text):
        other = size / 1000 if "," in digits[0] else size * 1000
        size = agreed(passage, at, digits.end(), size, other)
    if power := passage.match(_POWER_OF_TEN, digits.end()):
        return Number(size * Fraction(10) ** int(power[1]), power.end())
    return Number(size, digits.end())


def _is_one_number(passage: Passage, spaced: re.Match[str]) -> bool:
    """Tell "12 400 homes" from "in room 12 400 people sat" and "2 500 ml bottles"."""
    before = passage.token_before(spaced.start())
    if " 0" in spaced[0] or (before is not None and before.text[-1] in "$£€¥"):
        return True
    if before and before.pos in ("NOUN", "PROPN") and not before.text.isupper():
        return False
    unit = read_unit(passage, spaced.end())
    return not (unit and passage.counts_plural(unit.end))


def _follows_plural(passage: Passage, digits: re.Match[str]) -> bool:
    """As the list in "see pages 2,5" does."""
    before = passage.token_before(digits.start())
    is_plural = before is not None and before.tag in ("NNS", "NNPS")
    return is_plural and read_unit(passage, digits.end()) is None


def _in_words(passage: Passage, at: int) -> Number | None:
    if half := passage.match(_HALF, at):
        return Number(Fraction(1, 2), half.end())
    if part := passage.match(_A_PART, at):
        return Number(_part(part[1]), part.end())
    if article := passage.match(_ARTICLE_AS_ONE, at):
        return _cardinal(passage, article.end()) or Number(Fraction(1), article.end() - 1)
    if passage.text[at : at + 5].lower() == "dozen":
        return Number(Fraction(1), at) if passage.match(_SCALE, at) else None
    whole = _cardinal(passage, at)
    if whole is None:
        return None
    if decimals := passage.match(_DECIMAL_WORDS, whole.end):
        return _with_decimals(whole, decimals[1].split())
    part = passage.match(_DENOMINATOR, whole.end)
    if part and _is_denominator(passage, whole.size, part):
        return Number(whole.size * _part(part[1]), part.end())
    return whole


def _cardinal(passage: Passage, at: int) -> Number | None:
    """The longest run of number words that is one number."""
    run = passage.match(_WORD_RUN, at)
    words = list(re.finditer("[a-z]+", run[0].lower())) if run else []
    for count in range(len(words), 0, -1):
        names = [word[0] for word in words[:count]]
        # In "two hundred and three hundred", "three" belongs to the second number.
        takes_next = "and" in names and count < len(words) and words[count][0] in SCALES
        size = None if takes_next or names[-1] == "and" else _spelled(" ".join(names))
        if size is not None:
            return Number(Fraction(size), at + words[count - 1].end(), SCALES.get(names[-1], 1))
    return None


def _spelled(words: str) -> int | None:
    words = words.lower().replace("-", " ")
    # text2num would read "twenty and five" as 25, and "zero seven" as 7.
    if re.search(r"(?<!hundred)(?<!thousand)(?<!illion) and|zero ", words):
        return None
    try:
        return int(text2num(words.replace(" and ", " "), "en"))  # version 2 knows no "and"
    except ValueError:
        return None


def _with_decimals(whole: Number, words: list[str]) -> Number:
    digits, end = "", whole.end + len(" point")
    for word in words:
        digit = _spelled(word)
        if digit is None or digit > 9:
            break
        digits, end = f"{digits}{digit}", end + 1 + len(word)
    return Number(whole.size + Fraction(f"0.{digits}"), end) if digits else whole


def _is_denominator(passage: Passage, numerator: Fraction, part: re.Match[str]) -> bool:
    """Tell "three quarters of it" from "three quarters in a row" and "two third places"."""
    if numerator * _part(part[1]) >= 1:
        return False
    if part[0].startswith("-") or passage.word_after(part.end()) == "of":
        return True
    return (numerator == 1) != part[1].lower().endswith("s") and "quarter" not in part[1].lower()


def _part(word: str) -> Fraction:
    word = word.lower().removesuffix("s")
    named = {"half": 2, "halve": 2, "quarter": 4}
    return Fraction(1, named.get(word) or _spelled(_CARDINAL_OF[word]) or 1)
