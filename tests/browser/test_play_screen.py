"""The play screen, on a small phone. Masamune has Energy 11, Wounds 5 and a breath limit of 5."""

import base64
import re
import struct
import zlib

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Builder, as_file, downloaded, give, press, ready, type_in

PHONE = {"width": 360, "height": 640}
IN_VIEW = """element => {
  const box = element.getBoundingClientRect();
  return box.top >= 0 && box.bottom <= document.querySelector(".rw-bar").getBoundingClientRect().top;
}"""


@pytest.fixture
def page(context):
    page = context.new_page()
    page.set_viewport_size(PHONE)
    return page


def action(builder, name):
    return builder.panel.get_by_role("button", name=re.compile(f"^{name}"))


def tracker(builder, name):
    return builder.panel.get_by_role("spinbutton", name=name)


@pytest.mark.parametrize(("game", "who", "attack"), [("konsei", "masamune", "Thrust"), ("grayleaf", "marta", "Pistol")])
def test_trackers_and_attacks_need_no_scrolling_and_play_is_one_tap_away(game, who, attack, page, site_url):
    builder = Builder(page, site_url, game, f"#example={who}")
    builder.saved()
    assert page.locator("#steps").bounding_box()["y"] < PHONE["height"] / 8
    press(page.locator(".rw-bar"), "Play")
    expect(action(builder, attack)).to_be_visible()
    shown = [*page.locator("#trackers-main > *").all(), *page.locator("#acts-attacks > li").all()]
    assert [each.evaluate(IN_VIEW) for each in shown] == [True] * len(shown)

    Builder(page, site_url, game, "#new").name("Someone else")
    page.goto(f"{site_url}characters/")
    page.locator("#records li", has_text="Ready to play").get_by_role("link").first.click()
    expect(action(builder, attack)).to_be_visible()
    builder.step("Share")
    page.goto(f"{site_url}characters/")
    page.get_by_role("button", name="Play:").click()
    expect(action(builder, attack)).to_be_visible()


def test_one_tap_rolls_and_pays_and_undo_gives_it_back(masamune, page):
    cut, outcome = action(masamune.step("Play"), "Horizontal Cut"), masamune.panel.locator(".rw-outcome")
    # Courage 2, and 1 for Trained.
    expect(cut).to_have_text("Horizontal Cut 2d10+3 2 Energy")
    cut.dblclick()
    expect(outcome.locator(".rw-faces i")).to_have_count(2)
    expect(tracker(masamune, "Energy")).to_have_value("9")
    assert outcome.evaluate(IN_VIEW)
    expect(outcome).to_contain_text(f"{3 + sum(map(int, outcome.locator('i').all_inner_texts()))} against 11")
    press(page, "Undo")
    expect(tracker(masamune, "Energy")).to_have_value("11")
    expect(outcome).to_have_count(0)

    for left in (9, 7, 5):
        cut.click()
        expect(tracker(masamune, "Energy")).to_have_value(str(left))
    expect(outcome).to_contain_text("6 Energy in one breath, and the Breath limit is 5")
    press(masamune.panel, "New breath")
    expect(masamune.panel).to_contain_text("This breath: 0 of 5")
    type_in(tracker(masamune, "Energy"), "1")
    cut.click()
    expect(page.locator("#question")).to_contain_text("This costs 2 Energy, and there is only 1 left.")
    press(page.locator("#question"), "Cancel")
    press(masamune.panel, "New round")
    expect(tracker(masamune, "Energy")).to_have_value("11")


def test_a_reopened_roll_starts_afresh(masamune, page):
    dialog = page.locator("#dialog")
    press(masamune.step("Play").panel, "Change the roll: Thrust")
    type_in(dialog.get_by_label("GM’s modifier"), "-5")
    type_in(dialog.get_by_label("Target Number"), "14")
    press(dialog, "Roll 2d10-3")
    expect(dialog.locator(".rw-result")).to_contain_text("against 14")
    press(dialog, "Close")
    press(masamune.panel, "Change the roll: Thrust")
    expect(dialog.get_by_role("button", name="Roll 2d10+2")).to_be_visible()
    expect(dialog.get_by_label("GM’s modifier")).to_have_value("")
    expect(dialog.locator(".rw-result")).to_have_count(0)


def test_damage_conditions_dice_and_notes_by_keyboard_share_one_log(masamune, page):
    panel = masamune.step("Play").panel
    for label, text in (("Damage or healing", "3"), ("Condition", "<b>Prone"), ("Any dice", "3d1+2")):
        type_in(panel.get_by_label(label, exact=True), text)
        page.keyboard.press("Enter")
    type_in(panel.get_by_label("Notes for the evening"), "The miller lied.")
    lines = ["Total 5", "<b>Prone begins", "3 damage Wounds 5 → 2"]
    expect(panel.locator(".rw-log li")).to_contain_text(lines, use_inner_text=True)
    page.reload()
    ready(page)
    expect(tracker(masamune, "Wounds")).to_have_value("2")
    expect(panel.get_by_label("Notes for the evening")).to_have_value("The miller lied.")
    press(panel, "End the condition <b>Prone")
    expect(panel.locator(".is-condition")).to_have_count(0)


def png(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b"".join(b"\0" + bytes([row % 256]) * width for row in range(height))
    head = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def test_a_portrait_is_scaled_down_and_travels_in_all_but_links(masamune, page, site_url):
    picker = masamune.step("Play").panel.get_by_label("Portrait", exact=True)
    expect(picker).to_be_visible()  # Giving a file does not wait for that, as a tap does.
    picker.set_input_files(as_file("no picture", "me.png"))
    expect(masamune.notices).to_contain_text("me.png is not a picture")
    picker.set_input_files(as_file(png(1000, 2000), "me.png"))
    picture = masamune.panel.get_by_role("img", name="Portrait")
    expect(picture).to_have_js_property("naturalHeight", 256)
    expect(picture).to_have_js_property("naturalWidth", 128)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    portrait = masamune.file()["portrait"]
    assert base64.b64decode(portrait.removeprefix("data:image/jpeg;base64,"))[:2] == b"\xff\xd8"
    assert b"/DCTDecode" in page.pdf()

    link = masamune.link()
    assert "portrait" not in zlib.decompress(base64.urlsafe_b64decode(link.partition("#1.")[2] + "==")).decode()
    masamune.name("Masamune the Elder")
    masamune.saved()
    give(page, as_file(link, "link.txt"))
    press(page.locator("#question"), "Update")
    expect(page.get_by_label("Character’s name")).to_have_value("Kagura Masamune")
    assert masamune.file()["portrait"] == portrait
    page.goto(f"{site_url}characters/")
    assert portrait.encode() in downloaded(page, "Back up all")[1]
