"""Tables on the Packs page. Every value in them is made up for the test."""

import io
import json

import openpyxl
from playwright.sync_api import expect

from tests.browser.driver import Builder, as_file, downloaded, enter, give, paste_in, press, ready

SEND = """([way, texts]) => {
  const data = new DataTransfer();
  for (const [type, text] of Object.entries(texts)) {
    if (way === "drop") data.items.add(new File([text], type));
    else data.setData(type, text);
  }
  const options = { bubbles: true, dataTransfer: data, clipboardData: data };
  document.body.dispatchEvent(way === "drop" ? new DragEvent(way, options) : new ClipboardEvent(way, options));
}"""


def open_packs(page, url, game):
    page.goto(f"{url}packs/")
    ready(page)
    press(page.locator("#books"), game)
    expect(page.get_by_label("Name of the pack")).to_have_value(f"From my {game} book")
    return page.locator("#preview")


def sent_to_a_player(page, new_context, url, game):
    pack = downloaded(page, "Export")[1]
    player = Builder(new_context(service_workers="block").new_page(), url, game)
    give(player.page, as_file(pack, "pack.json"))
    player.step("GM & packs").panel.get_by_label(json.loads(pack)["pack"]).check()
    return player


def test_konseis_missing_classes_are_filled_in_a_spreadsheet(page, new_context, site_url):
    preview = open_packs(page, site_url, "Konsei Reiyotan")
    classes = page.locator("[data-catalog=classes]")
    expect(classes).to_contain_text("4 of 35 ready")
    name, file = downloaded(page, "Download as a spreadsheet: Classes")
    give(page, as_file(file, name))
    expect(preview).to_contain_text("0 added, 0 changed, 35 unchanged, 0 refused.")
    press(preview, "Done")

    book = openpyxl.load_workbook(io.BytesIO(file))
    values = {
        "Trained skill": "Bribery",
        "Novice skills": "Negotiation, Deceit, Fortune",
        "1st-dan trait: Name": "Test Trait",
        "1st-dan trait: What it does": "+1 test words",
    }
    for heading, *cells in book.active.columns:
        label = heading.value.partition(" [")[0]
        for cell in cells if label in values else ():
            cell.value = cell.value or values[label]
    book.save(filled := io.BytesIO())
    give(page, as_file(filled.getvalue(), "filled in.xlsx"))
    press(preview, "Import 31 rows")
    expect(classes).to_contain_text("35 of 35 ready")

    player = sent_to_a_player(page, new_context, site_url, "konsei")
    player.step("Class").search("Class", "merchant")
    player.pick("Class", "Merchant")
    expect(player.sheet.locator("[data-section=skills]")).to_contain_text("Bribery Trained")
    expect(player.sheet).to_contain_text("Test Trait")


def test_a_price_list_of_200_rows(page, new_context, site_url):
    preview = open_packs(page, site_url, "Konsei Reiyotan")
    rows = "".join(f"Test café {number};{number},50 €;–\r\n" for number in range(1, 201))
    give(page, as_file(f"Test prices\r\n\r\nITEM;Prix;SDM\r\n{rows}Dud;cheap;\r\n".encode("cp1252"), "list.csv"))
    preview.get_by_label("Game").select_option("grayleaf")
    expect(preview.get_by_label("Catalog")).to_have_value("gear")
    expect(preview).to_contain_text("No field matches column B (Prix)")
    preview.get_by_label("B: Prix").select_option(label="Price")
    expect(preview).to_contain_text("Row 204, column B (Prix): “cheap” is not a number.")
    expect(page.locator("#records li")).to_have_count(0)
    press(preview, "Import the other 200 rows")
    expect(page.locator("[data-catalog=gear]")).to_contain_text("200 of 202 ready")
    press(page, "House rules")
    enter(page.get_by_label("Starting wallet"), "500")

    player = sent_to_a_player(page, new_context, site_url, "grayleaf")
    press(player.step("Gear").panel, "Add item")
    enter(player.panel.get_by_label("From the catalog"), "Test café 137")
    expect(player.sheet).to_contain_text("Test café 137")
    expect(player.sheet.locator("[data-section=money]")).to_contain_text("362.50")  # 500 - 137.50


def test_each_way_in_leads_to_the_same_preview(page, site_url):
    preview = open_packs(page, site_url, "Grayleaf")
    text = "Name\tHealth\tDice pool\nTest Thug\t8\t3\n"
    web = "<table><tr><th>Name<th>Health<th>Dice pool<tr><td>Test Thug<td>8<td>3</table>"

    def by_its_box():
        press(page, "Bring in: Foes")
        paste_in(page.get_by_label("Or paste a table"), "Name|Health|Pool\n-|-|-\nTest Thug|8|3")
        press(page, "Preview")

    for send in (
        lambda: page.evaluate(SEND, ["drop", {"a.txt": text}]),
        lambda: page.evaluate(SEND, ["paste", {"text/plain": text}]),
        lambda: page.evaluate(SEND, ["paste", {"text/plain": "Not\tthis", "text/html": web}]),
        by_its_box,
    ):
        send()
        expect(preview.locator("#preview-added li")).to_have_text("Test Thug Health: 8; Dice pool: 3d6")
        press(preview, "Cancel")
        expect(preview.locator("li")).to_have_count(0)
    give(page, as_file(text, "a.tsv"), as_file("Name,Health\n<b>Test Rat</b>,1", "b.csv"))
    press(preview, "Import 1 row")
    expect(preview).to_contain_text("<b>Test Rat</b>")
    press(preview, "Import 1 row")
    foes = page.locator("[data-catalog=foes]")
    expect(foes).to_contain_text("2 of 2 ready")
    press(page, "Undo")
    expect(foes).to_contain_text("1 of 1 ready")


def test_a_builder_sends_a_spreadsheet_to_the_packs_page(konsei, page):
    give(page, as_file("Name,Price\nRope,1\n", "gear.csv"))
    expect(konsei.notices).to_contain_text("Open it on the Packs page")


def test_a_gms_own_headings_are_understood_and_a_row_can_be_left_out(page, site_url):
    preview = open_packs(page, site_url, "Grayleaf")
    rows = "Monster,HP,Stam,Armor,Dice,Notes\nUNDEAD\nGhoul,30 hp,6,1,4d6,Shy\nRat,2,,,1 dice,\n"
    give(page, as_file(rows, "Book1.csv"))
    expect(preview.locator("#preview-added li")).to_have_text(
        [
            "UNDEAD",
            "Ghoul Health: 30; Stamina: 6; DR: 1; Dice pool: 4d6; Description: Shy",
            "Rat Health: 2; Dice pool: 1d6",
        ]
    )
    for name, tally in (("UNDEAD", "2 added"), ("Rat", "1 added"), ("Rat", "2 added")):
        preview.get_by_role("checkbox", name=name).click()
        expect(preview).to_contain_text(tally)
    expect(preview.get_by_role("checkbox", name="Rat")).to_be_focused()
    press(preview, "Import 2 rows")
    expect(page.locator("[data-catalog=foes]")).to_contain_text("2 of 2 ready")
    assert json.loads(downloaded(page, "Export")[1])["foes"].keys() == {"ghoul", "rat"}
