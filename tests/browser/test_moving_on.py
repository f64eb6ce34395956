"""A player need not wait for Python: what they do next is taken in order, and what they were told stays true."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Builder, as_file, enter, give, press, ready, type_in
from tests.browser.test_keeping import roster
from tests.samples import DANA, MASAMUNE, edited

# Between `hold()` and `letGo()`, Python hears nothing.
HELD = """const post = Worker.prototype.postMessage;
let held;
Worker.prototype.postMessage = function (message) {
  if (held) held.push(() => post.call(this, message));
  else post.call(this, message);
};
window.hold = () => { held = [] };
window.letGo = () => { for (const send of held) send(); held = undefined };"""


@pytest.fixture
def page(context):
    context.add_init_script(HELD)
    return context.new_page()


@pytest.fixture
def dana(page, site_url):
    builder = Builder(page, site_url, "grayleaf")
    builder.load(edited(DANA, exp=[{"amount": 5}]))
    return builder


def tracker(builder, name):
    return builder.step("Play").panel.get_by_role("spinbutton", name=name)


def test_undo_takes_back_what_came_before_it_and_not_what_follows(dana, page):
    expect(tracker(dana, "Health")).to_have_value("12")
    page.evaluate("hold()")
    press(dana.panel, "Lower Health")
    page.keyboard.press("Control+z")
    press(dana.panel, "Lower Stamina")
    page.evaluate("letGo()")
    assert dana.exported()["play"]["trackers"] == {"stamina": -1}


def test_undo_in_a_number_that_does_not_count_clears_only_that(dana, page):
    health = tracker(dana, "Health")
    enter(health, "7")
    type_in(health, "20")
    page.keyboard.press("Control+z")
    expect(health).to_have_value("7")
    page.keyboard.press("Control+z")
    expect(health).to_have_value("12")


def test_a_composition_after_a_pause_is_a_burst_of_its_own(konsei, page):
    name, input_method = page.get_by_label("Character’s name"), page.context.new_cdp_session(page)
    konsei.name("Lady  of Iga")
    for _ in " of Iga":
        page.keyboard.press("ArrowLeft")
    for text in ("か", "かぐら"):
        page.wait_for_timeout(1600)
        input_method.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
    page.keyboard.insert_text("神楽")
    expect(konsei.sheet).to_contain_text("Lady 神楽 of Iga")
    name.dispatch_event("keydown", {"key": "я", "code": "KeyZ", "ctrlKey": True})
    expect(name).to_have_value("Lady  of Iga")
    page.keyboard.type("Ume")
    assert konsei.exported()["name"] == "Lady Ume of Iga"


def test_a_new_row_does_not_take_the_focus_from_another_field(dana, page):
    reasons = dana.step("Growth").panel.get_by_label("What for")
    expect(reasons).to_have_count(1)
    page.evaluate("hold()")
    press(dana.panel, "Add award")
    type_in(reasons, "Room ")
    page.evaluate("letGo()")
    expect(reasons).to_have_count(2)
    dana.saved()
    page.keyboard.type("12")
    assert dana.exported()["exp"] == [{"amount": 5, "reason": "Room 12"}, {}]


def test_a_refused_number_is_named_until_its_field_is_used_again(dana, page):
    health, refusal = tracker(dana, "Health"), page.locator("#notice-refusal")
    enter(health, "20")
    expect(refusal).to_contain_text("Health: “20”")
    press(dana.panel, "Lower Stamina")
    expect(dana.sheet).to_contain_text("Stamina 14 of 15")
    expect(refusal).to_be_visible()
    enter(health, "2")
    expect(refusal).to_have_count(0)


def test_a_refusal_is_not_hidden_behind_a_dialog(masamune, page):
    press(masamune.sheet, "Roll Courage")
    type_in(page.get_by_label("Target Number"), "8+1")
    page.locator("#roll").click()
    expect(page.locator("#dialog")).to_contain_text("“8+1” is not a number")
    page.keyboard.press("Escape")
    press(masamune.notices, "Dismiss")


def test_a_remark_ends_with_the_next_edit_of_its_kind(masamune, page):
    field = masamune.step("Traits").panel.get_by_label("Not listed?").first
    expect(field).to_be_visible()
    type_in(field, "Iga-ryu\n")
    expect(page.locator("#said")).to_contain_text("already listed")
    type_in(field, "Iron Wall\n")
    expect(masamune.sheet).to_contain_text("Iron Wall")
    expect(page.locator("#said")).to_be_empty()


def test_an_unsent_form_stays_with_its_character(dana, page):
    type_in(dana.step("Play").panel.get_by_label("Amount"), "55")
    dana.panel.get_by_label("Purse").select_option("account")
    press(page, "New")
    expect(dana.step("Play").panel.get_by_label("Amount")).to_have_value("")
    expect(dana.panel.get_by_label("Purse")).to_have_value("wallet")


def test_a_blank_character_keeps_its_step_over_a_visit_to_the_book(konsei, page, site_url):
    konsei.step("Skills")
    page.goto(f"{site_url}konsei/")
    page.go_back()
    expect(page.locator("#tab-skills")).to_have_attribute("aria-current", "step")


def test_a_late_second_close_leaves_the_neighbor_open(page, site_url):
    page.goto(f"{site_url}viewer/")
    ready(page)
    give(page, as_file(DANA), as_file(MASAMUNE), as_file(edited(DANA, name="Third")))
    expect(page.locator(".rw-sheet")).to_have_count(3)
    page.evaluate("hold()")
    for _ in range(2):
        page.get_by_role("button", name="Close Dana Reyes").press("Enter")
    page.get_by_role("button", name="Save a copy of Kagura Masamune").press("Enter")
    page.evaluate("letGo()")
    expect(page.locator("#notices")).to_contain_text("Kagura Masamune is here.")
    expect(page.locator(".rw-sheet-name")).to_have_text(["Kagura Masamune", "Third"])


def test_a_version_can_be_had_again_once_its_copy_is_edited(page, site_url):
    first, second = (as_file(edited(DANA, id="character-d", name=name)) for name in ("Søren", "Second"))
    rows = roster(page, site_url)
    give(page, second, first)
    press(page, "Keep both")
    expect(rows).to_have_count(2)
    type_in(page.get_by_role("searchbox"), "soren")
    rows.filter(visible=True).get_by_role("link").click()
    ready(page)
    type_in(page.get_by_label("Character’s name"), "Spoiled")
    give(page, first)
    expect(page.locator("#question")).to_contain_text("Name: Second → Søren")
