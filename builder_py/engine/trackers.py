"""What changes in play."""

from typing import TYPE_CHECKING, Any

from ..core.expressions.scope import Item
from ..core.money import purse_trackers
from ..core.rules import find, name_of
from ..core.shape import Json
from ..core.sheet import Tracker
from ..core.tracking import BOX_LIMIT

if TYPE_CHECKING:
    from .stage import Stage


def all_trackers(stage: "Stage") -> tuple[Tracker, ...]:
    """A purse comes last, unless a tracker of its id holds its place."""
    purses, found = stage.numbers.purses, []
    for key in dict.fromkeys([*stage.rules.get("trackers", ()), *purses]):
        found += purse_trackers({key: purses[key]}) if key in purses else trackers_of(stage, key)
    return tuple({tracker.key: tracker for tracker in found}.values())


def trackers_of(stage: "Stage", key: str, with_events: bool = True) -> list[Tracker]:
    """Where a tracker stands does not depend on its events, so their conditions may read any tracker."""
    spec = stage.rules["trackers"][key]
    uses = [{"it": member} for member in stage.members(spec["each"])] if "each" in spec else [{}]
    return [_tracker(stage, key, spec, local, with_events) for local in uses if stage.holds(spec, "when", local)]


def _tracker(stage: "Stage", key: str, spec: Json, local: Json, with_events: bool) -> Tracker:
    kind, labels = spec.get("kind", "counter"), tuple(spec.get("labels", ()))
    high = max(stage.number(spec["max"], local), 0) if "max" in spec else None
    start = max(stage.number(spec["start"], local), 0) if "start" in spec else high or 0
    if kind == "boxes":
        start, high = 0, min(len(labels) if high is None else int(high), BOX_LIMIT)
    elif kind == "condition":
        start, high = 0, 1
    own_key, name = _identity(stage, key, spec, local)
    refills = spec.get("refill", ()) if with_events and stage.holds(spec, "refill_when", local) else ()
    events = tuple(filter(None, [stage.text(event, stage.untranslated(local)) for event in refills]))
    rule = f"trackers/{key}" if "text" in spec else ""
    return Tracker(own_key, name, start, high, events[0] if events else "", 0, kind, labels, events, rule)


def _identity(stage: "Stage", key: str, spec: Json, local: Json) -> tuple[str, str]:
    """Its key and its name. A score's tracker has the score's id."""
    member: Any = local.get("it")
    if isinstance(member, Item):
        own_key = member.id if member.catalog in stage.points else f"{key}:{member.extra.get('key', member.id)}"
        name = member.name
    else:
        own_key = key if member is None else f"{key}:{member}"
        name = (
            name_of(stage.rules, "values scores", key)
            if find(stage.rules, "values scores", key)
            else name_of({}, "", key)
        )
    written_key = stage.text(spec["key"], stage.untranslated(local)) if "key" in spec else ""
    return written_key or own_key, stage.text(spec.get("name", ""), local) or name
