"""The GM's table: who comes to it, how it is kept, and what it sends."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driver import Builder, as_file, downloaded, give, press, ready
from tests.browser.table_driver import Table, follow, paste
from tests.browser.test_app_access import AXE, check
from tests.samples import DANA, MASAMUNE, edited

NAME = "Kagura Masamune"
PACK = "pack: Our table\ngame: konsei\ntraits:\n  Iron Skin: {text: Hard to cut., effects: {wounds: 2}}\n"


@pytest.fixture
def gm(page, site_url):
    return Table(page, site_url)


@pytest.fixture
def elsewhere(new_context):
    return new_context(service_workers="block").new_page()


def seat(gm, *characters):
    give(gm.page, *map(as_file, characters))
    expect(gm.card(characters[-1]["name"])).to_be_visible()


def test_members_come_from_the_roster_links_and_files(masamune, page, site_url):
    link = masamune.link()
    gm = Table(page, site_url)
    press(page, "Add my characters")
    page.get_by_role("checkbox", name=NAME).check()
    press(page.get_by_role("dialog"), "Add")
    gm.add_link(link)
    expect(page.locator("#said")).to_contain_text(f"{NAME} is already at the table")
    scores = {"courage": 1, "finesse": 2, "physique": 1, "wisdom": 0, "presence": 0, "fate": -1}
    seat(gm, edited(MASAMUNE, name="Swift", attributes=scores))
    give(page, as_file(DANA))
    expect(gm.notices).to_contain_text("A table plays one game")
    expect(gm.names).to_have_text([NAME, "Swift"])
    page.get_by_label("Sort by").select_option(label="Finesse")
    expect(gm.names).to_have_text(["Swift", NAME])


def test_tables_are_kept_as_characters_are(gm, page, site_url, elsewhere):
    press(page.get_by_role("group", name="Game"), "Grayleaf")
    expect(gm.panel).to_contain_text("Run your Grayleaf game")
    gm.name("Fridays")
    gm.add_foes(Name="Thug", Health=6)
    gm.harm("Thug", 2)
    gm.harm("Thug", 3)
    gm.shows("Thug", Health=1)
    press(page, "Undo")
    gm.shows("Thug", Health=4)
    page.reload()
    ready(page)
    gm.shows("Thug", Health=4)

    press(page, "New Konsei Reiyotan table")
    expect(gm.panel).to_contain_text("Run your Konsei")
    gm.name("Tuesdays")
    seat(gm, edited(MASAMUNE))
    press(page, "Move to bin: Fridays")
    expect(page.locator("#records a")).to_have_text(["Tuesdays"])
    backup = downloaded(page, "Back up all")[1]

    other = Table(elsewhere, site_url)
    give(elsewhere, as_file(backup))
    expect(other.names).to_have_text([NAME])
    elsewhere.locator("#bin summary").click()
    press(elsewhere, "Restore: Fridays")
    elsewhere.get_by_role("link", name="Fridays").click()
    other.shows("Thug", Health=4)


def test_an_award_counts_once_and_only_where_it_belongs(gm, site_url, elsewhere):
    player = Builder(elsewhere, site_url, fragment="#example=masamune")
    gm.add_link(player.link())
    expect(gm.names).to_have_text([NAME])
    link = gm.award("the bounty", NAME, Gold=4)
    file = as_file(downloaded(gm.page, "Download the file")[1])
    second = gm.award("the rescue", Gold=10)

    press(gm.page, "Import")
    paste(gm.page, link)
    expect(gm.notices).to_contain_text(f"This award is for {NAME}, who is not on this device")

    follow(elsewhere, link[:-9])
    expect(player.notices.locator(".is-error")).to_be_visible()
    give(elsewhere, file)
    press(elsewhere, "Cancel")
    player.shows(gold=5)
    give(elsewhere, file)
    press(elsewhere, f"Accept for {NAME}")
    player.shows(gold=9)
    elsewhere.goto(link)
    expect(player.notices).to_contain_text(f"{NAME} already has this award: 4 Gold.")
    player.shows(gold=9)
    follow(elsewhere, second)
    press(elsewhere, f"Accept for {NAME}")
    player.shows(gold=19)


def test_a_pack_travels_alone_and_in_an_invitation(page, site_url, elsewhere):
    elsewhere.goto(f"{site_url}packs/")
    give(elsewhere, as_file(PACK, "pack.yaml"))
    expect(elsewhere.locator("#name")).to_have_value("Our table")
    press(elsewhere, "Share")
    follow(page, elsewhere.get_by_label("Link to this pack").input_value())
    expect(page.locator("#records a")).to_have_text(["Our table"])

    gm = Table(page, site_url).step("Invite")
    link = gm.panel.get_by_label("Link to the invitation")
    for choose in (
        gm.panel.get_by_label("Our table").check,
        lambda: page.get_by_label("Starting dan").select_option("3"),
    ):
        before = link.input_value()
        choose()
        expect(link).not_to_have_value(before)
    player = Builder(elsewhere, site_url, fragment=f"#{link.input_value().partition('#')[2]}")
    expect(player.sheet).to_contain_text("3rd dan")
    player.step("Traits and squad").pick("General trait", "Iron Skin")
    player.shows(wounds=5)  # 3 base + 2 Iron Skin


@pytest.mark.parametrize("sample", [MASAMUNE, DANA], ids=["konsei", "grayleaf"])
def test_a_party_of_twelve_prints_on_one_page(sample, gm, page):
    names = [f"Hero {letter}" for letter in "ABCDEFGHIJKL"]
    seat(gm, *[edited(sample, name=name) for name in names])
    for paper in ("Letter", "A4"):
        (leaf,) = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        words = " ".join(leaf.extract_text().split())
        assert [name for name in names if name in words] == names


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)], ids=["light desktop", "dark phone"])
def test_every_step_is_accessible(scheme, width, new_context, site_url):
    context = new_context(color_scheme=scheme, viewport={"width": width, "height": 640}, service_workers="block")
    context.add_init_script(path=AXE)
    page = context.new_page()
    gm = Table(page, site_url)
    press(page, "Add foes")
    expect(page.locator(".rw-foe-form")).to_be_visible()
    check(page)
    press(page, "Add foes")
    seat(gm, edited(MASAMUNE))
    seat(gm, edited(MASAMUNE, background="farmer"))
    gm.add_foes(2, Name="W" * 40, Wounds=1, Energy=12, Attack=2)
    press(page, "Start a fight")
    gm.harm(f"{'W' * 40} 2", 1)
    press(page, f"More of {NAME}")
    expect(gm.card(NAME).get_by_label("Condition", exact=True)).to_be_visible()
    check(page)
    press(gm.card(NAME), "Change the roll: Thrust")
    page.locator("#roll").click()
    expect(page.locator("#dialog .rw-faces").first).to_be_visible()
    check(page)
    page.keyboard.press("Escape")
    gm.step("Invite").panel.get_by_text("House rules", exact=True).click()
    check(page)
    gm.award("the bounty", Gold=4)
    check(page)


def tab_to(control, key="Tab"):
    for _ in range(80):
        if control.evaluate("element => element === document.activeElement"):
            return
        control.page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {control}.")


def test_a_fight_by_keyboard_alone(gm, page):
    keys = page.keyboard
    tab_to(page.get_by_role("button", name="Add foes"))
    keys.press("Enter")
    for label, text in {"Name": "Bandit", "Wounds": "2", "Energy": "9", "How many": "3"}.items():
        tab_to(gm.panel.get_by_label(label, exact=True))
        keys.type(text)
    keys.press("Enter")
    tab_to(page.get_by_role("button", name="Start a fight"))
    keys.press("Enter")
    gm.turn(1, "Bandit 1")
    new_round = page.get_by_role("button", name="New round")
    expect(new_round).to_be_focused()

    energy = gm.tracker("Bandit 1", "Energy")
    tab_to(energy)
    keys.press("ArrowDown")
    expect(gm.names).to_have_text(["Bandit 2", "Bandit 3", "Bandit 1"])
    expect(energy).to_be_focused()
    keys.press("ArrowUp")
    expect(gm.names).to_have_text(["Bandit 1", "Bandit 2", "Bandit 3"])
    expect(energy).to_be_focused()

    amount = gm.card("Bandit 1").get_by_label("Damage or healing")
    tab_to(amount)
    keys.type("2\n")
    expect(gm.names).to_have_text(["Bandit 2", "Bandit 3", "Bandit 1"])
    expect(amount).to_be_focused()
    tab_to(new_round, "Shift+Tab")
    keys.press("Enter")
    gm.turn(2, "Bandit 2")
    tab_to(page.get_by_role("button", name="Bandit 2 acts"), "Shift+Tab")
    keys.press("Enter")
    expect(gm.card("Bandit 2")).to_be_focused()


def test_a_mistake_far_down_a_phone_is_taken_back_from_the_fights_bar(gm, page):
    page.set_viewport_size({"width": 360, "height": 640})
    gm.add_foes(8, Name="Bandit", Wounds=3, Energy=9)
    press(page, "Start a fight")
    gm.harm("Bandit 8", 2)
    gm.shows("Bandit 8", Wounds=1)
    expect(page.get_by_role("button", name="Take back")).to_be_in_viewport()
    press(page, "Take back")
    gm.shows("Bandit 8", Wounds=3)


def test_an_invitation_opened_from_the_roster_says_whose_it_is(gm, site_url, elsewhere):
    gm.name("Fridays")
    gm.saved()
    file = as_file(downloaded(gm.step("Invite").page, "Download the file")[1])
    elsewhere.goto(f"{site_url}characters/")
    give(elsewhere, file)
    elsewhere.wait_for_url("**/builder/konsei/**")
    expect(elsewhere.locator("#notices")).to_contain_text("This new character is for “Fridays”")
    elsewhere.reload()
    ready(elsewhere)
    expect(elsewhere.locator("#notice-kept")).to_have_count(0)


def test_the_packs_page_starts_with_the_tables_game(page, site_url):
    Table(page, site_url, "#new&game=grayleaf")
    page.goto(f"{site_url}packs/")
    expect(page.get_by_label("Name of the pack")).to_have_value("From my Grayleaf book")


def test_a_foe_from_a_pack_outlasts_a_refusal_and_lends_nothing_to_the_next(page, site_url):
    gm = Table(page, site_url, "#new&game=grayleaf")
    give(page, as_file("pack: Crypt\ngame: grayleaf\nfoes: {Ghoul: {health: 12}}", "crypt.yaml"))
    press(gm.panel, "Add foes")
    press(gm.panel, "Use the pack “Crypt” and its foes")
    form = page.locator(".rw-foe-form")
    form.get_by_label("from the book").select_option(label="Ghoul")
    form.get_by_label("How many").fill("some")
    press(form, "Add")
    expect(gm.notices).to_contain_text("“some” is not a number")
    form.get_by_label("How many").fill("1")
    press(form, "Add")
    gm.shows("Ghoul", Health=12)
    form.get_by_label("Name").fill("Boss")
    press(form, "Add")
    expect(gm.card("Boss")).to_contain_text("It has no Health yet")


def test_next_turn_brings_the_one_who_acts_into_view(page, site_url):
    page.set_viewport_size({"width": 390, "height": 700})
    gm = Table(page, site_url, "#new&game=grayleaf")
    gm.add_foes(6, Name="Rat", Health=2)
    press(gm.panel, "Start a fight")
    for number in (2, 3, 4, 5, 6, 1):
        press(gm.panel, "Next turn")
        expect(gm.card(f"Rat {number}")).to_contain_text("Acts now")
        expect(gm.card(f"Rat {number}")).to_be_in_viewport(ratio=1)
