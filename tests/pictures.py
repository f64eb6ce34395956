"""Takes the pictures of the README and the home page anew: `python -m tests.pictures`. It needs a Japanese font."""

import base64
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import builder_py
from builder_py.core.paths import HOME
from builder_py.site.project import build
from tests.browser.driver import Builder, as_file, give, ready_offline
from tests.browser.table_driver import Table
from tests.pages_server import PagesServer

PICTURES = HOME / "docs/pictures"
PHONE = '<img src="data:image/png;base64,{}" style="height:580px;border:5px solid #222;border-radius:20px">'


def new_page(browser, width, height):
    return browser.new_context(viewport={"width": width, "height": height}).new_page()


def save(page, file, width=800):
    page.wait_for_timeout(500)
    size = page.viewport_size
    clip = {"x": 0, "y": page.evaluate("scrollY"), **size, "scale": width / size["width"]}
    options = {"format": "webp", "quality": 72, "clip": clip}
    file.write_bytes(
        base64.b64decode(page.context.new_cdp_session(page).send("Page.captureScreenshot", options)["data"])
    )


def opened(page, site, game, example):
    builder = Builder(page, site, game, f"#example={example}")
    ready_offline(page)
    return builder


def builder(browser, site):
    masamune = opened(new_page(browser, 1360, 860), site, "konsei", "masamune").step("Class")
    masamune.value("wounds").click()
    save(masamune.page, HOME / ".github/builder.webp", 1360)


def players(browser, site):
    masamune = opened(page := new_page(browser, 375, 667), site, "konsei", "masamune")
    page.click("#pane")
    masamune.value("wounds").click()
    shots = [page.screenshot()]
    page.click("#pane")
    masamune.step("Play").panel.locator("button[data-edit]", has_text="Horizontal Cut").first.click()
    page.wait_for_selector(".rw-outcome")
    shots.append(page.screenshot())
    phones = "".join(PHONE.format(base64.b64encode(shot).decode()) for shot in shots)
    both = new_page(browser, 800, 620)
    both.set_content(f'<body style="margin:15px;display:flex;justify-content:space-evenly;background:#cdbfa5">{phones}')
    save(both, PICTURES / "players.webp")


def gms(browser, site):
    table = Table(new_page(browser, 1100, 770), site, "#new&game=grayleaf")
    ready_offline(table.page)
    party = [{"side": "party", "character": builder_py.random_character("grayleaf", seed, 2)} for seed in (1, 2)]
    foes = [{"side": "foes", "foe": {"name": f"Stray {number}", "health": 8, "pool": 4}} for number in (1, 2)]
    members = {f"m{place}": member | {"place": place} for place, member in enumerate(party + foes)}
    file = {"schema": "rulewright-table-v1", "game": "grayleaf", "name": "Thursday night", "fight": {"round": 2}}
    give(table.page, as_file(json.dumps(file | {"id": "thursday", "members": members})))
    table.card("Stray 2").wait_for()
    table.page.reload()
    ready_offline(table.page)
    save(table.page, PICTURES / "gms.webp")


def designers(browser, site):
    wren = opened(new_page(browser, 1000, 650), f"{site}ja/", "lantern", "wren").step("特技")
    wren.value("oil").click()
    save(wren.page, PICTURES / "designers.webp")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, PagesServer() as server, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for project, takers in ((HOME, (builder, players, gms)), (HOME / "examples/lantern", (designers,))):
            build(project, folder := Path(scratch) / project.name)
            address = server.mount(folder, f"/{project.name}/")
            for take in takers:
                take(chromium, address)
