"""Trackers as a line on the sheet, and as boxes on paper."""

from collections.abc import Iterable

from ..core.language import remembered, tr
from ..core.sheet import Tracker
from ..core.tracking import boxes_of, has_moved, state_of
from ..core.words import figure
from .markup import Html, filled, flag, html, joined, wrapped

PRINTED_BOXES = 20
"""A counter up to this size is printed as boxes to tick."""
_BOX, _LINE = html("<i></i>"), html("<u></u>")


@remembered(1)
def in_play_html(trackers: tuple[Tracker, ...], conditions: tuple[str, ...]) -> Html:
    moved = [_standing(tracker) for tracker in trackers if has_moved(tracker) or _holds(tracker)]
    moved += [html("<span><b>{}</b></span>", name) for name in conditions]
    return html('<p class="rw-now"{}><b>{}</b>{}</p>', flag("hidden", not moved), tr("In play now"), moved)


def _holds(tracker: Tracker) -> bool:
    return tracker.kind == "condition" and bool(tracker.now)


def _standing(tracker: Tracker) -> Html:
    if _holds(tracker):
        return html("<span><b>{}</b></span>", tracker.name)
    state = html("<b>{}</b>", state_of(tracker))
    if tracker.kind == "counter" and tracker.high is not None:
        state = filled(tr("{number} of {most}"), number=state, most=figure(tracker.high))
    return html("<span>{} {}</span>", tracker.name, state)


@remembered(16)
def printed_trackers_html(trackers: tuple[Tracker, ...]) -> Html:
    return _on_paper({tracker.name: _marks(tracker) for tracker in trackers})


def blank_trackers_html(trackers: Iterable[Tracker], others: Iterable[str]) -> Html:
    """A counter's size depends on the character, so it gets a line. So does each of the `others`."""
    marks = {tracker.name: _LINE if tracker.kind == "counter" else _marks(tracker) for tracker in trackers}
    return _on_paper(marks | {name: _LINE for name in others if name not in marks})


def _on_paper(marks: dict[str, Html]) -> Html:
    lines = [html("<span><b>{}</b> {}</span>", name, drawn) for name, drawn in marks.items()]
    return wrapped("div", "rw-boxes", lines)


def _marks(tracker: Tracker) -> Html:
    if tracker.kind == "condition":
        return _BOX
    if tracker.kind == "boxes":
        return joined(html("<span>{}<small>{}</small></span>", _BOX, label) for label, _ in boxes_of(tracker))
    if tracker.high is None:
        return _LINE
    if tracker.high > PRINTED_BOXES:
        return html("{}/ {}", _LINE, figure(tracker.high))
    return joined([_BOX for _ in range(int(tracker.high))])
