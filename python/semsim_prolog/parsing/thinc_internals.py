"""Every assumption about how thinc's layers are nested in spaCy's models.

pyproject.toml bounds thinc's version for their sake, and tests/parsing/test_parser.py compares
what is computed from these parts with the model's own output.
"""

from typing import Any, NamedTuple


class EncoderWeights(NamedTuple):
    """One residual block of `spacy.MaxoutWindowEncoder.v2`: a maxout, then layer normalisation."""

    weights: Any  # outputs × pieces × inputs
    biases: Any  # outputs × pieces
    scale: Any
    shift: Any


def embedding_layer(tok2vec: Any) -> Any:
    """The model that embeds each word alone, before its neighbours are mixed in."""
    return tok2vec.get_ref("embed")


def encoder_weights(tok2vec: Any) -> list[EncoderWeights]:
    return [_weights(block) for block in tok2vec.get_ref("encode").layers[0].layers]


def tagger_weights(tagger: Any) -> tuple[Any, Any]:
    """The matrix and the biases that turn a word's state into a logit for each tag."""
    layer = tagger.get_ref("output_layer")
    return layer.get_param("W").T, layer.get_param("b")


def _weights(block: Any) -> EncoderWeights:
    parameter = {layer.name: layer.get_param for layer in block.walk()}
    maxout, normalisation = parameter["maxout"], parameter["layernorm"]
    return EncoderWeights(maxout("W"), maxout("b"), normalisation("G"), normalisation("b"))
