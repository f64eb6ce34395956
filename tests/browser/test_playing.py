"""Trackers and dice."""

import re

from playwright.sync_api import expect

from tests.browser.driver import Builder, press, ready, type_in


def test_trackers_start_full_and_are_saved(masamune, page):
    panel = masamune.step("Play").panel
    energy = panel.get_by_role("spinbutton", name="Energy")
    expect(energy).to_have_value("11")
    for name in ("Raise Energy", "Lower Energy", "Lower Energy", "Lower Wounds"):
        press(panel, name)
    type_in(panel.get_by_role("spinbutton", name="Gold"), "12")
    expect(energy).to_have_value("9")
    page.reload()
    ready(page)
    expect(energy).to_have_value("9")
    expect(masamune.sheet).to_contain_text("Energy 9 of 11Wounds 4 of 5")
    masamune.shows(gold=12)
    press(panel, "New round")
    expect(energy).to_have_value("11")
    expect(panel.get_by_role("spinbutton", name="Wounds")).to_have_value("4")
    expect(panel.get_by_role("spinbutton", name="Gold")).to_have_value("12")


def test_a_konsei_roll_has_its_working_bonuses_and_odds(masamune, page):
    press(masamune.sheet, "Roll Negotiation")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Roll with").select_option("courage")
    expect(dialog.get_by_label("Family Name")).to_be_checked()
    type_in(dialog.get_by_label("Target Number"), "13")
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


def test_a_renamed_gun_is_not_reloaded_and_a_refused_number_leaves_no_digit(page, site_url):
    marta = Builder(page, site_url, "grayleaf", "#example=marta")
    marta.step("Play").panel.get_by_role("button", name="Lower Pistol").click()
    marta.step("Gear").panel.locator("summary", has_text="Pistol").click()
    type_in(marta.panel.get_by_role("group", name="Weapons").get_by_label("Name", exact=True), "Old pistol")
    expect(marta.step("Play").panel.get_by_role("spinbutton", name="Old pistol")).to_have_value("7")

    health = marta.panel.get_by_role("spinbutton", name="Health")
    health.select_text()
    health.press_sequentially("55", delay=50)
    health.press("Enter")
    expect(marta.notices).to_contain_text("from 0 to 8")
    expect(health).to_have_value("8")


def test_on_a_phone_the_bar_shows_damage_and_back_closes_the_sheet(masamune, page):
    page.set_viewport_size({"width": 360, "height": 740})
    press(page.locator(".rw-bar"), "Play")
    press(masamune.panel, "Lower Wounds")
    expect(page.locator("#summary")).to_contain_text("4/5Wounds")
    page.locator("#pane").click()
    expect(masamune.sheet).to_be_visible()
    page.go_back()
    expect(masamune.panel).to_be_visible()
