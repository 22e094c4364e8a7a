"""Selecting, by name, the inputs that a stored model was fitted to."""

from collections.abc import Mapping, Sequence

import numpy as np

from semsim_prolog.errors import ModelError
from semsim_prolog.learning.model_file import Model
from semsim_prolog.learning.model_tree import Floats


class Columns:
    """Turns rows of the inputs `names` into the rows that `model` was fitted to.

    `substitutes` maps an input that `names` lacks to another name, or to a constant.
    """

    def __init__(
        self, model: Model, names: Sequence[str], substitutes: Mapping[str, str | float]
    ) -> None:
        place_of = {name: place for place, name in enumerate(names)}
        sources = [substitutes.get(name, name) for name in model.feature_names]
        if unknown := [each for each in sources if isinstance(each, str) and each not in place_of]:
            raise ModelError(
                f"{model.file_name} reads the input {unknown[0][:60]!r}, which this release's "
                f"{model.method} method lacks. Upgrade semsim-prolog, or make a new model with "
                "`semsim-prolog train`."
            )
        # For each of the model's inputs, its index in `names`, or None for a constant.
        self.places = [place_of[each] if isinstance(each, str) else None for each in sources]
        self._taken = np.array([place or 0 for place in self.places], dtype=np.intp)
        self._constants = np.array([np.nan if isinstance(s, str) else s for s in sources])

    def __call__(self, rows: Floats) -> Floats:
        return np.where(np.isnan(self._constants), rows.take(self._taken, axis=1), self._constants)
