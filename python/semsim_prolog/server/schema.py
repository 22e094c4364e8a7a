"""The OpenAPI description, made from the jobs."""

import copy
from importlib.metadata import version
from typing import Any

from semsim_prolog.server.jobs import JOBS, Duties, Job, Score

_REFUSALS = {
    "401": "The token is missing or wrong",
    "403": "The Host or Origin is not allowed",
    "408": "The body came too slowly",
    "413": "The body is too large",
    "422": "A field or a file is wrong, or there are too many",
    "503": "The server is busy, a worker died, or a method is not set up",
    "504": "The request ran too long",
}
_ERROR = {
    "type": "object",
    "required": ["error", "message"],
    "properties": {"error": {"type": "string"}, "message": {"type": "string"}},
}
_FILE = {"type": "string", "format": "binary"}


def openapi(*, has_token: bool) -> dict[str, Any]:
    health = {"200": {"description": "The workers are warm"}, "503": {"description": "Not yet"}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "semsim-prolog", "version": version("semsim-prolog")},
        "security": [{"token": []}] if has_token else [],
        "paths": {
            **{path: {"post": _operation(job)} for path, job in JOBS.items()},
            "/healthz": {"get": {"operationId": "health", "security": [], "responses": health}},
        },
        "components": {
            "schemas": {"Error": _ERROR},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(job: type[Job]) -> dict[str, Any]:
    takes = {"application/json": {"schema": (schema := job.model_json_schema())}}
    if job.files:
        form = copy.deepcopy(schema)
        for name in job.files:
            field = form["properties"][name]
            field.pop("anyOf", None)
            field.update({"items": _FILE} if "items" in field else _FILE)
        takes["multipart/form-data"] = {"schema": form}
    gives = {
        "application/json": {"schema": {"type": "array" if job in (Score, Duties) else "object"}}
    }
    if job.gives_html:
        gives["text/html"] = {"schema": {"type": "string"}}
    error = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    return {
        "operationId": job.__name__.lower(),
        "description": job.__doc__,
        "requestBody": {"required": True, "content": takes},
        "responses": {
            "200": {"description": "The result", "content": gives},
            **{code: {"description": why, "content": error} for code, why in _REFUSALS.items()},
        },
    }
