"""The page works ahead of a tap, and draws a character before Python is up. Neither may ever show a wrong number."""

from playwright.sync_api import expect

from tests.browser.driver import Builder, press, ready

# Masamune has 3 base + 1 Physique + 1 Tough Wounds, and Defense 14 in heavy armor. A shield adds 1.

COUNT_EDITS = """
window.edits = 0;
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  if (JSON.parse(message.request).args.edits?.length) window.edits++;
  postMessage.call(this, message);
};
"""


def hold(control):
    control.hover()
    control.page.mouse.down()
    control.page.wait_for_timeout(300)


def card(builder, name):
    return builder.panel.locator(".rw-card-name b").get_by_text(name, exact=True)


def test_a_held_press_is_worked_out_once_and_saved(masamune):
    page = masamune.page
    shield = masamune.step("Equipment").panel.get_by_label("Carry a shield")
    page.evaluate(f"() => {{ {COUNT_EDITS} }}")
    hold(shield)
    masamune.shows(defense=14)
    page.mouse.up()
    masamune.shows(defense=14 + 1)
    masamune.saved()
    assert page.evaluate("edits") == 1
    assert masamune.exported()["shield"] is True


def test_a_press_that_slides_away_changes_nothing_and_the_next_edit_is_drawn_whole(masamune):
    page, before = masamune.page, masamune.exported()
    masamune.step("Traits")
    hold(card(masamune, "Lucky One"))
    page.mouse.move(2, 2)
    page.mouse.up()
    masamune.shows(wounds=5)
    assert masamune.exported() == before
    masamune.name("Another")
    expect(masamune.sheet.locator(".rw-sheet-name")).to_have_text("Another")
    masamune.shows(wounds=5)
    masamune.pick("General trait", "Lucky One")
    masamune.shows(wounds=4)


def before_python(page, url):
    """Opens the page with a worker that never starts."""
    page.goto("about:blank")
    page.route("**/worker-*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(url)
    page.wait_for_selector("html[data-shell=ready]", state="attached")


def test_the_last_sheet_can_be_read_before_python_is_up(masamune, site_url):
    before_python(masamune.page, f"{site_url}builder/konsei/")
    expect(masamune.value("wounds")).to_be_visible()
    masamune.shows(wounds=5, defense=14)


def test_a_sheet_that_was_changed_elsewhere_is_not_shown_as_it_was(masamune, context, site_url):
    page = masamune.page
    page.goto(f"{site_url}credits/")
    picture = page.evaluate("Object.entries(localStorage).find(([key]) => key.includes(' picture '))")
    other = Builder(context.new_page(), site_url)
    other.step("Equipment").panel.get_by_label("Carry a shield").click()
    other.shows(defense=15)
    other.saved()
    other.page.close()
    # A tab that has slept through the change, as a phone's does, may be the last to leave its picture.
    page.evaluate("([key, picture]) => localStorage.setItem(key, picture)", picture)
    before_python(page, f"{site_url}builder/konsei/")
    expect(masamune.value("defense")).to_be_hidden()


def test_a_sheet_with_an_edit_in_the_journal_waits_for_python(masamune, site_url):
    page = masamune.step("Equipment").page
    expect(masamune.panel.get_by_label("Carry a shield")).to_be_visible()
    before_python(page, f"{site_url}builder/konsei/")
    masamune.panel.get_by_label("Carry a shield").click()
    page.reload()
    page.wait_for_selector("html[data-shell=ready]", state="attached")
    expect(masamune.value("defense")).to_be_hidden()
    page.unroute("**/worker-*.js")
    page.reload()
    ready(page)
    masamune.shows(defense=15)
    press(page, "Undo")
    masamune.shows(defense=14)
