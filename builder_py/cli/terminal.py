"""Output that is safe on any terminal, whatever a file's author typed."""

import codecs
import io
import re
import sys
from collections.abc import Iterable

# Control characters, line separators and the marks that reorder text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_PLAINER = str.maketrans("“”‘’−–—×·", "\"\"''---x-")


def prepare() -> None:
    codecs.register_error("rulewright", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="rulewright")


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """What the output's encoding lacks: plain punctuation where there is some, else an escape."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_PLAINER)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end


def printable(lines: Iterable[str]) -> str:
    """The lines as one text, with any control character in them spelled out."""
    return "".join([f"{line if line.isprintable() else _UNSAFE.sub(_spelled, line)}\n" for line in lines])


def _spelled(match: re.Match[str]) -> str:
    return match[0].encode("unicode_escape").decode()


def say(*lines: str) -> None:
    sys.stdout.write(printable(lines))


def complain(message: str) -> None:
    sys.stdout.flush()
    sys.stderr.write(printable(message.split("\n")))
