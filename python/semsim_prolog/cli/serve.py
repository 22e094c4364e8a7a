"""`semsim-prolog serve`."""

import asyncio
import importlib.util
import ipaddress
import os
import socket
from collections.abc import Iterator, Sequence

import click

from semsim_prolog.cli import options
from semsim_prolog.cli.progress import tell
from semsim_prolog.errors import SetupError

TOKEN_VARIABLE = "SEMSIM_TOKEN"
# Each worker holds the models, which take most of a gigabyte.
_MOST_JOBS_UNASKED = 4

EXAMPLES = """\b
Examples:
  semsim-prolog serve
  semsim-prolog serve --port 9000 --jobs 2 --glossary terms.csv
  SEMSIM_TOKEN=a-long-secret semsim-prolog serve --host 0.0.0.0 --allowed-host proofs.example
"""


@click.command("serve", epilog=EXAMPLES)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks one."
)
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"Worker processes. [default: one for each core, up to {_MOST_JOBS_UNASKED}]",
)
@click.option(
    "--allowed-host",
    "allowed_hosts",
    multiple=True,
    metavar="NAME",
    help="A name by which others reach this server. Repeatable.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=120,
    show_default=True,
    metavar="SECONDS",
    help="How long a request may run, and how long it may wait.",
)
@click.option(
    "--queue",
    type=click.IntRange(min=0),
    default=128,
    show_default=True,
    metavar="N",
    help="How many requests may wait for a worker.",
)
@options.group(
    "scoring",
    options.Scoring,
    options.model,
    options.glossary,
    options.rules,
    options.inference_model,
)
def command(
    host: str,
    port: int,
    jobs: int | None,
    allowed_hosts: Sequence[str],
    timeout: float,
    queue: int,
    scoring: options.Scoring,
) -> None:
    """Offer compare, score, prove, check and diff over HTTP, with a page to try them on.

    If SEMSIM_TOKEN is set, callers must send it as a bearer token.
    """
    for package in ("starlette", "uvicorn", "python_multipart"):
        if importlib.util.find_spec(package) is None:
            raise SetupError(
                f'serve needs the package {package}. In the clone, run `pip install ".[serve]"`.'
            )
    from semsim_prolog.server.access import THIS_MACHINE, Access
    from semsim_prolog.server.limits import Limits
    from semsim_prolog.server.running import serve
    from semsim_prolog.tasks.workers.executors import cores

    names, token, settings = [*map(_host_name, allowed_hosts)], _token(), scoring.settings()
    with _listener(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        if not address.is_unspecified:
            # Loopback names are always allowed. Listing them would admit origins on any port.
            names += {bound, host.lower()} - THIS_MACHINE
        tell(*_cautions(address, token, names))
        shown = "localhost" if address.is_unspecified else f"[{bound}]" if ":" in bound else bound
        tell(f"Listening on http://{shown}:{port}/ and warming up.")
        jobs = jobs or min(cores(), _MOST_JOBS_UNASKED)
        limits = Limits(timeout, queue)
        asyncio.run(serve(listener, Access(names, token), jobs, settings, limits, tell))


def _host_name(given: str) -> str:
    from semsim_prolog.server.access import host_and_port

    name = host_and_port(f"[{given}]")[0] or host_and_port(given)[0]  # IPv6 needs its brackets
    if not name or "*" in name:
        raise click.UsageError(f"--allowed-host takes one name or address, not {given!r}.")
    return name


def _token() -> str | None:
    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    if not (token.isascii() and token.isprintable()):
        raise click.UsageError(f"{TOKEN_VARIABLE} must be printable ASCII, to fit in a header.")
    return token or None


def _listener(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        raise click.ClickException(
            f"Cannot listen on {host}, port {port}: {error}. Choose another --port or --host."
        ) from error


def _cautions(
    address: ipaddress.IPv4Address | ipaddress.IPv6Address, token: str | None, names: Sequence[str]
) -> Iterator[str]:
    if not token and not address.is_loopback:
        yield (
            "Warning: anyone who can reach this machine can use the server. "
            f"Set {TOKEN_VARIABLE} to require a token."
        )
    if address.is_unspecified and not names:
        yield "Other machines are refused until --allowed-host gives the name that they will use."
