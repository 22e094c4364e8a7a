"""The template environment. Every value is escaped unless it is one of our own assets."""

from __future__ import annotations

import base64
import hashlib
import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from semsim_prolog.logic import Literal
from semsim_prolog.report import wording
from semsim_prolog.report.html.marking import cut, marks_of, marks_of_proof
from semsim_prolog.report.html.role_graph import role_trees

_TEMPLATES = Path(__file__).parent / "templates"
# UTF-8 cannot hold a lone surrogate, and browsers drop a NUL.
_UNWRITABLE = re.compile("[\0\ud800-\udfff]")


@cache
def environment() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    templates.globals |= {
        "assets": _assets,
        "cut": cut,
        "marks_of": marks_of,
        "marks_of_proof": marks_of_proof,
        "role_trees": role_trees,
        "status_reason": wording.status_reason,
        "verdict_reason": wording.verdict_reason,
        "verdict_words": wording.VERDICT_WORDS,
    }
    templates.filters |= {
        "as_goal": _as_goal,
        "in_words": wording.in_words,
        "percent": wording.percent,
        "sha256": _sha256,
    }
    return templates


def render(template: str, **values: object) -> str:
    return writable(environment().get_template(template).render(values))


def writable(html: str) -> str:
    return _UNWRITABLE.sub("\ufffd", html)


@cache
def _assets(*names: str) -> Markup:
    return Markup("\n".join((_TEMPLATES / name).read_text(encoding="utf-8") for name in names))


def _as_goal(literal: Literal) -> str:
    """Capitalise the arguments: a goal has Prolog variables where a fact has constants."""
    return str(literal._replace(args=tuple(arg[:1].upper() + arg[1:] for arg in literal.args)))


def _sha256(script: str) -> str:
    return base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
