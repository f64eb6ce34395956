"""Limits, refusals and the rarer paths of play. Masamune has 5 Gold."""

import json

import pytest

import builder_py
from builder_py.core.refusal import Refusal
from tests.editing import Editing
from tests.engine.projects import library_with
from tests.play.devices import AWARD, Device, held_by_site
from tests.samples import DANA, MASAMUNE, edited


@pytest.fixture
def masamune():
    return Device("konsei").player()


@pytest.mark.parametrize(
    ("check", "score", "applied", "working"),
    [
        ("scores/courage", "courage", [], "2d10+1: 2 Courage − 1 modifier"),
        ("skills/19", "presence", [], "2d10-1: 0 Presence + 0 Negotiation (Novice) − 1 modifier"),
        (
            "skills/19",
            "courage",
            ["Family Name"],
            "2d10+3: 2 Courage + 0 Negotiation (Novice) + 2 Family Name − 1 modifier",
        ),
    ],
)
def test_a_roll_in_a_journal_of_the_first_release_is_made_as_it_was_meant(masamune, check, score, applied, working):
    """That release named a row by its place, and a bonus by its label. No throw reaches a target of 99."""
    masamune.make("roll", check=check, score=score, applied=applied, modifier=-1, target=99)
    assert masamune.log[0]["working"] == working
    assert "99" in masamune.log[0]["result"]


def test_a_roll_that_costs_money_is_paid_through_the_ledger(tmp_path):
    text = """
    name: Mine
    values: {coins: {name: Coins, base: 10}}
    money: {purses: {coins: {}}}
    trackers: {coins: {}}
    rolls: {bribe: {name: Bribe, dice: d6, spends: coins, cost: 3}}
    """
    player = Device("mine", held_by_site(library_with(tmp_path, text), "mine")).new()
    player.make("roll", check="rolls/bribe")
    assert (player.trackers["Coins"], player.log[0]["spent"]) == (10 - 3, "Coins 10 → 7")
    assert [(line["amount"], line["reason"]) for line in player.stored["ledger"]] == [(-3, "Bribe")]


@pytest.mark.parametrize("amount", ["0", "0.004"])
def test_an_amount_of_nothing_is_refused(masamune, amount):
    assert masamune.refusal("transact", value=amount, pays=False) == "Type an amount other than 0."


def test_a_long_ledger_sums_its_earlier_lines_and_keeps_them_all(masamune):
    for amount in range(1, 13):
        masamune.make("transact", value=str(amount), reason=f"job {amount}", pays=False)
    gold = builder_py.evaluate(masamune.stored).derived["gold"]
    assert (gold.value, len(masamune.stored["ledger"])) == (5 + 78, 12)
    assert gold.working.startswith("5 base + 10 in 4 earlier lines + 5 job 5 + ")


def test_the_thirty_first_condition_is_refused(masamune):
    for place in range(30):
        masamune.make("condition", value=f"Curse {place}")
    assert "limit of 30 conditions" in masamune.refusal("condition", value="One more")


def test_a_full_list_takes_no_more_rows():
    player = Device("grayleaf").player(awards=[f"a{place}" for place in range(5000)])
    assert "This list is at its limit" in player.refusal("award", award=edited(AWARD))


def test_a_character_without_a_name_takes_an_award_once():
    player = Device("grayleaf").new()
    player.make("award", award=edited(AWARD))
    assert player.refusal("award", award=edited(AWARD)).startswith("This character already has this award")


def test_a_table_keeps_its_latest_hundred_awards():
    table = Device("grayleaf").table()
    for exp in range(1, 103):
        table.make("give", exp=str(exp))
    assert sorted(each["award"]["exp"] for each in table.stored["awards"].values()) == list(range(3, 103))


def test_no_award_is_made_to_someone_who_has_left():
    assert "no longer at the table" in Device("grayleaf").table().refusal("give", exp="5", to="gone")


def test_no_invitation_starts_above_the_top_level():
    table = Device("konsei").table({"schema": "rulewright-table-v1", "game": "konsei", "level": 11})
    with pytest.raises(Refusal, match="growth ends at 10th dan"):
        table.sent()


def test_levels_that_were_left_empty_are_not_shelved(masamune):
    masamune.make("level", value="4")
    masamune.set("advances", 0, "attribute", to="fate")
    masamune.make("level", value="1")
    assert masamune.stored["shelved"] == [{"attribute": "fate"}]


def test_packs_in_a_file_that_conflict_are_pointed_out_and_the_last_counts():
    packs = {key: {"pack": key.title(), "values": {"wounds": {"base": base}}} for key, base in (("a", 4), ("b", 6))}
    player = Editing("konsei", edited(MASAMUNE, packs=packs))
    assert player.trackers["Wounds"] == 6 + 1 + 1
    assert "Its packs “A” and “B” conflict: both set values.wounds.base. The second counts here." in player.problems(
        "note"
    )


def test_a_gm_is_told_of_six_overruled_figures_and_how_many_more_there_are():
    values = {key: {"base": 20} for key in ("energy", "wounds", "command_energy", "breath_limit", "gold")}
    armor = {key: {"defense": 20} for key in ("unarmored", "light", "heavy")}
    player = Editing("konsei", edited(MASAMUNE, custom={"values": values, "armor": armor}))
    (note,) = [note for note in player.problems("note") if "overrule" in note]
    assert "armor.heavy.defense (14 → 20)" in note
    assert (note.count("→"), note[-11:]) == (6, "and 2 more.")


def test_a_backup_names_an_item_that_is_not_a_character_and_restores_the_rest():
    backup = {"schema": "rulewright-backup-v1", "characters": [{"content": 7}, {"content": edited(DANA)}]}
    engine = Device("grayleaf").engine
    with pytest.raises(Refusal, match="packs: A backup must have this list"):
        engine.read(pasted=json.dumps(backup))
    reply = engine.read(pasted=json.dumps(backup | {"packs": []}))
    assert [found["summary"]["name"] for found in reply["found"]] == [edited(DANA)["name"]]
    assert "Its content is missing" in reply["left_out"][0]


def test_an_award_of_exp_is_refused_by_a_game_without_any():
    award = {"schema": "rulewright-award-v1", "game": "konsei", "id": "a1", "exp": 5}
    with pytest.raises(Refusal, match="gives EXP, and Konsei Reiyotan keeps none"):
        Device("konsei").read(json.dumps(award))


def test_overspending_that_was_waived_in_the_first_release_stays_waived():
    """That release judged 150 of gear against a wallet of 100, and left out the 20 that were spent in play."""
    fields = {"wallet": 100, "account": 0, "items": [{"name": "Van", "price": 150}]}
    waivers = [{"problem": "overspent:50", "reason": "On credit"}]
    player = Device("grayleaf").player(**fields, waivers=waivers, play={"trackers": {"wallet": -20}})
    assert (player.stored["waivers"][0]["problem"], player.problems("error")) == ("overspent:70", [])
    assert player.trackers["Wallet"] + player.trackers["Account"] == 100 - 150 - 20


def own_game(project, text):
    return Device("mine", held_by_site(library_with(project, "name: Mine\nscores: [Might]\n" + text), "mine"))


def test_a_pack_cannot_give_a_base_to_a_value_that_is_one_formula(tmp_path):
    device = own_game(tmp_path, "values: {hp: 4 + 2 * might}")
    with pytest.raises(Refusal, match=r"values.hp.base: This value is the formula “4 \+ 2 \* might”"):
        device.import_pack(pack="Ours", values={"hp": {"base": 10}})


def test_an_entry_that_sets_a_number_overrules_what_is_added_but_not_the_gm(tmp_path):
    text = """
values: {hp: 4}
catalogs: [knacks]
knacks:
  Giant: {sets: {hp: 18}, effects: {hp: 1}}
choices: {knack: {pick: knacks}}
"""
    player = own_game(tmp_path, text).new()
    player.set("knack", to="giant")
    assert player.file["sheet"]["derived"]["hp"]["value"] == 18
    player.make("append", path=["adjustments"], row={"to": "hp", "amount": 2})
    assert player.file["sheet"]["derived"]["hp"]["value"] == 18 + 2


def test_an_emptied_number_keeps_its_row_and_an_empty_menu_adds_none():
    player = Device("konsei").player(custom={"traits": {"iron": {"name": "Iron", "effects": {"wounds": 3}}}})
    effects = ["custom", "traits", "iron", "effects"]
    player.make("key", path=effects, value="")
    player.make("set", path=[*effects, "wounds"], value="", keep=True)
    assert player.stored["custom"]["traits"]["iron"]["effects"] == {"wounds": 0}


def test_taps_in_a_row_are_one_line_of_the_log_and_none_if_they_cancel_out(masamune):
    for _ in range(3):
        masamune.make("track", key="wounds", by=-1)
    assert [line["result"] for line in masamune.log] == ["5 → 2"]
    masamune.make("track", key="wounds", by=3)
    assert masamune.log == []
