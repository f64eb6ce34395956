"""The one log of rolls and changes, newest first."""

from ..changes import put
from ..records import Throw
from ..shape import Json, lookup
from ..sheet import Tracker
from ..words import figure, from_to

LENGTH = 60
PATH = ("play", "log")


def logged(document: Json, line: Throw) -> Json:
    """A move that carries on from the line before it takes that line's place, so three taps on − are one line."""
    log: list[Throw] = lookup(document, PATH, [])
    last = log[0] if log else {}
    if "tracker" in line and all(line.get(key) == last.get(key) for key in ("tracker", "member")):
        log, line = log[1:], line | _move(last.get("was", 0), line["now"])
    is_void = "tracker" in line and line["was"] == line["now"]
    return dict(put(document, PATH, (log if is_void else [line, *log[: LENGTH - 1]]) or None))


def move_line(tracker: Tracker, now: float) -> Throw:
    return _move(tracker.now, now) | {"name": tracker.name, "tracker": tracker.key}


def _move(was: float, now: float) -> Throw:
    return {"was": was, "now": now, "result": from_to(figure(was), figure(now))}


def move_text(tracker: Tracker, now: float) -> str:
    """`Wounds 5 → 3`."""
    return f"{tracker.name} {from_to(figure(tracker.now), figure(now))}"
