"""Getting hold of a method in order to train it."""

from typing import cast

from semsim_prolog.errors import InputError
from semsim_prolog.methods.protocol import Settings, Trainable
from semsim_prolog.methods.scorer import scorer_for


def trainable(settings: Settings) -> Trainable:
    method = scorer_for(settings).method
    # Not `isinstance`, which reads `scale` and so loads a model that may be yet to be made.
    if not hasattr(method, "fit"):
        raise InputError(
            f"The method {method.name} learns nothing, so it cannot be trained. Leave out "
            "--method, or find a threshold for it with `semsim-prolog eval FILE`."
        )
    return cast(Trainable, method)
