"""Each route's request model, used for validation, for the schema and as a worker's input."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeAlias

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator

from semsim_prolog.documents.data.values import gathered, json_text
from semsim_prolog.errors import InputError
from semsim_prolog.logic import Mode
from semsim_prolog.methods.registry import METHODS
from semsim_prolog.server.limits import MAX_DOCUMENT_BYTES, MAX_PAIR_BYTES, MAX_PAIRS, MAX_SOURCES


@dataclass(frozen=True, slots=True)
class Upload:
    """An uploaded file. Its name is only for display, and is never used as a path."""

    name: str
    content: bytes


def _known(method: str) -> str:
    if method not in METHODS:
        raise ValueError(f"choose from {', '.join(METHODS)}")
    return method


@contextmanager
def _as_invalid_field() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise ValueError(str(error).removesuffix(".")) from None


def _listed(sources: object) -> object:
    """Objects become passages or records, as they do in Python."""
    listed = [sources] if isinstance(sources, str | dict) else sources
    with _as_invalid_field():
        return [each for _, each in gathered(listed)] if isinstance(listed, list) else listed


def _as_json(version: object) -> object:
    with _as_invalid_field():
        return json_text(version) if isinstance(version, dict | list) else version


def _text_or_file(value: object) -> object:
    if not isinstance(value, str | Upload):
        raise ValueError("it should be a string, or a file in a multipart form")
    return value


def _sides(pair: object) -> object:
    if isinstance(pair, dict) and pair.keys() == {"a", "b"}:
        return pair["a"], pair["b"]
    if not isinstance(pair, list | tuple) or len(pair) != 2:
        raise ValueError("a pair is a list of two texts, or an object with just a and b")
    return pair


_Method = Annotated[str, AfterValidator(_known), Field(json_schema_extra={"enum": [*METHODS]})]
_Proving: TypeAlias = Literal["assisted", "graded"]
Given: TypeAlias = Annotated[
    str | Upload, PlainValidator(_text_or_file, json_schema_input_type=str)
]
_Version = Annotated[Given, BeforeValidator(_as_json, str | dict[str, Any] | list[Any])]
_Pair = Annotated[
    tuple[str, str], BeforeValidator(_sides, tuple[str, str] | dict[Literal["a", "b"], str])
]


class Job(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    max_bytes: ClassVar[int] = MAX_PAIR_BYTES
    gives_html: ClassVar[bool] = False
    # The fields that may be uploaded files.
    files: ClassVar[tuple[str, ...]] = ()


class Compare(Job):
    """Score two sentences. The answer is what `compare --json` prints."""

    gives_html = True
    a: str
    b: str
    method: _Method | None = None


class Score(Job):
    """Score pairs, each [a, b] or {a, b}. The answer lists what `compare --json` prints."""

    pairs: list[_Pair] = Field(max_length=MAX_PAIRS)
    method: _Method | None = None


class Prove(Job):
    """The paper's proof in both directions. The answer is what `prove --json` prints."""

    a: str
    b: str
    mode: Mode | None = None


class Check(Job):
    """Check a text's claims against its sources. The answer is what `check --json` prints."""

    max_bytes, gives_html, files = MAX_DOCUMENT_BYTES, True, ("text", "sources")
    text: Given
    sources: Annotated[
        list[Given],
        Field(max_length=MAX_SOURCES),
        BeforeValidator(_listed, list[str | dict[str, Any] | list[Any]]),
    ]
    question: str | None = None
    min_support: float | None = Field(default=None, ge=0, le=1)
    method: _Proving | None = None


class Diff(Job):
    """What changed in meaning between two versions. The answer is what `diff --json` prints."""

    max_bytes, gives_html, files = MAX_DOCUMENT_BYTES, True, ("old", "new")
    old: _Version
    new: _Version
    method: _Proving | None = None


class Duties(Job):
    """Who must, may or must not do what. The answer is what `duties --json` prints."""

    max_bytes, gives_html, files = MAX_DOCUMENT_BYTES, True, ("document",)
    document: Given
    party: str | None = None


JOBS: dict[str, type[Job]] = {
    f"/v1/{job.__name__.lower()}": job for job in (Compare, Score, Prove, Check, Diff, Duties)
}


class Order(NamedTuple):
    job: Job
    as_html: bool = False
