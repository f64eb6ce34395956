"""The GM's table: its members, its foes and a fight."""

import json

import pytest

from tests.play.devices import GAMES, IN_PYTHON, Device

LATER, EARLIER = "2027-01-08T18:00:00.000Z", "2026-12-25T18:00:00.000Z"


def seated(game, **fields):
    device = Device(game)
    player, table = device.player(name="Ash", **fields), device.table()
    table.seat(player)
    return player, table


def test_a_table_keeps_no_portrait_and_no_log_of_a_member():
    _, table = seated("konsei", portrait="data:image/png;base64,AAAA", play={"log": [{"name": "d6"}]})
    assert not table.member("Ash")["character"].keys() & {"portrait", "play"}


def test_the_same_version_changes_nothing_and_says_so():
    player, table = seated("konsei")
    table.play("Ash", "harm", value="2")
    before = table.text
    assert table.seat(player)["said"] == "Ash is already at the table, in this version."
    assert table.text == before


def test_a_newer_version_shows_what_changed_and_keeps_what_the_gm_tracked():
    player, table = seated("konsei")
    table.play("Ash", "harm", value="2")
    table.play("Ash", "condition", value="Prone")
    player.set("name", to="Ashe")
    player.make("harm", value="1")
    player.make("track", key="energy", value="7")
    table.seat(player, changed=LATER)
    assert (table.order(), table.now("Ashe", "wounds"), table.now("Ashe", "energy")) == (["Ashe"], 5 - 2, 7)
    for words in ("Name: Ash → Ashe", "Wounds stays at 3, as you tracked it. The player has 4.", "Prone"):
        assert words in table.words()
    table.play("Ashe", "as-sent")
    assert table.now("Ashe", "wounds") == 4
    assert "Prone ×" not in table.words()


def test_what_the_gm_tracked_outlasts_an_update_in_which_the_player_agrees():
    player, table = seated("konsei")
    table.play("Ash", "harm", value="2")
    player.make("harm", value="2")
    table.seat(player, changed=LATER)
    assert table.now("Ash", "wounds") == 3
    assert "stays at" not in table.words()


def test_news_that_the_gm_has_not_seen_outlasts_the_next_update():
    player, table = seated("konsei")
    player.set("name", to="Ashe")
    table.seat(player, changed=LATER)
    player.make("harm", value="1")
    table.seat(player, changed=LATER)
    assert table.member("Ashe")["news"] == ["Name: Ash → Ashe", "Wounds: 5 → 4/5"]


def test_the_gms_count_of_a_breath_outlasts_an_update():
    player, table = seated("konsei")
    table.play("Ash", "track", key="energy", value="6")
    table.play("Ash", "mark")
    player.set("notes", to="Owes a favor.")
    table.seat(player, changed=LATER)
    table.play("Ash", "roll", check="weapon/uchigatana:1")
    assert "This breath: 2 of 5 Energy" in table.words(member=table.keys["Ash"])


def test_an_older_version_asks_first():
    player, table = seated("cairn")
    player.set("name", to="Young Ash")
    outcome = table.seat(player, changed=EARLIER)
    assert (outcome["question"], table.order()) == ("This version of Ash is older than the one at the table.", ["Ash"])
    table.make(**outcome["answers"]["Use the older one"])
    assert table.order() == ["Young Ash"]


def test_two_characters_of_one_name_are_two_members():
    player, table = seated("cairn")
    table.seat(player, id="two")
    assert table.order() == ["Ash", "Ash"]


def test_a_character_never_takes_the_place_of_a_random_foe_of_its_name():
    device = Device("cairn")
    table = device.table()
    table.make("random-foe")
    (name,) = table.keys
    table.seat(device.player(name=name))
    assert table.order() == [name, name]


def test_another_games_character_is_refused():
    table = Device("konsei").table()
    assert "not a Konsei" in table.refusal("seat", text=Device("cairn").player().text, stamp={})


def test_members_sort_by_a_score_or_a_skill():
    _, table = seated("konsei")
    table.add_foes("Quick", finesse=3)
    table.add_foes("Slow", finesse=-1)
    assert table.order(sort="finesse") == ["Quick", "Ash", "Slow"]
    assert table.order(sort="swordsmanship")[0] == "Ash"


def test_several_foes_are_numbered_after_those_at_the_table():
    table = Device("grayleaf").table()
    table.add_foes("Thug (a+)", health=6)
    table.add_foes("Thug (a+)", 2, health=8, pool=4)
    assert table.order() == ["Thug (a+)", "Thug (a+) 2", "Thug (a+) 3"]
    table.play("Thug (a+) 2", "harm", value="3")
    assert [table.now(name, "health") for name in table.order()] == [6, 5, 8]
    table.play("Thug (a+) 3", "roll", check="foe/pool")
    assert (table.log[0]["who"], len(table.log[0]["faces"])) == ("Thug (a+) 3", 4)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"foe-hp": "x"}, "HP: "),
        ({"count": "51"}, "How many: "),
        ({"foe-damage": "big axe"}, "Damage: "),
        ({"foe-damage": "d{1/0}"}, "Damage: "),
        ({"entry": "foes/gone"}, "That foe is no longer"),
    ],
)
def test_a_foe_with_a_bad_field_is_refused(fields, cause):
    assert Device("cairn").table().refusal("foes", name="Wolf", **fields).startswith(cause)


def test_a_table_has_a_limit():
    table = Device("cairn").table()
    for _ in range(4):
        table.add_foes("Rat", 50)
    assert "limit of 200" in table.refusal("foes")


def test_a_foe_of_the_book_has_its_armor_its_saves_and_its_dice():
    table = Device("cairn").table()
    table.add_foes(entry="foes/basilisk")
    table.play("Basilisk", "harm", value="14", soaks=True)
    assert (table.now("Basilisk", "hp"), table.now("Basilisk", "strength")) == (0, 12 - (14 - 1 - 10))
    for _ in range(30):
        table.play("Basilisk", "roll", check="foe/strength")
        assert ("Pass" in table.log[0]["result"]) == (table.log[0]["faces"][0] <= 9)
    table.play("Basilisk", "roll", check="foe/damage", look={"modifier:foe/damage": "-2"})
    assert table.log[0]["result"] == f"Total {table.log[0]['faces'][0] - 2}"


def test_a_foe_comes_from_a_pack_that_the_table_uses_and_outlasts_it():
    device = Device("konsei")
    pack = device.import_pack(pack="Oni", foes={"red-oni": {"name": "Red oni", "wounds": 7, "attack": 4}})
    table = device.table()
    table.make("pack", pack=pack, value=True)
    table.add_foes(entry="foes/red-oni", wounds=9)
    table.make("pack", pack=pack, value=False)
    table.play("Red oni", "roll", check="foe/attack")
    assert (table.now("Red oni", "wounds"), table.log[0]["working"][:6]) == (9, "2d10+4")


def test_konseis_squads_and_ranks_have_the_figures_that_are_known():
    table = Device("konsei").table()
    for entry in ("squads/ashigaru-spearmen", "ranks/minion", "squads/archers"):
        table.add_foes(entry=entry)
    foes = [table.member(name)["foe"] for name in table.order()]
    assert [(foe.get("wounds"), foe.get("defense")) for foe in foes] == [(5 * 1, 12), (1, 9), (None, None)]


def test_damage_never_comes_off_the_energy_of_a_foe_without_wounds():
    table = Device("konsei").table()
    table.add_foes("Ghost", energy=6)
    assert "nothing on this sheet" in table.refusal("harm", member=table.keys["Ghost"], value="2")


def test_a_fate_foe_has_boxes_and_rolls_four_dice():
    table = Device("fate-accelerated").table()
    table.add_foes("Thug", stress=2, skilled=2)
    table.play("Thug", "track", key="stress", box=1, value=True)
    table.play("Thug", "roll", check="foe/skilled")
    assert (table.log[1]["result"], len(table.log[0]["faces"])) == ("2 ticked", 4)
    assert "no box 3" in table.refusal("track", member=table.keys["Thug"], key="stress", box=2, value=True)


@pytest.mark.parametrize(("game", "number"), [("lantern", "oil"), (IN_PYTHON, "hits")])
def test_a_game_that_declares_no_foes_has_a_plain_one(game, number):
    table = Device(game).table()
    table.add_foes("Moth", attack="2d4+1", **{number: 5})
    table.play("Moth", "harm", value="2")
    table.play("Moth", "roll", check="foe/attack")
    assert (table.now("Moth", number), table.log[0]["result"]) == (3, f"Total {sum(table.log[0]['faces']) + 1}")


def test_a_random_foe_has_the_tables_level():
    table = Device("konsei").table()
    table.set("level", to="3")
    table.make("random-foe")
    assert "3rd dan" in table.words()


def test_in_konsei_most_energy_acts_then_finesse_then_the_party():
    _, table = seated("konsei")
    table.add_foes("Equal", wounds=1, energy=11, finesse=1)
    table.add_foes("Quick", wounds=1, energy=11, finesse=2)
    table.add_foes("Strong", wounds=1, energy=12)
    table.make("round")
    assert (table.order(), table.turn) == (["Strong", "Quick", "Ash", "Equal"], "Round 1: Strong acts")
    table.play("Strong", "harm", value="1")
    table.play("Quick", "track", key="energy", value="10")
    assert table.order() == ["Ash", "Equal", "Quick", "Strong"]
    table.play("Ash", "roll", check="weapon/uchigatana:1")
    assert table.order() == ["Equal", "Quick", "Ash", "Strong"]
    for name in ("Equal", "Quick", "Ash"):
        table.play(name, "track", key="energy", value="0")
    assert table.turn == "Round 1: Nobody can act"
    before, outcome = table.stored, table.make("round")
    assert (table.turn, table.now("Ash", "energy"), table.now("Strong", "wounds")) == ("Round 2: Quick acts", 11, 0)
    table.undo(outcome)
    assert table.stored == before


@pytest.fixture
def fight():
    _, table = seated("cairn")
    table.add_foes("Wolf", 3, hp=3)
    table.make("round")
    return table


def test_the_gms_own_order_skips_the_fallen_and_runs_into_the_next_round(fight):
    fight.play("Wolf 1", "move", by=-1)
    fight.play("Wolf 2", "harm", value="3")
    turns = []
    for _ in range(4):
        turns.append(fight.turn)
        fight.make("turn")
    assert turns == ["Round 1: Wolf 1 acts", "Round 1: Ash acts", "Round 1: Wolf 3 acts", "Round 2: Wolf 1 acts"]


def test_the_turn_passes_on_when_the_one_who_has_it_is_removed(fight):
    fight.make("turn")
    fight.make("remove", path=["members", fight.keys["Wolf 1"]])
    assert fight.turn == "Round 1: Wolf 2 acts"


def test_a_rest_is_for_the_party_alone(fight):
    for name in ("Ash", "Wolf 1"):
        fight.play(name, "harm", value="2")
    fight.make("end-fight")
    fight.make("event", event="Short rest")
    assert (fight.now("Ash", "hp"), fight.now("Wolf 1", "hp")) == (4, 1)
    gone = fight.keys["Wolf 1"]
    fight.make("clear-foes")
    assert fight.order() == ["Ash"]
    assert "no longer at the table" in fight.refusal("harm", member=gone, value="1")


@pytest.mark.parametrize("game", GAMES)
def test_a_table_comes_back_whole_from_its_file_and_from_a_backup(game):
    _, table = seated(game)
    table.add_foes("Wolf", 2)
    table.play("Wolf 1", "condition", value="Prone")
    table.make("round")
    backup = {"schema": "rulewright-backup-v1", "characters": [], "packs": [], "tables": [{"content": table.stored}]}
    for file in (table.file, backup):
        assert json.loads(Device(game).read(json.dumps(file))["text"]) == table.stored


def test_two_versions_of_a_table_are_compared_by_member(fight):
    old = fight.address | {"text": fight.text}
    fight.play("Ash", "harm", value="1")
    fight.make("remove", path=["members", fight.keys["Wolf 3"]])
    fight.make("round")
    changes = fight.engine.compare(old, old | {"text": fight.text})["changes"]
    assert changes == ["Ash differs", "Wolf 3 is removed", "Fight, Round: 1 → 2"]


def test_a_konsei_foe_pays_for_its_attack_and_says_what_it_lacks():
    table = Device("konsei").table()
    table.add_foes("Oni", wounds=3, energy=9, attack=1)
    table.play("Oni", "roll", check="foe/attack")
    assert table.log[0]["spent"] == "Energy 9 → 7"
    table.add_foes(entry="ranks/lord")
    assert "It has no Wounds or Energy yet." in table.words()


@pytest.mark.parametrize("typed", ["4", "4d6", "4D6", "4 d6"])
def test_a_dice_pool_may_be_typed_as_it_is_shown(typed):
    table = Device("grayleaf").table()
    table.add_foes("Ghoul", pool=typed)
    assert table.member("Ghoul")["foe"]["pool"] == 4


@pytest.mark.parametrize("typed", ["4d8", "4d6+1", "d6"])
def test_other_dice_are_no_pool(typed):
    assert "is not a number" in Device("grayleaf").table().refusal("foes", **{"foe-pool": typed})


def test_the_foes_form_offers_a_pack_with_foes_until_the_table_uses_it():
    device = Device("konsei")
    pack = device.import_pack(pack="Oni", foes={"red-oni": {"name": "Red oni", "wounds": 7}})
    table = device.table()
    assert "Use the pack “Oni” and its foes" in table.words(adding="1")
    table.make("pack", pack=pack, value=True)
    assert "Red oni" in table.words(adding="1")
    assert "Use the pack" not in table.words(adding="1")
