import csv
import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from semsim_prolog.cli.main import cli
from semsim_prolog.corpora import CORPORA, load_pairs, storage
from semsim_prolog.evaluation import one_method, parses
from semsim_prolog.evaluation.classic import experiment, tuning
from semsim_prolog.evaluation.classic.systems import SUPERVISED, inputs_of, read_split
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.experiments import choose_experiments
from semsim_prolog.evaluation.shipped import RECIPES, Recipe, build_shipped
from semsim_prolog.methods.papers.classic.learner import POOLED, stored_settings
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.semantics.reader import read_or_blank
from semsim_prolog.tasks.train.metrics import pearson


@pytest.fixture(scope="module", autouse=True)
def no_public_corpora(tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(storage, "cache_dir", lambda: cache)
        patch.setattr(parses, "cache_dir", lambda: cache)
        yield


@pytest.fixture(scope="module")
def ran(no_public_corpora, tmp_path_factory):
    """The sample stands in for MSRvid too, so that the paper's table has a column."""
    folder = tmp_path_factory.mktemp("results")
    arguments = ["eval", "msrvid", "onwn", "--experiment", "classic", "--json", "--jobs", "1"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(CORPORA, "msrvid", replace(CORPORA["sample"], name="msrvid"))
        result = CliRunner().invoke(cli, [*arguments, "-o", str(folder)], catch_exceptions=False)
    report = json.loads(result.stdout)
    return report, {table["name"]: table["rows"] for table in report["tables"]}, folder


def columns(path):
    with path.open(encoding="utf-8") as stream:
        return {name: values for name, *values in zip(*csv.reader(stream), strict=True)}


def test_each_figure_follows_from_the_written_predictions(ran):
    _, tables, folder = ran
    written = columns(folder / "predictions/classic-msrvid.csv")
    gold, *systems = ([float(cell) for cell in column] for column in list(written.values())[2:])
    assert len(systems) == 14
    for row, scores in zip(tables["classic-msrvid"], systems, strict=True):
        figure = row["Pearson"]
        assert figure["value"] == pytest.approx(pearson(scores, gold), abs=1e-4)
        assert figure["low"] < figure["value"] < figure["high"]
        assert ("p_value" in figure) == ((row["Cascade"], row["System"]) != ("no", "LFT basic"))
    assert written["LFT full, cascade"] != written["LFT full, no cascade"]


def test_the_papers_figures_stand_beside_ours(ran):
    rows = {(row["Cascade"], row["System"]): row for row in ran[1]["classic"]}
    assert rows["yes", "All"]["Sample paper"] == 0.8709 and rows["yes", "All"]["Sample"] > 0.5
    assert rows["", "Glinos 2012"]["Sample"] is None


def test_the_features_and_the_plot_are_written(ran):
    features = columns(ran[2] / "features/classic-msrvid-train.csv")
    assert (len(features), len(features["wordnet.lin"])) == (3 + 484, 90)
    assert (ran[2] / "classic.png").read_bytes().startswith(b"\x89PNG")


def test_a_missing_corpus_is_named_with_its_remedy(ran):
    assert "--download sts2012" in ran[0]["skipped"]["sts2012"]
    assert {"swipl", "spacy", "m5p", "msrvid"} <= ran[0]["signature"].keys()


def test_a_system_sees_only_its_own_features():
    ones = read_split(Context(), "sample", "test").features["yes"] * 0 + 1
    assert [inputs_of(name, ones)[0].sum() for name in SUPERVISED] == [477, 7, 484]


def test_tuning_picks_the_setting_that_predicts_held_out_pairs(monkeypatch):
    never_splits, useful = {"min_samples_leaf": 0.9}, {"min_samples_leaf": 0.2}
    monkeypatch.setattr(tuning, "GRID", [never_splits, useful])
    train = read_split(Context(), "sample", "train")
    choice = tuning.choose_settings(Context(), train, "WordNet scores")
    assert choice.settings == useful and choice.worst_pearson < 0.2 < 0.5 < choice.pearson


def test_tuning_is_given_only_training_pairs_and_writes_its_choice(monkeypatch, tmp_path):
    given = []

    def choose(context, train, system):
        given.append(train.pairs)
        return tuning.Choice({"min_samples_leaf": 0.3}, 0.5, 0.4)

    monkeypatch.setattr(experiment, "choose_settings", choose)
    monkeypatch.setitem(CORPORA, "msrvid", replace(CORPORA["sample"], name="msrvid"))
    table = next(experiment.run(Context(tmp_path, ["msrvid"], tune=True)))
    written = json.loads((tmp_path / "classic_settings.json").read_text())
    assert given == [load_pairs("sample", "train")] * 3 and table.rows[0][-1] == "no"
    assert written["msrvid: All"] == {"min_samples_leaf": 0.3}


def test_every_task_has_stored_settings_from_the_grid():
    corpora = [corpus for corpus, _ in RECIPES["classic"].splits]
    tasks = {POOLED, *(f"{corpus}: {system}" for corpus in corpora for system in SUPERVISED)}
    assert stored_settings().keys() == tasks
    assert all(settings in tuning.GRID for settings in stored_settings().values())


def test_no_shipped_model_learns_from_a_test_split():
    assert "test" not in {split for recipe in RECIPES.values() for _, split in recipe.splits}


def test_a_shipped_model_is_repeatable_and_records_its_data(monkeypatch):
    monkeypatch.setitem(RECIPES, "classic", Recipe([("sample", "train")]))
    model = build_shipped("classic", Context())
    assert model == build_shipped("classic", Context())
    assert model.training["data"][0]["name"] == "Sample train"


def test_a_shipped_model_is_not_judged_on_pairs_that_it_has_seen(monkeypatch, tmp_path):
    seen = [p._replace(a=p.b.upper(), b=f" {p.a}") for p in load_pairs("sample", "test")[:20]]
    context = Context(tmp_path)
    splits = {"sample": load_pairs("sample", "test"), "msrpar": seen, "msrvid": []}
    monkeypatch.setattr(context, "pairs", lambda corpus, split: splits.get(corpus))
    (table,) = one_method.judge_on_corpora(Settings("classic"), ["sample"], context)
    assert table.title == "Sample test: 40 pairs"
    assert "Sample leaves out 20 pairs that our models were trained on." in table.notes
    assert context.settings_used.keys() == {"method", "model"}


def test_cached_parses_equal_fresh_ones_and_a_damaged_cache_only_costs_time(monkeypatch, tmp_path):
    monkeypatch.setattr(parses, "cache_dir", lambda: tmp_path)
    texts = ["Zoë's cat is asleep.", "", "Zoë's cat is asleep."]
    fresh = parses.cached_forms(texts)
    assert parses.cached_forms(texts, parse=None) == fresh == read_or_blank(texts)
    next(tmp_path.rglob("*.sqlite")).write_bytes(b"not a database" * 100)
    assert parses.cached_forms(texts) == fresh


def test_naming_a_corpus_chooses_its_experiments():
    assert "classic" in choose_experiments(["onwn"], everything=False)
    assert "classic" not in choose_experiments(["rte3"], everything=True)
