"""Back, the bar, the menu and the ways from a problem to its choice."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Builder, press, ready
from tests.browser.test_two_phones import PHONE

NEVER_PERSISTS = "navigator.storage.persist = async () => { window.asked = true; return false }"


@pytest.fixture
def phone(new_context):
    return new_context(**PHONE).new_page()


def test_back_closes_a_dialog_and_a_closed_one_leaves_no_step_to_go_back(page, site_url):
    page.goto(site_url)
    masamune = Builder(page, site_url, fragment="#example=masamune")
    press(masamune.sheet, "Roll Courage")
    expect(page.locator("#dialog")).to_be_visible()
    page.go_back()
    expect(page.locator("#dialog")).to_be_hidden()
    press(masamune.sheet, "Roll Finesse")
    expect(page.locator("#dialog")).to_contain_text("Finesse")
    page.keyboard.press("Escape")
    page.wait_for_function("history.state === null")
    page.go_back()
    expect(page).to_have_url(site_url)


def test_back_closes_a_dialog_before_the_sheet_under_it(phone, site_url):
    masamune = Builder(phone, site_url, fragment="#example=masamune")
    phone.locator("#pane").click()
    press(masamune.sheet, "Roll Courage")
    expect(phone.locator("#dialog")).to_be_visible()
    phone.go_back()
    expect(phone.locator("#dialog")).to_be_hidden()
    expect(masamune.sheet).to_be_visible()
    phone.go_back()
    expect(masamune.panel).to_be_visible()


def test_a_character_first_stored_from_a_dialog_keeps_its_address(konsei, page):
    press(konsei.sheet, "Roll Courage")
    page.locator("#dialog").get_by_role("button", name="Roll 2d10").click()
    konsei.saved()
    stored = page.url
    page.evaluate("window.isSamePage = true")
    page.go_back()
    expect(page.locator("#dialog")).to_be_hidden()
    expect(page).to_have_url(stored)
    assert "#open=" in stored
    assert page.evaluate("window.isSamePage")


def test_a_number_on_the_bar_opens_its_working(phone, site_url):
    konsei = Builder(phone, site_url)
    phone.locator("#summary").get_by_role("button", name="Wounds").click()
    working = konsei.sheet.locator(".rw-number[open] .rw-working")
    expect(working).to_be_in_viewport()
    expect(working).to_contain_text("= 3")


def test_a_problem_leads_to_its_own_choice_and_shows_its_tab(phone, site_url):
    konsei = Builder(phone, site_url)
    konsei.step("Class").pick("Class", "Samurai")
    phone.locator("#pane").click()
    press(konsei.sheet.get_by_role("listitem").filter(has_text="Choose your armor"), "Go to Equipment")
    expect(konsei.panel.locator("legend", has_text="Armor").first).to_be_in_viewport()
    expect(phone.locator("#tab-equipment")).to_be_in_viewport(ratio=1)


def test_the_menu_closes_when_a_step_is_chosen(phone, site_url):
    konsei = Builder(phone, site_url)
    press(phone, "Menu")
    expect(phone.get_by_role("button", name="Surprise me")).to_be_in_viewport()
    konsei.step("Class")
    expect(phone.locator("#menu")).to_have_attribute("aria-expanded", "false")
    expect(phone.get_by_role("button", name="Surprise me")).not_to_be_in_viewport()


def test_a_backup_is_urged_only_once_an_example_is_edited(page, site_url):
    page.add_init_script(NEVER_PERSISTS)
    masamune = Builder(page, site_url, fragment="#example=masamune")
    masamune.saved()
    assert not page.evaluate("window.asked")
    page.goto(f"{site_url}characters/")
    expect(page.locator("#records")).to_contain_text("Kagura Masamune")
    assert not page.evaluate("window.asked")
    page.get_by_role("link", name="Kagura Masamune").click()
    ready(page)
    masamune.name("Mine now")
    expect(page.locator("#reminder")).to_contain_text("Keep a backup")
