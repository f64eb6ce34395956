"""The main journeys, in WebKit and in Firefox. Masamune has Energy 11 and Wounds 5; Dana has Health 12."""

import json

from tests.engines.player import BACKSPACE, DIALOG, ENTER, ESCAPE, LEFT, STEP, TAB, button, field
from tests.samples import DANA, MASAMUNE, edited

EXAMPLE = "builder/konsei/#example=masamune"
NAME = "Kagura Masamune"
SHEET_NAME = "#sheet .rw-sheet-name"
FIRST_RESULT = "[data-search-results] a b"


def test_build_a_character(player):
    player.visit("builder/konsei/#new")
    player.type("#name", NAME)
    array = {"Courage": "+2", "Finesse": "+1", "Physique": "+1", "Wisdom": "0", "Presence": "0", "Fate": "-1"}
    for name, figure in array.items():
        player.click(f"{STEP}//*[@role='radiogroup'][@aria-label='{name}']//label[normalize-space()='{figure}']")
    player.step("Class")
    player.pick("Samurai")
    player.shows(energy=11, wounds=4)
    player.step("Background")
    player.pick("Fallen Noble", "Negotiation", "Bearing")
    player.step("Skills")
    for skill in ("Horsemanship", "Survival"):
        player.press(f"Add a point to {skill}", STEP)
    player.step("Traits")
    player.pick("Tough", "Ashigaru Spearmen")
    player.step("Equipment")
    player.pick("Uchigatana", "Heavy armor")
    player.step("Heart")
    player.pick("Way of Rites", "Loyalty")
    player.sees("#sheet .rw-standing", "Ready to play")
    player.shows(energy=11, wounds=5, defense=14, fate_intervention=1, command_energy=2, cohesion=4)

    exported = {"shield": False} | json.loads(player.export().read_bytes())
    expected = edited(MASAMUNE, background_skills=["bearing", "negotiation"])
    assert {key: exported[key] for key in expected} == expected


def test_typing_keeps_its_place_while_the_page_is_redrawn(player):
    player.visit(EXAMPLE)
    player.type("#name", "Oda Nbu")
    player.sees(SHEET_NAME, "Oda Nbu")
    player.keys(f"{LEFT}{LEFT}x{BACKSPACE}o")
    player.sees(SHEET_NAME, "Oda Nobu")
    player.keys(" <b>")
    player.sees(SHEET_NAME, "Oda No <b>bu")

    player.step("Play")
    player.type(field("Notes for the evening"), f"The miller lied.{ENTER}Ask his wife.")
    player.type(field("Energy"), f"10{TAB}")
    player.saved()
    player.reload()
    player.sees(field("Notes for the evening"), "The miller lied. Ask his wife.")
    player.sees(field("Energy"), "10")


def test_play(player):
    player.visit(EXAMPLE)
    player.step("Play")
    player.type(field("Damage or healing"), f"3{ENTER}")
    player.sees(field("Wounds"), "2")

    player.click(f"{STEP}//button[starts-with(normalize-space(), 'Horizontal Cut')]")
    player.sees(field("Energy"), "9")
    faces = [int(player.text(f".rw-outcome .rw-faces i:nth-of-type({die})")) for die in (1, 2)]
    # Courage 2, and 1 for Trained.
    player.sees_within(".rw-outcome", f"{sum(faces) + 3} against 11")
    player.press("Undo")
    player.sees(field("Energy"), "11")

    player.press("Change the roll: Thrust", STEP)
    player.type(field("GM’s modifier", DIALOG), "-5")
    player.type(field("Target Number", DIALOG), "14")
    player.press("Roll 2d10-3", DIALOG)
    player.sees_within("#dialog .rw-result", "against 14")
    player.keys(ESCAPE)
    player.find("#dialog:not([open])")


def test_a_link_opens_in_the_viewer(player):
    player.visit(EXAMPLE)
    player.step("Share")
    link = player.until("the link", lambda: player.text(field("Link to this character")))
    player.press("Copy the link", STEP)
    player.sees_within("#notices", "The link is copied.")
    assert link.startswith(f"{player.site_url}viewer/")
    player.visit(link)
    player.sees(".rw-sheet-name", NAME)
    player.shows(energy=11, wounds=5, defense=14)


def test_an_export_comes_back_and_another_game_opens(player):
    player.visit(EXAMPLE)
    player.type("#name", "Traveller")
    file = player.export()
    player.visit("viewer/")
    player.find("input[data-import]").send_keys(str(file))
    player.sees(".rw-sheet-name", "Traveller")
    player.shows(energy=11, wounds=5)

    player.visit("builder/konsei/#new")
    player.give(DANA)
    player.find("html[data-game=grayleaf]")
    player.shows(health=12, stamina=15)


def test_a_file_edited_by_hand_is_checked_and_then_opens(player, tmp_path):
    """Naming a mistake needs pydantic, which Python loads only now."""
    by_hand = DANA.read_text().replace("Dana Reyes", "Dana by hand")
    (tmp_path / "wrong.json").write_text(by_hand.replace('"constitution": 3', '"constitution": "lots"'))
    (tmp_path / "right.json").write_text(by_hand)
    player.visit("builder/grayleaf/#new")
    player.give(tmp_path / "wrong.json")
    player.sees_within("#notices", "traits.constitution: “lots” is not a number.")
    player.give(tmp_path / "right.json")
    player.sees(SHEET_NAME, "Dana by hand")
    player.shows(health=12, stamina=15)


def test_a_second_visit_resumes_with_the_same_sheet(player, server, built_site):
    player.visit(server.mount(built_site, "/new/") + EXAMPLE)
    assert not player.resumed()
    player.type("#name", "Returner")
    player.sees(SHEET_NAME, "Returner")
    player.saved()
    sheet = player.text("#sheet")
    player.find("html[data-offline=ready]")

    player.reload()
    assert player.resumed()
    player.sees("#sheet", sheet)
    player.step("Equipment")
    player.pick("Light armor")
    player.until("the sheet to follow", lambda: player.text("[data-value=defense]") != "14")


def test_the_table_runs_a_fight(player):
    bandit = f"{STEP}//*[@data-member][header//h3='Bandit']"
    player.visit("table/")
    player.give(MASAMUNE)
    player.sees("[data-member] > header h3", NAME)
    player.press("Add foes", STEP)
    for label, text in {"Name": "Bandit", "Wounds": "6"}.items():
        player.type(field(label, "//*[@id='adders']"), text)
    player.press("Add", "//*[@id='adders']")
    player.sees(field("Wounds", bandit), "6")
    player.press("Start a fight", STEP)
    player.sees_within("#fight [role=status]", "Round 1")
    player.type(field("Damage or healing", bandit), "2")
    player.click(button("Damage", bandit))
    player.sees(field("Wounds", bandit), "4")
    player.saved()
    player.reload()
    player.sees(field("Wounds", bandit), "4")


def test_search_in_the_book_and_in_the_builder(player):
    player.read("konsei/")
    player.type("#site-search-words", "samuari")
    player.sees(FIRST_RESULT, "Samurai 侍")
    player.keys(ENTER)
    player.sees_within(":target", "Samurai")

    player.visit(EXAMPLE)
    player.press("Search")
    player.find("#site-search-words:focus")
    player.keys("command energy")
    player.sees(FIRST_RESULT, "Command Energy")
    player.click(FIRST_RESULT)
    player.sees("#dialog[open] #dialog-title", "Command Energy")


def test_with_the_server_stopped(player, shared_server):
    shared_server.stop()
    try:
        player.read("konsei/walkthroughs/masamune/")
        player.sees_within("h1", "Masamune")
        assert player.browser.run("return navigator.serviceWorker.controller !== null")
        player.visit("builder/grayleaf/#example=marta")
        player.type("#name", "Marta, far away")
        player.sees(SHEET_NAME, "Marta, far away")
        player.saved()
        player.read("characters/")
        player.sees_within("#records", "Marta, far away")
    finally:
        shared_server.start()


def test_page_errors_are_noticed(player):
    player.read("konsei/")
    faults = "Promise.reject(new Error('Unhandled')); throw new Error('Uncaught')"
    player.browser.run("document.head.appendChild(document.createElement('script')).text = arguments[0]", faults)
    player.until("both errors", lambda: len(player.browser.page_errors()) == player.errors_seen + 2)
    assert sorted(error.split()[-1] for error in player.new_page_errors()) == ["Uncaught", "Unhandled"]
