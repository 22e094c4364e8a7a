"""Access control: checks of the Host, the Origin and, if one is set, the bearer token."""

import hmac
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers

from semsim_prolog.server.limits import Refusal

THIS_MACHINE = frozenset({"localhost", "127.0.0.1", "::1"})


class Access:
    """The Host check prevents DNS rebinding, and the Origin check cross-site requests."""

    def __init__(self, allowed_hosts: Iterable[str], token: str | None) -> None:
        self._named = frozenset(allowed_hosts)
        self._token = token
        self.has_token = bool(token)

    def check(self, headers: Headers, path: str) -> None:
        """Raises `Refusal`."""
        host, port = host_and_port(headers.get("host", ""))
        if host not in self._named | THIS_MACHINE:
            raise Refusal(403, "host", "This Host is not allowed. Name it with --allowed-host.")
        if "origin" in headers:
            origin, its_port = host_and_port(headers["origin"])
            # A local origin must have our port, or any local program's page could call us.
            if origin not in self._named and (origin not in THIS_MACHINE or its_port != port):
                message = "This Origin is not allowed. Name its host with --allowed-host."
                raise Refusal(403, "origin", message)
        if self._token and path.startswith("/v1/"):
            scheme, _, given = headers.get("authorization", "").partition(" ")
            is_right = hmac.compare_digest(given.strip().encode(), self._token.encode())
            if scheme.lower() != "bearer" or not is_right:
                message = "The token is missing or wrong. Send `Authorization: Bearer TOKEN`."
                raise Refusal(401, "token", message)


def host_and_port(address: str) -> tuple[str, int | None]:
    """Split `host`, `host:port` or a URL. The host is empty if the address is invalid."""
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        return ("", None) if "@" in parts.netloc else (parts.hostname or "", parts.port)
    except ValueError:
        return "", None
