"""Run the Prolog checks on the SWI-Prolog that the package uses. Any warning is a failure.

python tests/check_prolog.py test [FILE ...]    run plunit
python tests/check_prolog.py lint [FILE ...]    load each source file alone, and look it over
"""

import os
import subprocess
import sys
from pathlib import Path

from semsim_prolog.runtime.swipl import find_swipl

ROOT = Path(__file__).resolve().parent.parent
STRICT = ("-q", "-f", "none", "--no-packs", "--on-error=status", "--on-warning=status")
# Loading a file alone shows an import that it only gets by luck from another.
LINT = "list_undefined, list_trivial_fails, list_format_errors, list_void_declarations"
CHECKS = {
    "test": ("once(current_test_unit(_, _)), run_tests", ("tests/**/test_*.pl", "tests/**/*.plt")),
    "lint": (f"use_module(library(check)), {LINT}", ("prolog/**/*.pl",)),
}
TIMEOUT_SECONDS = 300


def passes(goal, file):
    swipl = find_swipl()
    load = "current_prolog_flag(argv, [File]), load_files(File, [])"
    run = subprocess.run(
        [swipl.executable, *STRICT, "-g", load, "-g", goal, "-t", "halt", "--", file],
        env=os.environ | swipl.environment(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        timeout=TIMEOUT_SECONDS,
    )
    output = run.stdout.decode(errors="replace")
    if failed := run.returncode or "Warning:" in output:
        print(f"FAILED {file}\n{output}")
    return not failed


def main(check, *chosen):
    goal, patterns = CHECKS[check]
    files = chosen or sorted(file for pattern in patterns for file in ROOT.glob(pattern))
    passed = sum(passes(goal, file) for file in files)
    print(f"Prolog {check}: {passed} of {len(files)} files pass on {find_swipl().version}")
    return 0 if files and passed == len(files) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
