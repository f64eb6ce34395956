"""Packs: written in forms, switched on, carried, and changed."""

import json
from unittest.mock import ANY

from playwright.sync_api import expect

from tests.browser.driver import Builder, as_file, downloaded, give, press, ready, type_in
from tests.samples import MASAMUNE, edited

PACK = """
pack: Our table
game: konsei
settings: {free_skill_points: 3}
traits:
  Iron Skin: {text: Hard to cut., effects: {wounds: %d}}
  no: {name: no, text: 1.10}
"""


def open_packs(page, url):
    page.goto(f"{url}packs/")
    ready(page)
    return page.locator(".rw-step:not([hidden])")


def test_copying_from_the_book_counts_and_can_be_saved_to_a_pack(konsei, page):
    konsei.step("Class").search("Class", "merchant")
    konsei.pick("Class", "Merchant")
    form = konsei.panel.locator(".rw-copy")
    form.get_by_label("Trained skill").select_option(label="Bribery")
    for skill in ("Negotiation", "Deceit", "Fortune"):
        form.get_by_label("Add skill").select_option(label=skill)
    type_in(form.get_by_label("Name", exact=True), "Deep Purse")
    type_in(form.get_by_label("What it does"), "As my book says.")
    form.get_by_label("Add to Changes to the sheet").select_option(label="Gold")
    type_in(form.get_by_label("Gold", exact=True), "4")
    konsei.shows(gold=9)
    press(form, "Save to a pack")
    expect(konsei.notices).to_contain_text("Saved to your own pack")

    press(page, "New")
    konsei.shows(gold=5)
    konsei.step("Class").pick("Class", "Merchant")
    konsei.shows(gold=9)
    expect(konsei.sheet.locator("[data-section=skills]")).to_contain_text("Bribery Trained")
    assert "custom" not in konsei.exported()


def test_a_pack_is_written_in_forms_and_exported(page, site_url):
    panel = open_packs(page, site_url)
    panel.get_by_role("button", name="Farmer").click()
    panel.get_by_label("Add skill").select_option(label="Herbalism")
    press(page, "Entries")
    panel.get_by_label("Kind of entry").select_option("armor")
    type_in(panel.get_by_label("Name of a new entry"), "Sky Plate")
    page.keyboard.press("Enter")
    type_in(panel.get_by_label("Defense", exact=True), "15")
    press(page, "House rules")
    type_in(panel.get_by_label("Free skill points"), "3")
    type_in(page.get_by_label("Name of the pack"), "Ours")
    name, file = downloaded(page, "Export")
    assert (name, json.loads(file)) == (
        "ours.json",
        {
            "schema": "rulewright-pack-v1",
            "pack": "Ours",
            "id": ANY,
            "game": "konsei",
            "backgrounds": {"farmer": {"skills": ["herbalism"]}},
            "armor": {"sky-plate": {"name": "Sky Plate", "defense": 15}},
            "settings": {"free_skill_points": 3},
        },
    )


def test_a_character_keeps_its_copy_of_a_pack(masamune, page, new_context, site_url):
    give(page, as_file(PACK % 2, "table.yaml"))
    masamune.step("GM & packs").panel.get_by_label("Our table").check()
    masamune.stands("1 to do")
    masamune.step("Traits and squad")
    expect(masamune.panel.locator(".rw-card", has_text="1.10").locator("b")).to_have_text("no")
    masamune.pick("General trait", "Iron Skin")
    masamune.shows(wounds=6)
    character = masamune.exported()
    assert list(character["packs"]["our-table"]["traits"]) == ["iron-skin"]

    stranger = Builder(new_context(service_workers="block").new_page(), site_url)
    stranger.load(character)
    stranger.shows(wounds=6)

    give(page, as_file(PACK % 3, "table.yaml"))
    press(page, "Update")
    expect(masamune.sheet).to_contain_text("now differs in Iron Skin (Wounds 2 → 3)")
    masamune.shows(wounds=6)
    press(masamune.step("GM & packs").panel, "Take the new version")
    masamune.shows(wounds=7)

    masamune.saved()
    open_packs(page, site_url)
    press(page, "Move to bin: Our table")
    expect(page.locator("#records li")).to_have_count(0)
    Builder(page, site_url).shows(wounds=7)


def test_bad_and_conflicting_packs_change_nothing(masamune, page):
    give(page, as_file("pack: Typo\ngame: konsei\nclasses:\n  Lancer:\n    trained: spearmanshp\n", "typo.yaml"))
    expect(masamune.notices).to_contain_text("typo.yaml: line 5")
    expect(masamune.notices).to_contain_text("Did you mean “spearmanship”?")
    for name, points in (("Generous", 4), ("Stingy", 1)):
        give(page, as_file({"pack": name, "game": "konsei", "settings": {"free_skill_points": points}}))
        masamune.step("GM & packs").panel.get_by_label(name).click()
    expect(masamune.notices).to_contain_text("conflict: both set settings.free_skill_points")
    expect(masamune.panel.get_by_label("Stingy")).not_to_be_checked()
    assert list(masamune.exported()["packs"]) == ["generous"]


def test_a_pack_of_2000_entries_is_searched_not_drawn(konsei, page):
    armor = {f"Plate {number}": {"defense": 10 + number % 7} for number in range(2000)}
    give(page, as_file({"pack": "Armory", "game": "konsei", "armor": armor}))
    expect(konsei.notices).to_contain_text("Armory is here")
    konsei.load(edited(MASAMUNE))
    konsei.step("GM & packs").panel.get_by_label("Armory").check()
    expect(konsei.step("Equipment").panel).to_contain_text("more. Search to find them.")
    assert konsei.panel.locator(".rw-card").count() < 100
    konsei.search("Armor", "plate 1999")
    konsei.pick("Armor", "Plate 1999")
    konsei.shows(defense=14)
    assert list(konsei.exported()["packs"]["armory"]["armor"]) == ["plate-1999"]


def test_a_renamed_pack_stays_linked_to_its_characters(masamune, page, site_url):
    give(page, as_file(PACK % 2, "table.yaml"))
    masamune.step("GM & packs").panel.get_by_label("Our table").check()
    masamune.saved()
    panel = open_packs(page, site_url)
    page.get_by_role("link", name="Our table").click()
    name = page.get_by_label("Name of the pack")
    expect(name).to_have_value("Our table")
    type_in(name, "Friday")
    press(page, "House rules")
    type_in(panel.get_by_label("Energy", exact=True), "12")
    expect(page.locator("#records")).to_contain_text("3 entries")
    again = Builder(page, site_url)
    expect(again.sheet).to_contain_text("“Friday” now differs in Energy (Base 10 → 12)")
    press(again.step("GM & packs").panel, "Take the new version")
    again.shows(energy=13)


def test_an_unlisted_school_is_entered_as_a_school(masamune):
    slot = masamune.step("Traits and squad").panel.get_by_role("group", name="General trait").first
    type_in(slot.get_by_label("Not listed?"), "Paper Crane")
    press(slot, "Add to Schools")
    masamune.panel.locator(".rw-copy").get_by_label("Skill", exact=True).select_option(label="Swordsmanship")
    assert masamune.exported()["custom"] == {
        "schools": {"paper-crane": {"name": "Paper Crane", "skill": "swordsmanship"}}
    }
