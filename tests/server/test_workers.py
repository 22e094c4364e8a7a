"""What happens when workers stall, die or are told to stop. A suspended worker is a slow one."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor, as_completed

import psutil
import pytest
from starlette.requests import Request

from semsim_prolog.methods.protocol import Settings
from semsim_prolog.server import bodies
from semsim_prolog.server.dispatch import Dispatcher
from semsim_prolog.server.jobs import Check, Compare, Order
from semsim_prolog.server.limits import Limits, Refusal
from semsim_prolog.tasks.workers.process import Worker

PAIR = {"a": "A dog barks.", "b": "A poodle barks."}


def test_a_server_outlives_its_workers_and_stops_in_good_order(start_server):
    server = start_server("--jobs", 1, "--timeout", 4, "--queue", 0)
    assert server.get("/healthz").json()["error"] == "starting"

    def stall(clients):
        """The worker, and the request that it holds. A second one finds the queue full."""
        server.until_warm(1)
        [worker] = server.workers
        worker.suspend()
        sent = as_completed([clients.submit(server.post, "compare", PAIR) for _ in range(2)])
        refused = next(sent).result()
        assert (refused.status_code, refused.json()["error"]) == (503, "busy")
        assert refused.headers["Retry-After"] == "1"
        return worker, lambda: next(sent).result()

    with ThreadPoolExecutor(2) as clients:
        with socket.create_connection(("127.0.0.1", server.port), timeout=120) as slow:
            slow.sendall(
                b"POST /v1/compare HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
                b"Authorization: Bearer %s\r\n\r\n{" % server.token.encode()
            )
            worker, held = stall(clients)
            response = held()
            assert (response.status_code, response.json()["error"]) == (504, "timeout")
            assert b" 408 " in slow.recv(1000)
        server.until(lambda: not worker.is_running())

        worker, held = stall(clients)
        worker.kill()
        response = held()
        assert (response.status_code, response.json()["error"]) == (503, "worker_died")

        worker, held = stall(clients)
        for process in (server.process, worker):
            process.terminate()
        server.until(lambda: not is_listening(server))
        worker.resume()
        assert held().json()["verdict"] == "b_entails_a"
    assert server.process.wait(120) == 0
    assert not worker.is_running() and "Traceback" not in server.log


def is_listening(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return any(each.status == psutil.CONN_LISTEN for each in connections)


def test_a_wrong_glossary_stops_the_server_with_its_message(start_server, tmp_path):
    (tmp_path / "terms.csv").write_text("term,relation,other\nPSU,resembles,power supply\n")
    server = start_server("--jobs", 1, "--glossary", tmp_path / "terms.csv")
    assert server.process.wait(120) == 1
    assert "Error: terms.csv, line 2" in server.log and "Traceback" not in server.log


class MockWorker:
    """Gives back each order's first text. It dies of "fatal"."""

    def __init__(self, runs):
        self.runs, self.ended = runs, asyncio.get_running_loop().create_future()

    async def ask(self, orders):
        if callable(orders):
            return []
        self.runs.append(texts := [order.job.a for order in orders])
        if "fatal" in texts:
            raise EOFError
        if "endless" in texts:
            await asyncio.Event().wait()
        return texts

    async def kill(self):
        self.ended.done() or self.ended.set_result(0)


@pytest.fixture
def answers(monkeypatch):
    """Runs texts through a pool of one mock worker. Gives each outcome, and the worker's runs."""
    runs, workers = [], []

    async def start():
        workers.append(MockWorker(runs))
        return workers[-1]

    async def outcome(tested, text):
        async def is_abandoned():
            return text == "abandoned" or (text == "endless" and bool(runs))

        try:
            return await tested.answer(
                Order(Compare(a=text, b=""), text in ("abandoned", "endless")), is_abandoned
            )
        except Refusal as refusal:
            return refusal.cause

    async def run(texts, seconds=60, idle_death=False, is_started=True):
        tested, ready = Dispatcher(1, Settings(), Limits(seconds, 9), print), asyncio.Event()
        if is_started:
            running = asyncio.create_task(tested.pool.run(lambda _: ready.set()))
            await ready.wait()
        if idle_death:
            await workers[0].kill()
        outcomes = await asyncio.gather(*(outcome(tested, text) for text in texts))
        assert not (is_started and running.done())
        return outcomes, runs

    monkeypatch.setattr(Worker, "start", start)
    return lambda *texts, **options: asyncio.run(run(texts, **options))


def test_pairs_that_wait_together_run_together(answers):
    assert answers("one", "two") == (["one", "two"], [["one", "two"]])


def test_only_the_request_that_kills_a_worker_fails(answers):
    assert answers("one", "fatal", "two")[0] == ["one", "worker_died", "two"]


def test_a_worker_that_dies_idle_fails_nothing(answers):
    assert answers("one", idle_death=True)[0] == ["one"]


def test_a_request_whose_client_has_left_is_not_run(answers):
    assert answers("abandoned", "one")[1] == [["one"]]


def test_a_request_waits_only_so_long(answers):
    assert answers("one", seconds=0.01, is_started=False)[0] == ["busy"]


def test_bodies_are_refused_while_too_many_bytes_are_held(monkeypatch):
    monkeypatch.setattr(bodies, "MAX_HELD_BYTES", 30)
    counter = bodies.Bodies(60)

    async def receive():
        return {"type": "http.request", "body": b'{"a": "x", "b": "y"}'}

    def held():
        return counter.job(Request({"type": "http", "headers": []}, receive), Compare)

    async def run():
        for _ in range(2):
            async with held():
                with pytest.raises(Refusal, match="busy"):
                    await held().__aenter__()

    asyncio.run(run())


def test_a_client_that_leaves_gives_up_its_worker_and_its_place(answers):
    outcomes, runs = answers("endless", "endless", "one", seconds=30)
    assert (outcomes, runs) == (["busy", "busy", "one"], [["endless"], ["one"]])


def test_a_form_with_no_closing_boundary_is_refused():
    part = '--x\r\nContent-Disposition: form-data; name="{}"\r\n\r\nA dog runs.\r\n'
    headers = [(b"content-type", b"multipart/form-data; boundary=x")]

    async def job(ending):
        async def receive():
            body = "".join(map(part.format, ["text", "sources", "sources"])) + ending
            return {"type": "http.request", "body": body.encode()}

        request = Request({"type": "http", "headers": headers}, receive)
        async with bodies.Bodies(60).job(request, Check) as found:
            return found

    assert len(asyncio.run(job("--x--\r\n")).sources) == 2
    with pytest.raises(Refusal, match="closing boundary"):
        asyncio.run(job(""))
