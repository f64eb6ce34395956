"""How a tracker of any kind stands in play."""

from collections.abc import Sequence

from .play import Limit
from .records import AMOUNT_LIMIT
from .sheet import Sheet, Tracker
from .words import figure

BOX_LIMIT = AMOUNT_LIMIT.bit_length() - 1
"""Each box is one bit of a number that a file can store."""


def boxes_of(tracker: Tracker) -> list[tuple[str, bool]]:
    """What each box says, and whether it is ticked."""
    count = min(int(tracker.high or 0), BOX_LIMIT)
    labels = [*tracker.labels, *[str(box + 1) for box in range(len(tracker.labels), count)]]
    return [(labels[box], tracker.is_ticked(box)) for box in range(count)]


def empty_boxes(tracker: Tracker) -> list[int]:
    return [box for box, (_, ticked) in enumerate(boxes_of(tracker)) if not ticked]


def left_to_spend(tracker: Tracker) -> float:
    """A roll spends boxes by ticking them, so the empty ones are what is left."""
    return len(empty_boxes(tracker)) if tracker.kind == "boxes" else tracker.now


def has_moved(tracker: Tracker) -> bool:
    return tracker.now != (0 if tracker.kind == "boxes" else tracker.start)


def state_of(tracker: Tracker) -> str:
    """`4` for a counter, `yes` or `no` for a condition, and `1, 3 ticked` for boxes."""
    if tracker.kind == "condition":
        return "yes" if tracker.now else "no"
    if tracker.kind == "boxes":
        ticked = ", ".join([label for label, is_ticked in boxes_of(tracker) if is_ticked])
        return f"{ticked or 'none'} ticked"
    return figure(tracker.now)


def counts_up(tracker: Tracker) -> bool:
    """Whether a counter fills from nothing, where the usual one runs down from full."""
    return not tracker.start and tracker.high != 0


def harmed_by_damage(declared: Sequence[str], sheet: Sheet, chosen: str = "") -> list[Tracker]:
    """The counter that is chosen, or else the game's first, and then those to which its overflow passes."""
    counters = {each.key: each for each in sheet.trackers if each.kind == "counter" and each.high is not None}
    chain = list(declared) or list(counters)[:1]
    if chosen:
        chain = chain[chain.index(chosen) :] if chosen in chain else [chosen]
    return [counters[key] for key in chain if key in counters]


def shortfall(tracker: Tracker, cost: float) -> str:
    """A sentence, if there is less to spend than this."""
    if (left := left_to_spend(tracker)) >= cost:
        return ""
    return (
        f"This costs {figure(cost)} {tracker.name}, and there is {'only ' + figure(left) if left > 0 else 'none'} left."
    )


def spent_in_this_go(tracker: Tracker, mark: float) -> float:
    return max(tracker._replace(moved=mark).now - tracker.now, 0)


def past_limit(limit: Limit | None, sheet: Sheet, mark: float, tracker: Tracker, cost: float) -> str:
    """A sentence, if this cost takes what one go has spent past the game's limit."""
    if not limit or limit.tracker != tracker.key or not (most := sheet.derived.get(limit.value)):
        return ""
    if (spent := spent_in_this_go(tracker, mark) + cost) <= most.value:
        return ""
    return f"That makes {figure(spent)} {tracker.name} in one {limit.per}, and the {most.name} is {most.text}."
