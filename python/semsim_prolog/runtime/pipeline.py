"""Finding or fetching spaCy's English pipeline, without importing spaCy."""

import importlib.util
from pathlib import Path

from semsim_prolog.errors import SetupError
from semsim_prolog.runtime.cache import build_in_cache, cached, verified
from semsim_prolog.runtime.progress import Progress

_PACKAGE = "en_core_web_md"
# The shipped models were fitted to this version's parses.
_VERSION = "3.8.0"
ENTRY = f"{_PACKAGE}-{_VERSION}"
_TITLE = f"The spaCy pipeline {_PACKAGE}"


def pipeline_path() -> Path:
    """The folder to give `spacy.load`: set-up's copy, else an installed package's."""
    try:
        return cached(ENTRY, _TITLE)
    except SetupError:
        if installed := _installed_package():
            return installed
        raise


def check() -> str:
    path = pipeline_path()
    if path != _installed_package():
        verified(ENTRY, _TITLE)
    return f"{_PACKAGE} {_VERSION}, {path}"


def install(progress: Progress) -> None:
    from semsim_prolog.runtime import conda

    def build(folder: Path) -> None:
        record = conda.find(
            f"spacy-model-{_PACKAGE}=={_VERSION}", "noarch", folder.parent, progress
        )
        unpacked = conda.unpack(record, folder.parent, progress)
        for child in (unpacked / "site-packages" / _PACKAGE / ENTRY).iterdir():
            child.rename(folder / child.name)

    build_in_cache(ENTRY, build, replace=True)


def _installed_package() -> Path | None:
    spec = importlib.util.find_spec(_PACKAGE)
    if spec is None or spec.origin is None:
        return None
    folder = Path(spec.origin).parent / ENTRY
    return folder if (folder / "config.cfg").is_file() else None
