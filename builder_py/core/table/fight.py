"""Turn order, and the rounds of a fight."""

from collections.abc import Sequence

from ..changes import put
from ..game import Game
from ..shape import Json, lookup
from ..sheet import Sheet
from ..tracking import counts_up, harmed_by_damage
from .seats import Seat


def figure_of(sheet: Sheet, key: str) -> float | None:
    """A tracker as it stands now, or else a value, a score or a skill. None if the sheet has no such thing."""
    for tracker in sheet.trackers:
        if tracker.key == key:
            return tracker.now
    value = sheet.derived.get(key) or sheet.scores.get(key)
    return value.value if value else sheet.skills.get(key)


def is_down(game: Game, sheet: Sheet) -> bool:
    """Whether it has nothing left for damage to come off."""
    trackers = harmed_by_damage(game.play.damage, sheet) if game.play.damage else []
    return bool(trackers) and all(each.now == (each.high if counts_up(each) else 0) for each in trackers)


def in_turn_order(game: Game, seats: Sequence[Seat]) -> list[Seat]:
    """By the game's rule, where a tie goes to the party and those who are down come last. Without one, as given."""
    if not game.play.order:
        return list(seats)

    def rank(seat: Seat) -> tuple[float, ...]:
        return is_down(game, seat.sheet), *[-(figure_of(seat.sheet, key) or 0) for key in game.play.order], seat.is_foe

    return sorted(seats, key=rank)


def whose_turn(game: Game, table: Json, ordered: Sequence[Seat]) -> Seat | None:
    """Where the order goes by what is left of a tracker, the round is over once nobody has any."""
    able = [seat for seat in ordered if not is_down(game, seat.sheet)]
    if "fight" not in table or not able:
        return None
    if is_by_tracker(game, ordered):
        return able[0] if figure_of(able[0].sheet, game.play.order[0]) else None
    return next((seat for seat in ordered if seat.key == lookup(table, ("fight", "turn"))), able[0])


def is_by_tracker(game: Game, seats: Sequence[Seat]) -> bool:
    return any(tracker.key in game.play.order[:1] for seat in seats for tracker in seat.sheet.trackers)


def next_in_turn(game: Game, table: Json, seats: Sequence[Seat]) -> Seat | None:
    """None after the last of the round."""
    ordered = in_turn_order(game, seats)
    keys, acting = [seat.key for seat in ordered], whose_turn(game, table, ordered)
    later = ordered[keys.index(acting.key) + 1 :] if acting else []
    return next((seat for seat in later if not is_down(game, seat.sheet)), None)


def with_turn_passed_on(game: Game, table: Json, before: Sequence[Seat]) -> Json:
    """If the member whose turn it is has just left, the next has it or, at the end of the round, the last."""
    turn, members = lookup(table, ("fight", "turn")), table.get("members", {})
    if not turn or turn in members:
        return table
    staying = [seat for seat in in_turn_order(game, before) if seat.key in members or seat.key == turn]
    heirs = [next_in_turn(game, table, staying), *reversed(staying)]
    return dict(put(table, ("fight", "turn"), next((seat.key for seat in heirs if seat and seat.key != turn), None)))


def moved_in_order(table: Json, seats: Sequence[Seat], key: str, by: int) -> Json:
    """The member changes places with its neighbor."""
    keys = [seat.key for seat in seats]
    here = keys.index(key)
    if not 0 <= here + by < len(keys):
        return table
    keys.insert(here + by, keys.pop(here))
    places = sorted({seat.member.get("place", 0) for seat in seats})
    for each, place in zip(keys, places if len(places) == len(keys) else range(1, len(keys) + 1), strict=True):
        if table["members"][each].get("place") != place:
            table = put(table, ("members", each, "place"), place)
    return table
