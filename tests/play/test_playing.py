"""The play screen. Masamune has 11 Energy, 5 Wounds, 5 Gold and a breath limit of 5. Edda has 4 HP and Armor 2."""

import json
import random

import pytest

from builder_py.core.refusal import Refusal
from tests.engine.projects import library_with
from tests.play.devices import GAMES, Device, held_by_site

CUT, MOVE = "weapon/uchigatana:1", "play-moves/moves/move"
PICTURE = "data:image/jpeg;base64,/9j/4AAQSkZJRg=="


@pytest.fixture
def masamune():
    return Device("konsei").player()


@pytest.fixture
def edda():
    return Device("cairn").player()


def test_a_tap_rolls_and_pays_and_undo_gives_the_cost_back(masamune):
    before, outcome = masamune.stored, masamune.make("roll", check=CUT)
    (line,) = masamune.log
    assert (masamune.trackers["Energy"], line["spent"], len(line["faces"])) == (11 - 2, "Energy 11 → 9", 2)
    assert line["working"].startswith("2d10+3")
    assert "rw-outcome" in masamune.drawn(step="play", **outcome["look"])
    masamune.undo(outcome)
    assert masamune.stored == before
    assert "rw-outcome" not in masamune.drawn(step="play", **outcome["look"])


def test_a_second_tap_changes_the_cost_and_the_modifier(masamune):
    masamune.make("roll", check=CUT, look={f"cost:{CUT}": "4", f"modifier:{CUT}": "-2"})
    assert (masamune.trackers["Energy"], masamune.log[0]["working"][:6]) == (11 - 4, "2d10+1")
    assert "The cost cannot be used" in masamune.refusal("roll", check=CUT, look={f"cost:{CUT}": "-1"})


def test_spending_more_than_is_left_asks_first(masamune):
    masamune.make("track", key="energy", value="1")
    outcome = masamune.do("roll", check=CUT)
    assert outcome["question"] == "This costs 2 Energy, and there is only 1 left."
    assert masamune.trackers["Energy"] == 1
    masamune.make(**outcome["answers"]["Do it anyway"])
    assert (masamune.trackers["Energy"], masamune.log[0]["warning"]) == (0, outcome["question"])


@pytest.mark.parametrize(("op", "left"), [("mark", 11 - 6 - 4), ("refill", 11 - 4)])
def test_the_breath_limit_is_pointed_out_until_a_new_breath_or_round(masamune, op, left):
    for check in (MOVE, CUT, CUT):
        masamune.make("roll", check=check)
    warnings = [line.get("warning") for line in masamune.log]
    assert warnings == ["That makes 6 Energy in one breath, and the Breath limit is 5.", None, None]
    masamune.make(op, event="New round")
    for check in (CUT, CUT):
        masamune.make("roll", check=check)
    assert "warning" not in masamune.log[0]
    assert masamune.trackers["Energy"] == left
    assert "This breath: 4 of 5 Energy" in masamune.words(step="play")


def test_a_gun_spends_its_ammunition_and_one_without_a_skill_says_why():
    weapons = [{"name": "Derringer", "skill": "firearms", "mag": 2, "id": "gun"}, {"name": "Brick"}]
    dana = Device("grayleaf").player(weapons=weapons)
    for _ in range(2):
        dana.make("roll", check="weapons/weapons:gun")
    assert (dana.trackers["Derringer ammunition"], len(dana.log[0]["faces"])) == (0, 6)
    assert "there is none left" in dana.do("roll", check="weapons/weapons:gun")["question"]
    assert "It names no skill" in dana.words(step="play")


def test_damage_and_healing_stop_at_the_ends(masamune):
    masamune.make("harm", value="3")
    masamune.make("harm", value="9")
    masamune.make("harm", value="99", heals=True)
    assert [line["result"] for line in masamune.log] == ["Wounds 0 → 5", "Wounds 2 → 0", "Wounds 5 → 2"]


@pytest.mark.parametrize("typed", ["", "0", "-2", "1.5", "lots"])
def test_an_amount_that_is_no_whole_number_above_zero_is_refused(masamune, typed):
    assert "fault of ours" not in masamune.refusal("harm", value=typed)


def test_armor_comes_off_a_hit_and_the_rest_passes_from_hp_to_strength(edda):
    edda.make("harm", value="2", soaks=True)
    assert edda.log[0] == {"name": "2 damage, less Armor 2", "result": "Nothing changes"}
    edda.make("harm", value="9", soaks=True)
    assert (edda.trackers["HP"], edda.trackers["Strength"]) == (0, 9 - (9 - 2 - 4))
    edda.make("harm", value="5", heals=True)
    assert (edda.trackers["HP"], edda.trackers["Strength"]) == (4, 6)
    edda.make("harm", value="2", tracker="dexterity")
    assert (edda.trackers["HP"], edda.trackers["Dexterity"]) == (4, 12 - 2)


def test_a_condition_of_the_game_is_ticked_by_its_name_and_stops_a_rest(edda):
    edda.make("harm", value="3")
    edda.make("condition", value=" deprived ")
    edda.make("refill", event="Short rest")
    assert (edda.trackers["Deprived"], edda.trackers["HP"]) == (1, 1)
    edda.make("track", key="deprived", value=False)
    edda.make("refill", event="Short rest")
    assert edda.log[0] == {"name": "Short rest", "result": "HP 1 → 4"}


@pytest.mark.parametrize("game", GAMES)
def test_any_other_condition_begins_once_and_ends(game):
    player = Device(game).player()
    for name in ("On  <b>fire", "on <b>FIRE"):
        player.make("condition", value=name)
    assert player.stored["play"]["conditions"] == ["On <b>fire"]
    assert "On &lt;b&gt;fire" in player.drawn(step="play")
    player.make("condition", ends="On <b>fire")
    assert [line["result"] for line in player.log] == ["ends", "begins"]


def test_earning_and_paying_are_in_the_log(masamune):
    masamune.make("transact", value="10", pays=False, reason="Bounty")
    masamune.make("transact", value="2.5", pays=True)
    assert [(line["name"], line["result"]) for line in masamune.log] == [
        ("Paid 2.50", "Gold 15 → 12.50"),
        ("Earned 10: Bounty", "Gold 5 → 15"),
    ]


def test_taps_in_a_row_are_one_line_and_none_if_they_cancel_out(masamune):
    for by in (-1, -1, -1, 1):
        masamune.make("track", key="energy", by=by)
    assert [line["result"] for line in masamune.log] == ["11 → 9"]
    masamune.make("track", key="energy", value="11")
    assert "play" not in masamune.stored


@pytest.mark.parametrize(("formula", "count", "bonus"), [("d100", 1, 0), ("3d6+2", 3, 2), (" 2D8 - 1 ", 2, -1)])
def test_any_dice_are_rolled_by_formula(edda, formula, count, bonus):
    edda.make("dice", value=formula)
    (line,) = edda.log
    assert (len(line["faces"]), line["result"]) == (count, f"Total {sum(line['faces']) + bonus}")


@pytest.mark.parametrize("formula", ["d1000", "100d2!", "4dF", "d66", "d10000", "1000d2!"])
def test_whatever_dice_are_taken_leave_a_file_that_opens(edda, formula):
    edda.do("dice", value=formula)
    assert json.loads(Device("cairn").read(json.dumps(edda.file))["text"]) == edda.stored


@pytest.mark.parametrize("formula", ["", "banana", "d0", "99999d6", "d99999999", "2d6+", "d6/0"])
def test_what_is_no_formula_is_refused(edda, formula):
    assert "fault of ours" not in edda.refusal("dice", value=formula)


@pytest.mark.parametrize("seed", range(3))
def test_a_long_evening_is_undone_and_redone_step_by_step_and_no_step_holds_the_log(edda, seed):
    chance, steps = random.Random(seed), []
    edits = [
        {"op": "dice", "value": "d6"},
        {"op": "track", "key": "hp", "by": -1},
        {"op": "track", "key": "hp", "by": 1},
        {"op": "harm", "value": "1", "heals": True},
        {"op": "refill", "event": "Short rest"},
    ]
    for _ in range(170):
        steps.append((edda.stored, edda.make(**chance.choice(edits))))
    assert max(len(before.get("play", {}).get("log", ())) for before, _ in steps) == 60
    assert max(len(json.dumps(outcome["undo"])) for _, outcome in steps) < 500
    steps.append((edda.stored, edda.make("remove", path=["play", "log"])))
    for _ in ("undo", "redo"):
        back = []
        for before, outcome in reversed(steps):
            back.append((edda.stored, edda.undo(outcome)))
            assert edda.stored == before
        steps = back


def test_a_portrait_goes_in_files_and_backups_and_stays_out_of_links():
    device = Device("konsei")
    player = device.player(portrait=PICTURE)
    backup = {"schema": "rulewright-backup-v1", "characters": [{"content": player.stored}], "packs": []}
    for file in (player.file, backup):
        assert json.loads(device.read(json.dumps(file))["text"])["portrait"] == PICTURE
    viewed = device.engine.view([{"game": "konsei", "text": player.text, "stamp": {}}])
    assert PICTURE in viewed["html"]
    assert "portrait" not in json.loads(device.open(f"#{viewed['fragment']}")["text"])


@pytest.mark.parametrize(
    "portrait",
    ["https://example.org/me.png", "data:image/svg+xml;base64,AAAA", f'{PICTURE}" alt="', PICTURE + "A" * 300_000],
    ids=["address", "drawing", "quote", "large"],
)
def test_a_portrait_that_is_no_small_picture_is_not_shown(portrait):
    player = Device("konsei").player(portrait=portrait)
    assert 'class="rw-portrait"' not in player.drawn(step="play")
    assert any("The portrait is not" in note for note in player.problems("note"))


def test_a_portrait_that_is_no_text_is_refused():
    with pytest.raises(Refusal, match="portrait"):
        Device("konsei").player(portrait=[1])


@pytest.mark.parametrize(
    "roll",
    [
        "dice: 'd{6 / might}'",
        "dice: '{6 // might}d6'",
        "dice: d6, result: '{total / might}'",
        "dice: d6, rating: 1 / might",
        "dice: d6, spends: hp, cost: 1 / might",
        "dice: d6, outcomes: {Hit: total / might > 1, Miss: {}}",
    ],
)
def test_a_roll_that_divides_by_zero_never_stops_play(tmp_path, roll):
    text = f"name: Mine\nscores: [Might]\nvalues: {{hp: 3}}\ntrackers: {{hp: hp}}\nrolls:\n  swing: {{{roll}}}\n"
    device = Device("mine", held_by_site(library_with(tmp_path, text), "mine"))
    player, table = device.new(), device.table()
    player.set("name", to="Ash")
    table.seat(player)
    assert "Swing" in player.words(step="play", dialog="roll:rolls/swing")
    assert "Swing" in table.words(member=table.keys["Ash"], dialog=f"{table.keys['Ash']}:rolls/swing")
    outcomes = [player.do("roll", check="rolls/swing"), table.do("roll", check="rolls/swing", member=table.keys["Ash"])]
    assert not any(words in str(outcomes) for words in ("fault of ours", "no longer"))
    assert player.file["name"] == "Ash"


def test_paying_more_than_one_has_is_pointed_out(masamune):
    masamune.make("transact", value="8", pays=True)
    assert masamune.log[0]["warning"] == "This costs 8 Gold, and there is only 5 left."
    assert "overdrawn" in masamune.words(step="play")


def test_a_weapon_past_its_skill_gate_says_so_where_it_is_rolled():
    player = Device("grayleaf").player(weapons=[{"name": "Rifle", "skill": "firearms", "gate": 5}])
    assert "Rifle needs Firearms 5" in player.drawn(step="play").partition('id="acts-attacks"')[2].partition("</ul>")[0]


def test_cairn_says_why_hp_is_gone_and_what_lost_strength_means():
    edda = Device("cairn").player()
    assert all(name in edda.drawn(step="play").partition("acts-inventory")[2][:3000] for name in ("Torch", "Rations"))
    # She has 4 HP and Strength 9, and nine slots are filled.
    edda.make("harm", value="7")
    assert "make a Strength save" in edda.words(step="play")
    edda.make("harm", value="6")
    assert "you are dead" in edda.words(step="play")
    edda.make("track", key="fatigue", by=1)
    assert "HP is 0 as" in edda.words(step="play")
