"""Which paragraphs are headings and list items, and the clause that each is in.

This goes by the words wherever it can, so that every format gives the same outline.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, pairwise

from semsim_prolog.documents.document import Block, Kind, Origin, Sentence, Series
from semsim_prolog.documents.english import (
    NUMBER_LABELS,
    TITLE_WORDS,
    TITLES,
    ends_open,
    is_title_case,
)
from semsim_prolog.documents.extract import Line, Part, Table
from semsim_prolog.documents.markers import BRACKETED, Marker
from semsim_prolog.documents.splitting import word_before
from semsim_prolog.documents.traced import Traced

_LONGEST_TITLE = 120
_DEEPEST = 12
_UNIT = re.compile(r"[a-z]|[A-Z]{1,3}\b")
_INLINE_MARKER = re.compile(
    rf"(?<!\(\w\))([,;:.])(?: (?:and/or|and|or))? (?=({BRACKETED}|(?:\d{{1,2}}|[a-zA-Z])\.|•) \S)"
)


@dataclass(slots=True)
class _Level:
    """An open section or list, at its latest heading or item."""

    marker: Marker | None
    style: str
    depth: float
    title: str = ""
    lead: Sentence | None = None
    # A plain paragraph has followed the last item, though the list may still continue.
    interrupted: bool = False
    # The indent of a section whose number the markup gives.
    left: float | None = None
    # The sentence of that heading or item which governs what is under it.
    head: Sentence | None = None
    is_marked_up: bool = False
    series: Series | None = None

    def precedes(self, marker: Marker | None) -> bool:
        return bool(marker and self.marker and marker.label in self.marker.successors())


class Outline:
    """Tracks the open sections and lists. `lead` is the latest block's introducing sentence."""

    def __init__(self, origin: Origin, paragraphs: Sequence[Line]) -> None:
        self._origin = origin
        self._sections: list[_Level] = []
        self._lists: list[_Level] = []
        self.lead: Sentence | None = None
        markers = [marker for line in paragraphs if not line.code and (marker := _candidate(line))]
        self._labels = {m.label for m in markers if m.form != "bare" or not m.label.isdigit()}
        self._successors = {label for marker in markers for label in marker.successors()}
        self._chapters = _chapters(paragraphs)

    def block(self, kind: Kind, content: Traced) -> Block:
        if kind != "item":
            for level in dropwhile(lambda level: not level.lead, self._lists):
                level.interrupted = True
        lists = (level for level in self._lists if not level.interrupted)
        levels = [] if kind == "footnote" else [*self._sections, *lists]
        number = _number([level.marker for level in levels if level.marker])
        headings = tuple(level.title for level in levels if level.title)
        section = " ".join(filter(None, [number, *headings[-1:]]))
        return Block(
            kind,
            content,
            number,
            headings,
            section or "footnote" * (kind == "footnote"),
            self._origin,
        )

    def context(self, block: Block) -> tuple[tuple[Sentence, ...], Series | None]:
        """What the latest block stands under, and the list that it is an item of."""
        if block.kind == "footnote":
            return (), None
        lists = [level for level in self._lists if not level.interrupted]
        # Prose after a list is not under its last item, unless that has a title.
        if block.kind != "item":
            lists = [level for level in lists if level.title]
        found = [level.head for level in self._sections]
        found += (each for level in lists for each in (level.lead, level.head))
        series = self._lists[-1].series if block.kind == "item" else None
        return tuple(dict.fromkeys(filter(None, found))), series

    def govern(self, first: Sentence) -> None:
        """Note the first sentence of the latest heading or item."""
        (self._sections if first.block.kind == "heading" else self._lists)[-1].head = first

    def items(self, paragraph: Line) -> Iterator[tuple[Line, Marker | None]]:
        """The paragraph without its marker, and cut at the items of any list that is run into it.

        Each piece must be entered before the next is asked for.
        """
        marker = _candidate(paragraph)
        if marker and marker.size and not self._is_credible(marker, paragraph):
            marker = None
        text, start = paragraph.text, marker.size if marker else 0
        for match in _INLINE_MARKER.finditer(text.text, start):
            inner = Marker.given(match[2])
            if match.start() <= start or paragraph.heading_level:
                continue
            if match[1] == "." and word_before(text.text, match.start()) in NUMBER_LABELS | TITLES:
                continue
            if not inner.label:
                is_item = True
            elif match[1] == ":" and inner.is_first:
                second = rf"[.;](?: and| or)? (?:{'|'.join(inner.successors())})\. "
                rest = text.text[match.end() : match.end() + 2000]
                is_item = inner.form == "bracketed" or re.search(second, rest) is not None
            else:
                earlier = [marker, *(level.marker for level in self._lists if level.lead)]
                is_item = (inner.form == "bracketed" or match[1] != ",") and any(
                    other and inner.label in other.successors() for other in earlier
                )
            if is_item:
                yield replace(paragraph, text=text[start : match.end() - 1]), marker
                marker, start = inner, match.end(2) + 1
        yield replace(paragraph, text=text[start:]), marker

    def _is_credible(self, marker: Marker, paragraph: Line) -> bool:
        """ "2.5 GB is free" and "A. Smith left" have a list marker only within a series."""
        label, rest = marker.label, paragraph.text.text[marker.size :]
        if label in ("x", "X") and marker.form == "bracketed":  # or else it is a tick
            return label in self._successors
        if marker.form != "bare" and not (marker.form == "stopped" and label.isupper()):
            return True
        if label.isdigit():
            is_titled = is_title_case(rest) or paragraph.heading_level > 0
            return is_titled and (label in self._chapters or f"{label}.1" in self._labels)
        parent, _, last = label.rpartition(".")
        in_series = label in self._successors or not self._labels.isdisjoint(marker.successors())
        if parent.isdigit() and _UNIT.match(rest):
            return in_series and f"{parent}.1" in self._labels
        return in_series or f"{label}.1" in self._labels or (last == "1" and parent in self._labels)

    def enter(
        self, line: Line, marker: Marker | None, previous: Sentence | None, following: Part | None
    ) -> Block:
        """`previous` is the sentence before, and `following` the part after."""
        self.lead = None
        if line.footnote:
            return self.block("footnote", line.text)
        lead = previous if previous and _leads_list(previous) else None
        if line.heading_level or self._is_heading(line, marker, lead, following):
            self._enter_section(line, marker)
            return self.block("heading", line.text)
        if marker is None:
            while self._lists and not self._lists[-1].style:
                self._lists.pop()
            return self.block("paragraph", line.text)
        level = self._enter_list(marker, line.left, lead)
        level.head = None
        level.series = level.series or Series(line.text.extent()[0], bool(marker.label))
        title, stop, _ = line.text.text[:_LONGEST_TITLE].partition(". ")
        level.title = title if stop and marker.label and is_title_case(title) else ""
        self.lead = level.lead
        return self.block("item", line.text)

    def _is_heading(
        self, line: Line, marker: Marker | None, lead: Sentence | None, following: Part | None
    ) -> bool:
        text = line.text.text
        if marker is None and (kept := Marker.opening(text)) and "." in kept.label:
            text = text[kept.size :]
        if not text or following is None:
            return not text
        if isinstance(following, Table):
            is_caption = len(text.split()) <= TITLE_WORDS and text[-1] not in ".,;:!?"
            return marker is None and is_caption and not lead
        if len(text.split()) > TITLE_WORDS or not text[0].isupper() or ". " in text:
            return False
        if text[-1] in ",;:!?" or ": " in text or ends_open(text):
            return False
        if marker is None:
            is_prose = following.text.text.endswith(".") and " " in following.text.text
            is_long = is_prose or len(following.text) > 2 * len(text) or bool(_candidate(following))
            is_title = is_title_case(text) or (len(text.split()) <= 4 and not lead)
            return text[-1].isalnum() and is_long and is_title
        if not marker.label or marker.form == "bracketed" or (lead and marker.is_first):
            return False
        continues_sections = any(level.precedes(marker) for level in self._sections)
        if not continues_sections and any(
            level.lead and level.precedes(marker) for level in self._lists
        ):
            return False
        after = _candidate(following)
        if after and after.label in marker.successors():
            return False
        is_in_list = any(level.precedes(marker) for level in self._lists)
        return is_title_case(text) or (text[-1] != "." and (continues_sections or not is_in_list))

    def _enter_section(self, line: Line, marker: Marker | None) -> None:
        title = line.text.text[:_LONGEST_TITLE].rstrip(".:")
        # A lone "4.2" may be an amount, so it stays in the text, but it still numbers the section.
        if marker is None and (kept := Marker.opening(title)) and "." in kept.label:
            marker, title = kept, title[kept.size :]
        style = marker.style if marker else ""
        depth: float = line.heading_level
        left = line.left if line.marker else None
        if not depth:
            peers = self._peers(left)
            alike = [level for level in peers if level.precedes(marker)] or [
                level for level in peers if level.style == style
            ]
            if not marker:
                # It stays within a heading that the markup gives.
                inferred = [level for level in self._sections if not level.is_marked_up]
                numbered = [level for level in inferred if level.marker]
                alike = numbered[:1] or [level for level in inferred if level.style == style]
            deepest = self._sections[-1].depth if self._sections else 0
            depth = alike[-1].depth if alike else deepest + 1
        above = [level for level in self._sections if level.depth < depth]
        level = _Level(
            marker, style, depth, title, left=left, is_marked_up=bool(line.heading_level)
        )
        self._sections = [*above[:_DEEPEST], level]
        self._lists = []

    def _peers(self, left: float | None) -> list[_Level]:
        """The open sections, apart from those in whose list this indent is nested."""
        return [s for s in self._sections if left is None or s.left is None or s.left >= left]

    def _enter_list(self, marker: Marker, depth: float, lead: Sentence | None) -> _Level:
        lists = self._lists
        if not marker.label:
            while lists and not lists[-1].style and lists[-1].depth > depth + 1:
                lists.pop()
            siblings = [
                level for level in lists[-1:] if not level.style and level.depth >= depth - 1
            ]
        elif lead and marker.is_first:
            siblings = []
        else:
            siblings = [level for level in lists if level.precedes(marker)]
            if not siblings and not marker.is_first:
                siblings = [level for level in lists if level.style == marker.style]
        if siblings:
            level = siblings[-1]
            level.marker = marker
            self._lists = lists[: 1 + next(i for i, each in enumerate(lists) if each is level)]
            for each in self._lists if marker.label else ():
                each.interrupted = False
            return level
        if marker.label:
            lists = lists[
                : next((i for i, each in enumerate(lists) if each.style == marker.style), None)
            ]
            if ended := [s for s in self._peers(depth) if s.precedes(marker)]:
                self._sections = [s for s in self._sections if s.depth < ended[-1].depth]
                lists = []
        if lists and not lists[-1].interrupted and (marker.is_first or not marker.label):
            lead = lead or lists[-1].lead
        self._lists = [*lists[:_DEEPEST], _Level(marker, marker.style, depth, lead=lead)]
        return self._lists[-1]


def _candidate(line: Line) -> Marker | None:
    return Marker.given(line.marker) if line.marker else Marker.opening(line.text.text)


def _chapters(paragraphs: Sequence[Line]) -> set[str]:
    """Chapter numbers with no punctuation: 1, 2, 3 before titles that body text follows."""
    count = 0
    for line, following in pairwise(paragraphs):
        number, _, rest = line.text.text.partition(" ")
        is_title = is_title_case(rest) and len(following.text) > 2 * len(line.text)
        count += number == str(count + 1) and bool(line.heading_level or is_title)
    return {str(number + 1) for number in range(count)} if count > 1 else set()


def _leads_list(sentence: Sentence) -> bool:
    text = sentence.own_text
    if sentence.block.kind in ("code", "cell"):
        return False
    is_item_end = text.endswith((" and", " or", " nor", " but"))
    return text.endswith((":", "—", "–", " -", ":-")) or (ends_open(text) and not is_item_end)


def _number(markers: list[Marker]) -> str:
    number = ""
    for marker in markers:
        if "." in marker.label:
            number = marker.label
        elif marker.form == "bracketed" or marker.label.islower():
            number += f"({marker.label})"
        elif marker.label:
            number += f".{marker.label}" if number else marker.label
    return number
