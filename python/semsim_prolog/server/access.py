"""Who may call: a known host name, no foreign page, and the token if there is one."""

import hmac
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers

from semsim_prolog.server.limits import Refusal

THIS_MACHINE = frozenset({"localhost", "127.0.0.1", "::1"})


class Access:
    """Checking the Host stops a foreign site from reaching us under a name of its own."""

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
            # Another program's page on this machine has another port.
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
    """Of `host`, `host:port` or a URL. The host is empty if there is none."""
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        return ("", None) if "@" in parts.netloc else (parts.hostname or "", parts.port)
    except ValueError:
        return "", None
