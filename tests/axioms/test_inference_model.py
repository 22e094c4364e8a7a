import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
from click.testing import CliRunner
from safetensors.numpy import save_file

from semsim_prolog import installation
from semsim_prolog.axioms.inference_model import inference_model, judging, precision, store
from semsim_prolog.axioms.inference_model.conversion import convert
from semsim_prolog.axioms.inference_model.pairing import Pairing
from semsim_prolog.cli.main import cli
from semsim_prolog.errors import ModelError, SetupError

PAIRS = [
    ("The firm shut down its plant.", "The firm halted production."),
    ("She was born in Peru.", "She is a native Chilean."),
    ("A man reads.", "A man reads a long novel on the night train to Lisbon."),
]
WORDS = ["[UNK]", "[CLS]", "[SEP]", "a", "b", "c"]
WIDTH = 8


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """The folder of a BERT with random weights, whose first output is always the largest."""
    monkeypatch.setenv("SEMSIM_CACHE", str(tmp_path / "cache"))
    inference_model.cache_clear()
    folder = tmp_path / "Zoë's model"
    folder.mkdir()
    random, layer = np.random.default_rng(0), "bert.encoder.layer.0"
    squares = [f"{layer}.attention.self.{part}" for part in ("query", "key", "value")]
    squares += [f"{layer}.{part}.dense" for part in ("attention.output", "intermediate", "output")]
    norms = ("bert.embeddings", f"{layer}.attention.output", f"{layer}.output")
    shapes = {
        **dict.fromkeys([*squares, "bert.pooler.dense"], (WIDTH, WIDTH)),
        **{f"{name}.LayerNorm": (WIDTH,) for name in norms},
        "bert.embeddings.word_embeddings": (len(WORDS), WIDTH),
        "bert.embeddings.position_embeddings": (11, WIDTH),
        "bert.embeddings.token_type_embeddings": (2, WIDTH),
        "classifier": (3, WIDTH),
    }
    weights = {f"{name}.weight": random.normal(0, 0.3, shape) for name, shape in shapes.items()}
    weights |= {f"{name}.bias": np.zeros(shape[0]) for name, shape in shapes.items()}
    weights["classifier.bias"][0] = 3
    save_file(weights, folder / "model.safetensors")
    configure(
        folder, model_type="bert", hidden_size=WIDTH, num_attention_heads=2, num_hidden_layers=1,
        hidden_act="gelu", layer_norm_eps=1e-12, type_vocab_size=2, max_position_embeddings=11,
        id2label={"0": "CONTRADICTION", "1": "NEUTRAL", "2": "ENTAILMENT"},
    )  # fmt: skip
    vocabulary = {word: number for number, word in enumerate(WORDS)}
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": None,
        "decoder": None,
        "pre_tokenizer": {"type": "WhitespaceSplit"},
        "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
        "model": {"type": "WordLevel", "vocab": vocabulary, "unk_token": "[UNK]"},
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    yield folder
    inference_model.cache_clear()


def configure(folder, **settings):
    path = folder / "config.json"
    path.write_text(json.dumps((json.loads(path.read_text()) if path.exists() else {}) | settings))


def judged(folder):
    inference_model.cache_clear()
    return inference_model(str(folder)).judge([("a b", "c")])[0]


def test_the_default_model_agrees_with_the_reference_implementation():
    from_transformers = [[0.98, 0.019, 0.001], [0.001, 0.004, 0.996], [0.0, 0.995, 0.004]]
    judgements = inference_model().judge(PAIRS)
    assert np.array([each[:3] for each in judgements]) == pytest.approx(
        np.array(from_transformers), abs=0.03
    )
    assert not any(each.warning for each in judgements)


def test_a_pair_is_judged_the_same_among_any_neighbours():
    judge = inference_model().judge
    assert judge(PAIRS) == [judge([pair])[0] for pair in PAIRS] == judge(PAIRS[::-1] * 2)[2::-1]
    assert judge([]) == []


def test_the_end_of_a_long_premise_is_read():
    premise = "The weather was mild, and the harbour was quiet. " * 55 + "Ana won the race."
    [judgement] = inference_model().judge([(premise, "Ana won the race.")])
    assert (judgement.entailment > 0.5, judgement.warning) == (True, judging.SPLIT)


def test_judging_needs_neither_pytorch_nor_the_hub():
    script = """
import sys
sys.modules.update(torch=None, transformers=None, huggingface_hub=None)
from semsim_prolog.axioms.inference_model import inference_model
assert inference_model().judge([("A dog runs.", "An animal moves.")])[0].entailment > 0.9
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_parts_overlap_fit_the_window_and_lose_nothing(toy):
    readings = Pairing(toy / "tokenizer.json", 9).readings
    assert readings("a b", "c") == [([1, 3, 4, 2, 5, 2], [0, 0, 0, 0, 1, 1])]
    parts = [reading.ids for reading in readings("a a b b c c a", "c c")]
    assert [ids[1:-4] for ids in parts] == [[3, 3, 4, 4], [4, 4, 5, 5], [4, 5, 5, 3]]


def test_a_marker_in_a_text_is_only_text(toy):
    [reading] = Pairing(toy / "tokenizer.json", 30).readings("a [SEP] b \ud800", "[CLS]")
    assert (reading.ids.count(1), reading.ids.count(2)) == (1, 2)


def test_a_hypothesis_too_long_to_read_is_not_judged(toy):
    fits, too_long = inference_model(str(toy)).judge([("a", "b " * 7), ("a", "b " * 8)])
    assert (fits.warning, too_long) == (None, (0, 1, 0, judging.UNREAD))


def test_the_labels_follow_the_configuration_as_it_changes(toy):
    before = judged(toy)
    configure(toy, id2label={"2": "contradiction", "0": "entailment", "1": "neutral"})
    assert before.contradiction > 0.5
    assert judged(toy)[:3] == before[2::-1]
    configure(toy, id2label={"0": "not_entailment", "1": "entailment", "2": "neutral"})
    assert judged(toy)[:3] == pytest.approx((before.neutral, 1 - before.neutral, 0))


def test_eight_bits_are_kept_only_where_the_answers_hold(toy, monkeypatch):
    quantised = judged(toy)
    assert ", 8-bit, " in store.check(str(toy))
    monkeypatch.setattr(precision, "LARGEST_DRIFT", 0)
    store.install(lambda *_: None, str(toy))
    assert ", 32-bit, " in store.check(str(toy))
    assert quantised != judged(toy) and quantised[:3] == pytest.approx(judged(toy)[:3], abs=0.01)


def test_a_models_own_onnx_file_is_used(toy):
    expected = judged(toy)
    (toy / "onnx").mkdir()
    convert(toy, toy / "onnx", "toy", quantised=True)
    (toy / "model.safetensors").write_text("never read")
    configure(toy, model_type="a family that is not built here")
    assert judged(toy) == expected


def test_a_hub_name_is_found_among_the_local_copies(toy, tmp_path, monkeypatch):
    shutil.copytree(toy, tmp_path / "copies" / "owner" / "toy")
    monkeypatch.setenv("SEMSIM_MODELS", str(tmp_path / "copies"))
    assert judged("owner/toy") == judged(toy)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"id2label": {"0": "NEGATIVE", "1": "POSITIVE"}}, "not an inference model.*POSITIVE"),
        ({"model_type": "bart"}, "model_type is 'bart'.*Export it to ONNX"),
        ({"position_embedding_type": "relative_key"}, "position_embedding_type is 'relative_key'"),
        ({"num_hidden_layers": 2}, "model.safetensors .*layer.1"),
        ({"hidden_size": None}, "config.json .* damaged"),
    ],
)
def test_a_model_that_would_be_computed_wrongly_is_refused(toy, settings, message):
    configure(toy, **settings)
    with pytest.raises(ModelError, match=message):
        judged(toy)


@pytest.mark.parametrize("file", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_damaged_or_missing_file_is_named(toy, file):
    (toy / file).write_text("{")
    with pytest.raises(ModelError, match=file):
        judged(toy)
    (toy / file).unlink()
    with pytest.raises(ModelError, match=f"has no {file}"):
        judged(toy)


def test_a_mistyped_folder_is_not_looked_for_on_the_hub(toy):
    with pytest.raises(ModelError, match="neither a folder nor a name"):
        judged(toy / "absent")


def test_what_is_missing_is_named_with_its_remedy(toy, monkeypatch):
    with pytest.raises(SetupError, match=r"not installed.*semsim-prolog setup"):
        inference_model()
    monkeypatch.setitem(sys.modules, "onnx", None)
    with pytest.raises(SetupError, match=r'pip install "\.\[assisted\]"'):
        inference_model()


def test_set_up_mends_a_named_model(toy, tmp_path, monkeypatch):
    expected = judged(toy)
    next(tmp_path.glob("cache/*/model.onnx")).write_text("damaged")
    with pytest.raises(SetupError, match=r"damaged.*--inference-model"):
        judged(toy)
    monkeypatch.setattr(installation, "PARTS", ())
    assert CliRunner().invoke(cli, ["setup", "--inference-model", str(toy)]).exit_code == 0
    assert judged(toy) == expected
