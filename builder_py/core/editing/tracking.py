"""The edits that move trackers and set conditions. Each writes a line in the log."""

from ..changes import put
from ..files import released
from ..game import Game
from ..language import tr, tr_in, tr_n
from ..numbers import read_number
from ..records import AMOUNT_LIMIT, CONDITION_LIMIT
from ..refusal import Refusal
from ..rules import Rules
from ..shape import Json, lookup
from ..sheet import Sheet, Tracker
from ..tracking import boxes_of, counts_up, empty_boxes, event_name, harmed_by_damage, has_moved, state_of
from ..words import figure, with_commas
from . import ledger
from .edits import plain_text
from .log import logged, move_line, move_text

_MARK = ("play", "mark")


def tracked(game: Game, character: Json, rules: Rules, sheet: Sheet, edit: Json) -> Json:
    trackers = {tracker.key: tracker for tracker in sheet.trackers}
    key = edit["key"] if edit["key"] in trackers else released.tracker_key(game, character, rules, edit["key"])
    if key not in trackers:
        raise Refusal(tr("That is no longer on the sheet, so it was not changed."))
    tracker = trackers[key]
    if edit.get("resets"):
        return _reset(game, character, [tracker], event_name(tracker.refill) or tr("Reset"))
    if tracker.kind != "counter":
        return _ticked(character, tracker, edit.get("box", 0), bool(edit["value"]))
    now = _counted(tracker, edit, key in game.purses)
    if key in game.purses:
        character = ledger.moved(game, character, rules, sheet, key, now - tracker.now, edit.get("seed", 0))
    else:
        character = standing_at(game, character, tracker, now)
    return logged(character, move_line(tracker, now))


def _counted(tracker: Tracker, edit: Json, is_purse: bool) -> float:
    """Where a counter stands after a step (`by`) or a typed number (`value`)."""
    low = min(tracker.now, 0)
    high = AMOUNT_LIMIT if tracker.high is None else tracker.high
    if "by" in edit:
        now: float = max(min(tracker.now + edit["by"], high), low)
        return now
    if not edit["value"].strip():
        raise Refusal(tr("{tracker} needs a number, so it stays as it was.", tracker=tracker.name))
    has_fraction = tracker.start % 1 != 0 or tracker.now % 1 != 0
    return read_number(edit["value"], low, high, whole=not (is_purse or has_fraction))


def standing_at(game: Game, character: Json, tracker: Tracker, now: float) -> Json:
    moved = max(min(round(now - tracker.start, 2), AMOUNT_LIMIT), -AMOUNT_LIMIT)
    return _moved(game, character, tracker, int(moved) if moved % 1 == 0 else moved)


def _moved(game: Game, character: Json, tracker: Tracker, moved: float) -> Json:
    # What is given back from before this go began is no longer counted against its limit.
    if game.play.limit and game.play.limit.tracker == tracker.key and moved > lookup(character, _MARK, 0):
        character = put(character, _MARK, min(moved, 0) or None)
    return dict(put(character, ("play", "trackers", tracker.key), moved or None))


def _ticked(character: Json, tracker: Tracker, box: int, ticked: bool) -> Json:
    """A box, or a condition."""
    if tracker.kind == "condition":
        moved = int(ticked)
    elif 0 <= box < len(boxes_of(tracker)):
        bits = max(int(tracker.moved), 0)
        moved = bits | (1 << box) if ticked else bits & ~(1 << box)
    else:
        raise Refusal(
            tr(
                "{tracker} has no box {number} to tick, so it stays as it was.",
                tracker=tracker.name,
                number=figure(box + 1),
            )
        )
    if moved == tracker.moved:
        return character
    after = put(character, ("play", "trackers", tracker.key), moved or None)
    return logged(after, {"name": tracker.name, "result": state_of(tracker._replace(moved=moved))})


def with_boxes_spent(game: Game, character: Json, tracker: Tracker, count: float) -> Json:
    ticked = sum(1 << box for box in empty_boxes(tracker)[: max(int(count), 0)])
    return _moved(game, character, tracker, max(int(tracker.moved), 0) | ticked)


def refilled(game: Game, character: Json, rules: Rules, sheet: Sheet, edit: Json) -> Json:
    """Every tracker that an event such as `Rest` refills is back at its start."""
    trackers = [each for each in sheet.trackers if edit["event"] in each.events]
    return _reset(game, character, trackers, event_name(edit["event"]))


def _reset(game: Game, character: Json, trackers: list[Tracker], cause: str) -> Json:
    for tracker in trackers:
        character = _moved(game, character, tracker, 0)
    moves = [
        move_text(each, each.start) if each.kind == "counter" else tr("{tracker} is cleared", tracker=each.name)
        for each in trackers
        if has_moved(each)
    ]
    return logged(character, {"name": cause, "result": with_commas(moves)}) if moves else character


def marked(game: Game, character: Json, rules: Rules, sheet: Sheet, edit: Json) -> Json:
    """Begins another go, in a game that limits what one may spend."""
    limit = game.play.limit
    return dict(put(character, _MARK, lookup(character, ("play", "trackers", limit.tracker)))) if limit else character


def harmed(game: Game, character: Json, rules: Rules, sheet: Sheet, edit: Json) -> Json:
    """Damage or, with `heals`, healing. With `soaks`, the game's armor comes off the amount first."""
    amount = read_number(edit["value"], 1, AMOUNT_LIMIT)
    trackers = harmed_by_damage(game.play.damage, sheet, edit.get("tracker", ""))
    if not trackers:
        raise Refusal(tr("There is nothing on this sheet for damage to come off, so nothing was changed."))
    if edit.get("heals"):
        name = tr("Healed {amount}", amount=figure(amount))
    elif edit.get("soaks") and (soak := sheet.derived.get(game.play.soak)):
        # Translators: A line of the log, such as “5 damage, less Armor 2”.
        name = tr_n(
            "{count} damage, less {armor} {amount}",
            "{count} damage, less {armor} {amount}",
            amount,
            armor=soak.name,
            amount=soak.text,
        )
        amount = max(amount - soak.value, 0)
    else:
        name = tr_n("{count} damage", "{count} damage", amount)
    moves = []
    for tracker in trackers[:1] if edit.get("heals") else trackers:
        sign = 1 if counts_up(tracker) != bool(edit.get("heals")) else -1
        now = max(min(tracker.now + sign * amount, AMOUNT_LIMIT if tracker.high is None else tracker.high), 0)
        if now != tracker.now:
            character, amount = standing_at(game, character, tracker, now), amount - abs(now - tracker.now)
            moves.append(move_text(tracker, now))
    return logged(character, {"name": name, "result": with_commas(moves) or tr("Nothing changes")})


def conditioned(game: Game, character: Json, rules: Rules, sheet: Sheet, edit: Json) -> Json:
    """Adds the condition that is typed as `value`, or ends the one named by `ends`."""
    held, name = lookup(character, ("play", "conditions"), []), " ".join(plain_text(edit.get("value", "")).split())
    if "ends" in edit:
        after = put(character, ("play", "conditions"), [each for each in held if each != edit["ends"]] or None)
        result = tr_in("in the log, after a condition’s name", "ends")
        return logged(after, {"name": edit["ends"], "result": result}) if edit["ends"] in held else character
    if not name:
        raise Refusal(tr("Type the name of the condition first."))
    for tracker in sheet.trackers:
        if tracker.kind == "condition" and tracker.name.casefold() == name.casefold():
            return _ticked(character, tracker, 0, True)
    if name.casefold() in map(str.casefold, held):
        return character
    if len(held) >= CONDITION_LIMIT:
        raise Refusal(
            tr_n(
                "That is more than the limit of {count} condition at once.",
                "That is more than the limit of {count} conditions at once.",
                CONDITION_LIMIT,
            )
        )
    result = tr_in("in the log, after a condition’s name", "begins")
    return logged(put(character, ("play", "conditions"), [*held, name]), {"name": name, "result": result})
