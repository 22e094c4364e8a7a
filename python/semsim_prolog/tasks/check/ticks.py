"""Tick boxes, and the cells of a table that only say yes or no."""

from __future__ import annotations

import re
from itertools import pairwise

from semsim_prolog.documents import Sentence
from semsim_prolog.documents.traced import Traced

_TICKED = r"[☒☑⊠]\ufe0f?|\[[xX✓]\]|^\([xX]\)"
_UNTICKED = r"[☐□◻⬜❏❑]\ufe0f?|\[ \]|\( \)"
_BOX = re.compile(rf"(?P<ticked>{_TICKED})|{_UNTICKED}")
_FLAG = re.compile(
    rf"(?:(?P<yes>{_TICKED}|[✅✔✓]\ufe0f?|yes|y|true|included)"
    rf"|{_UNTICKED}|[✗✘❌×–—-]|no|n|false|not included)\.?",
    re.IGNORECASE,
)
# A box further into its paragraph governs only its own sentence.
_REACH = 500


def flag(text: str) -> bool | None:
    """None unless `text` is only a yes or a no."""
    found = _FLAG.fullmatch(text)
    return bool(found["yes"]) if found else None


def is_unticked(sentence: Sentence) -> bool:
    """Whether no box of its own is ticked, or the only box of its paragraph or of one above it."""
    if own := [*_BOX.finditer(sentence.own_text)]:
        return not any(box["ticked"] for box in own)
    for each in (sentence, *sentence.above):
        boxes = [*_BOX.finditer(each.block.text, 0, _REACH)]
        if len(boxes) == 1 and not boxes[0]["ticked"]:
            return True
    return False


def chosen(text: Traced) -> Traced:
    """Without its boxes. Of several options, only those that are ticked are left."""
    boxes = [*_BOX.finditer(text.text)]
    if not boxes:
        return text
    edges = [(0, 0), *(box.span() for box in boxes), (len(text), len(text))]
    first, *rest = (text[a[1] : b[0]].strip() for a, b in pairwise(edges))
    if any(map(str.isalnum, rest[-1].text)):
        label, options = first, rest
    else:  # each box follows its option
        cut = max(first.text.rfind(":"), first.text.rfind("?")) + 1
        label, options = first[:cut], [first[cut:].strip(), *rest[:-1]]
    ticked = [option for option, box in zip(options, boxes, strict=True) if box["ticked"]]
    kept = Traced.join((each for each in ticked or options if each), ", ")
    kept = kept or Traced.standing_for("yes" if ticked else "no")
    return Traced.join((each for each in (label, kept) if each), " ")
