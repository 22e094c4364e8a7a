"""Which stored model a method uses: the user's, or the one that ships with the package."""

from __future__ import annotations

from pathlib import Path

from semsim_prolog.errors import ModelError
from semsim_prolog.learning.model_file import Model, parse_model
from semsim_prolog.methods.protocol import Settings, UserFile
from semsim_prolog.runtime.resources import DATA_DIR


def shipped_path(method: str) -> Path:
    return DATA_DIR / "models" / f"{method}.json"


def model_for(name: str, settings: Settings) -> Model:
    """The model for the method `name`.

    Call it at the first score, not when the method is built: training needs no model.
    """
    if settings.model is None and not shipped_path(name).is_file():
        raise ModelError(
            f"The shipped {name} model is missing. Reinstall semsim-prolog, or run `make models`."
        )
    file = settings.model or UserFile.read(shipped_path(name))
    model = parse_model(file.name, file.content)
    if model.method != name:
        raise ModelError(
            f"{file.name} is a model for {model.method}, not {name}. Leave out --method."
        )
    return model
