import hashlib
from pathlib import Path

import huggingface_hub
import pytest

from semsim_prolog.errors import SetupError
from semsim_prolog.runtime.cache import build_in_cache
from semsim_prolog.runtime.hub import HubFile, fetch
from semsim_prolog.runtime.progress import no_progress

FILE = HubFile("maker/model", "onnx/weights", hashlib.sha256(b"weights").hexdigest(), "a" * 40)


@pytest.fixture(autouse=True)
def hub(cache, monkeypatch):
    """Sets what the client answers: the bytes of a download, or an error."""
    monkeypatch.delenv("SEMSIM_MODELS", raising=False)
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: None)

    def answer_with(answer):
        def download(repository, path, revision, cache_dir):
            if isinstance(answer, Exception):
                raise answer
            Path(cache_dir, "blob").write_bytes(answer)
            return str(Path(cache_dir, "blob"))

        monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)

    answer_with(ConnectionError("no route"))
    return answer_with


def install():
    entry = build_in_cache("model", lambda folder: fetch(FILE, folder / "file", no_progress))
    return {file.name: file.read_bytes() for file in entry.glob("[!.]*")}


@pytest.mark.parametrize(("kept", "served"), [(b"weights", b""), (b"older", b"weights")])
def test_the_clients_own_copy_is_used_if_it_is_right(hub, tmp_path, monkeypatch, kept, served):
    (copy := tmp_path / "copy").write_bytes(kept)
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: str(copy))
    hub(served)
    assert install() == {"file": b"weights"}


def test_a_folder_of_models_serves_offline_and_is_checked(tmp_path, monkeypatch):
    monkeypatch.setenv("SEMSIM_MODELS", str(tmp_path))
    copy = tmp_path / "maker/model/onnx/weights"
    copy.parent.mkdir(parents=True)
    copy.write_bytes(b"older")
    with pytest.raises(SetupError, match="weights is damaged, or is another version"):
        install()
    copy.write_bytes(b"weights")
    assert install() == {"file": b"weights"}
