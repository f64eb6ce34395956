"""A refusal with its place."""

from collections.abc import Sequence
from typing import Any

from ..language import tr, tr_n
from ..refusal import Refusal
from ..shape import Path, dotted


def about(place: str, text: str) -> str:
    """A sentence, after the file, field or cell that it is about."""
    return tr("{label}: {text}", label=place, text=text)


def on_line(line: int, text: str) -> str:
    # Translators: It follows a file's name. {text} says what is wrong on that line of the file.
    return tr("line {line}: {text}", line=line, text=text)


def too_many(limit: int) -> str:
    return tr_n("It has more than the limit of {count} entry.", "It has more than the limit of {count} entries.", limit)


class Fault(Refusal):
    """A refusal that knows its place in the document."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(about(dotted(path), cause) if path else cause)
        self.path = path
        self.cause = cause


class Misshapen(Fault):
    """Every place where `value` lacks its shape. It reads as the first."""

    def __init__(self, causes: Sequence[tuple[Path, str]], value: Any) -> None:
        super().__init__(*causes[0])
        self.faults = [Fault(*cause) for cause in causes]
        self.value = value
