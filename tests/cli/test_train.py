import csv
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from semsim_prolog.cli.main import cli
from semsim_prolog.corpora import LabelledPair, load_pairs
from semsim_prolog.evaluation import one_method
from semsim_prolog.evaluation.context import Context


def run(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


def labelled(name, label, split="train"):
    with Path(name).open("w", encoding="utf-8", newline="") as stream:
        rows = ((pair.a, pair.b, label(pair.gold)) for pair in load_pairs("sample", split))
        csv.writer(stream).writerows([("reference", "answer", "mark"), *rows])
    return name, "--gold", "mark"


def first_row(result):
    return json.loads(result.stdout)["tables"][0]["rows"][0]


def score(model, a, b):
    return json.loads(run("compare", a, b, "--model", model, "--json").stdout)["score"]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_model_scores_on_the_users_scale_and_holds_none_of_their_text():
    marks = labelled("marks.csv", lambda gold: 100 + 20 * gold)
    result = run("train", *marks, "--method", "classic", "-o", "m.json", "--json")
    report = json.loads(result.stdout)
    yours, shipped = report["tables"][0]["rows"]
    assert report["scale"] == [100, 200] and 120 < report["threshold"] < 180
    assert yours["Pearson"]["value"] > 0.5 and shipped["System"] == "shipped classic"
    assert "90 pairs are too few" in result.stderr
    assert score("m.json", "A cat sleeps.", "A cat sleeps.") > 160
    assert 100 <= score("m.json", "A cat sleeps.", "Taxes rose.") < 140
    assert "lettuce" not in Path("m.json").read_text()
    described = run("inspect", "m.json").stdout
    assert "marks.csv: 90 pairs" in described and "Scores from 100 to 200" in described


def test_yes_and_no_give_a_threshold_that_eval_keeps():
    def answer(gold):
        return "yes" if gold >= 3 else "no"

    trained = run("train", *labelled("a.csv", answer), "-o", "m.json", "--json")
    judged = run("eval", *labelled("b.csv", answer, "test"), "--model", "m.json", "--json")
    assert first_row(judged)["Threshold"] == json.loads(trained.stdout)["threshold"]
    assert first_row(judged)["AUC"]["value"] > 0.7
    assert not Path("results").exists()


def test_labels_that_are_noise_get_no_credit():
    noise = iter(pair.gold * 37 % 5 for pair in load_pairs("sample", "test") * 2)
    marks = labelled("marks.csv", lambda _: next(noise))
    result = run("train", *marks, "-o", "m.json", "--json")
    assert first_row(result)["Pearson"]["value"] < 0.3


def test_eval_judges_an_untrained_method_and_can_keep_its_predictions():
    result = run("eval", *labelled("a.csv", float), "--method", "lft-basic", "--json", "-o", "out")
    with Path("out/predictions.csv").open(encoding="utf-8") as stream:
        rows = list(csv.DictReader(stream))
    assert len(rows) == 90 and float(rows[0]["score"]) == 5
    assert first_row(result)["Pearson"]["value"] > 0.5


@pytest.mark.parametrize("text", ["=1+1 cats", "＝1+1 cats", "\ufeff@SUM(1) cats"])
def test_predictions_hold_no_formula(tmp_path, text):
    Context(tmp_path).write_columns("p.csv", [LabelledPair(text, "-5", -0.5)], {"score": [None]})
    assert (tmp_path / "p.csv").read_text("utf-8") == f"a,b,gold,score\n'{text},-5,-0.5,\n"


def test_eval_counts_the_pairs_that_get_no_score(monkeypatch):
    scores = iter([None, None, *range(1000)])
    monkeypatch.setattr(one_method, "_scores", lambda _, pairs: [next(scores) for _ in pairs])
    assert "count as the lowest: 2." in run("eval", *labelled("a.csv", float)).stdout


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("train a.csv --gold mark -o a.csv", 1, "overwrite the input"),
        ("train a.csv --gold mark -o none/m.json", 1, "none/m.json: there is no folder"),
        ("train a.csv --gold mark --method lft-full -o m.json", 1, "cannot be trained"),
        ("train a.csv -o m.json", 1, "mark"),
        ("eval a.csv msrvid", 2, "either one file"),
        ("eval a.csv --tune", 2, "do not go with"),
        ("eval missing.csv", 2, "no corpus or file"),
        ("eval sample --gold mark", 2, "for a file, not a corpus"),
        ("eval sample --no-header", 2, "for a file, not a corpus"),
        ("eval sample --tune", 2, "--tune is for the classic experiment"),
        ("eval --experiment frames --tune", 2, "--tune is for the classic experiment"),
        ("eval sick --experiment frames", 2, "reports only on msrp, rte3"),
        ("train a.csv --gold mark -o -", 2, "not standard output"),
        ("compare a b --html -", 2, "not standard output"),
        ("kb missing.csv", 2, "no corpus or file"),
        ("kb sample --column a", 2, "for a file, not a corpus"),
        ("kb sample --split dev", 2, "no split"),
        ("match a.csv --top 5 --candidates 2", 2, "at least as many"),
        ("eval --method classic", 2, "Name a corpus"),
        ("inspect a.csv", 1, "not a semsim-prolog model"),
        ("inspect lft-full", 2, "no shipped model"),
        ("inspect nothing", 2, "neither a file nor a method"),
    ],
)
def test_a_mistake_is_named_and_changes_no_file(arguments, code, message):
    labelled("a.csv", float)
    before = Path("a.csv").read_bytes()
    result = run(*arguments.split())
    assert result.exit_code == code and message in result.stderr
    assert [path.read_bytes() for path in Path().iterdir()] == [before]


def test_inspect_shows_the_shipped_models_data_terms_and_trees():
    text = run("inspect", "classic").stdout
    for expected in ("MSRvid train: 750 pairs", "research terms", "wordnet.", " <= ", " rows): "):
        assert expected in text
    assert " leaves)" in text and len(text.splitlines()) < 80
