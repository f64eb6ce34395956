"""Nothing is lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Builder, as_file, downloaded, give, press, ready, type_in
from tests.samples import DANA, MASAMUNE, edited

FULL = """() => {
  const full = () => { throw new DOMException("Full", "QuotaExceededError") };
  window.roomy = [IDBObjectStore.prototype.put, Storage.prototype.setItem];
  IDBObjectStore.prototype.put = Storage.prototype.setItem = full;
}"""
OFF = """for (const name of ["indexedDB", "localStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError") } })"""
REWRITE = """async ([name, value]) => {
  const answer = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
  const database = await answer(indexedDB.open((await indexedDB.databases())[0].name));
  const store = database.transaction("records", "readwrite").objectStore("records");
  const record = (await answer(store.getAll())).find((each) => each.summary?.name === name);
  await answer(store.put(typeof value === "string" ? { ...record, text: value } : value, record.id));
}"""


def roster(page, url):
    page.goto(f"{url}characters/")
    return page.locator("#records li")


@pytest.mark.parametrize("python", ["ready", "still loading"])
def test_an_edit_survives_closing_the_tab_at_once(python, context, site_url):
    def visit():
        page = context.new_page()
        if python != "ready":
            page.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")
        return Builder(page, site_url, wait=python == "ready")

    first = visit()
    first.score("Physique", "+2")
    first.step("Skills").points("Archery", 2)
    first.step("Details").panel.get_by_label("Notes").press_sequentially("Owes a debt")
    # One task both edits and ends the page's scripts, so Python never answers this edit.
    first.page.evaluate("""() => {
      Worker.prototype.postMessage = () => {};
      const name = document.getElementById("name");
      name.value = "Gone at once";
      name.dispatchEvent(new Event("input", { bubbles: true }));
    }""")
    first.page.close()

    again = Builder(context.new_page(), site_url)
    assert again.exported() == {
        "schema": "hy-character-v1",
        "method": "array",
        "name": "Gone at once",
        "notes": "Owes a debt",
        "attributes": {"physique": 2},
        "free_skills": {"archery": 2},
    }


def test_the_roster_saves_what_a_closed_tab_left(context, site_url):
    page = context.new_page()
    page.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")
    Builder(page, site_url, "grayleaf", wait=False).name("Never drawn")
    page.close()
    expect(roster(context.new_page(), site_url)).to_contain_text(["Never drawn"])


def test_clicks_before_python_count_and_a_return_is_drawn_before_it(context, site_url):
    held = []
    context.route("**/wasm-*.xz", lambda route: held.append(route))
    builder = Builder(context.new_page(), site_url, wait=False)
    builder.name("Early")
    builder.step("Class").pick("Class", "Samurai")
    builder.step("Equipment").pick("Armor", "Heavy armor")
    expect(builder.page.locator("html")).not_to_have_attribute("data-engine", "ready")
    for route in held:
        route.continue_()
    context.unroute_all()
    ready(builder.page)
    builder.shows(defense=14)
    expect(builder.sheet.locator("header")).to_contain_text("EarlySamurai")

    builder.saved()
    builder.page.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")
    builder.page.reload()
    expect(builder.value("defense")).to_be_visible()
    builder.shows(defense=14)


def test_undo_and_redo_by_button_and_keyboard(masamune, page):
    name = page.get_by_label("Character’s name")
    masamune.step("Equipment").pick("Armor", "Light armor")
    name.press("End")
    name.press_sequentially(" the Bold")
    page.keyboard.press("Control+z")
    expect(name).to_have_value("Kagura Masamune")
    masamune.shows(defense=12)
    press(page, "Undo")
    masamune.shows(defense=14)
    expect(page.locator("#equipment-armor-heavy")).to_be_checked()
    page.keyboard.press("Control+Shift+z")
    masamune.shows(defense=12)
    press(page, "Redo")
    expect(name).to_have_value("Kagura Masamune the Bold")
    masamune.saved()
    page.reload()
    ready(page)
    assert masamune.exported()["name"] == "Kagura Masamune the Bold"


def test_two_tabs_see_each_other(masamune, context, site_url):
    other = Builder(context.new_page(), site_url)
    other.step("Equipment").pick("Armor", "Light armor")
    masamune.shows(defense=12)
    expect(masamune.notices).to_contain_text("Changed in another tab: Armor")
    masamune.name("Renamed")
    expect(other.page.get_by_label("Character’s name")).to_have_value("Renamed")
    other.shows(defense=12)


def test_edits_that_cross_are_both_kept(masamune, context, site_url):
    deaf = context.new_page()
    deaf.add_init_script("""window.BroadcastChannel = class { postMessage() {} };
      document.addEventListener("visibilitychange", (event) => event.stopImmediatePropagation(), true)""")
    other = Builder(deaf, site_url)
    masamune.step("Skills").points("Archery")
    masamune.saved()
    other.step("Skills").points("Archery")
    other.points("Riding")
    expect(other.notices).to_contain_text("Changed in another tab")
    assert other.exported()["free_skills"] == {"horsemanship": 1, "survival": 1, "archery": 2, "riding": 1}


def test_full_storage_says_so_and_keeps_older_saves(masamune, page, context, site_url):
    page.evaluate(FULL)
    masamune.name("Too much")
    expect(page.locator("#saved")).to_have_text("Not saved")
    assert json.loads(downloaded(masamune.notices, "Export", page)[1])["name"] == "Too much"
    expect(roster(context.new_page(), site_url)).to_contain_text(["Kagura Masamune"])

    page.evaluate("[IDBObjectStore.prototype.put, Storage.prototype.setItem] = roomy; 0")
    masamune.score("Fate", "0")
    masamune.saved()
    expect(roster(context.new_page(), site_url)).to_contain_text(["Too much"])


def test_without_storage_the_builder_still_builds_imports_and_exports(page, site_url):
    page.add_init_script(OFF)
    builder = Builder(page, site_url)
    builder.load(edited(MASAMUNE))
    builder.name("Homeless")
    expect(page.locator("#saved")).to_have_text("Not saved")
    assert builder.exported() == edited(MASAMUNE, name="Homeless")


@pytest.mark.parametrize("granted", [True, False])
def test_a_backup_is_urged_only_if_storage_may_be_cleared(granted, page, site_url):
    page.add_init_script(f"navigator.storage.persist = async () => {{ window.asked = true; return {granted:d} > 0 }}")
    Builder(page, site_url).name("Precious")
    page.wait_for_function("window.asked")
    if granted:
        expect(page.locator("#reminder")).to_be_empty()
    else:
        backup = json.loads(downloaded(page, "Back up now")[1])
        assert [kept["content"]["name"] for kept in backup["characters"]] == ["Precious"]


@pytest.mark.parametrize("damage", ['{"schema": "hy-char', 17])
def test_a_damaged_record_can_be_downloaded_and_harms_no_other(damage, masamune, page, site_url):
    masamune.load(edited(MASAMUNE, name="Broken"))
    masamune.name("Broken")
    masamune.saved()
    rows = roster(page, site_url)
    page.evaluate(REWRITE, ["Broken", damage])
    builder = Builder(page, site_url)
    expect(builder.notices).to_contain_text("damaged")
    roster(page, site_url)
    expect(rows).to_have_count(2)
    with page.expect_download() as download:
        rows.get_by_role("button", name="Download").click()
    assert download.value.path().read_text() == str(damage)
    page.get_by_role("link", name="Kagura Masamune").click()
    ready(page)
    builder.shows(wounds=5)


def test_search_duplicate_bin_and_restore(page, site_url):
    rows = roster(page, site_url)
    give(page, as_file(MASAMUNE), as_file(edited(DANA, name="Dána Reyes")))
    expect(rows).to_have_count(2)
    press(page, "Duplicate: Kagura Masamune")
    expect(rows.first).to_contain_text("Kagura Masamune (copy)")
    type_in(page.get_by_role("searchbox"), "dana gray")
    expect(rows.filter(visible=True)).to_contain_text(["Health 12"])
    type_in(page.get_by_role("searchbox"), "")
    press(page, "Move to bin: Kagura Masamune")
    expect(rows).to_have_count(2)
    page.get_by_text("Bin", exact=True).click()
    press(page, "Restore: Kagura Masamune")
    expect(rows).to_have_count(3)


def test_a_backup_restores_elsewhere_and_asks_before_replacing(page, new_context, site_url):
    rows = roster(page, site_url)
    give(page, as_file(MASAMUNE), as_file(DANA), as_file("pack: Ours\ngame: konsei\n", "ours.yaml"))
    expect(rows).to_have_count(2)
    backup = downloaded(page, "Back up all")[1]

    elsewhere = new_context(service_workers="block").new_page()
    theirs = roster(elsewhere, site_url)
    give(elsewhere, as_file(backup))
    expect(theirs).to_have_count(2)
    assert json.loads(downloaded(elsewhere, "Back up all")[1]) == json.loads(backup)

    page.get_by_role("link", name="Kagura Masamune").click()
    ready(page)
    builder = Builder(page, site_url)
    builder.name("Since changed")
    builder.saved()
    roster(page, site_url)
    give(page, as_file(backup))
    press(page, "Cancel")
    expect(rows).to_contain_text(["Since changed", "Dana"])
    give(page, as_file(backup))
    press(page, "Update")
    expect(rows.filter(has_text="Kagura Masamune")).to_have_count(1)
    expect(rows).to_have_count(2)
    expect(page.locator("#bin")).to_contain_text("Since changed")


def test_a_roster_of_200_is_listed_without_python(page, site_url):
    people = [{"content": edited(MASAMUNE, name=f"Guard {number}")} for number in range(200)]
    rows = roster(page, site_url)
    give(page, as_file({"schema": "rulewright-backup-v1", "characters": people, "packs": []}))
    expect(rows).to_have_count(200)
    page.add_init_script("window.Worker = undefined")
    page.reload()
    expect(rows.filter(has_text="Wounds 5")).to_have_count(200)
