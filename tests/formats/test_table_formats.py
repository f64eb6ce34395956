"""A table, an invitation and an award, as a release wrote them. Never edit one of those files."""

import json

from tests.play.devices import AWARD, INVITATION, TABLE, Device
from tests.samples import edited


def test_a_table_opens_whole_in_the_middle_of_its_fight():
    device = Device("grayleaf")
    table = device.table(json.loads(device.read(TABLE.read_text(encoding="utf-8"))["text"]))
    assert table.stored == edited(TABLE)
    assert (table.turn, table.now("Dana Reyes", "health"), table.now("Thug 2", "health")) == (
        "Round 1: Thug 1 acts",
        12 - 3,
        4,
    )


def test_an_invitation_starts_a_character_at_its_level_and_under_its_house_rules():
    device = Device("grayleaf")
    player = device.join(device.read(INVITATION.read_text(encoding="utf-8")))
    assert (player.file["sheet"]["level"], player.trackers["Wallet"]) == (2, 250)
    assert list(player.file["packs"]) == ["blades", "house-k3f9"]


def test_an_award_gives_all_that_it_holds():
    device = Device("grayleaf")
    dana = device.player()
    dana.make("award", award=device.read(AWARD.read_text(encoding="utf-8"))["content"])
    assert (dana.file["exp"][0]["amount"], dana.trackers["Wallet"]) == (50, 20)
    assert dana.file["sheet"]["sections"]["weapons"][0]["name"] == "Sunblade"
