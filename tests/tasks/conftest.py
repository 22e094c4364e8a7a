import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

# Workers import their tasks by name, which they cannot do from a test module.
TASKS = str(Path(__file__).parent / "jobs")
sys.path.insert(0, TASKS)


def _wait_until(condition):
    for _ in range(2400):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("Gave up waiting.")


@pytest.fixture
def wait_until():
    return _wait_until


class Cluster:
    """A real `dask scheduler` and real `dask worker`s, on loopback."""

    def __init__(self, folder):
        self._folder = folder
        self.processes = []
        contact = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", str(contact))
        _wait_until(lambda: contact.exists() and contact.read_text().endswith("}"))
        self.address = json.loads(contact.read_text())["address"]

    def add_worker(self):
        return self._start("worker", self.address, "--nthreads", "1", "--no-nanny")

    def _start(self, *arguments):
        private = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        process = subprocess.Popen(
            [sys.executable, "-m", "dask", *arguments, *private],
            cwd=self._folder,
            env=os.environ
            | {
                "PYTHONPATH": os.pathsep.join(sys.path),
                "DASK_TEMPORARY_DIRECTORY": str(self._folder),
            },
            stderr=subprocess.DEVNULL,
        )
        self.processes.append(process)
        return process


@pytest.fixture
def cluster(tmp_path_factory):
    pytest.importorskip("distributed", reason="needs the cluster extra")
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    yield cluster
    for process in cluster.processes:
        process.kill()
        process.wait()
