"""Which of a page's links lead somewhere, which cite a note, and which are only navigation."""

import re
from typing import Literal
from urllib.parse import unquote, urljoin

from selectolax.lexbor import LexborHTMLParser, LexborNode

from semsim_prolog.documents.formats.html.looks import BLOCKS, HEADINGS

Target = tuple[Literal["link", "note"], str]

_SIGN = r"(?:\d{1,3}|[a-z]|[ivx]{2,4}|[*†‡§]{1,3})"
_MARK = re.compile(rf"(?P<bracketed>\[(?:note )?{_SIGN}\])|\(?{_SIGN}\)?")
_CITES = re.compile(r"noteref|footnote-ref")
_RETURNS = re.compile(r"backlink|footnote-back|headerlink")
_WORD = re.compile(r"[^\W_]")


class Links:
    """`notes` gives the name of the note that an element holds, by the element's `mem_id`."""

    def __init__(self, tree: LexborHTMLParser) -> None:
        self.notes: dict[int, str] = {}
        self._marks: dict[int, Target | None] = {}
        base = tree.css_first("base[href]")
        self._base = (base.attrs.get("href") or "") if base else ""
        inner = tree.css("a[href^='#']")
        named = tree.css("[id], a[name], a[href^='#']") if inner else []
        self._position = {each.mem_id: at for at, each in enumerate(named)}
        self._named = {each.id or each.attrs.get("name"): each for each in reversed(named)}
        self._sections = _sections(tree) if inner else set()
        for link in inner:
            self._classify(link)

    def is_mark(self, link: LexborNode) -> bool:
        """Whether its text is layout: a note's number, or a sign that leads back from a note."""
        return link.mem_id in self._marks

    def target(self, link: LexborNode) -> Target | None:
        if self.is_mark(link):
            return self._marks[link.mem_id]
        address = (link.attrs.get("href") or "").strip()
        if address and not address.startswith("#"):
            try:
                address = urljoin(self._base, address)
            except ValueError:  # It is compared as written.
                return "link", address
        return ("link", address) if address else None

    def _classify(self, link: LexborNode) -> None:
        name, text = unquote((link.attrs.get("href") or "")[1:]), link.text().strip()
        kind = f"{link.attrs.get('role')} {link.attrs.get('class')}"
        place, mark = self._named.get(name), _MARK.fullmatch(text)
        is_raised = link.css_first("sup") or (link.parent and link.parent.tag == "sup")
        is_mark = mark and (is_raised or (mark["bracketed"] and place))
        leads_back = place is not None and (
            self._position[place.mem_id] <= self._position[link.mem_id]
        )
        is_sign = text and not _WORD.search(text) and len(text) < 3
        if _RETURNS.search(kind) or (leads_back and (is_mark or is_sign)):
            self._marks[link.mem_id] = None
        elif is_mark or _CITES.search(kind):
            holder = place and _holder(place)
            if holder and holder.mem_id in self._sections:
                return
            if holder:
                name = self.notes.setdefault(holder.mem_id, name)
            self._marks[link.mem_id] = "note", name


def _holder(place: LexborNode) -> LexborNode:
    """The block that a note's name is in."""
    while place.tag not in BLOCKS and place.parent:
        place = place.parent
    return place


def _sections(tree: LexborHTMLParser) -> set[int]:
    """The body, the headings and whatever holds one. None of these is a note."""
    found: set[int] = set()
    element: LexborNode | None
    for element in tree.css(", ".join(["body", *HEADINGS])):
        while element and element.mem_id not in found:
            found.add(element.mem_id)
            element = element.parent
    return found
