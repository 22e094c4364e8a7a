"""Words that were drawn out of turn, such as a form's values, put where a reader meets them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import count, pairwise

from semsim_prolog.documents.extract import TICKED, UNTICKED
from semsim_prolog.documents.formats.pdf.annotations import Field
from semsim_prolog.documents.formats.pdf.geometry import Box, Grid, Run

_BLANK = re.compile(r"_{2,}|\.{4,}")


def with_drop_caps(words: list[Run], bounds: Box) -> list[Run]:
    """A large initial is joined to the first of the lines beside it."""
    initials = [word for word in words if len(word.text.lstrip("“\"‘'")) == 1 and word.size > 15]
    grid = Grid(bounds, ((word.box, word) for word in (words if initials else ())))
    joined = set()
    for initial in (word for word in initials if word.text[-1].isupper()):
        right = initial.right
        beside = grid.at(initial.box._replace(left=right - 1, right=right + initial.size / 2))
        beside = [w for w in beside if 1.8 * w.size < initial.size and w.left > initial.left]
        if rest := min(beside, key=lambda word: (round(word.y), word.left), default=None):
            initial.add(rest, " " * _is_word(initial.text[-1], rest.text))
            rest.text, rest.anchors, rest.left = initial.text, initial.anchors, initial.left
            joined.add(initial)
    return [word for word in words if word not in joined]


def _is_word(initial: str, rest: str) -> bool:
    """Whether the initial stands alone, as in "A tenant", and not as in "All"."""
    from wordfreq import zipf_frequency

    whole, alone = zipf_frequency(initial + rest, "en"), zipf_frequency(rest, "en")
    return initial in "AI" and rest[0].isalpha() and whole < min(3.5, alone)


def typed_in(words: list[Run], bounds: Box) -> tuple[list[Run], list[Field]]:
    """The page's own words, and the values that were written into it later, as in a flat form."""
    if not any(w.pasted or w.text.endswith(":") or _BLANK.search(w.text) for w in words):
        return words, []
    lines: list[list[Run]] = []
    for last, word in zip([None, *words], words, strict=False):
        if last and abs(word.y - last.y) < 2 and -1 < word.left - last.right < 1.5 * word.size:
            lines[-1].append(word)
        else:
            lines.append([word])
    boxes = [Box.union([line[0].box, line[-1].box]) for line in lines]
    grid = Grid(bounds, zip(boxes, count()))
    labelled: set[int] = set()
    for index in range(len(lines)):
        if _fills_in(index, lines, boxes, grid, follows_value=index - 1 in labelled):
            labelled.add(index)
    values = {
        index
        for index in labelled
        # A line of a second column may happen to stand beside a colon.
        if lines[index][0].pasted
        or not any(
            other not in labelled and boxes[other].grown(0, boxes[other].height).meets(boxes[index])
            for other in (index - 1, min(index + 1, len(lines) - 1))
            if abs(boxes[other].left - boxes[index].left) < 3 * boxes[index].height
        )
    }
    own = [word for index, line in enumerate(lines) if index not in values for word in line]
    return own, [Field(boxes[i], " ".join(word.text for word in lines[i])) for i in sorted(values)]


def _fills_in(
    index: int, lines: list[list[Run]], boxes: list[Box], grid: Grid[int], *, follows_value: bool
) -> bool:
    """Whether a line stands in a blank or after a label that was drawn well before it."""
    box = boxes[index]
    y = box.middle[1]
    beside = [i for i in grid.at(Box(box.left - 300, y, box.left, y)) if i < index]
    if not beside:
        return False
    nearest = max(beside, key=lambda other: boxes[other].left)
    if any(_BLANK.search(word.text) and word.box.holds(box.left + 2, y) for word in lines[nearest]):
        return True
    if lines[index][0].pasted and not lines[nearest][0].pasted:
        return True
    is_late = (
        follows_value
        or index - nearest > 3
        or any(line[-1].text.endswith(":") for line in lines[nearest + 1 : index])
    )
    return (
        is_late
        and lines[nearest][-1].text.endswith(":")
        and not lines[index][-1].text.endswith(":")
    )


def with_fields(words: list[Run], fields: Sequence[Field], bounds: Box, page: int) -> list[Run]:
    """Each value follows its label. A tick box comes before a label that is on its right."""
    if not fields:
        return words
    grid = Grid(bounds, ((word.box, word) for word in words))
    others = Grid(bounds, ((field.box, field) for field in fields))
    before: defaultdict[Run, list[Run]] = defaultdict(list)
    after: defaultdict[Run | None, list[Run]] = defaultdict(list)
    following = dict(pairwise(words))
    for field in sorted(fields, key=lambda field: (round(field.box.top / 4), field.box.left)):
        box, text = field.box, " ".join(field.value.split())
        if not text:
            continue
        size = min(max(box.height, 6), 10)
        y = box.top + min(box.height / 2, 9)
        value = Run(text, page, box.left, box.right, y + size / 3, size, box.width)
        row = Box(bounds.left, y - 2, bounds.right, y + 2)
        left, right = _neighbours(grid.at(row), box, is_tick=text in (TICKED, UNTICKED))
        label = _label_over(grid, box, following)
        if left and label and not left.text.endswith(":") and box.left - left.right > 2 * left.size:
            left = None if len(others.at(row)) > 1 and not _starts_row(grid, left) else left
        if left:
            is_near = box.left - left.right < 2 * left.size or left.text.endswith(":")
            value.attached = len(others.at(row)) == 1 or (is_near and not after[left])
            _follow(value, left, after)
            left.text = _BLANK.sub("", left.text) if left.right > box.left else left.text
            if right and right.left - box.right < 2 * right.size:
                right.attached = value.attached
        elif right and (not label or right.left - box.right < 2 * right.size):
            value.y, value.size = right.y, right.size
            value.right = min(value.right, right.left - right.size / 4)
            value.left = min(value.left, value.right)
            right.attached = True
            before[right].append(value)
        elif label:
            value.left = value.right = label.right
            value.attached = True
            _follow(value, label, after)
        else:
            above = grid.at(Box(box.left - 100, box.top - 100, box.right + 100, box.top))
            above = above or grid.at(bounds._replace(bottom=box.top))
            after[max(above, key=lambda w: (round(w.y), w.left), default=None)].append(value)
    placed = [each for word in words for each in (*before[word], word, *after[word])]
    return [word for word in (*after[None], *placed) if word.text]


def _follow(value: Run, label: Run, after: defaultdict[Run | None, list[Run]]) -> None:
    value.y, value.size, value.left = label.y, label.size, max(value.left, label.left)
    value.right = min(value.right, value.left + len(value.text) * value.size / 2)
    after[label].append(value)


def _neighbours(line: list[Run], box: Box, *, is_tick: bool) -> tuple[Run | None, Run | None]:
    """The words on either side. A tick box keeps only the one that is its label."""
    before = [w for w in line if w.left < (box.right if _BLANK.search(w.text) else box.left)]
    left = max(before, key=lambda word: word.left, default=None)
    right = min((w for w in line if w not in before), key=lambda word: word.left, default=None)
    if is_tick and left and right and right.left - box.right < min(20, box.left - left.right + 4):
        return None, right
    return left, right


def _starts_row(grid: Grid[Run], word: Run) -> bool:
    return not grid.at(word.box._replace(left=word.left - 1000, right=word.left - 1))


def _label_over(grid: Grid[Run], box: Box, following: dict[Run, Run]) -> Run | None:
    """The last word of the nearest label that starts just above or below the field's left edge."""
    near = grid.at(Box(box.left - 4, box.top - 14, box.left + 8, box.bottom + 8))
    near = [word for word in near if abs(word.left - box.left) < 8]
    word = min(near, key=lambda w: max(box.top - w.y, w.box.top - box.bottom + 3), default=None)
    while word and (next_ := following.get(word)):
        if abs(next_.y - word.y) > 1 or not 0 < next_.left - word.right < word.size:
            break
        word = next_
    return word
