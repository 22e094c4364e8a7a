import os
import subprocess
import sys

import numpy as np
import pytest

from semsim_prolog.lexicon import encoder
from semsim_prolog.runtime.cache import cache_dir

pytestmark = pytest.mark.skipif(not encoder.is_available(), reason="needs the hybrid extra")

PAIRS = [
    ("A man plays a guitar.", "Someone makes music."),
    ("A man plays a guitar.", "Taxes rose sharply in the third quarter of the year."),
    ("Yes.", "the dog bit the man and " * 70),
]


def test_swapping_the_sides_changes_nothing():
    cosines = encoder.sentence_encoder().cosines
    assert np.array_equal(cosines(PAIRS), cosines([(b, a) for a, b in PAIRS]))


def test_a_pair_scores_the_same_alone_as_in_a_batch():
    cosines = encoder.sentence_encoder().cosines
    assert cosines(PAIRS) == pytest.approx([cosines([pair])[0] for pair in PAIRS], abs=1e-5)


def test_onnx_runtime_keeps_no_telemetry(tmp_path):
    plain = {"HOME": str(tmp_path), "SEMSIM_CACHE": str(cache_dir()), "PATH": os.environ["PATH"]}
    program = "from semsim_prolog.lexicon.encoder import Encoder; Encoder().encode(['A dog.'])"
    subprocess.run([sys.executable, "-c", program], env=plain, check=True)
    assert not list(tmp_path.iterdir())
