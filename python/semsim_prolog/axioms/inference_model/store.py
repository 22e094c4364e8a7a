"""Where inference models come from, and their entries in the cache."""

from __future__ import annotations

import hashlib
import importlib.util
import os
import re
from functools import cache, partial
from pathlib import Path

from semsim_prolog.axioms.inference_model.conversion import (
    CONFIG,
    TOKENIZER,
    WEIGHTS,
    convert,
    files_in,
    needed_files,
    read_card,
)
from semsim_prolog.axioms.inference_model.judging import InferenceModel
from semsim_prolog.axioms.inference_model.precision import convert_faithfully
from semsim_prolog.errors import ModelError, SetupError
from semsim_prolog.runtime.cache import build_in_cache, cached, sha256_of, verified
from semsim_prolog.runtime.download import downloading
from semsim_prolog.runtime.hub import HubFile, fetch
from semsim_prolog.runtime.progress import Progress, no_progress
from semsim_prolog.runtime.resources import DATA_DIR

DEFAULT_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"
LICENCE = "apache-2.0"
_CHECKSUMS = {
    CONFIG: "8d9f07bf7ba54a6fc3b1962483056f94c39dcf188db4cf61843e1c88f94b2342",
    TOKENIZER: "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
    WEIGHTS: "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
}
ADAPTER = DATA_DIR / "models" / "reader.safetensors"
# Raise the number whenever conversion's output changes.
_ENTRY = "inference-model-1"
_READER = "The reader"
_HUB_NAME = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?:@(\S+))?", re.ASCII)


def is_available() -> bool:
    """Whether the `assisted` extra is installed."""
    return all(map(importlib.util.find_spec, ("onnx", "onnxruntime")))


@cache
def inference_model(name: str | None = None) -> InferenceModel:
    """The default model, or the one in a folder or on the hub (`owner/name[@revision]`).

    Set-up prepares the default. Another is prepared on first use, and works offline from then on.
    """
    _require_extra()
    if _is_default(name):
        folder = cached(_ENTRY, _title())
    else:
        folder = build_in_cache(_entry(name), partial(_build, name, no_progress))
    return _loaded(folder, name, _title(name))


@cache
def reader_model(name: str | None = None) -> InferenceModel:
    """The default model with the adapter that was trained for `check`. Another reads as it is."""
    if not _is_default(name):
        return inference_model(name)
    _require_extra()
    return _loaded(cached(_reader_entry(), _READER), name, _READER)


def check(name: str | None = None) -> str:
    _require_extra()
    try:
        folder = verified(_entry(name), _title(name))
        if _is_default(name):
            cached(_reader_entry(), _READER)
    except SetupError as error:
        if _is_default(name):
            raise
        raise SetupError(f"{error} Add `--inference-model {name}`.") from error
    card = read_card(folder)
    return f"{card.origin}, {card.weights}, {folder}"


def install(progress: Progress, name: str | None = None) -> None:
    _require_extra()
    build_in_cache(_entry(name), partial(_build, name, progress), replace=True)


def fetch_default(folder: Path, progress: Progress) -> None:
    """The default model's files, as published."""
    for file, checksum in _CHECKSUMS.items():
        fetch(HubFile(DEFAULT_MODEL, file, checksum, REVISION), folder / file, progress)


def _loaded(folder: Path, name: str | None, title: str) -> InferenceModel:
    try:
        return InferenceModel(folder)
    except Exception as error:  # neither library has a common base for its errors
        check(name)
        raise SetupError(f"{title} cannot be loaded: {error}") from error


def _require_extra() -> None:
    if not is_available():
        raise SetupError(
            f"{_title()} needs ONNX and ONNX Runtime. In the clone, run "
            '`pip install ".[assisted]"`, and then `semsim-prolog setup`.'
        )


def _title(name: str | None = None) -> str:
    return "The inference model" if _is_default(name) else f"The inference model {name}"


def _is_default(name: str | None) -> bool:
    return name in (None, DEFAULT_MODEL)


def _entry(name: str | None) -> str:
    """A folder whose files change gets a new entry."""
    if name is None or _is_default(name):
        return _ENTRY
    identity: list[object] = [name]
    if folder := _folder(name):
        stats = ((folder / file).stat() for file in needed_files(files_in(folder), name))
        identity = [folder, *((stat.st_size, stat.st_mtime_ns) for stat in stats)]
    return f"{_ENTRY}-{hashlib.sha256(ascii(identity).encode()).hexdigest()[:16]}"


@cache
def _reader_entry() -> str:
    """Within the default model's, so that one download makes both. A new adapter gets a new one."""
    return f"{_ENTRY}/reader-{sha256_of(ADAPTER)[:12]}"


def _folder(name: str) -> Path | None:
    """The folder that `name` stands for, or None where it is to be found on the hub."""
    on_hub = _HUB_NAME.fullmatch(name)
    places = [name] if name else []
    if on_hub and (copies := os.environ.get("SEMSIM_MODELS")):
        places.append(f"{copies}/{name}")
    for place in map(os.path.expanduser, places):
        if os.path.isdir(place):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
            return Path(place).resolve()
    if not on_hub:
        raise ModelError(
            f"{name!r} is neither a folder nor a name on Hugging Face, such as {DEFAULT_MODEL}."
        )
    return None


def _build(name: str | None, progress: Progress, target: Path) -> None:
    scratch = target.parent / "published"
    scratch.mkdir()
    if name is None or _is_default(name):
        fetch_default(scratch, progress)
        source, origin = scratch, f"{DEFAULT_MODEL}@{REVISION[:12]} ({LICENCE})"
    elif folder := _folder(name):
        source, origin = folder, str(folder)
    else:
        source, origin = scratch, _download(name, scratch, progress)
    progress("converting", 0, 0)
    if _is_default(name):
        convert(source, target, origin, quantised=True)  # measured to be accurate at 8 bits
        reader = target / Path(_reader_entry()).name
        reader.mkdir()
        convert(source, reader, f"{origin}, adapted", quantised=True, adapter=ADAPTER)
    else:
        convert_faithfully(source, target, origin)


def _download(name: str, folder: Path, progress: Progress) -> str:
    """Returns the model's name with its commit and its licence."""
    from huggingface_hub import hf_hub_download, model_info

    repository, _, revision = name.partition("@")
    with downloading(name, "No folder has that name either. Check the name and the connection."):
        facts = model_info(repository, revision=revision or None)
    for file in needed_files([each.rfilename for each in facts.siblings or ()], name):
        progress(f"downloading {repository}/{file}", 0, 0)
        with downloading(f"{repository}/{file}", "Check the connection and try again."):
            hf_hub_download(repository, file, revision=facts.sha, local_dir=folder)
    licence = facts.card_data and facts.card_data.get("license")
    return f"{repository}@{str(facts.sha)[:12]} ({licence or 'no licence stated'})"
