"""The edits of a table."""

from collections.abc import Callable, Sequence
from typing import Any

from ..changes import put
from ..editing import edits
from ..editing.log import logged
from ..editing.rolls import thrown
from ..editing.session import PLAY_EDITS
from ..language import tr
from ..refusal import Refusal
from ..shape import Json, lookup, node
from ..tracking import event_name
from ..words import figure
from .fight import moved_in_order, next_in_turn, with_turn_passed_on
from .joining import as_the_player_has_it, seated, with_foes, with_random_foe
from .seats import Seat, Seats
from .sending import with_award
from .shapes import table_shape


def edited(seats: Seats, table: Json, edit: Json) -> Json:
    seats.use(table)
    path = edit.get("path", ())
    key = edit.get("member") or (path[1] if len(path) > 2 and path[0] == "members" else "")
    if key and key not in table.get("members", ()):
        raise Refusal(tr("That one is no longer at the table, so nothing was changed."))
    if edit["op"] in PLAY_EDITS:
        return _played(seats, table, seats.seat(key, table["members"][key]), edit)
    if edit["op"] in _EDITS:
        return _EDITS[edit["op"]](seats, table, edit)
    after = edits.apply(table, edit, node(table_shape(seats.game)), seats.rules)
    return with_turn_passed_on(seats.game, after, seats.of(table)) if edit["op"] == "remove" else after


def _played(seats: Seats, table: Json, seat: Seat, edit: Json) -> Json:
    member, lines = seats.played(seat, edit)
    table = put(table, ("members", seat.key), member)
    for line in lines:
        signed: Any = line | {"member": seat.key, "who": seat.name}
        table = logged(table, signed)
    return table


def _refilled(seats: Seats, table: Json, which: Sequence[Seat], *events: str) -> tuple[Json, list[str]]:
    """The table, and what each member got back."""
    members, gains = dict(table.get("members", {})), []
    for event in events:
        for seat in which:
            if any(event in tracker.events and tracker.moved for tracker in seat.sheet.trackers):
                refill = {"op": "refill", "event": event}
                members[seat.key], lines = seats.played(seats.seat(seat.key, members[seat.key]), refill)
                gains += [tr("{name}: {changes}.", name=seat.name, changes=line["result"]) for line in lines]
    return table | {"members": members} if members else table, gains


def _new_round(seats: Seats, table: Json, edit: Json) -> Json:
    """The first one begins a fight."""
    play, number = seats.game.play, lookup(table, ("fight", "round"), 0) + 1
    table, _ = _refilled(seats, table, seats.of(table), *([play.fight] if number == 1 else []), play.round)
    return logged(table | {"fight": {"round": number}}, {"name": tr("Round {number}", number=figure(number))})


def _next_turn(seats: Seats, table: Json, edit: Json) -> Json:
    seat = next_in_turn(seats.game, table, seats.of(table))
    return dict(put(table, ("fight", "turn"), seat.key)) if seat else _new_round(seats, table, edit)


def _end_fight(seats: Seats, table: Json, edit: Json) -> Json:
    return logged(put(table, ("fight",), None), {"name": tr("The fight ends")}) if "fight" in table else table


def _event(seats: Seats, table: Json, edit: Json) -> Json:
    party = [seat for seat in seats.of(table) if not seat.is_foe]
    table, gains = _refilled(seats, table, party, edit["event"])
    result = " ".join(gains) or tr("Nothing changes")
    return logged(table, {"name": event_name(edit["event"]), "who": tr("The party"), "result": result})


def _without_foes(seats: Seats, table: Json, edit: Json) -> Json:
    kept = {seat.key: seat.member for seat in seats.of(table) if not seat.is_foe}
    return with_turn_passed_on(seats.game, put(table, ("members",), kept or None), seats.of(table))


def _switched(seats: Seats, table: Json, edit: Json) -> Json:
    pack = seats.at_hand.get(edit["pack"]) if edit["value"] else None
    return dict(put(table, ("packs", edit["pack"]), pack and pack.get("pack", edit["pack"])))


def _as_sent(seats: Seats, table: Json, edit: Json) -> Json:
    seat = seats.seat(edit["member"], table["members"][edit["member"]])
    return dict(put(table, ("members", seat.key), as_the_player_has_it(seat)))


_EDITS: dict[str, Callable[[Seats, Json, Json], Json]] = {
    "seat": seated,
    "foes": with_foes,
    "random-foe": with_random_foe,
    "clear-foes": _without_foes,
    "as-sent": _as_sent,
    "move": lambda seats, table, edit: moved_in_order(table, seats.of(table), edit["member"], edit["by"]),
    "round": _new_round,
    "turn": _next_turn,
    "end-fight": _end_fight,
    "event": _event,
    "pack": _switched,
    "give": with_award,
    "dice": lambda seats, table, edit: thrown(table, edit),
}
