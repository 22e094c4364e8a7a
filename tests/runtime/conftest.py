"""An empty cache, and a conda channel on this machine that can be made to misbehave."""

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
        if self.path not in server.files:
            self.send_error(404)
            return
        body, status = server.files[self.path], 200
        if server.ranges and (wanted := self.headers["Range"]):
            first, last = map(int, wanted.removeprefix("bytes=").split("-"))
            body, status = body[first : last + 1], 206
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            is_package = self.path.endswith(".tar.bz2")
            server.sent += [len(body)] * is_package
            self.wfile.write(server.spoil(body) if is_package else body)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


class Channel(ThreadingHTTPServer):
    """`spoil` changes each package on its way out, and `sent` has their sizes."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/channel"
        self.files, self.sent, self.ranges, self.spoil = {}, [], True, bytes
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
