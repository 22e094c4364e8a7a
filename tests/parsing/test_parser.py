"""The short cuts around spaCy give what spaCy itself gives."""

import subprocess
import sys

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from semsim_prolog.parsing import embeddings, parser, spacy_pipeline, vector_rows
from semsim_prolog.parsing.context_encoder import ContextEncoder
from semsim_prolog.parsing.normalising import normalise
from semsim_prolog.parsing.thinc_internals import encoder_weights
from semsim_prolog.parsing.words import words_of
from semsim_prolog.runtime.pipeline import pipeline_path
from semsim_prolog.runtime.resources import DATA_DIR

SAMPLE = [
    text
    for line in (DATA_DIR / "example_sentences.txt").read_text("utf-8").splitlines()
    if (text := line.strip())
]
CHUNKS = [
    "dog", "cannot", "gonna", "Mr.", "e.g.", "don't", "(it)", "5km", "$5,", "well-known", "café",
    "rain.", "Rain,", "etc.", "Inc.", "cant,", ":)", "a/b", "x.com", "I'm", "dont", "US", "it's.",
]  # fmt: skip


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(CHUNKS) | st.text("abZ9.,-'()/é", min_size=1), min_size=1))
def test_splitting_chunk_by_chunk_is_spacys_splitting(chunks):
    text = " ".join(chunks).replace("ZZ", "Z").replace("Z'", "z'")
    expected = [(token.idx, token.idx + len(token)) for token in parser.pipeline().tokenizer(text)]
    assert parser.split_words(text) == expected


def test_the_parse_is_that_of_spacys_own_components():
    texts = [words_of(normalise(text)) for text in SAMPLE]
    ours = parser.parse([parser.Request(words, {}) for words in texts])
    for words, found in zip(texts, ours, strict=True):
        spaced = [(w.text, w.space_after) for w in words]
        doc = spacy_pipeline.document(spaced)
        doc = parser.pipeline()(doc.from_array("SENT_START", parser._sentence_starts(spaced)))
        assert found.tags == [token.tag_ for token in doc]
        assert found.deps == [token.dep_ for token in doc]
        assert found.heads == [token.head.i for token in doc]


def test_a_stored_embedding_is_the_one_that_spacy_computes():
    words = [
        (text, spaced) for text in ("the", "Ca", "Kiln", "Quillby") for spaced in (True, False)
    ]
    [found] = embeddings.embedded([words])
    np.testing.assert_allclose(found, embeddings._computed(words), atol=1e-5)


def test_the_context_encoder_agrees_with_spacy_and_ignores_neighbours():
    tok2vec = parser.pipeline().get_pipe("tok2vec").model
    model = tok2vec.get_ref("encode")
    encoder, random = ContextEncoder(encoder_weights(tok2vec)), np.random.default_rng(0)
    texts = [random.normal(size=(words, 96)).astype(np.float32) for words in (1, 7, 56, 130, 2)]
    together = encoder.encode(texts)
    for text, states, expected in zip(texts, together, model.predict(texts), strict=True):
        np.testing.assert_allclose(states, expected, atol=1e-4)
        np.testing.assert_array_equal(states, encoder.encode([text])[0])


def test_the_pipeline_has_the_rules_attributes_and_vectors_that_spacy_loads():
    import spacy

    ours, theirs = parser.pipeline(), spacy.load(pipeline_path(), exclude=spacy_pipeline._UNUSED)
    assert ours.tokenizer.to_bytes(exclude=["vocab"]) == theirs.tokenizer.to_bytes(
        exclude=["vocab"]
    )
    read = theirs.config["components"]["tok2vec"]["model"]["embed"]["attrs"]
    np.testing.assert_array_equal(
        *(nlp.make_doc(" ".join(CHUNKS + SAMPLE)).to_array(read) for nlp in (ours, theirs))
    )
    assert not ours.vocab["seventeen"].like_num and theirs.vocab["seventeen"].like_num
    known = sorted(theirs.vocab.vectors.keys())
    keys = [0, *known[::500], known[-1], known[-1] + 1, *(key + 1 for key in known[::5000])]
    rows = [nlp.vocab.vectors.find(keys=keys) for nlp in (ours, theirs)]
    np.testing.assert_array_equal(*rows)
    np.testing.assert_array_equal(ours.vocab.vectors.data, theirs.vocab.vectors.data)


def test_the_index_of_vectors_is_built_as_it_was_installed(tmp_path):
    vector_rows._build(tmp_path)
    keys, rows = (np.load(tmp_path / f"{name}.npy") for name in ("keys", "rows"))
    installed = parser.pipeline().vocab.vectors.find(keys=keys[::100].tolist())
    np.testing.assert_array_equal(rows[::100], installed)


def test_spacy_parses_without_its_command_line():
    code = """
import sys
from semsim_prolog.parsing.spacy_internals import skip_command_line_import
skip_command_line_import()
from semsim_prolog import logic_form
print(*logic_form("Dogs bark loudly.").concepts[:1], "spacy.cli" in sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("dog_N(x1) False\n", "")
