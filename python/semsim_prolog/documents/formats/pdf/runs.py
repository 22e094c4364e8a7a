"""A PDF's words joined into runs: lines, or the parts of lines that wide gaps divide."""

import re
from collections.abc import Iterator
from itertools import pairwise

from semsim_prolog.documents.extract import BULLET, SUPERSCRIPTS
from semsim_prolog.documents.formats.pdf.geometry import Run
from semsim_prolog.documents.formats.pdf.rules import Rules
from semsim_prolog.documents.markers import Marker

# In ems.
_NARROWEST_SPACE, _WIDEST_SPACE = 0.08, 1.2
# Stars, diamonds, triangles and arrowheads. Ticks, crosses and boxes say something, and stay.
_ORNAMENT = re.compile("[★☆♦▲-◊✦-❋❖➔-➾]")


def runs_of(words: list[Run], rules: Rules | None = None) -> list[Run]:
    gaps = [None, *map(_gap, words, words[1:])]
    for word, gap in zip(words, gaps, strict=False):
        if gap is None and _ORNAMENT.fullmatch(word.text):
            word.text = BULLET
    tight = _spaced_out(words, gaps)
    # Where spaces are drawn, a gap with none drawn in it may lie between two cells.
    drawn = [word.spaced for word in words]
    if sum(drawn) < len(words) / 3:
        drawn = [True] * len(words)
    wide = [
        gap is not None and gap > (_WIDEST_SPACE if spaced else _WIDEST_SPACE / 2.5)
        for gap, spaced in zip(gaps, drawn, strict=False)
    ]
    for line in _justified_lines(words, gaps):
        wide[line] = [False] * len(wide[line])
    columns = {round(word.left) for word, apart in zip(words, wide, strict=True) if apart}
    runs: list[Run] = []
    for word, gap, spaced, apart in zip(words, gaps, drawn, wide, strict=False):
        if gap is None or word.bulleted or (rules and rules.divides(runs[-1], word)):
            runs.append(word)
            continue
        run = runs[-1]
        apart = not word.attached and (apart or (not spaced and round(word.left) in columns))
        is_marker = (
            " " not in run.text and gap < 4 and (run.text == "o" or Marker.opening(run.text + " A"))
        )
        if apart and not is_marker and not (run.typewriter and word.typewriter):
            runs.append(word)
        elif word in tight or (
            abs(gap) < _NARROWEST_SPACE and not word.spaced and not word.attached
        ):
            _extend(run, word, gap, is_spaced=False)
        else:
            _extend(run, word, gap, is_spaced=True)
    return runs


def _spaced_out(words: list[Run], gaps: list[float | None]) -> set[Run]:
    """Capitals that are set apart, as in a heading, and belong to the letter before them."""
    found: set[Run] = set()
    chain: list[Run] = []
    for last, word, gap in zip(words, words[1:], gaps[1:], strict=False):
        is_letter = len(word.text) < 3 and word.text.isupper() and len(last.text) < 3
        if is_letter and not word.spaced and gap is not None and gap < 0.4:
            chain.append(word)
            found.update(chain[-3:] if len(chain) > 2 else ())
        elif not (is_letter and gap is not None):
            chain = []
    return found


def _gap(word: Run, following: Run) -> float | None:
    """In ems, if they are on one line."""
    size = max(word.size, following.size)
    if abs(following.y - word.y) > 0.6 * size or following.left < word.left:
        return None
    return (following.left - word.right) / size


def _justified_lines(words: list[Run], gaps: list[float | None]) -> Iterator[slice]:
    """Their spaces may be wide, but are all equal, except the one after a clause number."""
    starts = [index for index, gap in enumerate(gaps[: len(words)]) if gap is None]
    for start, end in pairwise([*starts, len(words)]):
        first = start + 1 + bool(Marker.opening(words[start].text + " A"))
        spaces = [gap for gap in gaps[first:end] if gap is not None]
        is_prose = all(any(map(str.isalpha, word.text)) for word in words[end - 2 : end])
        if len(spaces) > 1 and max(spaces) - min(spaces) < 0.15 and (is_prose or spaces[0] < 3):
            yield slice(start, end)


def _extend(run: Run, word: Run, gap: float, *, is_spaced: bool) -> None:
    if run.text == "o" and run.typewriter > word.typewriter:
        run.text = BULLET  # as Word draws its second level
    elif run.text.isdigit() and word.y - run.y > 0.2 * run.size:
        run.text = run.text.translate(SUPERSCRIPTS)
    width = max(1.0, (word.right - word.left) / len(word.text))
    spaces = max(1, min(80, round((word.left - run.right) / width))) if word.typewriter else 1
    if run.y - word.y > 0.2 * run.size and word.size < run.size and gap < 0.15:
        word.text, spaces = word.text.translate(SUPERSCRIPTS), 0
    run.add(word, " " * spaces * is_spaced)
    if word.size > run.size and run.text.count(" ") <= 1:
        run.size, run.y = word.size, word.y
    run.right = word.right
    run.faint &= word.faint
    run.bold &= word.bold
    run.typewriter &= word.typewriter
