"""What is wrong with a character, why, and where to mend it."""

from typing import Literal, NamedTuple

from .language import tr_n
from .words import figure

Severity = Literal["error", "todo", "note"]


class Size(NamedTuple):
    """How a problem's code gives the size of the breach."""

    worse: int
    """1 if a higher number is a greater breach, and -1 if a lower one is."""
    part: int = -1
    """Which of the code's parts, between its colons, holds the number."""

    def split(self, code: str) -> tuple[str, str]:
        """The code without its size, and the size."""
        parts = code.split(":")
        number = parts.pop(self.part) if len(parts) > max(self.part, 1) else ""
        return ":".join(parts), number


MORE, LESS = Size(1), Size(-1)


class Problem(NamedTuple):
    level: Severity
    code: str
    """Names this very fault, then any size that it has, as in `point-buy:6`. Waivers store it, so it never changes."""
    message: str
    rule: str
    step: str
    at: int = 1
    """The character level where it arises."""
    waived: bool = False
    size: Size | None = None

    @property
    def id(self) -> str:
        """The same for as long as the fault lasts, whatever its size."""
        return self.size.split(self.code)[0] if self.size else self.code


class Budget(NamedTuple):
    name: str
    spent: int
    total: int
    rule: str


class Report:
    """Collects problems. A fault that lasts over several levels is listed at the first."""

    def __init__(self) -> None:
        self.problems: dict[str, Problem] = {}
        self.at = 1
        """The character level being checked."""

    def add(self, level: Severity, code: str, message: str, rule: str, step: str, size: Size | None = None) -> None:
        if code not in self.problems:
            self.problems[code] = Problem(level, code, message, rule, step, self.at, size=size)

    def error(self, code: str, message: str, rule: str, step: str, size: Size | None = None) -> None:
        self.add("error", code, message, rule, step, size)

    def todo(self, code: str, message: str, rule: str, step: str) -> None:
        self.add("todo", code, message, rule, step)

    def note(self, code: str, message: str, rule: str, step: str) -> None:
        self.add("note", code, message, rule, step)

    def balance(self, code: str, budget: Budget, step: str) -> None:
        """Points left over are a todo; points overspent are an error."""
        name, spent, total, rule = budget
        if spent < total:
            message = tr_n(
                "{name}: {count} point left to spend.",
                "{name}: {count} points left to spend.",
                total - spent,
                name=name,
            )
            self.todo(code, message, rule, step)
        elif spent > total:
            message = tr_n(
                "{name}: {spent} spent of {total}. Take back {count} point.",
                "{name}: {spent} spent of {total}. Take back {count} points.",
                spent - total,
                name=name,
                spent=figure(spent),
                total=figure(total),
            )
            self.error(f"{code}:{spent - total}", message, rule, step, MORE)
