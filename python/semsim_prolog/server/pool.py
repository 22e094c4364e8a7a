"""The queue of orders, and the warm workers that take from it."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NoReturn

from semsim_prolog.errors import SemsimError, WorkerError
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.server.jobs import Compare, Order
from semsim_prolog.server.limits import Limits, Refusal, busy
from semsim_prolog.server.worker import Worker

_BATCH = 32
_SHORT_CHARACTERS = 1000
_SECONDS_BETWEEN_STARTS = 5


@dataclass(eq=False, slots=True)
class _Ticket:
    """Tickets with the same `batch` may run together. With none, it runs alone."""

    order: Order
    batch: str | None
    is_abandoned: Callable[[], Awaitable[bool]]
    answer: asyncio.Future[bytes | Refusal]


class Pool:
    def __init__(
        self, jobs: int, settings: Settings, limits: Limits, tell: Callable[[str], None]
    ) -> None:
        self._jobs, self._settings, self._limits, self._tell = jobs, settings, limits, tell
        self._waiting: deque[_Ticket] = deque()
        self._changed = asyncio.Event()
        self._idle = 0
        self._all_started = False
        self.warm = 0

    @property
    def is_ready(self) -> bool:
        return self._all_started and self.warm > 0

    async def run(self, when_ready: Callable[[list[str]], None]) -> None:
        """Keep the workers until cancelled. Raises `SemsimError` if they cannot start at first."""

        def started(notes: list[str]) -> None:
            if self.warm == self._jobs and not self._all_started:
                self._all_started = True
                when_ready(notes)

        try:
            async with asyncio.TaskGroup() as tasks:
                for _ in range(self._jobs):
                    tasks.create_task(self._keep_a_worker(started))
        except* SemsimError as errors:
            raise errors.exceptions[0] from None

    async def answer(self, order: Order, is_abandoned: Callable[[], Awaitable[bool]]) -> bytes:
        """Raises `Refusal`."""
        if len(self._waiting) >= self._limits.queue + self._idle:
            raise busy(f"its queue of {self._limits.queue:,} requests is full")
        loop = asyncio.get_running_loop()
        ticket = _Ticket(order, _batch_of(order), is_abandoned, loop.create_future())
        self._waiting.append(ticket)
        self._changed.set()
        await asyncio.wait([ticket.answer], timeout=self._limits.seconds)
        if not ticket.answer.done() and ticket in self._waiting:
            self._waiting.remove(ticket)
            raise busy(f"no worker was free within {self._limits.seconds:g} seconds")
        if isinstance(answer := await asyncio.shield(ticket.answer), Refusal):
            raise answer
        return answer

    async def _keep_a_worker(self, started: Callable[[list[str]], None]) -> NoReturn:
        while True:
            try:
                await self._use_a_worker(started)
            except (SemsimError, OSError) as error:
                if not self._all_started:
                    raise WorkerError(str(error)) from error
                self._tell(f"A new worker could not start. {error}")
                await asyncio.sleep(_SECONDS_BETWEEN_STARTS)

    async def _use_a_worker(self, started: Callable[[list[str]], None]) -> None:
        worker = await Worker.start()
        worker.ended.add_done_callback(lambda _: self._changed.set())
        try:
            notes = await self._warm_up(worker)
            self.warm += 1
            started(notes)
            while (tickets := await self._take(worker)) and await self._work(worker, tickets):
                pass
            self.warm -= 1
            self._tell("A worker died or ran out of time, and is being replaced.")
        finally:
            await worker.kill()

    async def _warm_up(self, worker: Worker) -> list[str]:
        try:
            notes: list[str] | SemsimError = await worker.ask(self._settings)
        except EOFError:
            notes = WorkerError("A worker died as it started, perhaps for lack of memory.")
        if isinstance(notes, SemsimError):
            raise notes
        return notes

    async def _take(self, worker: Worker) -> list[_Ticket]:
        """The first in the queue, with those behind it that can share its run."""
        while not worker.ended.done():
            if not self._waiting:
                self._changed.clear()
                self._idle += 1
                await self._changed.wait()
                self._idle -= 1
                continue
            first = self._waiting.popleft()
            if first.batch is not None:
                tickets = [first, *[t for t in self._waiting if t.batch == first.batch][:_BATCH]]
                for ticket in tickets[1:]:
                    self._waiting.remove(ticket)
                return tickets
            if not await first.is_abandoned():
                return [first]
            first.answer.set_result(busy("the client left"))
        return []

    async def _work(self, worker: Worker, tickets: list[_Ticket]) -> bool:
        """Whether the worker can go on."""
        try:
            async with asyncio.timeout(self._limits.seconds):
                answers = await worker.ask([ticket.order for ticket in tickets])
        except (TimeoutError, EOFError) as error:
            if len(tickets) == 1:
                tickets[0].answer.set_result(self._failure(error))
                return False
            # Nobody knows whose fault it was, so each is tried again alone.
            for ticket in reversed(tickets):
                ticket.batch = None
                self._waiting.appendleft(ticket)
            self._changed.set()
            return False
        for ticket, answer in zip(tickets, answers, strict=True):
            ticket.answer.set_result(answer)
        return True

    def _failure(self, error: Exception) -> Refusal:
        if isinstance(error, TimeoutError):
            limit = f"The request ran past the limit of {self._limits.seconds:g} seconds."
            return Refusal(504, "timeout", f"{limit} Send less, or serve with a longer --timeout.")
        message = "The worker died on this request, perhaps for lack of memory. Try again."
        return Refusal(503, "worker_died", message)


def _batch_of(order: Order) -> str | None:
    job = order.job
    if isinstance(job, Compare) and not order.as_html and len(job.a + job.b) <= _SHORT_CHARACTERS:
        return job.method or ""
    return None
