"""Real servers, started by the command, on this machine's loopback address."""

import os
import re
import subprocess
import sys
import time

import psutil
import pytest
import requests

pytest.importorskip("uvicorn", reason="needs the serve extra")


class Server:
    token = "a-secret"

    def __init__(self, folder, *options):
        self._log = folder / "log.txt"
        self.scratch = folder / "scratch"
        self.scratch.mkdir()
        program = "from semsim_prolog.cli.main import main; main()"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-c", program, "serve", "--port", "0", *map(str, options)],
                env=os.environ | {"SEMSIM_TOKEN": self.token, "TMPDIR": str(self.scratch)},
                cwd=self.scratch,
                stdout=log,
                stderr=log,
            )
        self.until(lambda: "Listening" in self.log)
        self.url, port = re.search(r"(http://127.0.0.1:(\d+))/", self.log).groups()
        self.port = int(port)

    @property
    def log(self):
        return self._log.read_text()

    @property
    def workers(self):
        return psutil.Process(self.process.pid).children()

    def request(self, method, path, headers=None, **options):
        with requests.Session() as session:
            session.trust_env = False  # no proxy
            headers = {"Authorization": f"Bearer {self.token}"} | (headers or {})
            return session.request(method, self.url + path, headers=headers, timeout=120, **options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, route, json=None, **options):
        return self.request("POST", f"/v1/{route}", json=json, **options)

    def until(self, condition):
        for _ in range(3600):
            if condition():
                return
            assert self.process.poll() is None or condition(), self.log
            time.sleep(0.05)
        pytest.fail(f"Gave up waiting.\n{self.log}")

    def until_warm(self, workers):
        self.until(lambda: self.get("/healthz").json().get("workers") == workers)

    def stop(self):
        if self.process.poll() is None:
            for process in [*self.workers, self.process]:
                process.kill()
        self.process.wait()


@pytest.fixture(scope="session")
def start_server(tmp_path_factory):
    started = []

    def start(*options):
        started.append(Server(tmp_path_factory.mktemp("server"), *options))
        return started[-1]

    yield start
    for each in started:
        each.stop()


@pytest.fixture(scope="session")
def glossary(tmp_path_factory):
    path = tmp_path_factory.mktemp("knowledge") / "terms.csv"
    path.write_text("term,relation,other\nPSU,synonym,power supply\n")
    return path


@pytest.fixture(scope="session")
def server(start_server, glossary):
    server = start_server("--jobs", 1, "--glossary", glossary, "--allowed-host", "Proofs.test")
    server.until_warm(1)
    return server
