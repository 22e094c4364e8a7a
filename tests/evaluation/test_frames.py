import csv

from semsim_prolog.corpora import LabelledPair
from semsim_prolog.evaluation import frames
from semsim_prolog.evaluation.context import Context
from semsim_prolog.semantics.reader import read_or_blank

PAIRS = [
    LabelledPair("John broke a glass.", "A glass was broken by John.", 1),
    LabelledPair("Ann sold the house.", "Bob sold two bicycles.", 0),
    LabelledPair("The dog barked.", "Prices fell.", 0),
    LabelledPair("A red car.", "Tea with milk.", 0),
]


class FourPairs(Context):
    def pairs(self, corpus, split):
        return PAIRS if (corpus, split) == ("rte3", "test") else None

    def forms(self, pairs):
        return [tuple(read_or_blank([pair.a, pair.b])) for pair in pairs]


def test_the_tables_of_a_corpus_that_can_be_had(tmp_path):
    quality, significance = (table.to_json() for table in frames.run(FourPairs(tmp_path)))
    rows = {row["System"]: row for row in quality["rows"]}
    ours = rows["frames-jaccard"]
    assert (ours["Accuracy"]["value"], ours["Recall"], ours["Precision"]) == (0.75, 1, 0.5)
    assert ours["Paper's accuracy"] == 0.5911
    assert rows["always yes"]["Accuracy"]["value"] == 0.25
    assert "Pairs compared whole because a sentence has no frame: 1." in quality["notes"]
    assert "100% of the yes pairs and 33% of the no pairs" in quality["notes"][-1]
    gains = {(r["System"], r["Baseline"]): r["Gain in accuracy"] for r in significance["rows"]}
    assert gains["frames-jaccard", "always yes"] == 0.5
    with (tmp_path / "predictions" / "frames-rte3.csv").open(newline="") as stream:
        assert [row["frames-jaccard"] for row in csv.DictReader(stream)][1] == "0.5"
