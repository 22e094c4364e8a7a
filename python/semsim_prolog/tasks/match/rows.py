"""The matches of a list as rows: a sentence's own cells, then those of the sentence it matched."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from semsim_prolog.results import Result
from semsim_prolog.tables.result_columns import OutputRow, names_beside, row_as_json
from semsim_prolog.tables.row import Cell
from semsim_prolog.tables.sentences import SentenceList
from semsim_prolog.tasks.match.findings import FINDINGS, finding
from semsim_prolog.tasks.match.readings import ParsedText
from semsim_prolog.tasks.match.search import Hit
from semsim_prolog.tasks.scoring import unscored_counts

NO_MATCH = "no_match"


class MatchRows:
    """`others` is `sentences` itself when a list is matched within itself."""

    def __init__(self, sentences: SentenceList, others: SentenceList) -> None:
        self._sentences = sentences
        self._others = others
        self._findings: Counter[int] = Counter()
        self._has_reason = bool(sentences.places or others.places)
        added = ["line", "rank", "other_line", *(f"other_{name}" for name in others.columns)]
        added += ["reason"] * self._has_reason
        line, *after = names_beside(sentences.columns, added)
        self.columns = (line, *sentences.columns, *after)

    def rows(
        self,
        found: Iterable[Sequence[Hit]],
        readings: Mapping[str, ParsedText],
        method: str,
        *,
        pairs_only: bool,
    ) -> Iterator[OutputRow]:
        """With `pairs_only`, a pair is listed from one side, and no sentence without a match."""
        listed: set[tuple[int, int]] = set()
        for position, (text, hits) in enumerate(zip(self._sentences.texts, found, strict=True)):
            for hit in hits:
                other = int(hit.id)
                is_new = (other, position) not in listed
                if self._others is self._sentences:
                    listed.add((position, other))
                self._findings[finding(hit.result)] += is_new
                if is_new or not pairs_only:
                    yield self._row(position, hit.rank, other, hit.result)
            if not hits and not pairs_only:
                status = NO_MATCH if readings[text].status == "ok" else readings[text].status
                yield self._row(position, None, None, Result(text, "", method, None, status))

    def summary(self) -> str:
        """What the proofs found among the rows so far."""
        counts = (f"{self._findings[kind]:,} {words}" for kind, words in FINDINGS.items())
        return f"Pairs: {', '.join(counts)}."

    def notes(self, readings: Mapping[str, ParsedText]) -> Iterator[str]:
        """What could not be read in each list."""
        is_one_list = self._others is self._sentences
        for sentences in [self._sentences] if is_one_list else [self._sentences, self._others]:
            statuses = Counter(readings[text].status for text in sentences.texts)
            if unread := statuses.total() - statuses["ok"]:
                yield (
                    f"Could not read {unread:,} of {statuses.total():,} sentences in "
                    f"{sentences.name}: {unscored_counts(statuses)}."
                )

    def _row(self, position: int, rank: int | None, at: int | None, result: Result) -> OutputRow:
        own = self._sentences.rows[position]
        other = None if at is None else self._others.rows[at]
        other_line = other.line if other else None
        other_cells = other.cells if other else ("",) * len(self._others.columns)
        fields: dict[str, object] = {
            "line": own.line,
            "input": row_as_json(self._sentences.columns, own),
            "rank": rank,
            "other_line": other_line,
            "other": row_as_json(self._others.columns, other) if other else None,
        }
        cells: list[Cell] = [own.line, *own.cells, rank, other_line, *other_cells]
        if self._has_reason:
            fields["reason"] = reason = result.details.get("verdict_reason")
            fields["place"] = (self._sentences.places and self._sentences.places[position]) or None
            fields["other_place"] = (
                other and self._others.places and self._others.places[at or 0]
            ) or None
            cells.append(reason)
        return OutputRow(cells, fields, result)
