"""Running a stored model on today's inputs, which may not be those that it was fitted to.

A model reads its inputs by name, so one that was added since is simply not read, and the stored
parameters are used as they are. Where a name keeps its place but changes its meaning, raise
`FORMAT_VERSION` and let the method give older models the older values, as `classic` does.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from semsim_prolog.errors import ModelError
from semsim_prolog.learning.model_file import Model
from semsim_prolog.learning.model_tree import Floats

# Each input that a release once had and this one lacks, with what is read in its place. That is
# the input's new name or else a constant: its mean, negated if the input lowered the score.
FORMER_INPUTS: Mapping[str, str | float] = {}


class Columns:
    """Turns rows of today's inputs, `names`, into the rows that `model` was fitted to."""

    def __init__(self, model: Model, names: Sequence[str]) -> None:
        place_of = {name: place for place, name in enumerate(names)}
        sources = [FORMER_INPUTS.get(name, name) for name in model.feature_names]
        if unknown := [each for each in sources if isinstance(each, str) and each not in place_of]:
            raise ModelError(
                f"{model.file_name} reads the input {unknown[0][:60]!r}, which this release's "
                f"{model.method} method lacks. Upgrade semsim-prolog, or make a new model with "
                "`semsim-prolog train`."
            )
        # For each of the model's inputs, its place among today's, or None for a constant.
        self.places = [place_of[each] if isinstance(each, str) else None for each in sources]
        self._taken = np.array([place or 0 for place in self.places], dtype=np.intp)
        self._constants = np.array([np.nan if isinstance(s, str) else s for s in sources])

    def __call__(self, rows: Floats) -> Floats:
        return np.where(np.isnan(self._constants), rows.take(self._taken, axis=1), self._constants)
