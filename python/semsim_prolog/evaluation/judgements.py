"""The inference model's answers on corpora, kept between runs: they outlast any change of ours."""

from __future__ import annotations

import copy
import json
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from functools import partial
from typing import TypeVar

from semsim_prolog.axioms.inference_model import InferenceModel, Judgement
from semsim_prolog.methods.assisted import Assisted
from semsim_prolog.runtime.cache import cache_dir

AnyMethod = TypeVar("AnyMethod")


def remembering(method: AnyMethod) -> AnyMethod:
    """`method`, or a copy that asks its inference model nothing twice."""
    if isinstance(method, Assisted):
        method = copy.copy(method)
        method.judge = partial(cached_judgements, method.inference_model)
    return method


def cached_judgements(model: InferenceModel, pairs: Iterable[tuple[str, str]]) -> list[Judgement]:
    """As `model.judge`. A cache that cannot be used only costs time."""
    wanted = list(pairs)
    known: dict[tuple[str, str], Judgement] = {}
    with suppress(sqlite3.Error, OSError, ValueError), closing(_open_cache(model)) as database:
        for pair in wanted:
            query = "SELECT judgement FROM judgements WHERE pair = ?"
            if found := database.execute(query, (json.dumps(pair),)).fetchone():
                known[pair] = Judgement(*json.loads(found[0]))
    if missing := [pair for pair in wanted if pair not in known]:
        known.update(zip(missing, model.judge(missing), strict=True))
        with suppress(sqlite3.Error, OSError), closing(_open_cache(model)) as database:
            rows = ((json.dumps(pair), json.dumps(known[pair])) for pair in missing)
            database.executemany("INSERT OR REPLACE INTO judgements VALUES (?, ?)", rows)
            database.commit()
    return [known[pair] for pair in wanted]


def _open_cache(model: InferenceModel) -> sqlite3.Connection:
    folder = cache_dir() / "judgements"
    folder.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(folder / f"{model.folder.name}.sqlite", timeout=30)
    database.execute(
        "CREATE TABLE IF NOT EXISTS judgements (pair TEXT PRIMARY KEY, judgement TEXT)"
    )
    return database
