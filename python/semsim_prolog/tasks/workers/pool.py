"""The process pool of the commands and the server: a queue, and workers replaced as they die."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NoReturn

from semsim_prolog.errors import SemsimError, WorkerError
from semsim_prolog.tasks.workers.process import Setup, Worker

# How many waiting tasks may join the first one's batch.
_MAX_BATCHED = 32
# How often a caller is asked whether it still wants its result.
_WATCH_SECONDS = 0.5


class QueueFull(WorkerError):
    """Too many tasks were already waiting."""


class NoWorker(WorkerError):
    """No worker took the task in time."""


class Abandoned(WorkerError):
    """The caller no longer wanted the result."""


class TimedOut(WorkerError):
    """The task ran too long, and its worker was killed."""


class WorkerDied(WorkerError):
    """A worker died on every attempt at the task."""


class StartFailed(WorkerError):
    """The pool has stopped, because a worker could not start."""


@dataclass(frozen=True, slots=True)
class Policy:
    """A pool's limits. None means no limit."""

    # How long a task may wait for a worker, and then how long it may run.
    seconds: float | None = None
    # How many tasks may wait while every worker is busy.
    queue: int | None = None
    # How often to try a task that kills its worker, or a worker that fails to start.
    attempts: int = 1
    # If set, a pool that has once been ready keeps trying to start workers, at this interval.
    restart_seconds: float | None = None


@dataclass(eq=False, slots=True)
class _Ticket:
    """A submitted task, and where its result or exception goes."""

    task: object
    batch: str | None
    is_abandoned: Callable[[], Awaitable[bool]] | None
    outcome: asyncio.Future[Any]
    failures: int = 0
    # The time limit of its run, while it runs alone.
    limit: asyncio.Timeout | None = None
    has_left: bool = False


class Pool:
    """Runs tasks in `size` processes, each prepared by `setup`, while `run` is running."""

    def __init__(
        self, size: int, setup: Setup, policy: Policy, tell: Callable[[str], None] = lambda _: None
    ) -> None:
        self._size, self._setup, self._policy, self._tell = size, setup, policy, tell
        self._waiting: deque[_Ticket] = deque()
        self._unfinished: set[_Ticket] = set()
        self._changed = asyncio.Event()
        self._idle = 0
        self._all_started = False
        self._failure: StartFailed | None = None
        self.warm = 0

    @property
    def is_ready(self) -> bool:
        return self._all_started and self.warm > 0

    async def run(self, when_ready: Callable[[list[str]], None] = lambda _: None) -> None:
        """Keep the workers until cancelled. Raises `StartFailed`, as all calls then do.

        `when_ready` gets the set-up's notes the first time that every worker is warm.
        """

        def started(notes: list[str]) -> None:
            if self.warm == self._size and not self._all_started:
                self._all_started = True
                when_ready(notes)

        try:
            async with asyncio.TaskGroup() as tasks:
                for _ in range(self._size):
                    tasks.create_task(self._keep_a_worker(started))
        except* StartFailed as errors:
            self._failure = StartFailed(str(errors.exceptions[0]))
            for ticket in self._unfinished:
                if not ticket.outcome.done():
                    ticket.outcome.set_result(self._failure)
            raise self._failure from None

    async def call(
        self,
        task: object,
        batch: str | None = None,
        is_abandoned: Callable[[], Awaitable[bool]] | None = None,
    ) -> Any:
        """The handler's result for `task`. An exception that it raises or returns is raised here.

        Waiting tasks with the same `batch` go to a worker together. One that `is_abandoned` leaves
        the queue, or has its worker replaced if it runs alone. The pool's own failures are this
        module's exceptions.
        """
        if self._failure:
            raise self._failure
        if self._policy.queue is not None and len(self._waiting) >= self._policy.queue + self._idle:
            raise QueueFull
        ticket = _Ticket(task, batch, is_abandoned, asyncio.get_running_loop().create_future())
        self._unfinished.add(ticket)
        ticket.outcome.add_done_callback(lambda _: self._unfinished.remove(ticket))
        self._waiting.append(ticket)
        self._changed.set()
        watching = asyncio.create_task(self._watch(ticket))
        try:
            await asyncio.wait([ticket.outcome], timeout=self._policy.seconds)
            self._withdraw(ticket, NoWorker())
            outcome = await asyncio.shield(ticket.outcome)
        finally:
            watching.cancel()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _watch(self, ticket: _Ticket) -> None:
        while ticket.is_abandoned:
            await asyncio.wait([ticket.outcome], timeout=_WATCH_SECONDS)
            if ticket.outcome.done():
                return
            if await ticket.is_abandoned():
                self._withdraw(ticket, Abandoned())
                if ticket.limit and not ticket.limit.expired():
                    ticket.has_left = True
                    ticket.limit.reschedule(0)

    def _withdraw(self, ticket: _Ticket, failure: WorkerError) -> None:
        if not ticket.outcome.done() and ticket in self._waiting:
            self._waiting.remove(ticket)
            ticket.outcome.set_result(failure)

    async def _keep_a_worker(self, started: Callable[[list[str]], None]) -> NoReturn:
        failures = 0
        while True:
            try:
                await self._use_a_worker(started)
                failures = 0
            except (SemsimError, OSError) as error:
                failures += 1
                if self._all_started and self._policy.restart_seconds is not None:
                    self._tell(f"A new worker could not start. {error}")
                    await asyncio.sleep(self._policy.restart_seconds)
                elif failures >= self._policy.attempts:
                    raise StartFailed(str(error)) from error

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
            self._tell("A worker died, ran out of time or lost its client, and is being replaced.")
        finally:
            await worker.kill()

    async def _warm_up(self, worker: Worker) -> list[str]:
        try:
            notes: list[str] | Exception = await worker.ask(self._setup)
        except EOFError:
            notes = WorkerError("A worker died as it started, perhaps for lack of memory.")
        if isinstance(notes, SemsimError):
            raise notes
        if isinstance(notes, Exception):
            raise WorkerError(f"A worker failed as it started: {notes!r}")
        return notes

    async def _take(self, worker: Worker) -> list[_Ticket]:
        """Wait for the next task and the rest of its batch. Empty if the worker dies meanwhile."""
        while not worker.ended.done():
            if not self._waiting:
                self._changed.clear()
                self._idle += 1
                await self._changed.wait()
                self._idle -= 1
                continue
            first = self._waiting.popleft()
            if first.batch is not None:
                others = [each for each in self._waiting if each.batch == first.batch]
                for ticket in others[:_MAX_BATCHED]:
                    self._waiting.remove(ticket)
                return [first, *others[:_MAX_BATCHED]]
            if not (first.is_abandoned and await first.is_abandoned()):
                return [first]
            first.outcome.set_result(Abandoned())
        return []

    async def _work(self, worker: Worker, tickets: list[_Ticket]) -> bool:
        """Run a batch, and return whether the worker is still usable."""
        first = tickets[0]
        try:
            async with asyncio.timeout(self._policy.seconds) as limit:
                first.limit = limit if len(tickets) == 1 else None
                reply = await worker.ask([ticket.task for ticket in tickets])
        except (TimeoutError, EOFError) as error:
            late = Abandoned() if first.has_left else TimedOut()
            self._retry(tickets, late if isinstance(error, TimeoutError) else WorkerDied())
            return False
        except Exception as error:  # the tasks or their results could not be pickled
            reply = error
        finally:
            first.limit = None
        outcomes = [reply] * len(tickets) if isinstance(reply, Exception) else reply
        for ticket, outcome in zip(tickets, outcomes, strict=True):
            ticket.outcome.set_result(outcome)
        return True

    def _retry(self, tickets: list[_Ticket], failure: WorkerError) -> None:
        """Queue each task again, alone. A batch's failure is held against none of its tasks."""
        for ticket in reversed(tickets):
            ticket.batch = None
            ticket.failures += len(tickets) == 1
            if ticket.failures < self._policy.attempts:
                self._waiting.appendleft(ticket)
            else:
                ticket.outcome.set_result(failure)
        self._changed.set()
