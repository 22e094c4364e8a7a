"""The routes."""

import json
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from semsim_prolog.server.access import Access
from semsim_prolog.server.bodies import Bodies
from semsim_prolog.server.dispatch import Dispatcher
from semsim_prolog.server.jobs import JOBS, Job, Order
from semsim_prolog.server.limits import Limits, Refusal
from semsim_prolog.server.lingering import lingering
from semsim_prolog.server.schema import openapi

_Endpoint = Callable[[Request], Awaitable[Response]]

_JSON, _HTML = "application/json", "text/html"
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_HEADERS_BY_STATUS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}
_PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "frame-src 'self'; img-src data:; form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
)
# Reports are shown in a sandboxed frame, so their scripts cannot read the page or the token.
_FRAME_POLICY = (
    "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; "
    "style-src 'unsafe-inline'; frame-ancestors 'self'"
)
_FILES = {
    "/": ("index.html", _HTML, _PAGE_POLICY),
    "/page.css": ("page.css", "text/css", _PAGE_POLICY),
    "/page.js": ("page.js", "text/javascript", _PAGE_POLICY),
    "/examples.js": ("examples.js", "text/javascript", _PAGE_POLICY),
    "/frame.html": ("frame.html", _HTML, _FRAME_POLICY),
}


def application(dispatcher: Dispatcher, access: Access, limits: Limits) -> ASGIApp:
    bodies = Bodies(limits.seconds)

    def doing(kind: type[Job]) -> _Endpoint:
        async def endpoint(request: Request) -> Response:
            as_html = kind.gives_html and _prefers_html(request.headers.get("accept", ""))
            async with bodies.job(request, kind) as job:
                answer = await dispatcher.answer(Order(job, as_html), request.is_disconnected)
            return Response(answer, headers=_HEADERS, media_type=_HTML if as_html else _JSON)

        return endpoint

    async def health(request: Request) -> Response:
        if not dispatcher.pool.is_ready:
            raise Refusal(503, "starting", "The workers are not warm yet.")
        return _json({"status": "ok", "workers": dispatcher.pool.warm})

    async def schema(request: Request) -> Response:
        return _json(openapi(has_token=access.has_token))

    routes = Starlette(
        routes=[
            *(Route(path, doing(kind), methods=["POST"]) for path, kind in JOBS.items()),
            *(Route(path, _sending(*file)) for path, file in _FILES.items()),
            Route("/healthz", health),
            Route("/openapi.json", schema),
        ],
        exception_handlers={Refusal: _refused, HTTPException: _refused},
    )
    routes.router.redirect_slashes = False

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            access.check(Headers(scope=scope), scope["path"])
        except Refusal as refusal:
            await _as_response(refusal)(scope, receive, send)
        else:
            await routes(scope, receive, send)

    return lingering(guarded)


def _sending(name: str, media_type: str, policy: str) -> _Endpoint:
    content = (Path(__file__).parent / "page" / name).read_bytes()

    async def endpoint(request: Request) -> Response:
        return Response(content, 200, _HEADERS | {"Content-Security-Policy": policy}, media_type)

    return endpoint


def _prefers_html(accept: str) -> bool:
    """Whether the Accept header lists HTML before JSON."""
    named = (part.partition(";")[0].strip().lower() for part in accept.split(","))
    return next((kind for kind in named if kind in (_HTML, _JSON)), _JSON) == _HTML


async def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        message = f"{error.detail}. The routes are in /openapi.json."
        error = Refusal(error.status_code, "no_route", message)
    assert isinstance(error, Refusal)
    return _as_response(error)


def _as_response(refusal: Refusal) -> Response:
    return _json({"error": refusal.cause, "message": refusal.message}, refusal.status)


def _json(fields: object, status: int = 200) -> Response:
    headers = _HEADERS | _HEADERS_BY_STATUS.get(status, {})
    return Response(json.dumps(fields), status, headers, _JSON)
