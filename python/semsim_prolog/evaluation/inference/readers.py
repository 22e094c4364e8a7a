"""One reader for each inference set's format. Only that of the medical questions quotes."""

import csv
import io
import json
import zipfile
from collections.abc import Iterator
from statistics import mean
from typing import NamedTuple

from defusedxml import ElementTree

ENTAILMENT, NEUTRAL, CONTRADICTION = "entailment", "neutral", "contradiction"
# In a set with two answers: neutral or a contradiction, and the set does not say which.
NOT_ENTAILMENT = "not_entailment"

_HANS_BLOCK = 1000
_HANS_HEURISTICS = ("overlap", "subsequence", "constituent")
_FRACAS_ANSWERS = {"yes": ENTAILMENT, "no": CONTRADICTION, "unknown": NEUTRAL}
_VITAMINC_LABELS = {"SUPPORTS": ENTAILMENT, "REFUTES": CONTRADICTION}
_CLEAR_RATING = 2 / 3


class Item(NamedTuple):
    """`group` is the construction, template or section, where the set names one."""

    premise: str
    hypothesis: str
    label: str
    group: str = ""


def entailed_or_not(entailed: bool) -> str:
    return ENTAILMENT if entailed else NOT_ENTAILMENT


def read_med(content: bytes) -> Iterator[Item]:
    for row in _records(content):
        label = entailed_or_not(row["gold_label"] == ENTAILMENT)
        yield Item(row["sentence1"], row["sentence2"], label, row["genre"])


def read_hans(content: bytes) -> Iterator[Item]:
    """This copy has no header and no final stops. Each heuristic has ten templates in a row."""
    for index, (premise, hypothesis, answer) in enumerate(_rows(content)):
        heuristic, template = divmod(index // _HANS_BLOCK, 10)
        group = f"{_HANS_HEURISTICS[heuristic]}-{template + 1}"
        yield Item(f"{premise}.", f"{hypothesis}.", entailed_or_not(answer == "0"), group)


def read_fracas(content: bytes, *, several_premises: bool) -> Iterator[Item]:
    """Several premises become one text. Problems with no defined answer are left out."""
    section = ""
    for element in ElementTree.fromstring(content):
        if element.get("class") == "section":
            section = " ".join(element.text.lower().split()[1:])
        elif label := _FRACAS_ANSWERS.get(element.get("fracas_answer")):
            premises = [" ".join(premise.text.split()) for premise in element.iter("p")]
            if (len(premises) > 1) == several_premises:
                hypothesis = " ".join(element.findtext("h").split())
                yield Item(" ".join(premises), hypothesis, label, section)


def read_conjnli(content: bytes) -> Iterator[Item]:
    for row in _records(content):
        yield Item(row["Premise"], row["Hypothesis"], row["Label"])


def read_veridicality(content: bytes) -> Iterator[Item]:
    """Each sentence plain and negated, against its complement. Ratings run from -2 to 2."""
    for row in _records(content):
        for polarity, premise, ratings in (
            ("plain", row["sentence"], row["turker_pos_ratings"]),
            ("negated", row["neg_sentence"], row["turker_neg_ratings"]),
        ):
            rating = mean(map(float, ratings.split(",")))
            clear = ENTAILMENT if rating > 0 else CONTRADICTION
            label = clear if abs(rating) > _CLEAR_RATING else NEUTRAL
            yield Item(premise, row["complement"], label, f"{row['signature']} {polarity}")


def read_newsnli(content: bytes) -> Iterator[Item]:
    for item in read_redditnli(content):
        yield item._replace(label=entailed_or_not(item.label == ENTAILMENT))


def read_redditnli(content: bytes) -> Iterator[Item]:
    for row in json.loads(content):
        yield Item(row["statement1"], row["statement2"], row["answer"].lower())


def read_json_lines(content: bytes) -> Iterator[Item]:
    for row in map(json.loads, content.splitlines()):
        yield Item(row["premise"], row["hypothesis"], row["label"])


def read_paws(content: bytes) -> Iterator[Item]:
    """A paraphrase counts as entailed, and any other pair as not."""
    for row in _records(content):
        yield Item(row["sentence1"], row["sentence2"], entailed_or_not(row["label"] == "1"))


def read_vitaminc(content: bytes) -> Iterator[Item]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for row in map(json.loads, archive.read("vitaminc_real/test.jsonl").splitlines()):
            yield Item(row["evidence"], row["claim"], _VITAMINC_LABELS.get(row["label"], NEUTRAL))


def read_mqp(content: bytes) -> Iterator[Item]:
    """Two questions that ask the same count as entailed."""
    for _, first, second, same in csv.reader(io.StringIO(content.decode("utf-8"), newline="")):
        yield Item(first, second, entailed_or_not(same == "1"))


def _rows(content: bytes) -> list[list[str]]:
    lines = content.decode("utf-8-sig").removesuffix("\n").split("\n")
    return [line.removesuffix("\r").split("\t") for line in lines]


def _records(content: bytes) -> Iterator[dict[str, str]]:
    header, *rows = _rows(content)
    return (dict(zip(header, row, strict=True)) for row in rows)
