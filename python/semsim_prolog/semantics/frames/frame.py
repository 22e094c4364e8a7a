"""A verb with its arguments, in the paper's notation."""

from typing import NamedTuple

from semsim_prolog.logic import Span

NUMBERED = ("Arg0", "Arg1", "Arg2")
ADJUNCT = "ArgM"


class Argument(NamedTuple):
    """A trimmed phrase in its role. `words` are in lower case, without punctuation."""

    role: str
    span: Span
    words: tuple[str, ...]


class Frame(NamedTuple):
    """`verb` is a lemma such as `stand_for`, and `wording` how it is shown.

    `span` is the verb's own word, or the noun's in a `denominalised` frame. A frame has at most
    one argument in each numbered role, and any number of adjuncts.
    """

    verb: str
    wording: str
    span: Span
    arguments: tuple[Argument, ...]
    denominalised: bool = False

    def __str__(self) -> str:
        """`[Arg0 John] [rel broke] [Arg1 a glass]`."""
        parts = [(span.start, f"[{role} {span.text}]") for role, span, _ in self.arguments]
        parts.append((self.span.start, f"[rel {self.wording}]"))
        return " ".join(text for _, text in sorted(parts))
