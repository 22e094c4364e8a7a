"""A Prolog folder imports only from itself and from the folders before it."""

import re

from semsim_prolog.runtime.resources import PROLOG_DIR

LIBRARY = PROLOG_DIR / "semsim"
ORDER = [
    "core",
    "older_formats",
    "lexicon",
    "axioms",
    "knowledge",
    "records",
    "glosses",
    "paper",
    "align",
    "logic",
    "duties",
    "policy",
    "render",
    "kb",
    "bridge",
]
IMPORT = re.compile(r"^:- (?:use_module|autoload|reexport)\('?([a-z_./]+)'?[,)]", re.MULTILINE)


def folder_of(file):
    return file.resolve().relative_to(LIBRARY.resolve()).parts[0]


def test_every_file_is_in_a_known_folder():
    assert {entry.name for entry in LIBRARY.iterdir()} == {*ORDER, "values.pl"}


def test_no_folder_imports_from_a_later_one():
    imports = [
        (file, file.parent / f"{name}.pl")
        for file in LIBRARY.glob("*/**/*.pl")
        for name in IMPORT.findall(file.read_text("utf-8"))
    ]
    assert len(imports) > 100
    upward = [
        f"{file.relative_to(LIBRARY)} imports {imported.name}"
        for file, imported in imports
        if ORDER.index(folder_of(imported)) > ORDER.index(folder_of(file))
    ]
    assert upward == []
