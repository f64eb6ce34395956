"""How a tracker of any kind stands in play."""

from collections.abc import Sequence

from .language import CONTEXT, ID, active, tr, tr_n
from .play import Limit
from .records import AMOUNT_LIMIT
from .sheet import Sheet, Tracker
from .words import figure, with_commas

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
        return tr("yes") if tracker.now else tr("no")
    if tracker.kind == "boxes":
        ticked = [label for label, is_ticked in boxes_of(tracker) if is_ticked]
        if not ticked:
            return tr("none ticked")
        # Translators: {boxes} lists the labels of the boxes that are ticked, such as “1, 3”. It is not a count.
        return tr_n("{boxes} ticked", "{boxes} ticked", len(ticked), boxes=with_commas(ticked))
    return figure(tracker.now)


def event_name(event: str) -> str:
    """What readers call an event such as `Rest`: the game's translation of it, or else ours."""
    return str(active().messages.get(ID + CONTEXT + event) or tr(event))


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
    if left <= 0:
        return tr("This costs {cost} {tracker}, and there is none left.", cost=figure(cost), tracker=tracker.name)
    return tr(
        "This costs {cost} {tracker}, and there is only {left} left.",
        cost=figure(cost),
        tracker=tracker.name,
        left=figure(left),
    )


def spent_in_this_go(tracker: Tracker, mark: float) -> float:
    return max(tracker._replace(moved=mark).now - tracker.now, 0)


def past_limit(limit: Limit | None, sheet: Sheet, mark: float, tracker: Tracker, cost: float) -> str:
    """A sentence, if this cost takes what one go has spent past the game's limit."""
    if not limit or limit.tracker != tracker.key or not (most := sheet.derived.get(limit.value)):
        return ""
    if (spent := spent_in_this_go(tracker, mark) + cost) <= most.value:
        return ""
    # Translators: For example, “That makes 7 Energy in one turn, and the Energy Limit is 6.”
    return tr(
        "That makes {spent} {tracker} in one {period}, and the {limit} is {most}.",
        spent=figure(spent),
        tracker=tracker.name,
        period=limit.per,
        limit=most.name,
        most=most.text,
    )
