"""Invitations, awards and packs, from the GM's device to a player's."""

import json
import random

import pytest

from builder_py.core.files.link import packed
from builder_py.core.refusal import Refusal
from builder_py.core.rules import overlay
from builder_py.engine.library import Library
from tests.play.devices import GAMES, Device, held_by_site

BLADES = {"pack": "Blades", "weapons": {"sunblade": {"name": "Sunblade", "skill": "melee", "price": 900}}}


def table_with(game, *packs):
    device = Device(game)
    keys, table = [device.import_pack(**pack) for pack in packs], device.table()
    table.set("name", to="Fridays")
    for key in keys:
        table.make("pack", pack=key, value=True)
    return table


def take(player, link):
    award = Device(player.address["game"]).open(link)
    player.make("award", award=award["content"])
    return award


@pytest.mark.parametrize("game", GAMES)
def test_a_plain_invitation_starts_a_new_character(game):
    device = Device(game)
    invitation = device.open(table_with(game).link("invitation", step="invite"))
    assert (invitation["content"]["table"], device.join(invitation).trackers) == ("Fridays", device.new().trackers)


def test_an_invitation_brings_packs_house_rules_and_the_level():
    table, device = table_with("grayleaf", BLADES), Device("grayleaf")
    table.set("settings", "wallet", to="250")
    table.set("level", to="3")
    player = device.join(device.open(table.link("invitation", step="invite")))
    assert (player.file["sheet"]["level"], player.trackers["Wallet"]) == (3, 250)
    assert sorted(pack["pack"] for pack in player.file["packs"].values()) == ["Blades", "House rules of Fridays"]
    table.seat(player)
    assert "does not use the pack" not in table.words()
    table.seat(Device("grayleaf").player(), id="two")
    assert "It does not use the pack “Blades”." in table.words()


def test_there_is_no_invitation_while_packs_conflict_or_one_is_missing():
    table = table_with("cairn", {"pack": "Mules", "settings": {"capacity": 12}})
    with pytest.raises(Refusal, match="“Mules” is not on this device"):
        Device("cairn").table(table.stored).sent()
    table.set("settings", "capacity", to="8")
    with pytest.raises(Refusal, match=r"conflict: both set settings\.capacity"):
        table.sent()
    assert "There is no invitation until this is mended" in table.words(step="invite")


def test_an_invitation_too_long_for_a_link_is_a_file_as_large_as_a_pack_may_be():
    rules = {f"r{n}": {"name": f"R{n}", "text": random.Random(n).randbytes(3000).hex()} for n in range(400)}
    table = table_with("cairn", {"schema": "rulewright-pack-v1", "pack": "Lore", "rules": rules})
    assert "too long for a link" in table.words(step="invite")
    (pack,) = Device("cairn").read(table.sent())["packs"]
    assert json.loads(pack["text"])["rules"] == rules


def test_a_pack_alone_is_a_link():
    pack = Device("grayleaf").open(f"https://example.org/packs/#{packed(BLADES | {'game': 'grayleaf'})}")
    assert (pack["kind"], json.loads(pack["text"])["weapons"]) == ("pack", BLADES["weapons"])


def test_an_award_of_each_kind_counts_once():
    link = table_with("grayleaf").award(exp="50", money="12.5", purse="account", item="Old key", reason="The heist")
    dana = Device("grayleaf").player()
    award = take(dana, link)
    assert award["gives"] == "50 EXP, 12.50 in money (Account) and Old key"
    assert (dana.trackers["Account"], dana.file["items"][0]["name"]) == (12.5, "Old key")
    assert [(row["amount"], row["reason"]) for row in dana.file["exp"]] == [(50, "The heist")]
    assert "already has this award" in dana.refusal("award", award=award["content"])


def test_an_award_that_is_undone_can_be_taken_again():
    player = Device("konsei").player()
    award = Device("konsei").open(table_with("konsei").award(money="3"))["content"]
    player.undo(player.make("award", award=award))
    player.make("award", award=award)
    assert player.trackers["Gold"] == 5 + 3


@pytest.mark.parametrize("has_pack", [False, True])
def test_a_packs_item_finds_its_list_costs_nothing_and_needs_no_pack(has_pack):
    device = Device("grayleaf")
    key = device.import_pack(**BLADES) if has_pack else ""
    dana = device.player(wallet=100)
    dana.make("pack", pack=key, value=has_pack)
    take(dana, table_with("grayleaf", BLADES).award(item="sunblade"))
    assert (dana.file["sheet"]["sections"]["weapons"][0]["name"], dana.trackers["Wallet"]) == ("Sunblade", 100)
    assert (dana.problems("error", "todo"), "custom" in dana.file) == ([], not has_pack)
    dana.make("remove", path=dana.row("weapons", 0))
    assert dana.trackers["Wallet"] == 100


def test_a_packs_item_brings_the_entries_that_it_names():
    pack = {
        "pack": "Whips",
        "skills": {"lash": {"name": "Lash"}},
        "weapons": {"whip": {"name": "Whip", "skill": "lash"}},
    }
    dana = Device("grayleaf").player()
    take(dana, table_with("grayleaf", pack).award(item="Whip"))
    assert dana.problems("error") == []
    assert dana.file["custom"] == {"skills": pack["skills"], "weapons": pack["weapons"]}


def test_an_item_of_the_book_fills_its_slots_and_costs_nothing():
    edda = Device("cairn").player()
    take(edda, table_with("cairn").award(item="dagger"))
    assert (edda.file["sheet"]["derived"]["slots"]["value"], edda.trackers["Gold"]) == (9 + 1, 11)


def test_a_konsei_item_costs_nothing():
    masamune = Device("konsei").player()
    table = table_with("konsei", {"pack": "Gifts", "gear": {"gold-fan": {"name": "Gold fan"}}})
    take(masamune, table.award(item="Gold fan"))
    assert ("Gold fan" in str(masamune.file["sheet"]), masamune.trackers["Gold"], masamune.problems("error")) == (
        True,
        5,
        [],
    )


def test_an_award_for_one_member_names_it():
    table = table_with("cairn")
    table.seat(Device("cairn").player())
    award = Device("cairn").open(table.award(money="3", to=table.keys["Edda Fallow"]))
    assert award["content"]["to"] == {"id": "one", "name": "Edda Fallow"}


def test_an_award_for_a_member_without_id_or_name_is_not_made_for_everyone():
    table = table_with("cairn")
    table.seat(Device("cairn").player(name=""), id="")
    assert "no name" in table.refusal("give", money="3", to=table.keys[""])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "needs something"),
        ({"money": "0.001"}, "needs something"),
        ({"money": "-1"}, "Money: "),
        ({"exp": "1.5"}, "EXP: "),
    ],
)
def test_an_award_of_nothing_is_not_made(fields, cause):
    assert cause in table_with("grayleaf").refusal("give", **fields)


MIXED = {"pack": "Mine", "gear": {"net": {"name": "Net"}}, "foes": {"eel": {"name": "Eel", "health": 3}}}


def test_a_pack_is_sent_without_its_foes_and_its_characters_see_no_other_version():
    table, device = table_with("grayleaf", MIXED), Device("grayleaf")
    (sent,) = json.loads(table.sent())["packs"]
    assert (sent["gear"], "foes" in sent) == (MIXED["gear"], False)
    player = device.join(device.open(table.link("invitation", step="invite")))
    player.set("name", to="Ash")
    table.seat(player)
    assert table.member("Ash")["character"]["packs"].keys() == {"mine"}
    for words in (table.words(member=table.keys["Ash"]), player.words(step="gm")):
        assert "now differs" not in words
        assert "does not use the pack" not in words


def test_the_gms_own_invitation_is_no_other_version_of_a_pack_with_foes():
    device = Device("grayleaf")
    own = device.read(json.dumps(MIXED | {"game": "grayleaf"}))
    table = device.table()
    table.make("pack", pack=device.store(own), value=True)
    (pack,) = device.read(table.sent())["packs"]
    assert pack["fingerprint"] == own["fingerprint"]


def test_a_pack_of_nothing_but_foes_stays_with_the_gm():
    table = table_with("cairn", {"pack": "Secrets", "foes": {"eel": {"name": "Eel", "hp": 3}}})
    table.seat(Device("cairn").player())
    assert json.loads(table.sent())["packs"] == []
    assert "does not use the pack" not in table.words()


def test_the_list_of_awards_calls_a_purse_by_its_name():
    held = held_by_site(Library(), "grayleaf")
    held["design"] = overlay(held["design"], {"money": {"purses": {"wallet": {"name": "Pocket money"}}}})
    table = Device("grayleaf", held).table()
    table.make("give", money="5", purse="wallet")
    assert "5 in money (Pocket money)" in table.words(step="awards")
