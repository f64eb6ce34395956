import json
import re
import shutil
import tomllib

import yaml
from playwright.sync_api import expect

from builder_py.core.paths import HOME
from tests.browser.driver import Builder, downloaded, press, ready_offline
from tests.samples import DANA, MASAMUNE, uncommented

ADDED = """
values:
  energy: {base: 12}
classes:
  Ferryman:
    tier: basic
    attributes: [physique, wisdom]
    trained: Survival
    novice: [Negotiation, Footwork, Speed]
    trait: {name: River Legs, text: Nothing knocks you down., effects: {wounds: +2}}
"""


def contents(site):
    return {file.relative_to(site): file.read_bytes() for file in site.rglob("*") if file.is_file()}


def test_a_gms_whole_job_from_a_wheel(checkout, shell, tmp_path, server, page):
    shell("pip", "wheel", "--no-deps", "--wheel-dir", "wheels", checkout)
    shutil.rmtree(checkout)
    shell("pip", "install", "--no-compile", *tmp_path.glob("wheels/*.whl"))
    shell("rulewright", "new", "table", "--game", "konsei")
    pack = tmp_path / "table" / "data" / "packs" / "konsei-house-rules.yaml"
    pack.write_text(uncommented(pack) + ADDED)
    assert "2 added" in shell("rulewright", "check", folder="table")

    site = tmp_path / "table" / "site"
    address = server.mount(site, "/table/")
    shell("rulewright", "build", "--out", "site", "--site-url", address, folder="table")
    no_network = dict.fromkeys(("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"), server.origin)
    no_network |= {"PIP_NO_INDEX": "1", "npm_config_offline": "true", "npm_config_cache": str(tmp_path / "empty")}
    shell("rulewright", "build", "--out", "again", "--site-url", address, folder="table", **no_network)
    assert (contents(site).keys(), server.sent) == (contents(site.with_name("again")).keys(), [])

    Builder(page, address)
    ready_offline(page)
    server.stop()
    page.goto(f"{address}konsei/reference/classes/")
    card = page.locator("#classes-ferryman").locator("xpath=ancestor-or-self::*[self::article or self::section][1]")
    gain = int(re.search(r"River Legs.*Wounds \+(\d)", card.inner_text(), re.DOTALL)[1])
    page.goto(f"{address}house-rules/")
    expect(page.get_by_role("row", name="Free skill points 3 2")).to_be_visible()

    builder = Builder(page, address)
    builder.name("Old Gen")
    builder.score("Physique", "+2")
    builder.score("Finesse", "+1")
    builder.step("Class").pick("Class", "Ferryman")
    assert gain == 2
    builder.shows(wounds=3 + 2 + gain, energy=12 + 1)
    builder.step("Background").pick("Background", "Fallen Noble")
    builder.step("Traits").pick("General trait", "Early Riser")
    press(page, "Finish for me")
    builder.stands("Ready to play")
    builder.shows(wounds=7, energy=14)

    # The file carries what it uses of the pack, so it needs neither the pack nor the project.
    (tmp_path / "gen.json").write_bytes(downloaded(page, "Export")[1])
    sheet = json.loads(shell("rulewright", "sheet", "--json", "gen.json"))
    assert [sheet["derived"][key]["value"] for key in ("wounds", "energy")] == [7, 14]
    assert sum(json.loads((tmp_path / "gen.json").read_bytes())["free_skills"].values()) == 3


def test_a_git_url_gives_a_command_that_works_from_any_folder(checkout, shell, tmp_path):
    source = f"git+{checkout.as_uri()}"
    shell("pip", "install", "--no-compile", source)
    shutil.rmtree(checkout)
    assert "Wounds" in shell("rulewright", "sheet", MASAMUNE, DANA)

    shell("rulewright", "build", "--out", "bundled")
    assert (tmp_path / "bundled" / "builder" / "konsei" / "index.html").is_file()

    shell("rulewright", "new", "table", "--game", "grayleaf")
    workflow = yaml.safe_load((tmp_path / "table" / ".github" / "workflows" / "pages.yml").read_text())
    assert workflow["env"]["RULEWRIGHT_SOURCE"] == source
    pack = tmp_path / "table" / "data" / "packs" / "grayleaf-house-rules.yaml"
    pack.write_text(uncommented(pack))
    shell("rulewright", "build", "--out", "site", folder="table")
    site = tmp_path / "table" / "site"
    assert "Lucky boots" in (site / "grayleaf" / "reference" / "equipment" / "index.html").read_text()
    assert [builder.name for builder in (site / "builder").iterdir()] == ["grayleaf"]


def test_the_browser_wheel_registers_the_same_games():
    whole, rules = (tomllib.loads((folder / "pyproject.toml").read_text()) for folder in (HOME, HOME / "browser_wheel"))
    assert rules["project"]["entry-points"]["rulewright.games"] == whole["project"]["entry-points"]["rulewright.games"]
