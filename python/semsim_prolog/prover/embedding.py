"""SWI-Prolog inside this process: starting it, and calling a predicate on strings."""

import atexit
import ctypes
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from semsim_prolog.errors import ProverError
from semsim_prolog.runtime.swipl import Swipl

# The user's init file and packs could change what a term reads as, or print.
_OPTIONS = ("-q", "-f", "none", "--no-packs", "--no-signals", "--no-tty", "--stack-limit=256m")


class EmbeddedProlog:
    """The process's one SWI-Prolog. Callers take turns; any thread may call."""

    def __init__(self, swipl: Swipl) -> None:
        _refuse_second_library(swipl)
        arguments = [os.fsencode(part) for part in (swipl.executable, f"--home={swipl.home}")]
        arguments += [option.encode() for option in _OPTIONS]
        # SWI-Prolog keeps this pointer for as long as it runs.
        self._argv = (ctypes.c_char_p * (len(arguments) + 1))(*arguments, None)
        with _environment(swipl.environment()):
            self._library = ctypes.CDLL(str(swipl.library), mode=ctypes.RTLD_GLOBAL)
            # Importing pyswip would start the engine without our options.
            if not self._library.PL_initialise(len(arguments), self._argv):
                raise ProverError(f"{swipl.library} did not start. Run `semsim-prolog doctor`.")
            self._core = _import_pyswip()

    def run(self, goal: str) -> None:
        """Run a goal, given as text, for its effect."""
        core = self._core
        with self._frame():
            parsed, text = core.PL_new_term_ref(), core.PL_new_term_ref()
            self._put_string(text, goal)
            read = self._holds("system", "term_string", parsed, text)
            if not (read and self._holds("user", "call", parsed)):
                raise ProverError(f"SWI-Prolog could not run {goal}.")

    def call(self, module: str, predicate: str, text: str) -> str:
        """The string `Out` of `module:predicate(+Text, -Out)`."""
        core = self._core
        with self._frame():
            argument, result = core.PL_new_term_ref(), core.PL_new_term_ref()
            self._put_string(argument, text)
            output = ctypes.c_char_p()
            flags = core.CVT_STRING | core.REP_UTF8 | core.BUF_DISCARDABLE
            if not (
                self._holds(module, predicate, argument, result)
                and core.PL_get_chars(result, ctypes.byref(output), flags)
            ):
                raise ProverError(f"{module}:{predicate}/2 gave no answer.")
            return (output.value or b"").decode()

    def _holds(self, module: str, name: str, *arguments: int) -> bool:
        """Call a predicate once. Its `arguments` are consecutive term references."""
        core = self._core
        predicate = core.PL_predicate(name, len(arguments), module)
        flags = core.PL_Q_NODEBUG | core.PL_Q_CATCH_EXCEPTION
        return bool(core.PL_call_predicate(None, flags, predicate, arguments[0]))

    def _put_string(self, reference: int, text: str) -> None:
        core, encoded = self._core, text.encode()
        if not core.PL_put_chars(reference, core.PL_STRING | core.REP_UTF8, len(encoded), encoded):
            raise ProverError("The request is too large for SWI-Prolog's stacks.")

    @contextmanager
    def _frame(self) -> Iterator[None]:
        """A foreign frame for term references. A thread with no engine gets a temporary one."""
        core = self._core
        borrowed = core.PL_thread_self() < 0
        if borrowed and core.PL_thread_attach_engine(None) < 0:
            raise ProverError("SWI-Prolog could not make an engine for this thread.")
        frame, mark = core.PL_open_foreign_frame(), ctypes.c_size_t()
        # Outside a foreign predicate, nothing else frees the buffers that convert text.
        self._library.PL_mark_string_buffers(ctypes.byref(mark))
        try:
            yield
        finally:
            self._library.PL_release_string_buffers_from_mark(mark)
            core.PL_discard_foreign_frame(frame)
            if borrowed:
                self._library.PL_thread_destroy_engine()


def _refuse_second_library(swipl: Swipl) -> None:
    """Loading two SWI-Prolog libraries would abort the process, since their symbols clash."""
    loaded = getattr(sys.modules.get("pyswip.core"), "SWI_HOME_DIR", None)
    if loaded and Path(loaded).resolve() != swipl.home:
        raise ProverError(
            f"pyswip has already loaded the SWI-Prolog in {loaded}, so the one in {swipl.home} "
            "cannot be. Set SEMSIM_SWIPL to the `swipl` that pyswip uses, or compare a pair "
            "before importing pyswip."
        )


def _import_pyswip() -> Any:
    """Import it, and undo what that does to `sys.exit` and `atexit`."""
    # pyswip encodes `sys.argv` as UTF-8, and would fail on a file name that is not.
    plain_exit, arguments, sys.argv = sys.exit, sys.argv, ["python"]
    try:
        from pyswip import core
    finally:
        # Its exit hook breaks sys.exit("message"), and there is nothing to clean up.
        sys.exit, sys.argv = plain_exit, arguments
    atexit.unregister(core.cleanupProlog)
    return core


@contextmanager
def _environment(variables: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ.get(name) for name in variables}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
