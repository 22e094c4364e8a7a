"""Lines joined into paragraphs, with the traces of layout taken out."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby, pairwise
from statistics import median

from semsim_prolog.documents.english import (
    ABBREVIATIONS,
    TITLE_WORDS,
    TITLES,
    ends_open,
    is_title_case,
)
from semsim_prolog.documents.extract import Line
from semsim_prolog.documents.markers import Marker
from semsim_prolog.documents.splitting import SPEAKER, word_before
from semsim_prolog.documents.traced import Traced

_STOPPED = re.compile(r"""[.!?:;…]["'”’)\]]*$""")
_SENTENCE_END = re.compile(r"[.!?](?: |$)")
_NARROWEST = 30
_LOWER_WORD = re.compile(r"""["'“‘(]?[a-z]+\b""")
_BROKEN_WORD = re.compile(r"(?<=\w)[-‐\xad]\n(?=\w)")
_LAST_LETTERS = re.compile(r"[^\W\d_]*$")
_LETTERS = re.compile(r"[^\W\d_]*")
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b-\u200f\u2060\ufeff]"
    # A raised number is a note's mark after a word or a stop, and a power after "10" or "cm".
    r"|(?:(?<=[^\W\d¹²³⁰-⁹]{3})|(?<=[.,;:\"”’]))[¹²³⁰⁴-⁹]+"
)
_ADDRESS = re.compile(r"<(https?://[^<>]{1,300})>")
_RULE = re.compile(r"([-=*_~#+])(?: ?\1){2,}")
_BOXED = re.compile(r"([*|#])( |(?: .* ))\1")
_LIGATURE = re.compile("[ﬀ-ﬆ]")
_SPACE = re.compile(r"\s{2,}|[^\S ]")


def _is_stopped(line: str) -> bool:
    return _STOPPED.search(line[-8:]) is not None and not _ends_in_title(line)


def _ends_in_title(line: str) -> bool:
    return line.endswith(".") and word_before(line, len(line) - 1) in TITLES


def surely_wraps(line: str, following: str) -> bool:
    """Whether the words alone show that a sentence runs on into the next line."""
    if line.endswith(("-", "‐", "\xad")) and line[-2:-1].isalnum() and following[:1].isalnum():
        return not line[-2].isalpha() or not Marker.opening(following)
    if Marker.opening(following) or SPEAKER.match(following):
        return False
    is_lower = _LOWER_WORD.match(following) is not None
    if _is_stopped(line):
        return is_lower and word_before(line, len(line) - 1) in ABBREVIATIONS
    return is_lower or ends_open(line) or _ends_in_title(line)


def is_wrapped_prose(text: str) -> bool:
    """Whether sentences run on over lines at one margin, as no list of sentences has them."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    widths = [len(line) for line, following in pairwise(lines) if surely_wraps(line, following)]
    if len(widths) < max(5, len(lines) / 4) or sum(map(_is_stopped, lines)) < len(lines) / 8:
        return False
    margin = median(widths)
    return margin >= 50 and sum(abs(each - margin) <= 12 for each in widths) >= 0.8 * len(widths)


class Joiner:
    """Joins the lines of one document, whose words and margins it knows."""

    def __init__(self, text: str, lines: Sequence[Line]) -> None:
        self._text = text
        self._margins = _margins([line for line in lines if not line.code])

    def paragraphs(self, lines: Sequence[Line]) -> Iterator[Line]:
        for code, run in groupby(lines, lambda line: line.code):
            if code:
                yield from _dedented(list(run))
                continue
            for group in _groups(_without_drawing(run), self._margins):
                text = self._tidy(Traced.join((line.text for line in group), "\n"))
                if text:
                    yield replace(group[0], text=text)

    def _tidy(self, text: Traced) -> Traced:
        text = text.replace(_BROKEN_WORD, self._hyphen).replace(_INVISIBLE, lambda _: "")
        text = text.replace(_LIGATURE, lambda match: unicodedata.normalize("NFKC", match[0]))
        text = text.replace(_ADDRESS, lambda match: match[1])
        return text.replace(_SPACE, lambda _: " ").strip()

    def _hyphen(self, match: re.Match[str]) -> str:
        """The replacement for a hyphen at a line's end, which may only have broken a word."""
        before = match.string[max(0, match.start() - 30) : match.start()]
        first = "".join(_LAST_LETTERS.findall(before)[:1])
        second = "".join(_LETTERS.findall(match.string[match.end() : match.end() + 30])[:1])
        if match[0][0] == "\xad":
            return ""
        if second in ("and", "or") and (first + second).lower() not in self._words:
            return "- "
        if not first or not second or (second[0].isupper() and not first.isupper()):
            return "-"
        first, second = first.lower(), second.lower()
        if f"{first}-{second}" in self._words:
            return "-"
        return "" if first + second in self._words or _is_one_word(first, second) else "-"

    @cached_property
    def _words(self) -> set[str]:
        compounds = set(re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)*", self._text.lower()))
        return compounds | {
            "-".join(pair) for compound in compounds for pair in pairwise(compound.split("-"))
        }


def _is_one_word(first: str, second: str) -> bool:
    from wordfreq import zipf_frequency

    parts = min(zipf_frequency(first, "en"), zipf_frequency(second, "en"))
    return parts < 3 or zipf_frequency(first + second, "en") > 2


def _dedented(code: list[Line]) -> Iterator[Line]:
    filled = [line for line in code if line.text.text.strip()]
    margin = min((len(line.text) - len(line.text.text.lstrip()) for line in filled), default=0)
    for line in filled:
        yield replace(line, text=line.text[margin : len(line.text.text.rstrip())])


def _without_drawing(lines: Iterable[Line]) -> list[Line]:
    """Rules, underlines and boxes that are typed in characters."""
    kept: list[Line] = []
    in_box = after_gap = False
    for line in lines:
        text = line.text.strip()
        in_box = in_box and _BOXED.fullmatch(text.text) is not None
        text = text[1:-1].strip() if in_box else text
        if _RULE.fullmatch(text.text):
            in_box, level = True, "=-".find(text.text[0]) + 1
            if (
                kept
                and kept[-1].opens
                and len(kept[-1].text) < 100
                and not (line.opens or after_gap)
            ):
                kept[-1].heading_level = kept[-1].heading_level or level
            after_gap = True
        elif text:
            kept.append(replace(line, text=text, opens=line.opens or after_gap))
            after_gap = False
        else:
            after_gap = after_gap or in_box or line.opens
    return kept


def _groups(lines: list[Line], margins: dict[int, float]) -> Iterator[list[Line]]:
    group: list[Line] = []
    for line in lines:
        if group and not _continues(group, line, margins):
            yield group
            group = []
        group.append(line)
    if group:
        yield group


def _margins(lines: list[Line]) -> dict[int, float]:
    """Where each column's wrapped lines end. Text with a paragraph to a line has no margin."""
    ends = defaultdict(list)
    breaks = [(line, following) for line, following in pairwise(lines) if not following.opens]
    for line, following in breaks:
        if line.right is not None and surely_wraps(line.text.text, following.text.text):
            ends[line.column].append(line.right)
    margins = {column: median(rights) for column, rights in ends.items()}
    beyond = sum((line.right or 0) > 1.5 * max(margins.values(), default=0) for line in lines)
    if sum(map(len, ends.values())) >= len(breaks) / 4 and beyond < len(lines) / 4:
        return margins
    # In a short text, the only sign may be that the longest lines stop in mid-sentence.
    widest = max((line.right or 0 for line in lines), default=0)
    is_wrapped = widest >= _NARROWEST and any(
        (line.right or 0) + 1 + following.first_word > widest
        and not is_title_case(line.text.text)
        and not _is_stopped(line.text.text)
        and (_SENTENCE_END.search(following.text.text) or ends)
        for line, following in breaks
    )
    return {0: widest} if is_wrapped else {}


def _continues(group: list[Line], line: Line, margins: dict[int, float]) -> bool:
    first, last = group[0], group[-1]
    before, text = last.text.text, line.text.text
    if line.marker or (line.heading_level, line.footnote) != (last.heading_level, last.footnote):
        return False
    if line.opens:
        is_phrase = before.count(" ") >= 4 and not line.heading_level
        return is_phrase and bool(_LOWER_WORD.match(text)) and surely_wraps(before, text)
    if line.heading_level or surely_wraps(before, text):
        return True

    margin = margins.get(last.column, 0)
    full = last.right is None or (
        0.95 * margin < last.right + 1 + line.first_word and last.right < 1.3 * margin
    )
    stopped = _is_stopped(before)
    marker = Marker.opening(text)
    opening = Marker.given(first.marker) if first.marker else Marker.opening(first.text.text)
    is_numbered = opening is not None and opening.label and before.count(" ") < TITLE_WORDS
    is_title = len(group) == 1 and (is_numbered or is_title_case(before))
    runs_on = last.soft and not is_title and not stopped
    if marker is None:
        full = full or runs_on
        if SPEAKER.match(text):
            return full and not SPEAKER.match(first.text.text)
        return full or (before.endswith(",") and not margins and before.count(" ") >= 4)
    if marker.form == "bare" and "." not in marker.label:
        return full or ends_open(before)
    # A wrapped line may start with a dash, or with the "(b)" or "2.1" of a cross-reference.
    if opening and opening.form == marker.form:
        is_next = marker.label in opening.successors() or not marker.label
        if is_next and line.left <= first.left + 1:
            return False
    if marker.form == "bullet":
        return full and not stopped and text[0] in "-–—+*" and line.left <= last.left + 1
    is_due = ends_open(before) and not marker.is_first and not before.endswith((" and", " or"))
    if (runs_on or is_due) and marker.form != "bracketed":
        return True
    return full and (not stopped or (marker.form == "bracketed" and not marker.is_first))
