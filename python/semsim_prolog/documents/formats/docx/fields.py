"""Word's fields: what they show, and where they link to."""

import re
from dataclasses import dataclass, field

from semsim_prolog.documents.extract import TICKED, UNTICKED
from semsim_prolog.documents.formats.docx.xml import Element, W, child, is_on, value

PAGE_FIELDS = {"PAGE", "NUMPAGES", "SECTIONPAGES"}
# With no stored result, these show nothing, or only what is layout.
_BLANK_FIELDS = {"", "XE", "TC", "TA", "RD", "SET", "ASK", "ADVANCE", "PRIVATE", "ADDIN", "PRINT"}
_BLANK_FIELDS |= {"TOC", "NEXT", "NEXTIF", "SKIPIF", "PAGEREF", "HYPERLINK", *PAGE_FIELDS}
_ARGUMENT = re.compile(r'"([^"]*)"|(\\.|[^\s"]+)')
_SWITCHES_WITH_VALUE = {"\\l", "\\o", "\\t", "\\f", "\\s", "\\*"}


@dataclass(slots=True)
class Field:
    """The text of a field is its code, and then perhaps the result that Word last showed."""

    form: Element | None = None
    code: list[str] = field(default_factory=list)
    has_result: bool = False
    shows_result: bool = False
    kind: str = ""
    arguments: list[str] = field(default_factory=list)
    switches: dict[str, str] = field(default_factory=dict)

    def parse(self) -> None:
        words = (quoted or bare for quoted, bare in _ARGUMENT.findall("".join(self.code)))
        self.kind = next(words, "").upper()
        for word in words:
            if word.lower() in _SWITCHES_WITH_VALUE:
                self.switches[word.lower()] = next(words, "")
            elif not re.fullmatch(r"\\.", word):
                self.arguments.append(word)

    @property
    def link(self) -> str:
        if self.kind != "HYPERLINK" or not self.arguments:
            return ""
        return link_to(self.arguments[0].replace("\\\\", "\\"), self.switches.get("\\l"))

    @property
    def state(self) -> str | None:
        """What a tick box or a drop-down shows, whatever result is stored."""
        if (box := child(self.form, "checkBox")) is not None:
            setting = "default" if child(box, "checked") is None else "checked"
            return f" {TICKED if is_on(box, setting) else UNTICKED} "
        if (choices := child(self.form, "ddList")) is not None:
            chosen = int(value(choices, "result") or value(choices, "default") or 0)
            entries = [value(entry) or "" for entry in choices.iterchildren(W + "listEntry")]
            return "".join(entries[chosen : chosen + 1])
        return None

    @property
    def computed(self) -> str | None:
        """What a field with no stored result shows, if that is known."""
        if self.kind in ("MACROBUTTON", "GOTOBUTTON"):
            return " ".join(self.arguments[1:])
        if self.kind == "FORMTEXT":
            return " ".join(self.arguments) or value(self.form, "textInput", "default") or ""
        if self.kind == "SYMBOL" and re.fullmatch(
            r"\d{1,4}|0x[\da-cA-C]{1,2}", "".join(self.arguments)
        ):
            code = self.arguments[0]
            return chr(int(code, 16 if "x" in code else 10))
        return "" if self.kind in _BLANK_FIELDS else None


def link_to(address: str, fragment: str | None) -> str:
    """Empty for a link within the document."""
    if not address or address.startswith("#"):
        return ""
    return f"{address}#{fragment}" if fragment else address


def unpaired_marks(root: Element) -> set[Element]:
    """The starts of fields that never end, which would hide all that follows."""
    starts: list[Element] = []
    for mark in root.iter(W + "fldChar"):
        if next(mark.iterancestors(W + "del", W + "moveFrom"), None) is not None:
            continue
        if mark.get(W + "fldCharType") == "begin":
            starts.append(mark)
        elif mark.get(W + "fldCharType") == "end":
            del starts[-1:]
    return set(starts)
