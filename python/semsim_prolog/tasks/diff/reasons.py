"""One plain line that says what changed."""

from __future__ import annotations

from collections.abc import Sequence

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.tasks.diff.drafting import INERT, MODALS, OPERATORS
from semsim_prolog.tasks.diff.words import (
    Edit,
    Word,
    Words,
    at,
    edits_between,
    keys,
    stem_of,
    written,
)

_MOST_EDITS = 3
_MOST_WORDS = 14


def reason_for(edits: Sequence[Edit], old: Words, new: Words) -> str:
    """The weightiest edits, in their order."""
    pairs = [_with_unit(edit, old, new) for edit in joined(edits, old)]
    of_lead = [pair for pair in pairs if all(map(_leads, (*pair[0], *pair[1])))]
    if len(of_lead) > 1:
        own = [
            edit for edit in edits if not all(map(_leads, (*at(old, edit.old), *at(new, edit.new))))
        ]
        return "; ".join([*([reason_for(own, old, new)] if own else []), "what leads it changed"])
    worded = [(a, b) for pair in pairs for a, b in [map(_trimmed, pair)] if a or b]
    if len(worded) == 2 and [*map(_said, worded[0])] == [*map(_said, worded[1])][::-1]:
        a, b = worded[0]
        if not a or not b:
            return f"{_quoted(a or b)} was moved"
        if _said(a) != _said(b):
            return f"{_quoted(a)} and {_quoted(b)} changed places"
    lines = {_line(*pair): _weight(*pair) for pair in worded or pairs}
    shown = sorted(lines, key=lambda line: -lines[line])[:_MOST_EDITS]
    more = [f"and {len(lines) - len(shown)} more"] * (len(lines) > len(shown))
    return "; ".join([line for line in lines if line in shown] + more)


def rewording_reason(old: Words, new: Words) -> str:
    edits = edits_between(keys(old), keys(new))
    edited = [word for edit in edits for word in (*at(old, edit.old), *at(new, edit.new))]
    if all(word.is_mark for word in edited):
        return "only the punctuation differs" if edits else "only capitals differ"
    return reason_for(edits, old, new)


def joined(edits: Sequence[Edit], old: Words) -> list[Edit]:
    """Edits that only a small word keeps apart read better as one."""
    result: list[Edit] = []
    for edit in edits:
        between = old[result[-1].old.stop : edit.old.start] if result else ()
        if (
            result
            and len(between) <= 2
            and all(word.key in INERT | {"and", "or"} for word in between)
        ):
            last = result.pop()
            edit = Edit(range(last.old.start, edit.old.stop), range(last.new.start, edit.new.stop))
        result.append(edit)
    return result


def _leads(word: Word) -> bool:
    return word.sentence is not None and word.start < len(word.sentence.context)


def _trimmed(words: Words) -> Words:
    """Without the punctuation at either end, unless it is a bracket that has its mate."""
    paired = keys(words).count("(") == keys(words).count(")")
    loose = {",", ";", ":", "."} | (set() if paired else {"(", ")", "'"})
    kept = [n for n, word in enumerate(words) if word.key not in loose]
    return words[kept[0] : kept[-1] + 1] if kept else ()


def _said(words: Words) -> list[str]:
    return [word.key for word in words if not word.is_mark and word.key != "then"]


def _with_unit(edit: Edit, old: Words, new: Words) -> tuple[Words, Words]:
    """30 days became 10 days, and $5 became $6."""
    before, after = at(old, edit.old), at(new, edit.new)
    if not (before and after and before[-1].key[0].isdigit() and after[-1].key[0].isdigit()):
        return before, after
    sign = edit.old.start > 0 and old[edit.old.start - 1].key in {*"$€£¥"}
    unit = any(map(_is_unit, keys(old[edit.old.stop :][:1])))
    first, last = int(sign), int(unit and not sign)
    return (
        old[edit.old.start - first : edit.old.stop + last],
        new[edit.new.start - first : edit.new.stop + last],
    )


def _is_unit(key: str) -> bool:
    senses = wordnet().lemma_senses(stem_of(key), "n")[:1] if key not in INERT | OPERATORS else ()
    return key == "%" or any(
        wordnet().lexname(each) in ("noun.time", "noun.quantity") for each in senses
    )


def _line(before: Words, after: Words) -> str:
    if not before or not after:
        return f"{_quoted(before or after)} was {'removed' if before else 'added'}"
    if all(_reads_bare(side) for side in (before, after)):
        return f"{written(before)} became {written(after)}"
    return f"{_quoted(before)} became {_quoted(after)}"


def _reads_bare(words: Words) -> bool:
    is_amount = len(words) <= 2 and any(word.key[0].isdigit() for word in words)
    return is_amount or (len(words) == 1 and words[0].key in MODALS)


def _quoted(words: Words) -> str:
    text = written(words)
    parts = text.split()
    if len(parts) > _MOST_WORDS:
        text = " ".join([*parts[: _MOST_WORDS - 5], "…", *parts[-4:]])
    return f'"{text}"'


def _weight(before: Words, after: Words) -> int:
    changed = {*keys(before)} ^ {*keys(after)}
    return sum(4 if key in OPERATORS or key[0].isdigit() else key not in INERT for key in changed)
