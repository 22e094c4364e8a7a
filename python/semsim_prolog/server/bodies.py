"""Parsing a request's body into a job, in memory and within the size limits."""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from pathlib import PureWindowsPath

from pydantic import ValidationError
from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect, Request

from semsim_prolog.server.jobs import Job, Upload
from semsim_prolog.server.limits import MAX_HELD_BYTES, MEGABYTE, Refusal, busy

_FAULTS_SHOWN = 3


class Bodies:
    """Reads request bodies, and limits the bytes that all open requests hold together."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._held = 0

    @asynccontextmanager
    async def job(self, request: Request, kind: type[Job]) -> AsyncIterator[Job]:
        """Raises `Refusal`. The body counts towards the limit until the block ends."""
        received = 0

        async def chunks() -> AsyncGenerator[bytes]:
            nonlocal received
            _check_size(int(request.headers.get("content-length", 0)), kind)
            async for chunk in request.stream():
                received += len(chunk)
                self._held += len(chunk)
                _check_size(received, kind)
                if self._held > MAX_HELD_BYTES:
                    raise busy(f"it holds over {MAX_HELD_BYTES // MEGABYTE} MB of requests")
                yield chunk

        try:
            yield _checked(kind, await self._fields(request, chunks(), kind))
        finally:
            self._held -= received

    async def _fields(
        self, request: Request, chunks: AsyncGenerator[bytes], kind: type[Job]
    ) -> object:
        is_form = request.headers.get("content-type", "").lower().startswith("multipart/form-data")
        try:
            async with asyncio.timeout(self._seconds):
                if is_form:
                    return await _form_fields(request, chunks, kind)
                return json.loads(b"".join([chunk async for chunk in chunks]))
        except (TimeoutError, ClientDisconnect):
            message = f"The body did not arrive within {self._seconds:g} seconds."
            raise Refusal(408, "slow_body", message) from None
        except MultiPartException as error:
            raise _invalid(f"The form cannot be read. {error.message}") from None
        except (ValueError, RecursionError) as error:
            raise _invalid(f"The body is not JSON in UTF-8: {error}.") from None


class _FormParser(MultiPartParser):
    """Starlette's drops a last part that no boundary closes."""

    is_closed = False

    def on_end(self) -> None:
        self.is_closed = True


async def _form_fields(
    request: Request, chunks: AsyncGenerator[bytes], kind: type[Job]
) -> dict[str, object]:
    parser = _FormParser(request.headers, chunks, max_part_size=kind.max_bytes)
    parser.spool_max_size = kind.max_bytes + 1  # so that no upload is spilled to a file
    form = await parser.parse()
    if not parser.is_closed:
        raise MultiPartException("It ends before its closing boundary.")
    fields: dict[str, object] = {}
    for name in form:
        values = [await _value(part, name) for part in form.getlist(name)]
        if name != "sources" and len(values) > 1:
            raise _invalid(f"{name} is given more than once.")
        fields[name] = values if name == "sources" else values[0]
    await form.close()
    return fields


async def _value(part: str | UploadFile, field: str) -> str | Upload:
    if isinstance(part, str):
        return part
    return Upload(PureWindowsPath(part.filename or field).name or field, await part.read())


def _check_size(size: int, kind: type[Job]) -> None:
    if size > kind.max_bytes:
        limit = f"{kind.max_bytes // MEGABYTE} MB"
        raise Refusal(413, "too_large", f"The request is over this route's limit of {limit}.")


def _checked(kind: type[Job], fields: object) -> Job:
    if not isinstance(fields, dict):
        raise _invalid(f"The body must be a JSON object with {', '.join(kind.model_fields)}.")
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        faults = (
            f"{'.'.join(map(str, fault['loc']))}: {fault['msg'].removeprefix('Value error, ')}."
            for fault in error.errors(include_input=False)[:_FAULTS_SHOWN]
        )
        raise _invalid(" ".join(faults)) from None


def _invalid(message: str) -> Refusal:
    return Refusal(422, "bad_request", message)
