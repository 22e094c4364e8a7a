"""Frames as facts of a knowledge base."""

from semsim_prolog.logic import Compound, LogicForm, term
from semsim_prolog.semantics.frames import frames_of


def frame_facts(sentence_id: str, form: LogicForm) -> list[Compound]:
    """`frame(s1, 1, break, [arg0([john]), arg1([a,glass])])` for each frame, numbered from 1."""
    return [
        term(
            "frame",
            sentence_id,
            number,
            frame.verb,
            [term(role.lower(), list(words)) for role, _, words in frame.arguments],
        )
        for number, frame in enumerate(frames_of(form), 1)
    ]
