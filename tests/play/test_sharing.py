"""The pack editor's tabs, and the links that it and the builder make."""

import json
import random

import pytest

from tests.play.devices import Device, Playing
from tests.samples import MASAMUNE, edited

STRAW = {"name": "Straw", "defense": 11}


def pack_with(**parts):
    pack = {"schema": "rulewright-pack-v1", "pack": "Ours", "id": "ours", "game": "konsei"}
    return Playing("konsei", pack | parts, "pack", Device("konsei").engine)


def noise(size):
    """Text that no link can hold in fewer than `size` bytes."""
    return random.Random(1).randbytes(size).hex()


def test_a_packs_link_holds_the_whole_pack():
    pack = pack_with(armor={"straw": STRAW}, settings={"point_buy": 6})
    assert json.loads(Device("konsei").open(pack.link("link", step="share"))["text"]) == pack.stored


def test_a_pack_that_nobody_could_import_gets_no_link():
    shown = pack_with(classes={"samurai": {"trained": "juggling"}}).words(step="share")
    assert "nobody could import it" in shown
    assert "juggling" in shown
    assert "Copy the link" not in shown


def test_a_pack_that_is_too_long_for_a_link_is_sent_as_a_file():
    shown = pack_with(armor={"straw": STRAW | {"text": noise(8000)}}).words(step="share")
    assert "too long for a link, so send it as a file" in shown
    assert "Copy the link" not in shown


@pytest.mark.parametrize(
    ("size", "warning"),
    [(1, None), (600, "too long for a QR code. It"), (1600, "too long for a QR code or a Discord message. It")],
)
def test_a_characters_link_opens_whole_and_says_where_it_will_not_fit(size, warning):
    player = Device("konsei").player(notes=noise(size))
    shown = player.drawn(step="share", base="https://example.org/")
    assert warning in shown if warning else "too long" not in shown
    assert ("QR code of the link" in shown) == (warning is None)
    opened = Device("konsei").open(player.link("link", step="share"))
    assert json.loads(opened["text"]) == edited(MASAMUNE, notes=noise(size))


def test_the_catalogs_count_what_a_pack_completes():
    """The book gives a Defense for five of its seven armors."""
    assert "Armor 5 of 7 ready" in pack_with().words(step="unknown")
    filled = pack_with(armor={"black-garb": {"defense": 11}, "straw": STRAW})
    assert "Armor 7 of 8 ready" in filled.words(step="unknown")


def test_a_packs_own_entries_are_listed_first_and_can_be_removed():
    pack = pack_with(armor={"straw": STRAW})
    shown = pack.words(step="entries", entry="armor/straw")
    assert "Armor (1 in this pack)" in shown
    assert shown.index("Straw") < shown.index("Remove from this pack") < shown.index("Heavy armor")
    assert "Remove from this pack" not in pack.words(step="entries", entry="armor/heavy")
    pack.make("remove", path=["armor", "straw"])
    assert "armor" not in pack.stored
