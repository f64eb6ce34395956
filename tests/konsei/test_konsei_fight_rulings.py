"""Our rulings on a fight at the GM's table."""

import pytest

from builder_py.core.table.edits import edited
from builder_py.core.table.fight import in_turn_order, whose_turn
from builder_py.core.table.seats import Seats
from tests.shipped import KONSEI as GAME


@pytest.fixture
def seats(rules):
    return Seats(GAME, rules, {}, {})


# Five spearmen have 1 Wound each. A pikeman has 3, and his squad's headcount is unknown.
@pytest.mark.parametrize(("squad", "wounds"), [("ashigaru-spearmen", 5), ("swiss-pikemen", 3)])
def test_a_squad_has_the_wounds_of_all_its_members(seats, squad, wounds):
    [foe] = seats.of(edited(seats, {}, {"op": "foes", "entry": f"squads/{squad}", "seed": 1}))
    assert {tracker.key: tracker.now for tracker in foe.sheet.trackers} == {"wounds": wounds}


def test_those_with_no_wounds_left_come_last(seats):
    table = edited(seats, {}, {"op": "round"})
    for name, energy in (("Quick", "12"), ("Slow", "4")):
        table = edited(seats, table, {"op": "foes", "name": name, "foe-wounds": "2", "foe-energy": energy, "seed": 1})
    quick, _ = before = in_turn_order(GAME, seats.of(table))
    assert [seat.name for seat in before] == ["Quick", "Slow"]

    table = edited(seats, table, {"op": "harm", "member": quick.key, "value": "2"})
    after = in_turn_order(GAME, seats.of(table))
    assert ([seat.name for seat in after], whose_turn(GAME, table, after).name) == (["Slow", "Quick"], "Slow")
