"""A GM and two players, each on a device of their own with no signal. Every figure is worked by hand."""

import re

from playwright.sync_api import expect

from tests.browser.driver import Builder, enter, press, ready, ready_offline
from tests.browser.example_sites import visited_once
from tests.browser.table_driver import Table, follow
from tests.browser.test_konsei_builder import PEOPLE, build

MASAMUNE, HANABI = "Kagura Masamune", "Hanabi"
BANDITS = ["Bandit 1", "Bandit 2", "Bandit 3"]


def test_two_evenings_of_konsei(new_context, server, built_site):
    url = server.mount(built_site, "/away/")
    phone = {"viewport": {"width": 360, "height": 640}}
    pages = [new_context(**options).new_page() for options in ({}, {}, phone)]
    gm, samurai, dancer = Table(pages[0], url), Builder(pages[1], url), Builder(pages[2], url)
    for page in pages:
        ready_offline(page)
    server.stop()

    invitation = invite(gm)
    for player, who in ((samurai, "masamune"), (dancer, "hanabi")):
        create(player, who, invitation)
        gm.step("Party and foes").add_link(player.link())
        expect(gm.card(PEOPLE[who]["name"])).to_be_visible()
    fight(gm, samurai)
    hand_out(gm, samurai, dancer)
    gm.saved()
    second_evening(Table(gm.page, url), samurai, dancer)


def invite(gm):
    gm.name("Tuesdays")
    gm.step("Invite").panel.get_by_text("House rules", exact=True).click()
    link = gm.panel.get_by_label("Link to the invitation")
    plain = link.input_value()
    enter(gm.panel.get_by_label("Free skill points"), "3")
    expect(link).not_to_have_value(plain)
    expect(gm.panel.get_by_alt_text("QR code of the link")).to_be_visible()
    return link.input_value()


def create(player, who, invitation):
    """The book's character is legal with a third free skill only under the table's house rule."""
    follow(player.page, invitation)
    expect(player.notices).to_contain_text("This new character is for “Tuesdays”")
    press(player.notices, "Dismiss")
    build(player, PEOPLE[who] | {"free": (*PEOPLE[who]["free"], "Disguise")})
    player.stands("Ready to play")


def fight(gm, samurai):
    gm.add_foes(3, Name="Bandit", Wounds=2, Defense=11, Energy=11, Finesse=2, Attack=2)
    press(gm.panel, "Start a fight")
    # All have 11 Energy, so the bandits' Finesse of 2 beats the party's 1.
    expect(gm.names).to_have_text([*BANDITS, MASAMUNE, HANABI])
    gm.turn(1, "Bandit 1")
    gm.card("Bandit 1").get_by_role("button", name="Attack 2d10+2").click()
    outcome = gm.card("Bandit 1").locator(".rw-outcome")
    expect(outcome.locator(".rw-faces i")).to_have_count(2)
    total = sum(map(int, outcome.locator(".rw-faces i").all_inner_texts())) + 2
    expect(outcome).to_contain_text(f"{total} against")
    gm.shows("Bandit 1", Energy=11 - 2)
    gm.harm(MASAMUNE, 2)
    gm.shows(MASAMUNE, Wounds=3)
    for name, left in zip(BANDITS, ("8", "9", "10"), strict=True):
        enter(gm.tracker(name, "Energy"), left)
    expect(gm.names).to_have_text([MASAMUNE, HANABI, *reversed(BANDITS)])

    # A cut costs 2 Energy.
    samurai.step("Play").panel.get_by_role("button", name=re.compile("^Horizontal Cut")).click()
    expect(samurai.panel.get_by_role("spinbutton", name="Energy")).to_have_value("9")
    enter(gm.tracker(MASAMUNE, "Energy"), "9")
    gm.harm("Bandit 1", 2)
    expect(gm.names).to_have_text([HANABI, "Bandit 3", "Bandit 2", MASAMUNE, "Bandit 1"])

    press(gm.panel, "New round")
    gm.turn(2, "Bandit 2")
    gm.shows(MASAMUNE, Energy=11, Wounds=3)
    press(gm.panel, "End the fight")
    press(gm.panel, "Remove all foes")
    expect(gm.names).to_have_text([MASAMUNE, HANABI])


def hand_out(gm, samurai, dancer):
    bounty, mask = gm.award("the bounty", Gold=4), gm.award("the dance", HANABI, Item="Fox mask")
    for player, name in ((samurai, MASAMUNE), (dancer, HANABI)):
        follow(player.page, bounty)
        press(player.page, f"Accept for {name}")
        player.shows(gold=9)  # Each began with 5.
    follow(dancer.page, mask)
    press(dancer.page, f"Accept for {HANABI}")
    expect(dancer.sheet).to_contain_text("Fox mask")


def second_evening(gm, samurai, dancer):
    gm.step("Party and foes").shows(MASAMUNE, Wounds=3)
    for player in (samurai, dancer):
        player.page.reload()
        ready(player.page)
    press(samurai.step("Growth").panel, "Go up to 2nd dan")
    samurai.pick("Raise one attribute", "Physique")
    samurai.points("Swordsmanship")
    samurai.points("Survival")
    samurai.stands("Ready to play")
    for player in (samurai, dancer):
        gm.add_link(player.link())

    # Wounds: 3 + 2 Physique + 1 Tough, less the 2 that the GM has tracked and the player has not.
    gm.shows(MASAMUNE, Wounds=4)
    expect(gm.card(MASAMUNE)).to_contain_text("2nd dan")
    expect(gm.card(MASAMUNE).locator(".rw-news")).to_contain_text("as you tracked it")
    expect(gm.card(HANABI)).to_contain_text("Gold 9")
    expect(gm.card(HANABI).locator(".rw-news")).to_contain_text("Fox mask")
    expect(gm.names).to_have_text([MASAMUNE, HANABI])
    press(gm.card(MASAMUNE), "Take the player’s figures")
    gm.shows(MASAMUNE, Wounds=6)
    expect(gm.page.locator("#party-sheet > div")).to_contain_text(["Gold 9", "Gold 9"])


def table_with(example, game, page, url):
    """A new table takes the game of its first character."""
    Builder(page, url, game, f"#example={example}").saved()
    gm = Table(page, url)
    press(gm.panel, "Add my characters")
    page.get_by_role("dialog").get_by_role("checkbox").check()
    press(page.get_by_role("dialog"), "Add")
    expect(gm.names).to_have_count(1)
    return gm


def test_a_fight_in_grayleaf(page, offline_url):
    gm, marta = table_with("marta", "grayleaf", page, offline_url), "Marta Oyelaran"
    gm.add_foes(3, Name="Thug", Health=6, **{"Dice pool": 3})
    press(gm.panel, "Start a fight")
    press(gm.panel, "Earlier: Thug 1")
    expect(gm.names).to_have_text(["Thug 1", marta, "Thug 2", "Thug 3"])
    gm.turn(1, "Thug 1")
    gm.card("Thug 1").get_by_role("button", name=re.compile("^Dice pool 3d6")).click()
    expect(gm.card("Thug 1").locator(".rw-faces i")).to_have_count(3)
    gm.harm(marta, 3)
    gm.shows(marta, Health=5)  # Of 8.

    press(gm.panel, "Next turn")
    gm.turn(1, marta)
    press(gm.panel, f"More of {marta}")
    gm.card(marta).get_by_role("button", name=re.compile("^Pistol")).click()
    gm.shows(marta, **{"Pistol ammunition": 7})
    gm.harm("Thug 2", 9)
    gm.shows("Thug 2", Health=0)
    press(gm.panel, "Next turn")
    gm.turn(1, "Thug 3")
    press(gm.panel, "New round")
    gm.turn(2, "Thug 1")
    gm.shows(marta, Health=5)


def test_a_fight_in_cairn(new_context, server, tmp_path):
    context = new_context()
    url = visited_once("cairn", context, server, tmp_path / "site")
    gm, edda = table_with("edda", "cairn", context.new_page(), url), "Edda Fallow"
    gm.add_foes(2, book="Blood Elk")
    gm.add_foes(book="Basilisk")
    press(gm.panel, "Start a fight")
    expect(gm.names).to_have_text([edda, "Blood Elk 1", "Blood Elk 2", "Basilisk"])
    gm.harm("Basilisk", 5, "Hit, less Armor 1")
    gm.shows("Basilisk", HP=6, Strength=12)  # 10 - (5 - 1)

    press(gm.panel, "Next turn")
    gm.turn(1, "Blood Elk 1")
    gm.card("Blood Elk 1").get_by_role("button", name=re.compile("^Damage 1?d8")).click()
    expect(gm.card("Blood Elk 1").locator(".rw-outcome")).to_contain_text(re.compile("Total [1-8]"))
    # 8 less 2 Armor is 6. Her 4 HP take the first of it, and the other 2 come off her Strength of 9.
    gm.harm(edda, 8, "Hit, less Armor 2")
    gm.shows(edda, HP=0, Strength=7)
