"""JSON text to plain values, within the limits."""

import json
import math
import re
from itertools import accumulate
from pathlib import Path
from typing import Any

from ..language import tr, tr_n, translatable
from ..limits import DEPTH, FILE_BYTES
from ..refusal import Refusal

_HEAD_BYTES = 300
_STEPS = dict(zip(b"[]{}", (1, -1, 1, -1), strict=True))
_PLAIN = bytes(set(range(256)) - set(b'[]{}"'))
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile("[\ud800-\udfff]")
STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"'
_ADVICE = {
    "Expecting ','": translatable("A comma or a closing bracket is missing there."),
    "Expecting ':'": translatable("A colon is missing there."),
    "Expecting property": translatable("A field’s name belongs there, in quotation marks."),
    "Expecting value": translatable("A value belongs there. Text needs quotation marks around it."),
    "Invalid \\": translatable("A backslash in text must be written twice."),
}
"""By the start of the parser's own report, which is always in English."""


def too_deep() -> str:
    return tr_n(
        "It is nested more than {count} level deep, which is past the limit.",
        "It is nested more than {count} levels deep, which is past the limit.",
        DEPTH,
    )


def contents(path: Path, limit: int = FILE_BYTES) -> bytes:
    """A file's bytes, or just enough of them to show that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(min(path.stat().st_size or limit, limit) + 1)
    except OSError as error:
        raise Refusal(f"It cannot be read: {error.strerror}.") from None


def head_of(data: bytes) -> str:
    """The start of a file, in whichever encoding. A file that has a larger limit names its schema there."""
    return data[:_HEAD_BYTES].replace(b"\0", b"").decode("ascii", "ignore")


def within(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(tr("It is larger than the limit of {size} MB.", size=limit // 1_000_000))


def decoded(data: bytes, limit: int = FILE_BYTES) -> str:
    within(len(data), limit)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise Refusal(_undecodable(error)) from None
    # Text copied from a chat comes with the fence that was around it.
    if (bare := text.strip()).startswith("```") and bare.endswith("```"):
        text = re.sub(r"```[a-z]*", "", text.rstrip().removesuffix("```"), count=1)
    if not text.strip():
        raise Refusal(tr("It is empty."))
    return text


def _undecodable(error: UnicodeDecodeError) -> str:
    data = error.object
    if error.encoding != "utf-8":
        return tr("It is cut off or damaged: byte {number} is not part of a whole character.", number=error.start + 1)
    if re.search(b"[\x00-\x08\x0e-\x1a]", data):
        return tr("It is not Unicode text, but a picture, a word processor’s document or the like.")
    if error.reason == "unexpected end of data":
        return tr(
            "It is cut off in the middle of a character, unless it was saved in an older encoding, such as Notepad’s "
            "“ANSI”. If so, save it as UTF-8 (in Notepad: File > Save as > Encoding)."
        )
    return tr(
        "It was saved in an older encoding, such as Notepad’s “ANSI”, so a character on line {line} cannot be read. "
        "Save it as UTF-8 (in Notepad: File > Save as > Encoding).",
        line=data.count(b"\n", 0, error.start) + 1,
    )


def compact_json(value: Any, limit: int = FILE_BYTES) -> str:
    """The shortest text for `value`. We write nothing that we would refuse to read."""
    data = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    within(len(data), limit)
    if _depth(text := data.decode()) > DEPTH:
        raise Refusal(too_deep())
    return text


def parse_json(text: str, around: int = 0) -> Any:
    """`around` counts the levels that only wrap what the limit on nesting is for."""
    if _depth(text) > DEPTH + around:
        raise Refusal(too_deep())
    try:
        value = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise Refusal(_cause(text, error)) from None
    except ValueError:
        raise Refusal(tr("It holds a number that is far too long.")) from None
    if _ESCAPED_SURROGATE.search(text):
        whole(json.dumps(value, ensure_ascii=False))
    return value


def _depth(text: str) -> int:
    """Found before parsing, since the parser recurses and the browser's stack is small."""
    marks = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _PLAIN)
    outside_strings = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    return max(accumulate(map(_STEPS.__getitem__, outside_strings)), default=0)


def whole(text: str) -> str:
    """An escape can name half of a surrogate pair, which could never be saved again."""
    if half := _SURROGATE.search(text):
        code = f"\\u{ord(half[0]):x}"
        raise Refusal(tr("It holds half of a character ({code}), which is not valid text.", code=code))
    return text


def _cause(text: str, error: json.JSONDecodeError) -> str:
    where = {"line": error.lineno, "column": error.colno}
    before, rest = text[: error.pos].rstrip(), text[error.pos :].strip()
    if rest.startswith(("//", "/*")):
        return tr("It has a comment at line {line}, column {column}, which JSON does not allow. Remove it.", **where)
    if not text.lstrip().startswith(("{", "[")):
        return tr("It is not JSON, which starts with {.")
    if error.msg == "Extra data":
        return tr(
            "It goes on after its end, at line {line}, column {column}. "
            "Keep one character or pack in a file, and nothing else.",
            **where,
        )
    if not rest or error.msg.startswith("Unterminated") or not text.rstrip().endswith(("}", "]")):
        return tr("It is cut off, or does not end as JSON must (line {line}, column {column}).", **where)
    if rest[0] in "“”‘’'":
        return tr(
            'It has the quotation mark {mark} at line {line}, column {column}, where JSON needs a straight ".',
            mark=rest[0],
            **where,
        )
    if "trailing comma" in error.msg or (before.endswith(",") and rest[0] in "}]"):
        return tr("It has a comma with nothing after it, near line {line}, column {column}. Remove the comma.", **where)
    if text[error.pos] == "\xa0":
        return tr(
            "It has a no-break space at line {line}, column {column}, as copied web pages do. "
            "Type a plain space there.",
            **where,
        )
    if rest[0] == "+":
        return tr('It has a bare + at line {line}, column {column}. Write 2 or "+2".', **where)
    advice = next((tr(advice) for start, advice in _ADVICE.items() if error.msg.startswith(start)), "")
    return (tr("It is not valid JSON at line {line}, column {column}.", **where) + " " + advice).rstrip()


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise Refusal(
                    tr("“{name}” is given twice (a duplicate), so we cannot tell which is meant.", name=key[:60])
                )
            seen.add(key)
    return record


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise Refusal(tr("It holds {typed}, which is not a number that we can use.", typed=text[:20]))
    return number


# Not strict: a line break typed inside a note is taken as one.
_DECODER = json.JSONDecoder(object_pairs_hook=_unique, parse_float=_finite, parse_constant=_finite, strict=False)
