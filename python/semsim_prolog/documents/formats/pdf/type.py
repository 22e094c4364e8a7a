"""The type in which a PDF is set."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from semsim_prolog.documents.formats.pdf.geometry import Run
from semsim_prolog.documents.paragraphs import surely_wraps

NOTE_MARK = re.compile(r"[\d¹²³⁰⁴-⁹]{1,3} ?(?=[A-Z“\"])")


@dataclass(frozen=True, slots=True)
class Body:
    """The type of the ordinary text. `pitch` is the step between its lines, over their size."""

    size: float
    bold: bool
    typewriter: bool
    pitch: float
    # The usual step between paragraphs, in points.
    spacing: float
    # Of a full line.
    width: float

    @classmethod
    def of(cls, runs: list[Run]) -> "Body":
        looks: Counter[tuple[float, bool, bool]] = Counter()
        for run in runs:
            looks[round(run.size, 1), run.bold, run.typewriter] += len(run.text)
        steps = [
            ((below.y - run.y) / run.size, surely_wraps(run.text, below.text))
            for run, below in pairwise(runs)
            if run.page == below.page and 0.8 < (below.y - run.y) / run.size < 3
        ]
        wrapped = [step for step, wraps in steps if wraps]
        pitch = median(wrapped) if wrapped else min([1.4, *(step for step, _ in steps)])
        look = looks.most_common(1)[0][0]
        spacing = median([step for step, _ in steps if step > 1.2 * pitch] or [pitch]) * look[0]
        widths = sorted(run.right - run.left for run in runs)
        return cls(*look, pitch, spacing, max(100, widths[len(widths) * 9 // 10]))
