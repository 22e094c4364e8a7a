"""Objects to JSON Lines."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import IO, Any

# JSON allows these in a string, but many readers end a line at them.
_LINE_ENDS = re.compile("[\x85\u2028\u2029]")


def write_json_lines(stream: IO[bytes], records: Iterable[Mapping[str, Any]]) -> None:
    for record in records:
        line = json.dumps(record, ensure_ascii=False)
        line = _LINE_ENDS.sub(lambda match: f"\\u{ord(match[0]):04x}", line)
        # Python's escape for a lone surrogate is also JSON's.
        stream.write(line.encode("utf-8", "backslashreplace") + b"\n")
