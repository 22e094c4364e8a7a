"""An empty cache, and a server on this machine that can be made to misbehave."""

import hashlib
import io
import json
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        is_listing = "repodata" in self.path
        if server.login and self.headers["Authorization"] != server.login:
            return self.send_error(401)
        if self.path not in server.files:
            return self.send_error(404)
        if server.busy and self.command == "GET" and not is_listing:
            server.busy -= 1
            return self.send_error(503)
        body, status = server.files[self.path], 200
        if server.ranges and (wanted := self.headers["Range"]):
            first, last = map(int, wanted.removeprefix("bytes=").split("-"))
            body, status = body[first : last + 1], 206
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("X-Repo-Commit", "a" * 40)  # as a hub answers
        self.end_headers()
        if self.command == "GET":
            server.sent += [len(body)] * (not is_listing)
            self.wfile.write(body if is_listing else server.spoil(body))
        return None

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


class Channel(ThreadingHTTPServer):
    """A conda channel, which serves any other of its `files` too.

    `spoil` changes each file on its way out, `sent` has their sizes, and the next `busy` get a 503.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/channel"
        self.files, self.sent, self.ranges, self.spoil = {}, [], True, bytes
        self.busy, self.login = 0, None
        for subdir in ("noarch", "linux-64", "linux-aarch64", "osx-64", "osx-arm64", "win-64"):
            self._list(subdir, {})

    def publish(self, subdir, name, version, build, files):
        """Add a package, in bzip2's smallest blocks, and return its bytes."""
        index = {"name": name, "version": version, "build": build, "build_number": 0}
        index |= {"subdir": subdir, "depends": []}
        paths = [{"_path": path, "path_type": "hardlink"} for path in files]
        info = {"info/index.json": index, "info/paths.json": {"paths": paths, "paths_version": 1}}
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:bz2", compresslevel=1) as archive:
            for path, content in (
                files | {k: json.dumps(v).encode() for k, v in info.items()}
            ).items():
                member = tarfile.TarInfo(path)
                member.size = len(content)
                archive.addfile(member, io.BytesIO(content))
        body, file = packed.getvalue(), f"{name}-{version}-{build}.tar.bz2"
        self.files[f"/channel/{subdir}/{file}"] = body
        record = index | {"size": len(body), "sha256": hashlib.sha256(body).hexdigest()}
        self._list(subdir, {file: record})
        return body

    def _list(self, subdir, packages):
        listing = {"info": {"subdir": subdir}, "packages": packages, "packages.conda": {}}
        self.files[f"/channel/{subdir}/repodata.json"] = json.dumps(listing).encode()


@pytest.fixture
def cache(tmp_path, monkeypatch):
    folder = tmp_path / "Zoë's cache"
    monkeypatch.setenv("SEMSIM_CACHE", str(folder))
    return folder


@pytest.fixture
def left_in_cache(cache):
    return lambda: sorted(path.name for path in cache.iterdir() if path.suffix != ".lock")


@pytest.fixture
def channel(cache, monkeypatch):
    with Channel() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("SEMSIM_CHANNEL", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
        server.shutdown()


@pytest.fixture(
    params=[lambda body: body[: len(body) // 2], lambda body: body[:99] + b"oops" + body[103:]],
    ids=["cut short", "altered"],
)
def spoil(request):
    return request.param
