"""How well the relation rules find PropBank's roles, by head word, on the gold tokens."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from semsim_prolog.corpora import CORPORA
from semsim_prolog.evaluation.context import Context
from semsim_prolog.logic import LogicForm
from semsim_prolog.semantics.reader import read_words
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable

CORPUS = "propbank-ewt"
LABELS = {
    "agent": "ARG0",
    "experiencer": "ARG0",
    "theme": "ARG1",
    "time": "ARGM-TMP",
    "location": "ARGM-LOC",
    "manner": "ARGM-MNR",
}
ROWS = {
    "ARG0 and ARG1": ("ARG0", "ARG1"),
    "ARG0: agent, experiencer": ("ARG0",),
    "ARG1: theme": ("ARG1",),
    "ARGM-TMP: time": ("ARGM-TMP",),
    "ARGM-LOC: location": ("ARGM-LOC",),
    "ARGM-MNR: manner": ("ARGM-MNR",),
}
_FORM, _LEMMA, _POS, _HEAD, _LABEL, _SPACING, _FRAME, _FIRST_ROLE = 1, 2, 3, 6, 7, 9, 10, 11


class Role(NamedTuple):
    """The word at `argument` heads the role `label` of the word at `verb`."""

    verb: int
    label: str
    argument: int


class AnnotatedSentence(NamedTuple):
    """`words` keep the space that follows them. `verbs` are the gold verbs other than "be".

    The treebank heads a name by its first word; `name_heads` leads there from the others.
    """

    words: list[str]
    verbs: frozenset[int]
    roles: frozenset[Role]
    name_heads: Mapping[int, int]

    @property
    def text(self) -> str:
        return "".join(self.words).strip()


def run(context: Context) -> Iterator[FigureTable]:
    rows: list[list[Cell]] = []
    for split in ("test", "dev"):
        sentences = load_split(context, split)
        if sentences is None:
            return
        found = context.map_chunks(predicted_roles, sentences)
        rows += [[split, name, *scores(sentences, found, labels)] for name, labels in ROWS.items()]
    yield FigureTable(
        "propbank",
        "Relations against PropBank (English Web Treebank)",
        ["Split", "Role", "Gold", "Precision", "Recall", "F1"],
        rows,
        ['By head word, for gold verbs other than "be". The rules were developed on dev.'],
    )


def load_split(context: Context, split: str) -> list[AnnotatedSentence] | None:
    path = context.file(CORPUS, CORPORA[CORPUS].splits[split].files[0])
    return None if path is None else list(read_sentences(path))


def read_sentences(path: Path) -> Iterator[AnnotatedSentence]:
    """CoNLL-U, with a column for the frame and then one for each predicate's roles."""
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        lines = (line.split("\t") for line in block.split("\n"))
        rows = [row for row in lines if row[0].isdigit()]
        if rows:
            yield _sentence(rows)


def _sentence(rows: list[list[str]]) -> AnnotatedSentence:
    predicates = [
        i for i, row in enumerate(rows) if row[_FRAME : _FRAME + 1] not in ([], ["_"], [""])
    ]
    verbs = {i for i in predicates if rows[i][_POS] == "VERB" and rows[i][_LEMMA] != "be"}
    roles = {
        Role(verb, label, argument)
        for argument, row in enumerate(rows)
        for verb, label in zip(predicates, row[_FIRST_ROLE:], strict=False)
        if verb in verbs and label in LABELS.values()
    }
    words = [row[_FORM] + ("" if "SpaceAfter=No" in row[_SPACING] else " ") for row in rows]
    name_heads = {i: int(row[_HEAD]) - 1 for i, row in enumerate(rows) if row[_LABEL] == "flat"}
    return AnnotatedSentence(words, frozenset(verbs), frozenset(roles), name_heads)


def predicted_roles(sentences: Sequence[AnnotatedSentence]) -> list[set[Role]]:
    """The gold verbs only choose which relations are scored; the rules never see them."""
    forms = read_words([sentence.words for sentence in sentences])
    return [
        {
            Role(verb, label, sentence.name_heads.get(argument, argument))
            for verb, label, argument in _roles(form)
            if verb in sentence.verbs
        }
        for sentence, form in zip(sentences, forms, strict=True)
    ]


def _roles(form: LogicForm) -> Iterator[Role]:
    position = {concept.args[0]: concept.token or 0 for concept in form.concepts}
    relations = [literal for literal in form.literals if literal.kind == "sr"]
    # It heads "some of the guests" by "some", where we pass the role on to "guests".
    amounts = {each.args[0]: each.args[1] for each in relations if each.rule == "partitive"}
    for relation in relations:
        # The treebank marks a coordination once, on its first member.
        if relation.name in LABELS and not (relation.rule or "").endswith("+and"):
            head, dependent = relation.args
            argument = amounts.get(dependent, dependent)
            yield Role(position[head], LABELS[relation.name], position[argument])


def scores(
    sentences: Sequence[AnnotatedSentence], found: Sequence[set[Role]], labels: Sequence[str]
) -> tuple[int, float, float, float]:
    """The number of gold roles with these labels, then precision, recall and F1."""

    def count(groups: Iterable[Iterable[Role]]) -> int:
        return sum(role.label in labels for roles in groups for role in roles)

    gold, predicted = count(sentence.roles for sentence in sentences), count(found)
    right = count(roles & each.roles for each, roles in zip(sentences, found, strict=True))
    return (
        gold,
        right / max(predicted, 1),
        right / max(gold, 1),
        2 * right / max(gold + predicted, 1),
    )
