"""One gesture is one action."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Builder, as_file, give
from tests.samples import DANA, MASAMUNE, edited

GUNS = [{"name": name, "skill": "melee", "gate": 3} for name in ("First", "Second", "Third")]


@pytest.fixture(params=["click", "slow click", "tap"])
def twice(request, new_context):
    """A page, and a way to press one place on it twice. The slower ways let the page change in between."""
    touch = request.param == "tap"
    size = {"viewport": {"width": 390, "height": 800}} if touch else {}
    page = new_context(service_workers="block", has_touch=touch, **size).new_page()

    def press_twice(control):
        control.evaluate("control => control.scrollIntoView({ block: 'center' })")
        control.click(trial=True)
        box = control.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.mouse.move(x, y)
        for count in (1, 2):
            if touch:
                page.touchscreen.tap(x, y)
            else:
                page.mouse.down(click_count=count)
                page.mouse.up(click_count=count)
            page.wait_for_timeout({"click": 0, "slow click": 250, "tap": 60}[request.param])
        page.wait_for_timeout(450 if touch else 0)

    return page, press_twice


def test_every_kind_of_button_in_a_builder(twice, site_url):
    page, press_twice = twice
    dana = Builder(page, site_url, "grayleaf")
    dana.load(edited(DANA, weapons=GUNS))

    def button(name):
        return dana.panel.get_by_role("button", name=name, exact=True).first

    press_twice(button("Next: State"))
    expect(page.locator("#tab-state")).to_have_attribute("aria-current", "step")
    dana.step("Traits and skills")
    press_twice(button("Add a point to Crafting"))
    dana.step("Gear")
    for name in ("Remove weapon 1", "Add First Aid Kit", "Add vehicle", "Waive (GM)"):
        press_twice(button(name))
        dana.saved()
    dana.panel.get_by_label("Amount").fill("5")
    press_twice(button("Earn"))
    dana.step("Growth")
    press_twice(button("Go up to Level 3"))
    dana.step("Play")
    press_twice(button("Lower Health"))
    press_twice(button("Change the roll: Firearms"))
    press_twice(page.locator("#roll"))
    page.keyboard.press("Escape")

    made = dana.exported()
    assert made["skills"]["crafting"] == 1 + 2
    assert [row["name"] for row in made["weapons"]] == ["Second", "Third"]
    assert [len(made[field]) for field in ("items", "vehicles", "waivers", "ledger")] == [1] * 4
    assert len(made["level_ups"]) == 1 + 1
    assert made["play"]["trackers"] == {"health": -2}
    assert [line["name"] for line in made["play"]["log"]] == ["Firearms", "Health", "Earned 5"]


def test_ticks_and_the_rosters_buttons(twice, site_url):
    page, press_twice = twice
    konsei = Builder(page, site_url, fragment="#example=masamune")
    press_twice(konsei.step("Equipment").panel.get_by_text("Carry a shield"))
    konsei.shows(defense=15)
    press_twice(page.get_by_role("button", name="Surprise me"))
    konsei.saved()

    page.goto(f"{site_url}characters/")
    rows = page.locator("#records li")
    give(page, as_file(DANA), as_file(edited(MASAMUNE, name="Other")))
    expect(rows).to_have_count(4)
    press_twice(page.get_by_role("button", name="Duplicate: Dana Reyes", exact=True))
    expect(rows.filter(has_text="(copy)")).to_have_count(1)
    press_twice(rows.first.get_by_role("button", name="Move to bin"))
    expect(page.locator("#bin li")).to_have_count(1)
    expect(rows).to_have_count(4)
