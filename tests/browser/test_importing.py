"""Files and links coming in, and going out."""

import json

import pytest
from playwright.sync_api import expect

from builder_py.engine.library import Library
from builder_py.site.roll20 import files
from tests.browser.driver import Builder, as_file, downloaded, give, paste_in, press, ready
from tests.roll20.tabletop import imported
from tests.samples import DANA, MASAMUNE, edited

HOSTILE = "<img src=x onerror=alert(1)>\"'</textarea>[[1d6]] @{x} ../神楽 🗡"


def test_by_picker_drop_and_paste(konsei, page):
    typed = edited(
        MASAMUNE,
        name="Picked",
        background="Fallen Noble",
        attributes={**edited(MASAMUNE)["attributes"], "courage": "+2"},
    )
    give(page, as_file(json.dumps(typed, indent=2).replace("\n", "\r\n").encode("utf-16")))
    expect(konsei.sheet.locator("header")).to_contain_text("Picked")
    assert konsei.exported() == edited(MASAMUNE, name="Picked")

    page.evaluate(
        """(text) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], "dropped.json"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        json.dumps(edited(MASAMUNE, name="Dropped")),
    )
    expect(konsei.sheet.locator("header")).to_contain_text("Dropped")

    press(page, "Import")
    paste_in(page.get_by_label("Or paste"), json.dumps(edited(MASAMUNE, name="Pasted", free_skills={"archery": 9})))
    press(page, "Open")
    expect(konsei.sheet.locator("header")).to_contain_text("Pasted")
    expect(konsei.sheet.locator(".is-error").last).to_contain_text("Archery")


def test_an_unreadable_file_names_its_cause_and_changes_nothing(masamune, page, site_url):
    for content, cause in (
        (MASAMUNE.read_text()[:-30], "cut off"),
        (edited(MASAMUNE, schema="hy-character-v2"), "newer version"),
        ({"schema": "hy-character-v1", "stats": {}}, "another layout"),
        (edited(MASAMUNE, attributes={"courage": 100}), "attributes.courage"),
        ("[" * 100_000, "nested"),
        (b" " * 3_000_000, "limit of 2 MB"),
    ):
        give(page, as_file(DANA, "good.json"), as_file(content, "bad.json"))
        expect(masamune.notices).to_contain_text(cause)
        expect(masamune.notices).to_contain_text("bad.json")
    page.goto(f"{site_url}characters/")
    expect(page.locator("#records li")).to_have_count(1)


def test_the_other_games_file_opens_in_its_own_builder(konsei, page):
    give(page, as_file(DANA))
    page.wait_for_url("**/builder/grayleaf/**")
    ready(page)
    konsei.shows(health=12)


def test_any_script_survives_and_stays_text(konsei, page, site_url):
    character = edited(MASAMUNE, name=HOSTILE, notes=f"\n{HOSTILE}\n", belongings=[{"name": HOSTILE}], mine={"a": [1]})
    konsei.load(character)
    expect(konsei.step("Details").panel.get_by_label("Notes")).to_have_value(character["notes"])
    name, file = downloaded(page, "Export")
    assert name == "img-src-x-onerror-alert-1-textarea-1d6-x-神楽.json"
    give(page, as_file(file))
    page.goto(f"{site_url}characters/")
    page.get_by_role("link", name=HOSTILE).first.click()
    ready(page)
    assert konsei.exported() == character
    expect(page.locator("img:not(.rw-home > img)")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "who", "numbers"),
    [
        ("konsei", "masamune", {"energy": 11, "wounds": 5, "cohesion": 4}),
        ("grayleaf", "juno", {"health": 27, "lift": 800}),
    ],
)
def test_from_builder_to_link_to_viewer_to_roll20(game, who, numbers, page, new_context, site_url):
    builder = Builder(page, site_url, game, f"#example={who}")
    builder.shows(**numbers)
    expect(builder.step("Share").panel.get_by_role("img", name="QR code")).to_be_visible()
    link = page.get_by_label("Link to this character").input_value()
    assert len(link) <= 850

    friend = new_context(service_workers="block").new_page()
    friend.route("**/late-*", lambda route: route.abort())  # Our own links and files need no more than Python.
    friend.goto(link)
    for key, number in numbers.items():
        expect(friend.locator(f"[data-value={key}]")).to_have_text(str(number))
    expect(friend.locator("main [data-edit]")).to_have_count(0)
    friend.get_by_role("button", name="Save a copy").click()
    press(friend, "Open it")
    friend.wait_for_url("**/builder/**")
    ready(friend)
    export = downloaded(friend, "Export")[1].decode()
    assert {**json.loads(export), "sheet": None} == {**builder.file(), "sheet": None}

    library = Library()
    sheet = files(library.game(game), library.rules(library.game(game)))[f"{game}.html"]
    [attributes] = imported(sheet, export)
    assert {key: int(attributes[key]) for key in numbers} == numbers


def test_a_long_link_says_so_and_offers_the_file(masamune, page):
    paste_in(masamune.step("Details").panel.get_by_label("Notes"), " ".join(str(n**5) for n in range(500)))
    expect(masamune.step("Share").panel).to_contain_text("too long for a QR code or a Discord message")
    expect(masamune.panel.get_by_role("button", name="Download the file")).to_be_visible()


def test_the_viewer_shows_a_party_and_detects_a_damaged_link(page, site_url):
    waived = edited(MASAMUNE, name="Greedy", free_skills={"archery": 2, "riding": 2})
    page.goto(f"{site_url}viewer/")
    waived |= {
        "custom": {"values": {"energy": {"base": 30}}},
        "adjustments": [{"to": "gold", "amount": 9, "label": "Loot"}],
    }
    give(page, as_file(MASAMUNE), as_file("{", "cut.json"), as_file(waived), as_file(DANA))
    expect(page.locator(".rw-sheet")).to_have_count(3)
    expect(page.locator("#notices")).to_contain_text("cut.json")
    for remark in ("values.energy.base (10 → 30)", "Gold +9 (GM: Loot)"):
        expect(page.get_by_role("row", name="Greedy")).to_contain_text(remark)
    expect(page.get_by_role("row", name="Greedy")).to_contain_text("4 spent of 2")
    page.reload()
    expect(page.locator(".rw-sheet")).to_have_count(3)
    page.goto(page.url[:-9])
    expect(page.locator("#notices")).to_contain_text("Link 3 is left out: This link is damaged")
