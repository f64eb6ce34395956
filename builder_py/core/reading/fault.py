"""A refusal with its place."""

from collections.abc import Sequence
from typing import Any

from ..refusal import Refusal
from ..shape import Path, dotted


class Fault(Refusal):
    """A refusal that knows its place in the document."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{dotted(path)}: {cause}" if path else cause)
        self.path = path
        self.cause = cause


class Misshapen(Fault):
    """Every place where `value` lacks its shape. It reads as the first."""

    def __init__(self, causes: Sequence[tuple[Path, str]], value: Any) -> None:
        super().__init__(*causes[0])
        self.faults = [Fault(*cause) for cause in causes]
        self.value = value
