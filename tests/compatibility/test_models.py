"""Models saved by earlier releases. Never regenerate them: every later release must open them."""

from pathlib import Path

import numpy as np
import pytest

from semsim_prolog.errors import ModelError, SetupError
from semsim_prolog.learning.model_file import parse_model
from semsim_prolog.methods.protocol import Settings, UserFile
from semsim_prolog.methods.scorer import Scorer
from semsim_prolog.tasks.train.inspection import inspect_model

STORED = Path(__file__).parent / "stored"


@pytest.mark.parametrize("name", sorted(path.name for path in STORED.glob("*-model-v*.json")))
def test_a_saved_model_still_scores_and_describes_itself(name):
    file = UserFile.read(STORED / name)
    pairs = [("A cat is asleep.", "A cat sleeps."), ("A cat is asleep.", "Taxes rose in May.")]
    try:
        alike, unrelated = Scorer(Settings(model=file)).compare(pairs)
    except SetupError as error:
        if not name.startswith("hybrid"):
            raise
        pytest.skip(str(error))
    assert 0 <= unrelated.score < alike.score <= 5
    _, (_, sources, *learned) = inspect_model(file)
    assert sources.lines == ("train.tsv: 90 pairs",) and learned


@pytest.mark.parametrize("method", ["newer", "lft-full", "frames-sumo"])
def test_a_model_for_a_method_without_models_is_named(method):
    content = (STORED / "graded-model-v1.json").read_text().replace('"graded"', f'"{method}"')
    with pytest.raises(ModelError, match=rf"m\.json is for '{method}'"):
        inspect_model(UserFile("m.json", content.encode()))


def test_a_first_format_classic_model_scores_numerals_and_shared_words_as_it_did():
    pairs = [
        ("The farmer sold 3 cows.", "The farmer sold 40 cows."),
        ("Two men play 5 songs.", "A man plays two songs."),
        ("A man rides a horse.", "A man rides a camel."),
    ]
    scorer = Scorer(Settings(model=UserFile.read(STORED / "classic-model-v1.json")))
    scores = [result.score for result in scorer.compare(pairs)]
    assert scores == pytest.approx([3.8626, 3.9054, 3.3783], abs=1e-3)


def test_saved_classic_parameters_keep_their_meaning():
    file = UserFile.read(STORED / "classic-model-v1.json")
    features = np.arange(2 * 484).reshape(2, 484) % 7 / 8
    predicted = Scorer(Settings(model=file)).method.predict(parse_model(*file), features)
    assert predicted == pytest.approx([3.13725, 3.05431], abs=1e-5)
