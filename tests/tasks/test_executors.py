import asyncio
import importlib
import socket
import subprocess
import sys
import threading
from functools import partial
from itertools import count, islice
from pathlib import Path

import psutil
import pytest
import worker_tasks
from click.testing import CliRunner

from semsim_prolog.cli.main import cli
from semsim_prolog.errors import InputError, WorkerError
from semsim_prolog.methods.graded.method import Graded
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.tasks.workers import cluster as cluster_module
from semsim_prolog.tasks.workers.executors import SerialExecutor, open_executor
from semsim_prolog.tasks.workers.process import Worker


def check_contract(executor, marker):
    """Order, a worker's death, our own errors, and reading only a little ahead."""
    dying = partial(worker_tasks.die_once_at, 7, marker)
    assert list(executor.map(dying, range(30))) == list(range(30))
    assert marker.exists()
    with pytest.raises(InputError, match=r"No 0\."):
        list(executor.map(worker_tasks.refuse, range(3)))
    endless = count()
    assert list(islice(executor.map(abs, endless), 5)) == [0, 1, 2, 3, 4]
    assert next(endless) < 20


def test_local_workers(tmp_path):
    with open_executor(2) as executor:
        check_contract(executor, tmp_path / "died")


def test_a_cluster_and_the_loss_of_its_scheduler(cluster, tmp_path):
    cluster.add_worker()
    cluster.add_worker()
    with open_executor(scheduler=cluster.address) as executor:
        check_contract(executor, tmp_path / "died")
        with pytest.raises(WorkerError, match=r"No module named 'absent'.*same versions"):
            list(executor.map(importlib.import_module, ["absent"]))
        results = executor.map(abs, count())
        next(results)
        cluster.scheduler.kill()
        with pytest.raises(WorkerError, match="Lost the Dask scheduler"):
            list(results)


def test_eval_on_a_cluster_writes_what_it_writes_here(cluster, tmp_path, monkeypatch):
    def evaluate(folder, *options):
        arguments = ["eval", "sample", "--method", "graded", "-o", str(folder), *options]
        result = CliRunner().invoke(cli, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.stderr
        files = {file.name: file.read_bytes() for file in folder.rglob("*.*")}
        return result.stdout, files

    cluster.add_worker()
    here = evaluate(tmp_path / "here", "--jobs", "1")
    assert any(name.endswith(".csv") for name in here[1])
    monkeypatch.setattr(Graded, "proofs", lambda *_, **__: pytest.fail("Proved here."))
    assert evaluate(tmp_path / "there", "--scheduler", cluster.address) == here


def test_a_cluster_without_workers_says_how_to_start_one(cluster, monkeypatch):
    monkeypatch.setattr(cluster_module, "NO_WORKER_SECONDS", 0.2)
    with (
        open_executor(scheduler=cluster.address) as executor,
        pytest.raises(WorkerError, match=f"dask worker {cluster.address}"),
    ):
        list(executor.map(abs, [1]))


def test_a_scheduler_that_is_not_there(monkeypatch):
    pytest.importorskip("distributed", reason="needs the cluster extra")
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(WorkerError, match="Cannot reach a Dask scheduler"):
            cluster_module.ClusterExecutor(f"127.0.0.1:{deaf.getsockname()[1]}")


def test_a_scheduler_of_another_release(monkeypatch):
    def refuse(*_, **__):
        raise TypeError("identity() got an unexpected keyword argument")

    distributed = pytest.importorskip("distributed", reason="needs the cluster extra")
    monkeypatch.setattr(distributed.Client, "start", refuse)
    with pytest.raises(WorkerError, match="same versions of semsim-prolog and Dask"):
        cluster_module.ClusterExecutor("tcp://127.0.0.1:1")


@pytest.mark.parametrize("address", ["", "127.0.0.1", "tcp://127.0.0.1:port", "nope://127.0.0.1:1"])
def test_a_malformed_address_starts_no_client(address, monkeypatch):
    distributed = pytest.importorskip("distributed", reason="needs the cluster extra")
    monkeypatch.setattr(distributed, "Client", lambda *_, **__: pytest.fail("A client started."))
    with pytest.raises(WorkerError, match="tcp://HOST:PORT"):
        cluster_module.ClusterExecutor(address)


def test_a_chunk_that_always_kills_its_worker_is_given_up():
    with open_executor(2) as executor, pytest.raises(WorkerError, match="died 3 times"):
        list(executor.map(worker_tasks.die, [1]))


@pytest.mark.parametrize("deaths", [2, 100])
def test_a_worker_that_dies_as_it_starts_is_tried_again_a_few_times(deaths, monkeypatch):
    start, started = Worker.start, count()

    async def doomed():
        worker = await start()
        if next(started) < deaths:
            await worker.kill()
        return worker

    monkeypatch.setattr(Worker, "start", doomed)
    with open_executor(2) as executor:
        if deaths == 2:
            assert list(executor.map(abs, [-1, -2])) == [1, 2]
        else:
            for _ in range(2):
                with pytest.raises(WorkerError, match="died as it started"):
                    list(executor.map(abs, [-1, -2]))


def test_an_error_in_a_worker_is_not_taken_for_its_death():
    with open_executor(2) as executor:
        with pytest.raises(EOFError) as raised:
            list(executor.map(input, [""]))
        assert "Traceback" in raised.value.__notes__[0]
        with pytest.raises(TypeError, match="pickle"):
            list(executor.map(abs, [threading.Lock()]))
        with pytest.raises(TypeError, match="pickle"):
            list(executor.map(memoryview, [b""]))
        with pytest.raises(WorkerError, match="ValueError"):
            list(executor.map(worker_tasks.raise_unpicklable, [1]))
        assert list(executor.map(print, ["not a reply"])) == [None]


def test_workers_serve_a_caller_that_runs_an_event_loop():
    async def as_in_a_notebook():
        with open_executor(2) as executor:
            return list(executor.map(abs, [-1, -2]))

    assert asyncio.run(as_in_a_notebook()) == [1, 2]


def test_workers_start_only_for_work(monkeypatch):
    started = []
    monkeypatch.setattr(Worker, "start", lambda: started.append(True))
    with open_executor(2) as executor:
        assert list(executor.map(abs, [])) == []
    assert not started


def test_busy_workers_stop_with_the_block():
    with open_executor(2) as executor:
        worker = next(executor.map(worker_tasks.pid_after, [0, 3600, 3600]))
    assert not psutil.pid_exists(worker)


def test_workers_end_with_a_parent_that_is_killed():
    program = """
import worker_tasks
from semsim_prolog.tasks.workers.executors import open_executor
with open_executor(2) as executor:
    worker_tasks.die(next(executor.map(worker_tasks.pid_after, [0, 100, 100])))
"""
    folder = Path(worker_tasks.__file__).parent
    parent = subprocess.Popen([sys.executable, "-c", program], cwd=folder, stdout=subprocess.PIPE)
    parent.communicate(timeout=60)  # the pipe closes only when the workers have gone too
    assert parent.returncode < 0


def test_a_small_input_starts_no_worker():
    with open_executor(pairs=100) as executor:
        assert isinstance(executor, SerialExecutor)


def test_large_items_come_in_smaller_chunks():
    assert list(chunked_by_size([1, 2, 9, 20, 3], int, 10)) == [[1, 2, 9], [20], [3]]
