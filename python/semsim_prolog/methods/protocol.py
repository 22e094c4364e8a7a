"""What a method is, and the settings that choose one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias, runtime_checkable

from semsim_prolog.errors import InputError
from semsim_prolog.logic import LogicForm
from semsim_prolog.results import Result, Section

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from semsim_prolog.learning.model_file import Model

FormPair: TypeAlias = tuple[LogicForm, LogicForm]
Matrix: TypeAlias = "NDArray[np.float64]"

MAX_FILE_BYTES = 64 * 2**20


class UserFile(NamedTuple):
    """A file's name and bytes, so that it can travel to workers that cannot see it."""

    name: str
    content: bytes

    @classmethod
    def read(cls, path: str | Path) -> UserFile:
        try:
            with Path(path).open("rb") as stream:
                content = stream.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from error
        if len(content) > MAX_FILE_BYTES:
            raise InputError(f"{path} is over {MAX_FILE_BYTES // 2**20} MB. Is it the right file?")
        return cls(Path(path).name, content)


@dataclass(frozen=True, slots=True)
class Settings:
    """All that decides a score. With no `method`, it is the model's, or else the default."""

    method: str | None = None
    model: UserFile | None = None
    glossary: UserFile | None = None
    rules: UserFile | None = None
    inference_model: str | None = None


class Method(Protocol):
    """Scores pairs of logic forms."""

    @property
    def name(self) -> str: ...

    @property
    def scale(self) -> tuple[float, float]:
        """The lowest and the highest score."""
        ...

    def compare(self, pairs: Sequence[FormPair], *, trace: bool = False) -> list[Result]:
        """One result for each pair, which does not depend on the other pairs."""
        ...


@runtime_checkable
class Trainable(Method, Protocol):
    """A method whose score is learned from named features."""

    @property
    def feature_names(self) -> tuple[str, ...]: ...

    def features(self, pairs: Sequence[FormPair]) -> Matrix:
        """One row for each pair."""
        ...

    @property
    def learners(self) -> tuple[str, ...]:
        """The kinds of model that it can fit, the plainest first."""
        ...

    def fit(self, features: Matrix, gold: Matrix, learner: str) -> Model:
        """Learn gold scores from 0 to 5."""
        ...

    def predict(self, model: Model, features: Matrix) -> Matrix:
        """Scores from 0 to 5."""
        ...

    def describe(self, model: Model) -> list[Section]:
        """What `model` has learned, in words."""
        ...
