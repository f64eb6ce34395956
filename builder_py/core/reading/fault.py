"""A refusal with its place."""

from ..refusal import Refusal
from ..shape import Path, dotted


class Fault(Refusal):
    """A refusal that knows its place in the document."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{dotted(path)}: {cause}" if path else cause)
        self.path = path
