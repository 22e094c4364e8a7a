"""The changes between two versions as plain text, with changes of meaning first."""

from __future__ import annotations

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from semsim_prolog.documents import Sentence
from semsim_prolog.report.places import unread_lines
from semsim_prolog.report.redline import Stretch, redline
from semsim_prolog.runtime.terminal import printable
from semsim_prolog.tasks.diff.changes import CHANGES_OF_MEANING, KINDS, Change, Diff, Renaming, Row

# paint(style, text) colours text. A style is a kind of change, or "old" or "new" for edited words.
Paint: TypeAlias = Callable[[str, str], str]

KIND_MEANINGS = {
    "contradicted": "The two versions cannot both hold.",
    "stronger": "The new version says all that the old one did, and more.",
    "weaker": "The old version said all that the new one does, and more.",
    "changed": "The meaning changed, or could not be shown to be the same.",
    "added": "Only in the new version.",
    "removed": "Only in the old version.",
    "reworded": "Other words with the same meaning.",
    "moved": "The same words in another place.",
}
_WIDTH = 100
_WORDS_AROUND = 12
_MOST_SECTIONS = 8
_OFTEN = 5
_POSITION = re.compile(r"(.*?)((?:, \w+ \d+)?)", re.DOTALL)
_LONGEST_SECTION = 40


def diff_text(
    diff: Diff, paint: Paint = lambda _, words: words, *, everything: bool = False
) -> str:
    """The report, without its warnings. `everything` also lists rewordings and moves."""
    lines = [tally(diff)]
    if diff.unrelated and not everything:
        return (
            f"{lines[0]}\nThe documents seem unrelated, so no change is listed. --all lists them."
        )
    for title, names in (("Renamed", diff.renamed), ("Renumbered", diff.renumbered)):
        if names:
            lines += _wrapped(f"{title}: ", renamings(names))
    for of_meaning in (True, False) if everything else (True,):
        runs = [run for run in _runs(diff.rows) if _change(run).changes_meaning == of_meaning]
        for first, *alike in _by_reason(runs):
            lines += "", *_entry(first, paint)
            if alike:
                places = _listed([_change(run).new[0].where for run in alike], len(alike))
                lines += _wrapped("  ", f"Likewise in {len(alike)} more: {places}.")
    if not everything and (others := sum(not each.changes_meaning for each in diff.changes)):
        lines += "", f"--all also lists the {others:,} reworded or moved."
    return "\n".join(lines + unread_lines(diff.unread))


def tally(diff: Diff) -> str:
    """Such as `3 changes of meaning: 2 weaker, 1 added. Also 2 reworded (1 assumed).`"""
    if diff.party and not diff.changes:
        return f"No passage with a duty or a right of {printable(diff.party)} was edited."
    if not diff.differs:
        return "No changes."
    counts = diff.counts
    total = sum(counts[kind] for kind in CHANGES_OF_MEANING)
    assumed = sum(each.kind == "reworded" and each.basis == "assumed" for each in diff.changes)
    words = {kind: f"{counts[kind]:,} {kind}" for kind in KINDS if counts[kind]}
    if assumed:
        words["reworded"] += f" ({assumed:,} of them assumed)"
    first = ", ".join(words.pop(kind) for kind in CHANGES_OF_MEANING if kind in words)
    headline = f"{total:,} change{'s' * (total != 1)} of meaning: {first}."
    rest = f" Also {', '.join(words.values())}." if words else ""
    return (headline if total else "No change of meaning.") + rest


def renamings(names: Iterable[Renaming]) -> str:
    return "; ".join(
        f"{old} became {new} ({count:,} mention{'s' * (count != 1)})" for old, new, count in names
    )


def reason_of(row: Row) -> str:
    """Without the names of its row and column, which stand beside the value."""
    return _change([row]).reason.removeprefix((row.new or row.old)[0].context)


def remarks(change: Change) -> Iterator[str]:
    """Notes on a change: who gains, what the model assumed, and where a redefined term is used."""
    parties = dict.fromkeys(each.party for each in change.effects)
    for party in parties:
        own = (each.effect.replace("_", " ") for each in change.effects if each.party == party)
        yield f"{party or 'No named party'}: {', '.join(own)}."
    if change.basis == "assumed":
        words = [each for each in change.assumptions if " " not in each.a.text + each.b.text]
        taken = ", and ".join(f'"{each.b.text}" for "{each.a.text}"' for each in words)
        yield f"Not proved. The model takes {taken or 'the two to mean the same'}."
    if change.term and change.used_in and change.old:
        yield f'"{change.term}" is used in: {_listed(change.used_in, _MOST_SECTIONS)}.'


def _listed(places: Sequence[str], most: int) -> str:
    shown = [_brief(place) for place in dict.fromkeys(places[:most])]
    return "; ".join(shown + [f"and {len(places) - most} more"] * (len(places) > most))


def _brief(where: str) -> str:
    found = _POSITION.fullmatch(where)
    section, position = found.groups() if found else (where, "")
    return textwrap.shorten(section, _LONGEST_SECTION, placeholder=" …") + position


def _change(run: list[Row]) -> Change:
    assert run[0].change
    return run[0].change


def _by_reason(runs: list[list[Row]]) -> list[list[list[Row]]]:
    """Group the entries, so that an edit repeated in many sentences is shown once."""

    def edit(run: list[Row]) -> tuple[str, str] | None:
        change = _change(run)
        is_whole = change.only_old + change.only_new and not change.reason.endswith(" more")
        return (change.kind, reason_of(run[0])) if is_whole and not change.moved else None

    counts = Counter(map(edit, runs))
    groups = defaultdict(list)
    for n, run in enumerate(runs):
        groups[edit(run) if edit(run) and counts[edit(run)] >= _OFTEN else n].append(run)
    return [*groups.values()]


def _runs(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """Sentences that were added, removed or moved together make one entry."""
    run: list[Row] = []
    for row in rows:
        if run and not (row.change and _together(run[-1], row)):
            yield run
            run = []
        if row.change:
            run.append(row)
    if run:
        yield run


def _together(a: Row, b: Row) -> bool:
    kinds = {row.change.kind for row in (a, b) if row.change}
    sections = {(row.new or row.old)[0].block.headings for row in (a, b)}
    effects = {row.change.effects for row in (a, b) if row.change}
    return kinds in ({"added"}, {"removed"}, {"moved"}) and len(sections) == len(effects) == 1


def _entry(run: list[Row], paint: Paint) -> Iterator[str]:
    first, change = run[0], _change(run)
    where = (first.new or first.old)[0].place.where
    if change.moved:
        where += f", moved from {change.old[0].where}"
    elif not change.new:
        where += " of the old version"
    yield f"{paint(change.kind, change.kind.upper())}  {printable(where)}"
    if first.old and first.new and change.kind != "moved":
        yield from _wrapped("  ", reason_of(first))
    for row in run:
        stretches = redline(row)
        lead = row is first or (row.new or row.old)[0].labels != ()
        sides = [("old", "  - ", row.old), ("new", "  + ", row.new)]
        for side, sign, sentences in (
            [("new", "    ", row.new)] if change.kind == "moved" else sides
        ):
            if sentences:
                yield from _quoted(
                    sign, _shortened(sentences, stretches, with_lead=lead), side, paint
                )
    for remark in dict.fromkeys(each for row in run for each in remarks(_change([row]))):
        yield from _wrapped("  ", remark)


def _shortened(
    sentences: Sequence[Sentence], stretches: dict[Sentence, list[Stretch]], *, with_lead: bool
) -> Iterator[Stretch]:
    """The sentences' stretches, with the middle of long unchanged ones left out."""
    marked = any(each.differs for parts in stretches.values() for each in parts)
    lead = sentences[0].context.split()
    if lead and with_lead and sentences[0].cell is sentences[-1].cell:
        shown = lead if len(lead) <= _WORDS_AROUND else ["…", *lead[-_WORDS_AROUND:]]
        yield Stretch(f"[{' '.join(shown)}] ")
    for before, sentence in pairwise([sentences[0], *sentences]):
        if before.cell and sentence.cell and before.cell is not sentence.cell:
            yield Stretch("| ")
        for text, differs in stretches[sentence]:
            words = text.split(" ")
            if marked and not differs and len(words) > 2 * _WORDS_AROUND + 6:
                words[_WORDS_AROUND:-_WORDS_AROUND] = ["…"]
            yield Stretch(" ".join(words), differs)
        yield Stretch(" ")


def _quoted(sign: str, stretches: Iterable[Stretch], side: str, paint: Paint) -> Iterator[str]:
    # \1 and \2 delimit the edits during wrapping. `printable` escapes any in the text itself.
    text = "".join(
        f"\1{printable(words)}\2" if differs else printable(words) for words, differs in stretches
    )
    inside = False
    for line in textwrap.wrap(
        text, _WIDTH, initial_indent=sign, subsequent_indent="    ", break_on_hyphens=False
    ):
        indent, parts = line[:4], line[4:].replace("\2", "\1").split("\1")
        yield indent + "".join(
            paint(side, part) if (n + inside) % 2 else part for n, part in enumerate(parts)
        )
        inside ^= len(parts) % 2 == 0


def _wrapped(indent: str, text: str) -> list[str]:
    return textwrap.wrap(
        printable(text),
        _WIDTH,
        initial_indent=indent,
        subsequent_indent="  ",
        break_on_hyphens=False,
    )
