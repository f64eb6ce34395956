"""Trackers and dice."""

import re

from playwright.sync_api import expect

from tests.browser.driver import Builder, press, ready


def test_trackers_start_full_and_are_saved(masamune, page):
    panel = masamune.step("Play").panel
    energy = panel.get_by_role("spinbutton", name="Energy")
    expect(energy).to_have_value("11")
    for name in ("Raise Energy", "Lower Energy", "Lower Energy", "Lower Wounds"):
        press(panel, name)
    panel.get_by_role("spinbutton", name="Gold").fill("12")
    expect(energy).to_have_value("9")
    page.reload()
    ready(page)
    masamune.step("Play")
    expect(energy).to_have_value("9")
    press(panel, "New round: Energy")
    expect(energy).to_have_value("11")
    expect(panel.get_by_role("spinbutton", name="Wounds")).to_have_value("4")
    expect(panel.get_by_role("spinbutton", name="Gold")).to_have_value("12")


def test_a_konsei_roll_has_its_working_bonuses_and_odds(masamune, page):
    press(masamune.sheet, "Roll Negotiation")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Roll with").select_option("courage")
    dialog.get_by_label("Family Name").check()
    dialog.get_by_label("Target Number").fill("13")
    # 2d10 + 4 reaches 13 on a roll of 9 or more: 72 of the 100 throws.
    expect(dialog).to_contain_text("72% to succeed")
    press(dialog, "Roll 2d10+4")
    expect(dialog.locator(".rw-faces i")).to_have_count(2)
    total = 4 + sum(map(int, dialog.locator(".rw-faces i").all_inner_texts()))
    expect(dialog.locator(".rw-result")).to_contain_text(f"{total} against 13")
    page.keyboard.press("Escape")
    expect(masamune.step("Play").panel.locator(".rw-log li")).to_contain_text([re.compile("Negotiation.*Family Name")])


def test_grayleaf_pools_are_fresh_on_every_visit(page, offline_url):
    throws = []
    for _ in range(2):
        page.goto("about:blank")
        marta = Builder(page, offline_url, "grayleaf", "#example=marta")
        press(marta.sheet, "Roll Driving")
        dialog = page.get_by_role("dialog")
        dialog.get_by_label("Her green hatchback").check()
        # Dexterity 3 + Driving 4 + an Exact specialization's 4.
        press(dialog, "Roll 11d6")
        expect(dialog.locator(".rw-faces i")).to_have_count(11)
        throws.append(dialog.locator(".rw-faces i").all_inner_texts())
    assert throws[0] != throws[1]
