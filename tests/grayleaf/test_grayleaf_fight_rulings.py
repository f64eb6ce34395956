"""Our rulings on a fight."""

import pytest

from builder_py.core.editing.session import EditSession
from builder_py.core.table.edits import edited
from builder_py.core.table.fight import in_turn_order
from builder_py.core.table.seats import Seats
from tests.shipped import GRAYLEAF as GAME


@pytest.mark.parametrize(("cost", "left"), [("", 4), ("3", 2)])
def test_an_attack_spends_one_round_unless_its_cost_is_changed(rules, change, cost, left):
    session = EditSession(GAME, rules, {})
    character = session.opened(change(weapons=[{"name": "Rifle", "skill": "firearms", "mag": 5}]))
    [key] = session.sheet(character).section("weapons").keyed()
    after = session.edited(character, {"op": "roll", "check": key, "look": {f"cost:{key}": cost}, "seed": 1})
    assert {tracker.name: tracker.now for tracker in session.sheet(after).trackers}["Rifle ammunition"] == left


def test_the_gm_gives_the_turn_order(rules, dana):
    seats, table = Seats(GAME, rules, {}, {}), {}
    for edit in ({"op": "seat", "character": dana}, {"op": "foes", "name": "Thug", "foe-health": "9"}, {"op": "round"}):
        table = edited(seats, table, edit | {"seed": 1})
    first, second = in_turn_order(GAME, seats.of(table))
    assert (first.name, second.name) == ("Dana Reyes", "Thug")

    table = edited(seats, table, {"op": "move", "member": second.key, "by": -1})
    assert [seat.name for seat in in_turn_order(GAME, seats.of(table))] == ["Thug", "Dana Reyes"]
