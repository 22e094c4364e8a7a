"""One plain line that says what changed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.tasks.diff.words import (
    Edit,
    Word,
    Words,
    at,
    edits_between,
    is_operator,
    is_small,
    keys,
    stem_of,
    written,
)

_MOST_EDITS = 3
_MOST_WORDS = 14
_OPERATOR_WEIGHT = 4


def reason_for(edits: Sequence[Edit], old: Words, new: Words) -> str:
    """The weightiest edits, in their order."""
    pairs = [_with_unit(edit, old, new) for edit in joined(edits, old)]
    of_lead = [pair for pair in pairs if all(map(_leads, (*pair[0], *pair[1])))]
    if len(of_lead) > 1:
        own = [
            edit for edit in edits if not all(map(_leads, (*at(old, edit.old), *at(new, edit.new))))
        ]
        return "; ".join([*([reason_for(own, old, new)] if own else []), "what leads it changed"])
    moved = _moved(edits, old, new)
    if moved:
        crossed = old[edits[0].old.stop : edits[-1].old.start]
        if len(edits) == 2 and len(crossed) == 1 and crossed[0].key in word_class("negative"):
            return f"{_quoted(crossed)} was moved"
        lines = _reordered([(at(old, edit.old), at(new, edit.new)) for edit in edits], moved)
    else:
        worded = [(a, b) for pair in pairs for a, b in [map(_trimmed, pair)] if a or b]
        lines = {_line(*pair): _weight(*pair) for pair in worded or pairs}
    shown = sorted(lines, key=lambda line: -lines[line])[:_MOST_EDITS]
    more = [f"and {len(lines) - len(shown)} more"] * (len(lines) > len(shown))
    return "; ".join([line for line in lines if line in shown] + more)


def _moved(edits: Sequence[Edit], old: Words, new: Words) -> set[str]:
    """The stems that leave at one edit and come back at another, as often as they left."""
    gone, come = (
        [
            Counter(stem_of(w.key) for w in at(words, edit[side]) if not is_small(w))
            for edit in edits
        ]
        for side, words in enumerate((old, new))
    )
    left = sum((a - b for a, b in zip(gone, come, strict=True)), Counter[str]())
    back = sum((b - a for a, b in zip(gone, come, strict=True)), Counter[str]())
    return {stem for stem, count in left.items() if back[stem] == count}


def _reordered(pairs: Sequence[tuple[Words, Words]], moved: set[str]) -> dict[str, int]:
    """Where words have moved, two that meet in one edit may have nothing to do with each other."""
    worded = [(a, b) for pair in pairs for a, b in [map(_trimmed, pair)] if a or b]
    if len(worded) == 2 and [*map(_said, worded[0])] == [*map(_said, worded[1])][::-1]:
        a, b = worded[0]
        line = f"{_quoted(a)} and {_quoted(b)} changed places" if a and b else None
        return {line or f"{_quoted(a or b)} was moved": 1}
    lines: dict[str, int] = {}
    gone: list[Words] = []
    come: list[Words] = []
    for a, b in worded:
        shared = moved | ({stem_of(w.key) for w in a} & {stem_of(w.key) for w in b})
        runs = [_runs_without(side, shared) for side in (a, b)]
        if moved.isdisjoint(stem_of(word.key) for word in (*a, *b)) and all(runs):
            lines[_line(a, b)] = _weight(a, b)
        else:
            gone += runs[0]
            come += runs[1]
    if len(gone) == len(come) == 1 and _is_modal(gone[0]) and _is_modal(come[0]):
        lines[_line(gone.pop(), come.pop())] = _OPERATOR_WEIGHT
    lines |= {_line(run, ()): _weight(run, ()) for run in gone}
    lines |= {_line((), run): _weight((), run) for run in come}
    for word in (word for a, _ in worded for word in a):
        if word.key in moved and word.key in word_class("negative"):
            lines[f"{_quoted([word])} was moved"] = _OPERATOR_WEIGHT
            moved = moved - {word.key}
    return lines | ({"the order of the words changed": 1} if moved else {})


def _runs_without(words: Words, stems: set[str]) -> list[Words]:
    """What is left between the words with these stems, without small words at its ends."""
    runs = (
        [*run] for is_out, run in groupby(words, lambda w: stem_of(w.key) in stems) if not is_out
    )
    weighty = ((run, [n for n, word in enumerate(run) if not is_small(word)]) for run in runs)
    return [run[kept[0] : kept[-1] + 1] for run, kept in weighty if kept]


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
            and all(is_small(word) or word.key in ("and", "or", "not") for word in between)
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
    senses = wordnet().lemma_senses(stem_of(key), "n")[:1]
    if key in word_class("function_word") or len(key) < 3:
        return key == "%"
    return any(wordnet().lexname(each) in ("noun.time", "noun.quantity") for each in senses)


def _line(before: Words, after: Words) -> str:
    if not before or not after:
        return f"{_quoted(before or after)} was {'removed' if before else 'added'}"
    if all(_reads_bare(side) for side in (before, after)):
        return f"{written(before)} became {written(after)}"
    return f"{_quoted(before)} became {_quoted(after)}"


def _reads_bare(words: Words) -> bool:
    is_amount = len(words) <= 2 and any(word.key[0].isdigit() for word in words)
    return is_amount or _is_modal(words)


def _is_modal(words: Words) -> bool:
    return len(words) == 1 and words[0].key in word_class("modal")


def _quoted(words: Words) -> str:
    text = written(words)
    parts = text.split()
    if len(parts) > _MOST_WORDS:
        text = " ".join([*parts[: _MOST_WORDS - 5], "…", *parts[-4:]])
    return f'"{text}"'


def _weight(before: Words, after: Words) -> int:
    shared = {*keys(before)} & {*keys(after)}
    changed = {word.key: word for word in (*before, *after) if word.key not in shared}
    return sum(_OPERATOR_WEIGHT if is_operator(w) else not is_small(w) for w in changed.values())
