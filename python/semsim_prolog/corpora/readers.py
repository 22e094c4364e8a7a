"""One reader for each corpus format. None of the formats quotes, so `csv` would lose rows."""

import io
import json
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from defusedxml import ElementTree


class LabelledPair(NamedTuple):
    """Two sentences and their gold score, on the corpus's own scale.

    `label` is the class, where the corpus has classes. `genre` and `part` say where in the corpus
    the pair belongs, coarsely and finely.
    """

    a: str
    b: str
    gold: float
    label: str = ""
    genre: str = ""
    part: str = ""

    @property
    def group(self) -> str:
        """Pairs that share a first sentence are not independent, so they are sampled together."""
        return self.a


Reader: TypeAlias = Callable[[Sequence[bytes], str], Iterator[LabelledPair]]


def _rows(content: bytes, separator: str = "\t") -> list[list[str]]:
    lines = content.decode("utf-8-sig").removesuffix("\n").split("\n")
    return [line.removesuffix("\r").split(separator) for line in lines]


def _sts2012(files: Sequence[bytes], split: str) -> Iterator[LabelledPair]:
    for (a, b), (gold,) in zip(_rows(files[0]), _rows(files[1]), strict=True):
        if gold.strip():
            yield LabelledPair(a, b, float(gold))


def _stsb(files: Sequence[bytes], split: str) -> Iterator[LabelledPair]:
    for genre, part, _year, _id, gold, a, b, *_attribution in _rows(files[0]):
        # The splits spell one genre in two ways.
        genre = genre.removeprefix("main-").replace("forums", "forum")
        yield LabelledPair(a, b, float(gold), genre=genre, part=part)


def _sick(files: Sequence[bytes], split: str) -> Iterator[LabelledPair]:
    for _id, a, b, gold, label in _rows(files[0])[1:]:
        yield LabelledPair(a, b, float(gold), label.lower())


def _msrp(files: Sequence[bytes], split: str) -> Iterator[LabelledPair]:
    for gold, _id_a, _id_b, a, b in _rows(files[0])[1:]:
        yield LabelledPair(a, b, float(gold), "yes" if gold == "1" else "no")


def _rte3(files: Sequence[bytes], split: str) -> Iterator[LabelledPair]:
    with zipfile.ZipFile(io.BytesIO(files[0])) as archive:
        return read_rte_xml(archive.read(f"rte/rte3_{split}.xml"))


def read_rte_xml(content: bytes) -> Iterator[LabelledPair]:
    """Pairs of a text and a hypothesis, labelled "yes" where the text entails it."""
    for pair in ElementTree.fromstring(content).iter("pair"):
        label = pair.attrib["entailment"].lower()
        text, hypothesis = pair.findtext("t").strip(), pair.findtext("h").strip()
        yield LabelledPair(text, hypothesis, float(label == "yes"), label, pair.attrib["task"])


def _sts3k(files: Sequence[bytes], split: str) -> Iterator[LabelledPair]:
    """STS3k has no official split. Ours shares no sentence between dev and test."""
    parts = {
        int(index): part
        for part, indices in zip(("ordinary", "adversarial"), files[1:], strict=True)
        for index in indices.split()
    }
    pairs = [
        LabelledPair(a, b, float(gold), part=parts.get(index, "other"))
        for index, (a, b, gold) in enumerate(_rows(files[0], ";"))
    ]
    dev = [pair for pair in pairs if zlib.crc32(pair.a.encode()) % 10 < 3]
    seen = {sentence for pair in dev for sentence in (pair.a, pair.b)}
    yield from dev if split == "dev" else (p for p in pairs if seen.isdisjoint((p.a, p.b)))


def _semantoneg(files: Sequence[bytes], split: str) -> Iterator[LabelledPair]:
    """Three pairs in a row for each item, of which the paraphrase has gold 1."""
    for line in files[0].splitlines():
        item = json.loads(line)
        for index, candidate in enumerate(item["sentences"]):
            right = index == item["label"]
            yield LabelledPair(item["input"], candidate, float(right), "yes" if right else "no")


def _sample(files: Sequence[bytes], split: str) -> Iterator[LabelledPair]:
    for genre, gold, a, b in _rows(files[0])[1:]:
        yield LabelledPair(a, b, float(gold), genre=genre)


READERS: dict[str, Reader] = {
    "sts2012": _sts2012,
    "stsb": _stsb,
    "sick": _sick,
    "msrp": _msrp,
    "rte3": _rte3,
    "sts3k": _sts3k,
    "semantoneg": _semantoneg,
    "sample": _sample,
}
