"""The one error that users see."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .language import tr


class Refusal(Exception):
    """Something cannot be done as asked. The message names the cause, and nothing has changed."""


class Question(Refusal):
    """An edit that needs the player's word first. `answers` holds the edit to make for each one, by its label."""

    def __init__(self, text: str, answers: dict[str, dict[str, Any]]) -> None:
        super().__init__(text)
        self.answers = answers


@contextmanager
def blamed(name: str) -> Iterator[None]:
    """A refusal inside it starts with the name of the file or the field that is at fault."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(tr("{label}: {text}", label=name, text=refusal)) from None
