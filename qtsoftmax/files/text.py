"""From a file to its text."""

import re
from itertools import islice
from pathlib import Path

from qtsoftmax.core import limits
from qtsoftmax.core.errors import InputError

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932", "cp1252"]
_FOREIGN_WORD = re.compile(rb"[\x80-\xff][\x40-\xff]*")


def read_bytes(path: Path) -> bytes:
    limits.check_file(path.stat().st_size)
    with path.open("rb") as file:
        content = file.read(path.stat().st_size + 1 if path.is_file() else limits.FILE_BYTES + 1)
    limits.check_file(len(content))  # a pipe has no size until it is read
    return content


def decode(content: bytes, encoding: str | None = None) -> str:
    try:
        return content.decode(encoding or _detect(content) or "utf-8").removeprefix("\ufeff")
    except LookupError:
        raise InputError("There is no encoding called {name!r}.", name=encoding) from None
    except UnicodeError:
        raise InputError(
            "Its text cannot be decoded. Say which encoding it has, or save it as UTF-8."
        ) from None


def _detect(content: bytes) -> str | None:
    import chardet

    # Digits and repeated labels drown the few words that tell encodings apart, so it gets each of those once.
    matches = () if content.isascii() else islice(_FOREIGN_WORD.finditer(content), 20_000)
    words = dict.fromkeys(
        re.split(rb"[^A-Za-z]", content[max(0, m.start() - 12) : m.start()])[-1] + m[0] for m in matches
    )
    sample = content[:1000] if b"\0" in content[:1000] else b" ".join(words)  # UTF-16 has no such words
    return chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
