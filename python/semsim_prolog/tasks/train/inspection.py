"""A model file in words: where it came from, and what its method says that it learned."""

from collections.abc import Iterator, Mapping

from semsim_prolog.errors import InputError, ModelError
from semsim_prolog.learning.model_file import Model, parse_model
from semsim_prolog.methods.protocol import Settings, UserFile
from semsim_prolog.methods.stored import model_for
from semsim_prolog.results import Section
from semsim_prolog.tasks.train.trainable import trainable


def inspect_model(file: UserFile) -> tuple[Model, list[Section]]:
    settings = Settings(parse_model(*file).method, file)
    try:
        method = trainable(settings)
    except InputError as error:
        raise ModelError(
            f"{file.name} is for {settings.method!r}, which this release has no models for. "
            "Restore the file, or upgrade semsim-prolog."
        ) from error
    model = model_for(method.name, settings)
    sections = [
        Section(f"A model for {model.method}", tuple(_summary(model))),
        Section("Trained on", tuple(_sources(model.training.get("data")))),
        *method.describe(model),
    ]
    return model, [Section(title, tuple(map(_printable, lines))) for title, lines in sections]


def _summary(model: Model) -> Iterator[str]:
    low, high = model.scale
    yield f"Scores from {low:g} to {high:g}, from {len(model.feature_names)} features"
    if model.threshold is not None:
        yield f"Suggested threshold: {model.threshold:g}"
    for key, value in model.training.items():
        if key != "data":
            yield f"{key.replace('_', '-').capitalize()}: {_in_words(value)}"


def _sources(data: object) -> Iterator[str]:
    for source in data if isinstance(data, list) and data else ["Not recorded"]:
        if not isinstance(source, Mapping):
            yield str(source)
            continue
        yield f"{source.get('name')}: {source.get('pairs')} pairs"
        for key in ("credit", "terms"):
            if key in source:
                yield f"  {key.capitalize()}: {source[key]}"


def _in_words(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {_in_words(item)}" for key, item in value.items())
    return f"{value:.4g}" if isinstance(value, float) else str(value)


def _printable(line: str) -> str:
    """A model may come from anyone, and must not send control codes to a terminal."""
    return "".join(character if character.isprintable() else "?" for character in line)
