"""Lingering close: lets a client that is still uploading receive an early error response."""

import asyncio
from contextlib import suppress

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_SECONDS = 5


def lingering(app: ASGIApp) -> ASGIApp:
    """Send the response at once, but drain the request for a few seconds before ending it.

    Many clients read nothing until they have sent everything, and would see only a broken pipe.
    """

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        has_more = True

        async def receiving() -> Message:
            nonlocal has_more
            message = await receive()
            has_more = message.get("more_body", False)
            return message

        async def sending(message: Message) -> None:
            if has_more and message["type"] == "http.response.body":
                await send({**message, "more_body": True})
                with suppress(TimeoutError):
                    async with asyncio.timeout(_SECONDS):
                        while has_more:
                            await receiving()
                message = {**message, "body": b""}
            await send(message)

        await app(scope, receiving, sending)

    return wrapped
