"""How much of a logic form survives when its sentence is put in Title Case or ALL CAPS."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from semsim_prolog.evaluation import propbank
from semsim_prolog.evaluation.context import Context
from semsim_prolog.logic import LogicForm
from semsim_prolog.semantics.reader import read_or_blank
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable


def title_case(text: str) -> str:
    return re.sub(r"(?<![\w'’])[a-z]", lambda letter: letter.group().upper(), text)


CASINGS: dict[str, Callable[[str], str]] = {"Title Case": title_case, "ALL CAPS": str.upper}


def run(context: Context) -> Iterator[FigureTable]:
    rows: list[list[Cell]] = []
    for corpus, texts in _dev_sentences(context).items():
        originals = context.map_chunks(read_or_blank, texts)
        for name, recase in CASINGS.items():
            recased = context.map_chunks(read_or_blank, [recase(text) for text in texts])
            rows.append([corpus, name, len(texts), *survival(originals, recased)])
    columns = ["Dev sentences", "Casing", "Sentences", "Concepts", "Relations", "Both"]
    note = "The share of the original's literals that the recased sentence also has, word for word."
    if rows:
        yield FigureTable("casing", "Literals that survive recasing", columns, rows, [note])


def _dev_sentences(context: Context) -> dict[str, list[str]]:
    found = {}
    if context.wants("stsb") and (pairs := context.pairs("stsb", "dev")):
        found["STS-B"] = list(dict.fromkeys(text for pair in pairs for text in (pair.a, pair.b)))
    if context.wants(propbank.CORPUS) and (sentences := propbank.load_split(context, "dev")):
        found["PropBank EWT"] = [sentence.text for sentence in sentences]
    return found


def survival(
    originals: Sequence[LogicForm], recased: Sequence[LogicForm]
) -> tuple[float, float, float]:
    """The surviving share of the concepts, of the relations, and of both together."""
    total: Counter[bool] = Counter()
    kept: Counter[bool] = Counter()
    for original, changed in zip(originals, recased, strict=True):
        before = _facts(original)
        total.update(fact[0] == "sr" for fact in before.elements())
        kept.update(fact[0] == "sr" for fact in (before & _facts(changed)).elements())
    return (
        kept[False] / max(total[False], 1),
        kept[True] / max(total[True], 1),
        kept.total() / max(total.total(), 1),
    )


def _facts(form: LogicForm) -> Counter[tuple[str, ...]]:
    """Concepts and relations, with words in place of variables."""
    words = {concept.args[0]: concept.name for concept in form.concepts}
    return Counter(
        (literal.kind, literal.name, *(words[arg] for arg in literal.args))
        for literal in form.literals
        if literal.kind != "ne"
    )
