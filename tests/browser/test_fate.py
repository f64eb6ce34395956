"""Fate Accelerated, from its own project and with no signal."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Builder, enter, press
from tests.browser.example_sites import printed_from, visited_once

RATINGS = {"Forceful": "3", "Careful": "2", "Flashy": "2", "Sneaky": "1", "Quick": "1", "Clever": "0"}


@pytest.fixture
def offline_url(context, server, tmp_path):
    return visited_once("fate-accelerated", context, server, tmp_path / "site")


def create(bram):
    panel = bram.panel
    bram.name("Bram")
    enter(panel.get_by_label("High concept"), "Retired Monster")
    enter(panel.get_by_label("Trouble"), "Too Honest")
    press(panel, "Add aspect")
    enter(panel.get_by_label("Aspect", exact=True), "Raised Backstage")
    bram.step("Approaches")
    for approach, rating in RATINGS.items():
        bram.score(approach, rating)
    press(bram.step("Stunts").panel, "Add stunt")
    enter(panel.get_by_label("Name", exact=True), "Roar")
    panel.get_by_label("+2 with").select_option("quick")
    bram.shows(refresh=3)
    bram.stands("Ready to play")


def reach_a_major_milestone(bram):
    press(bram.step("Milestones").panel, "Go up to Milestone 1")
    bram.pick("Kind of milestone", "Major")
    bram.pick("One change", "Swap two approaches")
    bram.pick("Approaches to swap", "Forceful")
    bram.pick("Approaches to swap", "Quick")
    bram.pick("Approach to raise", "Quick")
    bram.shows(refresh=4)
    expect(bram.sheet).to_contain_text(re.compile(r"Forceful\s*\+1.*Quick\s*\+4"))
    bram.stands("Ready to play")


def take_a_hit_of_four(bram):
    panel = bram.step("Play").panel
    panel.get_by_role("group", name="Stress").get_by_label("2").check()
    enter(panel.get_by_label("Mild consequence"), "Sore Paw")
    expect(bram.sheet).to_contain_text("Stress 2 ticked")
    expect(bram.sheet).to_contain_text("Sore Paw")


def roll_with_a_stunt_and_an_aspect(bram):
    press(bram.sheet, "Roll Quick")
    dialog = bram.page.get_by_role("dialog")
    dialog.get_by_label("Roar").check()
    dialog.get_by_label("Invoke “Too Honest”").check()
    enter(dialog.get_by_label("Difficulty"), "8")
    # 4 + 2 + 2 ties with 8 on a throw of 0, which is 19 of the 81.
    expect(dialog).to_contain_text("Fail 38.3%, Tie 23.5%, Succeed 32.1%, Succeed with style 6.2%")
    press(dialog, "Roll 4dF+8")
    expect(dialog.locator(".rw-faces i")).to_have_count(4)
    faces = dialog.locator(".rw-faces i").all_inner_texts()
    expect(dialog.locator(".rw-result")).to_contain_text(f"(+{8 + faces.count('+') - faces.count('−')}) against +8")
    bram.page.keyboard.press("Escape")
    # Invoking the aspect has cost one of four.
    expect(bram.sheet).to_contain_text("Fate points 3")


def test_a_character_is_built_played_shared_and_printed_offline(page, context, offline_url):
    bram = Builder(page, offline_url, "fate-accelerated")
    create(bram)
    reach_a_major_milestone(bram)
    take_a_hit_of_four(bram)
    roll_with_a_stunt_and_an_aspect(bram)

    printed = printed_from(bram.link(), "Bram", context)
    wanted = ("Retired Monster", "Roar", "Consequences", "Sore Paw", "Stress 2 ticked", "Evil Hat Productions")
    assert [words for words in wanted if words not in printed] == []

    press(bram.step("Play").panel, "End of scene")
    press(bram.panel, "New session")
    expect(bram.panel.get_by_role("group", name="Stress").get_by_label("2")).not_to_be_checked()
    expect(bram.panel.get_by_role("spinbutton", name="Fate points")).to_have_value("4")
