"""Keys: equal for texts that differ only in layout."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from semsim_prolog.documents.markers import BRACKETED, Marker

MINUS, FEET, INCHES = "−", "′", "″"

_DOUBLE_QUOTES, _SINGLE_QUOTES = '"“”„‟«»', "'‘’‚‛`´ʼ"
_PLAIN = str.maketrans({**dict.fromkeys(_DOUBLE_QUOTES + _SINGLE_QUOTES, "'"), "…": "..."})
_HYPHENS = str.maketrans(dict.fromkeys("‐‑−", "-"))
_HYPHEN = re.compile(r"(?<=[^\W\d_])-(?=[^\W\d_])")
_DASH = re.compile(r"[-‒–—―]+")
_QUOTES = re.compile(r"'+([.,;:]*)")
_TOKEN = re.compile(r"(?:(?<![\w.])\.(?=\d))?\w+(?:[.,]\d+)*|\S")
_BLANK = re.compile("_{3,}")
_STOP = re.compile(r"[.;:](?!\d)")
_BETWEEN_SENTENCES = re.compile(
    rf"(?:^|[.,;:]( and| or)? )(?:({BRACKETED})|[•*]|[–—-](?! [$€£¥]?\.?\d)) "
)
_LABEL = re.compile(rf"(?<!\w){BRACKETED}")

# A run of the characters that addresses and codes are made of, unless it is a plain word.
_IN_CODE = r"[\w/\\.~@:%#?&=+*‐‑-]"
_RUN = re.compile(rf"(?<!{_IN_CODE})(?![^\W_]++[.:?]?(?!{_IN_CODE})){_IN_CODE}+")
_ADDRESS = re.compile(
    r"""://|\w(?:@|\\|::)\w|[^\W_]_{1,2}[^\W_]          # an address, or a name in a program
    | ^--?[a-zA-Z]|^[.~]{0,2}/[\w*]|\w/\*|^\.[a-z]{2}            # an option, or a path
    | (?:\w\w|\*|-\w)\.[a-z]{2}|\w\w\.[a-z]$            # a host, or a file""",
    re.VERBOSE,
)
_PART_NUMBER = re.compile(r"[^\W\d_]\d|\d[A-Z]|[A-Z]-\d|^[A-Z]{1,3}(?:-[A-Z]{1,3})+$")
_SIGN = re.compile(r"(?<![^\s(\[=:<>≤≥~$€£¥\"“])[-‐‑‒–−](?=[$€£¥]?\.?\d)")
_QUOTE = re.compile(f"''|’’|[{_DOUBLE_QUOTES}{_SINGLE_QUOTES}]")
_AFTER_NUMBER = re.compile(r"(?<=[\d¼-¾⅐-⅞])(?!.s\b)")
_OPENING = re.compile(r"(?<![^\s(\[—–\"“'‘-])\S\S")


def key_of(text: str) -> str:
    """Words, capitals and inner punctuation count. Spacing, hyphens within words, the styles of
    quotes and dashes, and the last stop do not, except in what is compared `as_written`."""
    text = unicodedata.normalize("NFC", text)
    tokens: list[str] = []
    done = 0
    for start, end, written in as_written(text):
        tokens += *_tokens(text[done:start]), written
        done = end
    return " ".join([*tokens, *_tokens(text[done:])]).rstrip(" .,;:")


def run_key(texts: Iterable[str]) -> str:
    """A looser key for consecutive sentences, which also ignores where they were divided."""
    text = " ".join(texts)
    markers = [*map(Marker.given, _LABEL.findall(text))]
    labels = {marker.label for marker in markers}
    successors = {label for marker in markers for label in marker.successors()}

    def without_layout(found: re.Match[str]) -> str:
        # Outside a series, the "(12)" of "Loss: (12) million" numbers nothing.
        marker = Marker.given(found[2] or "a")
        is_label = marker.is_first or marker.label in successors or labels & marker.successors()
        return f"{found[1] or ''} {'' if is_label else found[2]} "

    return key_of(without_stops(_BETWEEN_SENTENCES.sub(without_layout, text)))


def without_stops(text: str) -> str:
    """Those within an address or a number stay."""
    kept = {at for start, end, _ in _codes(text) for at in range(start, end)}
    return _STOP.sub(lambda stop: stop[0] if stop.start() in kept else " ", text)


def as_written(text: str) -> list[tuple[int, int, str]]:
    """The start, end and key of each address, code, minus sign, and mark for feet or inches."""
    codes = [*_codes(text)]
    inside = {at for start, end, _ in codes for at in range(start, end)}
    signs = [(*sign.span(), MINUS) for sign in _SIGN.finditer(text) if sign.start() not in inside]
    return sorted([*codes, *signs, *_primes(text)])


def _tokens(text: str) -> list[str]:
    text = _HYPHEN.sub("", text.translate(_HYPHENS).translate(_PLAIN))
    return _TOKEN.findall(_QUOTES.sub(r"\1'", _DASH.sub("-", _BLANK.sub(" ", text))))


def _codes(text: str) -> Iterator[tuple[int, int, str]]:
    for run in _RUN.finditer(text):
        written = run[0].rstrip(".:?").translate(_HYPHENS)
        if _ADDRESS.search(written) or ("-" in written and _PART_NUMBER.search(written)):
            yield run.start(), run.start() + len(written), written


def _primes(text: str) -> Iterator[tuple[int, int, str]]:
    """A quote after a number measures it, unless it closes a quotation."""
    opened: set[str] = set()
    for quote in _QUOTE.finditer(text):
        mark = INCHES if len(quote[0]) > 1 or quote[0] in _DOUBLE_QUOTES else FEET
        if _OPENING.match(text, quote.start(), quote.end() + 1) and not opened & {mark}:
            opened.add(mark)
        elif _AFTER_NUMBER.match(text, quote.start()) and mark not in opened:
            yield *quote.span(), mark
        elif not text[quote.end() : quote.end() + 1].isalnum():
            opened.discard(mark)
