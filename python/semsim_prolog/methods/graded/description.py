"""What `inspect` says about a graded or hybrid model."""

from __future__ import annotations

from semsim_prolog.learning.forest import Forest
from semsim_prolog.learning.model_file import Model
from semsim_prolog.methods.graded.scoring import CONFLICT_FACTOR, Scoring
from semsim_prolog.results import Section


def describe_model(scoring: Scoring, model: Model) -> list[Section]:
    regressor, columns = scoring.read(model)
    if isinstance(regressor, Forest):
        kind = f"A linear model, corrected by the mean of {len(regressor.trees)} extra trees."
        title = "Inputs, by their linear weight, with their share of the trees' splits"
        slopes, splits = regressor.weights, regressor.splits()
        shares = [f"{share:6.1%}  " for share in splits / max(splits.sum(), 1)]
    else:
        kind = f"A network of {len(regressor.biases)} units with no negative weight."
        title = "Inputs, by the most that a rise of 1 can move the score"
        slopes = regressor.weights @ regressor.outputs
        shares = [""] * len(slopes)

    def line(at: int) -> str:
        place = columns.places[at]
        if place is None:
            return f"{'':6}  {shares[at]}{model.feature_names[at]} (retired, and held constant)"
        name, group, sign = scoring.inputs[place]
        return f"{(sign or 1) * slopes[at]:+z6.2f}  {shares[at]}{name} ({group})"

    rule = f"Each kind of conflict also multiplies the score by {CONFLICT_FACTOR}."
    ranked = (-abs(slopes)).argsort(kind="stable").tolist()
    return [Section("Model", (kind, rule)), Section(title, tuple(map(line, ranked)))]
