"""Finding a SWI-Prolog that can be embedded, or fetching one."""

import functools
import locale
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from semsim_prolog.errors import SetupError
from semsim_prolog.runtime.cache import build_in_cache, cache_dir, verified
from semsim_prolog.runtime.progress import Progress

OLDEST_VERSION = (9, 0, 4)
# Libraries that we need and a minimal installation lacks. Version 10 renamed http/json to json.
PACKAGED_LIBRARIES = ("filesex", "sha", "json|http/json")
_FETCHED_VERSION = "9.2.9"
_ENTRY = f"swi-prolog-{_FETCHED_VERSION}"
_TITLE = "SWI-Prolog"
_INSTALL_COMMANDS = {
    "Darwin": "`brew install swi-prolog`",
    "Windows": "`winget install SWI-Prolog.SWI-Prolog`, with its `bin` folder on PATH",
    "Linux": "`apt install swi-prolog-nox`, or on Fedora `dnf install pl`",
}
_TIMEOUT_SECONDS = 60
# Prints the version, and then those of the libraries in its arguments that are missing.
_EMBEDDING_PROBE = """
import sys
from pyswip import Prolog
(answer,) = Prolog.query("use_module(library(aggregate)), current_prolog_flag(version, V)")
found = lambda name: list(Prolog.query(f"exists_source(library({name}))"))
print(answer["V"], *(names for names in sys.argv[1:] if not any(map(found, names.split("|")))))
"""


class Swipl(NamedTuple):
    """One installation. `version` is as people write it: "9.2.9"."""

    executable: Path
    home: Path
    library: Path
    version: str

    def environment(self) -> dict[str, str]:
        """The variables to set before importing pyswip or running `executable`."""
        return {"LIBSWIPL_PATH": str(self.library), "SWI_HOME_DIR": str(self.home), **_utf8()}


def find_swipl() -> Swipl:
    """The one that `SEMSIM_SWIPL` names, else the one that set-up fetched, else the PATH's."""
    if chosen := os.environ.get("SEMSIM_SWIPL"):
        executable = shutil.which(Path(chosen).expanduser())
        if executable is None:
            raise _unusable(chosen, "there is no such program")
    else:
        executable = shutil.which("swipl", path=_fetched_bin()) or shutil.which("swipl")
        if executable is None:
            raise SetupError(f"{_TITLE} is not installed. {_remedy()}")
    return _describe(Path(executable).absolute())


def check() -> str:
    """Start the engine inside another Python, since a mismatched one aborts its process."""
    swipl = find_swipl()
    if swipl.executable.parent == _fetched_bin():
        verified(_ENTRY, _TITLE)
    command = [sys.executable, "-P", "-c", _EMBEDDING_PROBE, *PACKAGED_LIBRARIES]
    reported, *missing = _run(swipl.executable, command, swipl.environment()).split() or [""]
    if not reported.isdigit() or _dotted(_version_parts(reported)) != swipl.version:
        raise _unusable(swipl.executable, f"its library {swipl.library} is of another version")
    if missing:
        raise _unusable(swipl.executable, f"it lacks library({missing[0]})")
    return f"{swipl.version}, {swipl.executable}"


def install(progress: Progress) -> None:
    from semsim_prolog.runtime import conda

    if os.environ.get("SEMSIM_SWIPL"):
        check()  # SEMSIM_SWIPL overrides a fetched copy, so fetching cannot help
        return
    if not _can_fetch():
        raise SetupError(f"conda-forge has {_TITLE} only for Linux on x86-64. {_remedy()}")
    progress("downloading", 0, 0)
    spec, final = f"swi-prolog={_FETCHED_VERSION}", cache_dir() / _ENTRY
    build_in_cache(
        _ENTRY, lambda new: conda.install_environment(spec, new, final, _remedy()), replace=True
    )
    _describe.cache_clear()


def output_of(source: Path, goal: str) -> bytes:
    """What `goal` writes, in a SWI-Prolog of its own that has loaded one of our files."""
    swipl = find_swipl()
    load = "current_prolog_flag(argv, Arguments), last(Arguments, File), use_module(File)"
    options = ("-q", "-f", "none", "--no-packs", "--on-error=status", "-t", "halt")
    run = subprocess.run(
        [swipl.executable, *options, "-g", load, "-g", goal, "--", source],
        env=os.environ | swipl.environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    if run.returncode:
        cause = run.stderr.decode(errors="replace").strip()[:300]
        raise SetupError(f"{_TITLE} could not run {source}: {cause}")
    return run.stdout


def _fetched_bin() -> Path:
    return cache_dir() / _ENTRY / "bin"


def _can_fetch() -> bool:
    return (platform.system(), platform.machine()) == ("Linux", "x86_64")


@functools.lru_cache(maxsize=4)
def _describe(executable: Path) -> Swipl:
    output = _run(executable, [str(executable), "--dump-runtime-variables"], _utf8())
    variables = dict(re.findall(r'^(\w+)="(.*)";\s*$', output, re.MULTILINE))
    if not variables.get("PLVERSION", "").isdigit():
        raise _unusable(executable, "it does not answer as SWI-Prolog does")
    version = _version_parts(variables["PLVERSION"])
    if version < OLDEST_VERSION:
        needed = _dotted(OLDEST_VERSION)
        raise _unusable(executable, f"it is {_dotted(version)}, and {needed} or later is needed")
    home = Path(variables.get("PLBASE", ""))
    library = _shared_library(variables.get("PLLIBSWIPL", ""), home)
    if library is None:
        raise _unusable(executable, "it has no shared library for Python to load")
    if not any(home.glob("boot*.prc")):
        raise _unusable(executable, f"its home folder {home} has no boot file")
    return Swipl(executable, home.resolve(), library.resolve(), _dotted(version))


def _shared_library(reported: str, home: Path) -> Path | None:
    """The one reported, or else where Windows' installer and macOS's application keep it."""
    bundled = sorted((home.parent / "Frameworks").glob("libswipl*.dylib"))
    places = (Path(reported), home / "bin" / "libswipl.dll", *bundled)
    return next((place for place in places if place.is_file()), None)


def _run(executable: Path, command: list[str], variables: dict[str, str]) -> str:
    # An inherited home may belong to another installation.
    inherited = {k: v for k, v in os.environ.items() if k not in ("SWI_HOME_DIR", "SWIPL")}
    try:
        process = subprocess.run(
            command,
            env=inherited | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise _unusable(executable, "it does not answer") from error
    except OSError as error:
        raise _unusable(executable, f"it does not start ({error.strerror})") from error
    if process.returncode:
        said = process.stderr.decode(errors="replace").strip().splitlines()
        detail = said[-1].strip()[:200] if said else f"exit status {process.returncode}"
        raise _unusable(executable, f"it fails to start ({detail})")
    return os.fsdecode(process.stdout)


def _utf8() -> dict[str, str]:
    """In an ASCII locale SWI-Prolog cannot open a path with accents, its own home included."""
    if os.name != "posix" or "utf" in _inherited_encoding().lower():
        return {}
    if sys.getfilesystemencoding() not in ("utf-8", "ascii"):
        return {}  # a legacy locale, in which Python and Prolog already agree
    name = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    return {"LC_ALL" if os.environ.get("LC_ALL") else "LC_CTYPE": name}


@functools.cache
def _inherited_encoding() -> str:
    """Asked once, since the embedded engine changes this process's locale but not a child's."""
    return locale.getencoding()


def _version_parts(number: str) -> tuple[int, int, int]:
    return int(number) // 10_000, int(number) // 100 % 100, int(number) % 100


def _dotted(parts: tuple[int, int, int]) -> str:
    return ".".join(map(str, parts))


def _unusable(executable: Path | str, cause: str) -> SetupError:
    return SetupError(f"Cannot use {executable} as {_TITLE}: {cause}. {_remedy()}")


def _remedy() -> str:
    if os.environ.get("SEMSIM_SWIPL"):
        return "Point SEMSIM_SWIPL at another `swipl`, or unset it."
    command = _INSTALL_COMMANDS.get(platform.system(), "your system's package `swi-prolog`")
    if _can_fetch():
        return f"Run `semsim-prolog setup`, or install it yourself ({command})."
    return f"Install it ({command}), and then run `semsim-prolog setup`."
