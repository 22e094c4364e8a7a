"""Hold the inference model's graphs to the reference implementation, Hugging Face's transformers.

In an environment of its own, with the `assisted` extra, torch and transformers:

    python benchmarks/inference_reference.py [MODEL...]

It tries each model, by default ours, and a small random network of each family. The exit status
is 1 if any strays.
"""

import importlib
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import ModelCard, snapshot_download

from semsim_prolog.axioms.inference_model import InferenceModel, store
from semsim_prolog.axioms.inference_model.conversion import LABELS, convert
from semsim_prolog.axioms.inference_model.precision import LARGEST_DRIFT
from semsim_prolog.corpora import load_pairs

torch, transformers = map(importlib.import_module, ("torch", "transformers"))

# The largest difference in a probability at full precision.
EXACT = 1e-4
SMALL = {
    "hidden_size": 32,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "intermediate_size": 64,
    "initializer_range": 0.2,
    "id2label": dict(enumerate(LABELS[::-1])),
}
DEBERTA = {
    "relative_attention": True,
    "share_att_key": True,
    "pos_att_type": ["p2c", "c2p"],
    "norm_rel_ebd": "layer_norm",
    "position_buckets": 16,
    "position_biased_input": False,
}
FAMILIES: dict[str, tuple[str, dict[str, Any]]] = {
    "BERT": ("bert", {}),
    "RoBERTa": ("roberta", {"max_position_embeddings": 514, "hidden_act": "gelu_new"}),
    "XLM-RoBERTa": ("xlm-roberta", {"max_position_embeddings": 514, "hidden_act": "relu"}),
    "DeBERTa-v2": ("deberta-v2", DEBERTA | {"conv_kernel_size": 3, "conv_act": "gelu"}),
    "DeBERTa-v3": ("deberta-v2", DEBERTA),
}


def trial_pairs() -> list[tuple[str, str]]:
    """The project's sample, odd characters, and a premise long enough to need every distance."""
    pairs = [(pair.a, pair.b) for pair in load_pairs("sample", "train")[:60]]
    long_premise = " ".join(premise for premise, _ in pairs[:25])
    return [*pairs, ("Zoë paid €5 — twice 🙂", "Zoë  paid\n€10."), (long_premise, pairs[3][1])]


def reference(source: Path, pairs: Sequence[tuple[str, str]]) -> Any:
    tokenizer = transformers.AutoTokenizer.from_pretrained(source)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(source).float().eval()
    sided = model.config.type_vocab_size > 1
    inputs = (tokenizer(*pair, return_tensors="pt", return_token_type_ids=sided) for pair in pairs)
    with torch.no_grad():
        rows = np.array([model(**each).logits[0].softmax(0).numpy() for each in inputs])
    columns = {label.lower(): index for index, label in model.config.id2label.items()}
    return rows[:, [columns[label] for label in LABELS]]


def holds(name: str, source: Path) -> bool:
    pairs = trial_pairs()
    expected, gaps = reference(source, pairs), []
    for quantised in (False, True):
        with tempfile.TemporaryDirectory() as folder:
            convert(source, Path(folder), name, quantised=quantised)
            judged = np.array([each[:3] for each in InferenceModel(Path(folder)).judge(pairs)])
        gaps.append(np.abs(judged - expected).max(axis=1))
    # Another model gets 8-bit weights only if they pass a trial when it is prepared.
    is_close = gaps[1].mean() < LARGEST_DRIFT or name != store.DEFAULT_MODEL
    good = bool(gaps[0].max() < EXACT and is_close)
    print(
        f"{'ok' if good else 'STRAYS':7}{name}: at most {gaps[0].max():.0e} apart at full "
        f"precision; with 8 bits {gaps[1].mean():.4f} on average and {gaps[1].max():.3f} at most"
    )
    return good


def published(name: str) -> Path:
    revision = store.REVISION if name == store.DEFAULT_MODEL else None
    files = ["config.json", "*token*.json", "model.safetensors", "README.md"]
    found = (
        name
        if Path(name).is_dir()
        else snapshot_download(name, revision=revision, allow_patterns=files)
    )
    return Path(found)


def random_networks() -> Iterator[tuple[str, Path]]:
    tokenizer = transformers.AutoTokenizer.from_pretrained(published(store.DEFAULT_MODEL))
    torch.manual_seed(0)
    for name, (family, settings) in FAMILIES.items():
        config = transformers.AutoConfig.for_model(
            family, vocab_size=len(tokenizer), pad_token_id=0, **SMALL, **settings
        )
        model = transformers.AutoModelForSequenceClassification.from_config(config)
        for weights in model.parameters():  # biases start as zeros, which would hide a lost one
            weights.data += 0.1 * torch.randn_like(weights)
        with tempfile.TemporaryDirectory() as folder:
            model.save_pretrained(folder)
            tokenizer.save_pretrained(folder)
            yield f"a random {name}", Path(folder)


def main(names: Sequence[str]) -> int:
    torch.set_num_threads(1)
    transformers.logging.disable_progress_bar()
    licence = ModelCard.load(published(store.DEFAULT_MODEL) / "README.md").data.get("license")
    print(f"{'ok' if licence == store.LICENCE else 'STRAYS':7}the default's licence: {licence}")
    outcomes = [holds(name, published(name)) for name in names or [store.DEFAULT_MODEL]]
    outcomes += [holds(name, folder) for name, folder in random_networks()]
    return int(licence != store.LICENCE or not all(outcomes))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
