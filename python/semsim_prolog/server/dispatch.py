"""Sending requests to the process pool, and turning its failures into HTTP errors."""

import warnings
from collections.abc import Awaitable, Callable
from functools import partial

from semsim_prolog.errors import InputWarning
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.server.jobs import Compare, Order
from semsim_prolog.server.limits import Limits, Refusal, busy
from semsim_prolog.tasks.workers import pool
from semsim_prolog.tasks.workers.process import Handler

_SHORT_CHARACTERS = 1000
_SECONDS_BETWEEN_STARTS = 5


class Dispatcher:
    def __init__(
        self, jobs: int, settings: Settings, limits: Limits, tell: Callable[[str], None]
    ) -> None:
        policy = pool.Policy(limits.seconds, limits.queue, restart_seconds=_SECONDS_BETWEEN_STARTS)
        self.pool = pool.Pool(jobs, partial(_set_up, settings), policy, tell)
        self._limits = limits

    async def answer(self, order: Order, is_abandoned: Callable[[], Awaitable[bool]]) -> bytes:
        """The body of the response. Raises `Refusal`."""
        seconds = f"{self._limits.seconds:g} seconds"
        try:
            body: bytes = await self.pool.call(order, _batch_of(order), is_abandoned)
        except pool.QueueFull:
            raise busy(f"its queue of {self._limits.queue:,} requests is full") from None
        except pool.NoWorker:
            raise busy(f"no worker was free within {seconds}") from None
        except pool.StartFailed:
            raise busy("its workers could not start") from None
        except pool.Abandoned:
            raise busy("the client left") from None
        except pool.TimedOut:
            remedy = "Send less, or serve with a longer --timeout."
            message = f"The request ran past the limit of {seconds}. {remedy}"
            raise Refusal(504, "timeout", message) from None
        except pool.WorkerDied:
            message = "The worker died on this request, perhaps for lack of memory. Try again."
            raise Refusal(503, "worker_died", message) from None
        return body


def _batch_of(order: Order) -> str | None:
    """Short comparisons by the same method are faster in one batch."""
    job = order.job
    if isinstance(job, Compare) and not order.as_html and len(job.a + job.b) <= _SHORT_CHARACTERS:
        return job.method or ""
    return None


def _set_up(settings: Settings) -> tuple[Handler, list[str]]:
    # Imported only in the workers, to keep the listening process small.
    from semsim_prolog.server.answers import Answers

    with warnings.catch_warnings(record=True, action="always", category=InputWarning) as caught:
        answers = Answers(settings)
        notes = answers.warm_up()
    warnings.simplefilter("ignore")  # a later warning could put a user's text in the log
    return answers.answer, [*(str(each.message) for each in caught), *notes]
