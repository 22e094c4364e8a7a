"""The matches of a list as rows: a sentence's own cells, then those of the sentence it matched."""

from collections.abc import Iterator, Sequence

from semsim_prolog.results import Result
from semsim_prolog.tables.result_columns import OutputRow, names_beside, row_as_json
from semsim_prolog.tables.row import Row
from semsim_prolog.tables.sentences import SentenceList
from semsim_prolog.tasks.match.matching import Hit


class MatchRows:
    """`others` is `sentences` itself when a list is matched within itself."""

    def __init__(self, sentences: SentenceList, others: SentenceList) -> None:
        self._sentences = sentences
        self._others = others
        added = ["line", "rank", "other_line", *(f"other_{name}" for name in others.columns)]
        line, *after = names_beside(sentences.columns, added)
        self.columns = (line, *sentences.columns, *after)
        self._listed: set[tuple[int, int]] = set()

    def matched(self, position: int, hits: Sequence[Hit]) -> Iterator[OutputRow]:
        for hit in hits:
            yield self._row(position, hit.rank, self._others.rows[hit.position], hit.result)

    def unmatched(self, position: int, method: str, status: str) -> OutputRow:
        text = self._sentences.rows[position].cells[self._sentences.position]
        return self._row(position, None, None, Result(text, "", method, None, status))

    def not_yet_listed(self, position: int, hits: Sequence[Hit]) -> list[Hit]:
        """The hits whose pair has not come up the other way round."""
        if self._others is not self._sentences:
            return list(hits)
        self._listed.update((position, hit.position) for hit in hits)
        return [hit for hit in hits if (hit.position, position) not in self._listed]

    def _row(self, position: int, rank: int | None, other: Row | None, result: Result) -> OutputRow:
        own = self._sentences.rows[position]
        other_line = other.line if other else None
        other_cells = other.cells if other else ("",) * len(self._others.columns)
        fields = {
            "line": own.line,
            "input": row_as_json(self._sentences.columns, own),
            "rank": rank,
            "other_line": other_line,
            "other": row_as_json(self._others.columns, other) if other else None,
        }
        return OutputRow((own.line, *own.cells, rank, other_line, *other_cells), fields, result)
