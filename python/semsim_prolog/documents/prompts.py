"""The question, or the line that ends in a colon, which the text after it answers."""

import re

from semsim_prolog.documents.document import Block, Sentence

_ASKS = re.compile(r"""\?["”’)]*$""")
_QUESTION_LABELS = (None, "q", "question")
_LONGEST_TITLE = 8


class Prompts:
    """A question or a short label alone on its line governs all up to the next one or a heading.

    Any other governs the rest of its paragraph or, if it ends one, the next block.
    """

    def __init__(self) -> None:
        self._lasting: Sentence | None = None
        self._passing: Sentence | None = None
        self._record: Sentence | None = None
        self._is_answered = False

    def enter(self, block: Block) -> None:
        if block.kind in ("heading", "footnote"):
            self._lasting = self._passing = self._record = None
        elif self._is_answered and block.kind != "item":
            self._passing = None
        # The list that a label leads is all that it governs.
        if self._lasting and self._lasting.introduces and block.kind != "item":
            self._lasting = None
        self._is_answered = True

    def in_record(self, sentence: Sentence) -> tuple[Sentence, ...]:
        """Of lines such as "Name: Ann" and "Role: Cook", the first heads the others."""
        is_field = sentence.speaker and not sentence.own_text.endswith((".", "!", "?"))
        if not is_field or sentence.own_text.count(" ") >= _LONGEST_TITLE:
            self._record = None
        elif self._record is None or self._record.speaker == sentence.speaker:
            self._record = sentence
        else:
            return (self._record,)
        return ()

    def under(
        self, outline: tuple[Sentence, ...], sentence: Sentence | None = None
    ) -> tuple[Sentence, ...]:
        """`outline` with the open prompts. `sentence` is the next one, and may be a prompt too."""
        prompts = [self._lasting, self._passing]
        self._is_answered = True
        if sentence and sentence.block.kind in ("paragraph", "item") and _prompts(sentence):
            self._is_answered = False
            if _is_title(sentence):
                self._lasting, self._passing, prompts = sentence, None, []
            else:
                self._passing, prompts = sentence, [self._lasting]
        found = dict.fromkeys([*outline, *filter(None, prompts)])
        return tuple(sorted(found, key=_start)) if any(prompts) else outline


def is_question(sentence: Sentence) -> bool:
    return _ASKS.search(sentence.own_text[-5:]) is not None


def is_outside_dialogue(question: Sentence) -> bool:
    """Whether it has no speaker, or only a label such as "Q"."""
    return (question.speaker and question.speaker.lower()) in _QUESTION_LABELS


def _prompts(sentence: Sentence) -> bool:
    return is_question(sentence) or sentence.own_text.endswith(":")


def _is_title(sentence: Sentence) -> bool:
    is_alone = sentence.block.kind == "paragraph" and len(sentence.text) + 1 >= len(
        sentence.block.text
    )
    is_short = is_question(sentence) or len(sentence.text.split()) <= _LONGEST_TITLE
    return is_alone and is_short and is_outside_dialogue(sentence)


def _start(sentence: Sentence) -> int:
    return sentence.own.extent()[0]
