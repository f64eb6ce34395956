"""A later version is known as the same character, and nothing is replaced, binned or lost unannounced."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Builder, as_file, downloaded, enter, give, press, ready, type_in
from tests.browser.test_keeping import FULL, roster
from tests.samples import DANA, FORMATS, MASAMUNE, edited

STORE = """async ({ records, localStorage: small }) => {
  const opening = indexedDB.open("rulewright:/table/", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("records");
  await new Promise((resolve) => { opening.onsuccess = resolve });
  const writing = opening.result.transaction("records", "readwrite");
  for (const record of records) writing.objectStore("records").put(record, record.id);
  await new Promise((resolve) => { writing.oncomplete = resolve });
  for (const [key, value] of Object.entries(small)) localStorage.setItem(key, value);
}"""


@pytest.fixture
def other(new_context):
    """A page on a second device."""
    return new_context(service_workers="block").new_page()


def backup_of(*items, packs=()):
    return as_file({"schema": "rulewright-backup-v1", "characters": items, "packs": packs})


def test_two_people_who_start_from_one_walkthrough_share_no_id(masamune, page, other, site_url):
    first = masamune.file()["id"]
    assert Builder(other, site_url, fragment="#example=masamune").file()["id"] != first
    page.goto("about:blank")
    assert Builder(page, site_url, fragment="#example=masamune").file()["id"] == first
    masamune.name("Mine now")
    masamune.saved()
    page.goto("about:blank")
    assert Builder(page, site_url, fragment="#example=masamune").file()["id"] != first

    rows = roster(page, site_url)
    press(page, "Duplicate: Mine now")
    expect(rows).to_have_count(3)
    assert json.loads(downloaded(page, "Export: Mine now (copy)")[1])["id"] != first


def test_a_file_without_an_id_is_known_by_its_content(page, site_url):
    rows = roster(page, site_url)
    give(page, as_file(edited(DANA, name="Kel’thar", items=[{"name": "Rope"}])))
    expect(page.locator("#notices")).to_contain_text("Kel’thar is here.")
    give(page, as_file(edited(DANA, name="Kel’thar", items=[{"name": "Rope"}])))
    expect(page.locator("#notices")).to_contain_text("Kel’thar is already here.")
    type_in(page.get_by_role("searchbox"), "Kel'thar")
    expect(rows.filter(visible=True)).to_have_count(1)
    give(page, backup_of())
    expect(page.locator("#notice-refusal")).to_be_visible()


def test_the_viewer_shows_what_changed_and_which_is_newer(masamune, other, site_url):
    old = masamune.link()
    masamune.step("Equipment").pick("Armor", "Light armor")
    masamune.shows(defense=12)
    other.goto(masamune.link())
    ready(other)
    press(other, "Open files or links")
    other.get_by_label("Or paste").fill(f"Last week’s: {old}!")
    press(other, "Open")
    question = other.locator("#question")
    for words in ("The one that you opened is older.", "Defense: 12 → 14", "Armor: Light armor → Heavy armor"):
        expect(question).to_contain_text(words)
    press(question, "Keep both")
    expect(other.locator(".rw-sheet")).to_have_count(2)
    other.reload()
    expect(other.locator(".rw-sheet")).to_have_count(2)


def test_each_clash_of_a_backup_is_settled_once(page, site_url):
    def kept(name, notes, **more):
        return {"id": f"character-{name}", "content": edited(DANA, name=name, notes=notes), **more}

    rows, notices, question = roster(page, site_url), page.locator("#notices"), page.locator("#question")
    give(page, backup_of(*(kept(name, "new", updated=1_790_000_000_000) for name in "ABC")))
    expect(rows).to_have_count(3)
    older = {"updated": 1_700_000_000_000}
    backup = backup_of(
        kept("A", "old", **older),
        kept("B", "old", binned=True, **older),
        kept("D", "old", binned=True),
        {"content": {"schema": "other-character-v1", "name": "Stranger"}},
    )
    give(page, backup)
    expect(question).to_contain_text("different version of A")
    expect(question).to_contain_text("Notes: new → old")
    press(question, "Keep both")
    expect(question).to_contain_text("The backup has its version in the bin.")
    press(question, "Update")
    for words in ("Stranger", "B is updated, and the version that it replaces is in the bin.", "D is in the bin"):
        expect(notices).to_contain_text(words)
    expect(rows).to_have_count(4)
    expect(rows.filter(has_text="Other version")).to_contain_text("2023")
    expect(rows.first).to_contain_text("2026")

    before = downloaded(page, "Back up all")[1]
    give(page, backup)
    expect(notices).to_contain_text("A, B, and D are already here.")
    assert downloaded(page, "Back up all")[1] == before


def test_a_binned_version_is_told_from_the_one_in_the_list(page, site_url):
    roster(page, site_url)
    versions = [{"id": f"character-{binned}", "binned": binned, "content": edited(DANA)} for binned in (False, True)]
    give(page, backup_of(*versions))
    expect(page.locator("#notices")).to_contain_text("Dana Reyes is here. Dana Reyes (another version) is in the bin")


def test_an_id_is_never_used_again(masamune, page, other, site_url):
    first, address = masamune.file()["id"], page.url
    other.goto(address)
    expect(other.locator("#notices")).to_contain_text("not on this device")
    roster(page, site_url)
    press(page, "Move to bin: Kagura Masamune")
    page.get_by_text("Bin", exact=True).click()
    press(page, "Delete for good: Kagura Masamune")
    press(page.locator("#question"), "Delete for good")
    expect(page.locator("#bin")).to_be_hidden()
    for builder in (Builder(page, site_url), Builder(other, site_url)):
        builder.name("Someone else")
        assert builder.file()["id"] != first


def test_a_tab_is_told_when_its_character_is_binned_or_deleted(masamune, context, site_url):
    listing = context.new_page()
    rows = roster(listing, site_url)
    press(listing, "Move to bin: Kagura Masamune")
    expect(masamune.notices).to_contain_text("moved to the bin")
    masamune.name("Binned")
    expect(listing.locator("#bin")).to_contain_text("Binned")
    listing.get_by_text("Bin", exact=True).click()
    press(listing, "Delete for good: Binned")
    press(listing.locator("#question"), "Delete for good")
    expect(masamune.page.locator("#saved")).to_have_text("Deleted")
    masamune.name("Wanted")
    listing.reload()
    expect(listing.locator("#empty")).to_be_visible()
    press(masamune.notices, "Keep it after all")
    expect(rows).to_contain_text(["Wanted"])
    masamune.shows(wounds=5)


def test_the_only_copy_is_not_left_unasked(masamune, page):
    page.evaluate(FULL)
    masamune.name("Unsaved")
    expect(masamune.notices).to_contain_text("storage is full")
    press(page, "New")
    press(page, "Cancel")
    masamune.shows(wounds=5)
    press(page, "New")
    assert json.loads(downloaded(page, "Download its file first")[1])["name"] == "Unsaved"
    masamune.shows(wounds=3)


def test_a_dropped_connection_to_the_store_is_made_again(masamune, page):
    page.evaluate("""() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function () {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
      };
    }""")
    masamune.score("Fate", "0")
    masamune.saved()


def test_a_pack_that_is_unticked_comes_back_with_undo_after_a_reload(konsei, page):
    pack = {"pack": "Gone", "traits": {"iron": {"name": "Iron", "text": "Hard.", "effects": {"wounds": 3}}}}
    konsei.load(edited(MASAMUNE, general_trait="iron", packs={"gone": pack}))
    konsei.step("GM & packs").panel.get_by_label("Gone").click()
    konsei.shows(wounds=4)
    konsei.saved()
    page.reload()
    ready(page)
    press(page, "Undo")
    konsei.shows(wounds=7)


def test_restoring_in_a_builder_leaves_its_character_open(masamune, page):
    give(page, backup_of({"content": edited(MASAMUNE, name="Restored")}))
    expect(masamune.notices).to_contain_text("Restored is here.")
    expect(masamune.sheet.locator("header")).to_contain_text("Kagura Masamune")


def test_two_devices_own_books_and_new_packs_never_collide(page, other, site_url):
    files = []
    for device in (page, other):
        device.goto(f"{site_url}packs/")
        ready(device)
        press(device, "House rules")
        enter(device.get_by_label("Free skill points"), "3" if device is page else "4")
        files.append(downloaded(device.locator(".rw-tools"), "Export", device)[1])
    give(other, as_file(files[0]), as_file(DANA))
    expect(other.locator("#notices")).to_contain_text("Dana Reyes and From my Konsei Reiyotan book are here.")
    expect(other.locator("#records li")).to_have_count(2)


def test_storage_written_by_the_first_release_opens_whole(page, site_url):
    """The sample is that release's own store. Its journal rolls, fires a pistol, spends 1 and renames the axe."""
    page.goto(f"{site_url}credits/")
    page.evaluate(STORE, edited(FORMATS / "browser-storage-v1.json"))
    rows = roster(page, site_url)
    expect(rows.filter(has_text="Dana")).to_contain_text("Health 7/12")
    expect(rows.filter(has_text="Overspent")).to_contain_text("Ready, with 1 waiver")

    def exported(name):
        file = json.loads(downloaded(page, f"Export: {name}")[1])
        return file, {tracker["name"]: tracker["now"] for tracker in file["sheet"]["trackers"].values()}

    page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes(' journal '))")
    dana, now = exported("Dana Reyes")
    assert [now[name] for name in ("Pistol ammunition", "Pistol ammunition (2)", "Wallet", "Account")] == [
        7,
        3,
        549,
        100,
    ]
    assert [line["amount"] for line in dana["ledger"]] == [350, -1]
    assert [line["name"] for line in dana["play"]["log"]] == ["Wallet", "Pistol ammunition", "Firearms"]
    assert [p["message"] for p in dana["sheet"]["problems"]] == [
        "Waived by the GM: Hatchet needs Melee 3, and yours is 2."
    ]
    assert exported("Overspent")[1]["Account"] == -200
    assert exported("Kagura Masamune")[1]["Gold"] == 12

    page.goto(f"{site_url}packs/")
    give(page, as_file({"pack": "The GM’s", "id": "book-konsei", "game": "konsei", "settings": {"point_buy": 5}}))
    expect(page.locator("#question")).to_contain_text("Point Buy total: 4 → 5")
    press(page, "Keep both")
    expect(page.locator("#records li")).to_have_count(2)
    assert Builder(page, site_url, fragment="#new").exported()["packs"]["book-konsei"]["settings"] == {
        "free_skill_points": 3
    }


def test_a_backup_is_the_same_version_on_its_own_device(page, site_url):
    builder = Builder(page, site_url, "grayleaf")
    builder.load(edited(DANA, wallet=400, items=[{"name": "Flare", "price": 12.5, "quantity": 2}]))
    type_in(builder.step("Gear").panel.get_by_label("Amount"), "5")
    press(builder.panel, "Earn")
    assert builder.file()["ledger"][0]["after"] == 25
    expect(roster(page, site_url)).to_have_count(1)
    give(page, as_file(downloaded(page, "Back up all")[1]))
    expect(page.locator("#notices")).to_contain_text("already here")


def test_a_backup_keeps_the_badges_of_versions(page, other, site_url):
    roster(page, site_url)
    give(page, as_file(edited(DANA, id="dana")))
    expect(page.locator("#records li")).to_have_count(1)
    for notes, answer, badges in (("second", "Update", 1), ("third", "Keep both", 2)):
        give(page, as_file(edited(DANA, id="dana", notes=notes)))
        press(page.locator("#question"), answer)
        expect(page.locator(".rw-badge")).to_have_count(badges)
    roster(other, site_url)
    give(other, as_file(downloaded(page, "Back up all")[1]))
    expect(other.locator("#records .rw-badge")).to_have_text(["Other version"])
    expect(other.locator("#bin .rw-badge")).to_have_text(["Replaced version"])


def test_the_focus_stays_in_the_roster_when_a_row_goes(page, site_url):
    rows = roster(page, site_url)
    items = [{"updated": 2 - place, "content": edited(DANA, name=name)} for place, name in enumerate(("Ada", "Bea"))]
    give(page, backup_of(*items))
    expect(rows).to_have_count(2)
    page.get_by_role("button", name="Move to bin: Ada").press("Enter")
    expect(rows.get_by_role("link", name="Bea")).to_be_focused()
    page.get_by_role("button", name="Move to bin: Bea").press("Enter")
    expect(page.locator("#bin summary")).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Restore: Ada").press("Enter")
    expect(page.get_by_role("button", name="Restore: Bea")).to_be_focused()
